//! Whole turns weighed for the coach, who advises on both crosses at once and must say the same
//! every time: by the exact look a turn ahead, with no games played on and no clock.

use super::{Model, Pairs, State, model_for, unit};
use crate::Seat;
use crate::qwixx::{Choice, Game, Phase};

/// Every choice of `seat` with its worth, in the unit of [`Appraisal`](super::Appraisal), the best
/// first. It is empty if `seat` has nothing to choose.
pub(crate) fn weigh(game: &Game, seat: Seat) -> Vec<(Choice, f32)> {
    let (Some(dice), choices @ [_, ..]) = (game.dice(), &game.choices(seat)[..]) else {
        return Vec::new();
    };
    let (mut model, state, own) = (model_for(game), State::of(game), seat.index());
    let expected = (game.phase() == Phase::White).then(|| model.play_roll(&state, dice).0);
    let end_of_turn = |model: &mut Model, choice: Choice| {
        let Some(mut whites) = expected else {
            return state.finished(!game.costs_penalty(seat, Choice::default()), choice.colour);
        };
        whites[own] = choice.white;
        if seat != game.roller() {
            return model.play_whites(&state, dice, &whites, own).state;
        }
        // A rival who is expected to lock a row takes its colour cross away.
        let revealed = state.revealed(dice, &whites, own);
        let offered = revealed.offer(own, dice).colour_crosses();
        revealed.finished(choice.white.is_some(), choice.colour.filter(|&it| offered.contains(it)))
    };
    let worth = |&choice: &Choice| {
        let end = end_of_turn(&mut model, choice);
        (choice, unit(game) * model.look_ahead(&end, Pairs::Promising)[own])
    };
    // Among equals the pass stays last, and a white cross goes before the same box by colour.
    let mut weighed: Vec<_> = choices.iter().rev().map(worth).collect();
    weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
    weighed
}

/// What the game is worth to each seat, in the same unit, when a roll is due or it is over.
pub(crate) fn prospects(game: &Game) -> [f32; Seat::LIMIT] {
    model_for(game).look_ahead(&State::of(game), Pairs::All).map(|worth| unit(game) * worth)
}
