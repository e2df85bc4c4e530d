//! Whole turns weighed for the coach, who advises on both crosses at once and must say the same
//! every time: by expectimax alone, with no rollouts and no time limit.

use super::{CrossPairs, Evaluator, State, evaluator_for, unit};
use crate::Seat;
use crate::qwixx::{Choice, Game, Phase};

/// Every choice of `seat` with its worth, in the unit of [`Appraisal`](super::Appraisal), the best
/// first. It is empty if `seat` has nothing to choose.
pub(crate) fn weigh(game: &Game, seat: Seat) -> Vec<(Choice, f32)> {
    let (Some(dice), choices @ [_, ..]) = (game.dice(), &game.choices(seat)[..]) else {
        return Vec::new();
    };
    let (mut evaluator, state, own) = (evaluator_for(game), State::of(game), seat.index());
    let expected = (game.phase() == Phase::White).then(|| evaluator.play_roll(&state, dice).0);
    let end_of_turn = |evaluator: &mut Evaluator, choice: Choice| {
        let Some(mut whites) = expected else {
            return state.after_colour(!game.costs_penalty(seat, Choice::default()), choice.colour);
        };
        whites[own] = choice.white;
        if seat != game.roller() {
            return evaluator.play_whites(&state, dice, &whites, own).state;
        }
        // A rival who is expected to lock a row takes its colour cross away.
        let revealed = state.after_white(dice, &whites, own);
        let offered = revealed.offer(own, dice).colour_crosses();
        revealed
            .after_colour(choice.white.is_some(), choice.colour.filter(|&it| offered.contains(it)))
    };
    let value = |&choice: &Choice| {
        let end = end_of_turn(&mut evaluator, choice);
        (choice, unit(game) * evaluator.expectimax(&end, CrossPairs::Promising)[own])
    };
    // Among equals the pass stays last, and a white cross goes before the same box by colour.
    let mut weighed: Vec<_> = choices.iter().rev().map(value).collect();
    weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
    weighed
}

/// What the game is worth to each seat, in the same unit, when a roll is due or it is over.
pub(crate) fn prospects(game: &Game) -> [f32; Seat::LIMIT] {
    let values = evaluator_for(game).expectimax(&State::of(game), CrossPairs::All);
    values.map(|value| unit(game) * value)
}
