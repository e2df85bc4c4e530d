//! Mastermind, who plays for the win: a value network that has learnt each player's chance from the
//! cards, and a search that checks it wherever the choice is close.

mod evaluator;
mod expectimax;
mod rollouts;
mod state;
#[cfg(any(test, feature = "training"))]
pub(in crate::qwixx) mod training;
mod turn;
pub(in crate::qwixx) mod whole;

use rand::Rng;

use self::evaluator::network::Network;
use self::evaluator::{Evaluator, SOLO_UNIT, Values, add};
use self::expectimax::CrossPairs;
use self::state::State;
use self::turn::{TurnEnd, or_pass};
use crate::qwixx::{Choice, Game, Phase};
use crate::{Budget, Seat};

/// What Mastermind thinks of one choice.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Appraisal {
    choice: Choice,
    worth: f32,
}

impl Appraisal {
    /// The white cross alone in [`Phase::White`], and the colour cross in [`Phase::Colour`].
    pub const fn choice(&self) -> Choice {
        self.choice
    }

    /// An estimate of where the choice leads if everyone plays well from there: the chance to win,
    /// from 0 to 1 with a tie shared, or for a lone player the final score.
    pub const fn worth(&self) -> f32 {
        self.worth
    }
}

/// Mastermind's opinion of every way for `seat` to settle the current action, the best first.
/// What a choice costs is how far its worth is below that of the first.
///
/// Only what everyone can see is used. The thinking stops as soon as the best choice is clear, and
/// unless `budget` runs out before that, the answer depends on `game` and `rng` alone. Even a
/// spent budget gets a good answer. It is empty if `seat` has nothing to choose.
///
/// ```
/// use std::time::Duration;
///
/// use crisscross_engine::qwixx::{Dice, Game, Sheet, appraise};
/// use crisscross_engine::{Budget, Seat};
///
/// let mut game = Game::new(Sheet::Classic, 2, Seat::FIRST);
/// game.roll(Dice::new([3, 4, 1, 1, 1, 1].map(Some))?)?;
///
/// let budget = Budget::new(Duration::from_secs(1));
/// let appraisals = appraise(&game, Seat::SECOND, &budget, &mut rand::rng());
/// assert_eq!(appraisals[0].choice().white, None, "a 7 gives up five boxes");
/// assert!(appraisals[0].worth() - appraisals[1].worth() > 0.05);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn appraise(game: &Game, seat: Seat, budget: &Budget, rng: &mut impl Rng) -> Vec<Appraisal> {
    let mut evaluator = evaluator_for(game);
    let (choices, turn_ends): (Vec<_>, Vec<_>) =
        options(&mut evaluator, game, seat).into_iter().unzip();
    let values = rollouts::refine(evaluator, seat.index(), &turn_ends, budget, rng.next_u64());
    let mut ranked: Vec<_> = choices.into_iter().zip(values).collect();
    // Among equals the pass stays last: a rival's lock cannot take away a white cross.
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let appraisal = |(choice, value): (_, f32)| match game.seats().len() {
        1 => Appraisal { choice, worth: SOLO_UNIT * value },
        _ => Appraisal { choice, worth: value.clamp(0.0, 1.0) },
    };
    ranked.into_iter().map(appraisal).collect()
}

/// How much better or worse for `seat` the roll on the table is than the average roll, in the unit
/// of [`Appraisal::worth`]. It is `None` outside [`Phase::White`], or if nobody sits in `seat`.
pub fn luck(game: &Game, seat: Seat) -> Option<f32> {
    let dice =
        game.dice().filter(|_| game.phase() == Phase::White && game.seats().contains(seat))?;
    let (mut evaluator, state) = (evaluator_for(game), State::of(game));
    let (rolled, mean) =
        (evaluator.play_roll(&state, dice).1.values, evaluator.expectimax(&state, CrossPairs::All));
    Some(unit(game) * (rolled[seat.index()] - mean[seat.index()]))
}

/// What turns the network's values into the unit of [`Appraisal::worth`].
fn unit(game: &Game) -> f32 {
    if game.seats().len() == 1 { SOLO_UNIT } else { 1.0 }
}

fn evaluator_for(game: &Game) -> Evaluator<'static> {
    Evaluator::new(Network::trained(game.sheet(), game.seats().len()))
}

/// Each way for `seat` to settle the current action, and how the turn is likely to end after it.
fn options(evaluator: &mut Evaluator, game: &Game, seat: Seat) -> Vec<(Choice, TurnEnd)> {
    let Ok(offer) = game.offer(seat) else { return Vec::new() };
    let state = State::of(game);
    if game.phase() == Phase::Colour {
        let crossed = !game.costs_penalty(seat, Choice::default());
        let option = |colour| {
            let turn_end = evaluator.turn_end(state.after_colour(crossed, colour));
            (Choice { white: None, colour }, turn_end)
        };
        return or_pass(offer.colour_crosses()).map(option).collect();
    }
    let (mut whites, _) = evaluator.play_roll(&state, offer.dice);
    let option = |white| {
        whites[seat.index()] = white;
        let turn_end = evaluator.play_whites(&state, offer.dice, &whites, seat.index());
        (Choice { white, colour: None }, turn_end)
    };
    or_pass(offer.white_crosses()).map(option).collect()
}
