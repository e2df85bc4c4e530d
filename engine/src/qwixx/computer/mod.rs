//! The computer players.
//!
//! Idiot plays at random. The levels above it judge a choice by the lead that it is forecast to
//! leave at the end of the game, and the weaker the level, the more it misjudges. Mastermind goes
//! by the chance to win.

mod heuristic;
pub(super) mod mastermind;
mod row_values;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use self::heuristic::Afterstate;
use self::mastermind::{Appraisal, appraise};
use super::offer::Offer;
use super::{Choice, Cross, Game, Move, Phase};
use crate::{Budget, Level, Seat};

/// What a computer player of `level` does with the roll, knowing only what `seat` can see.
///
/// It settles the white cross alone, and is asked again for the colour cross. Only Mastermind uses
/// the `budget`, as [`appraise`] does, and even a spent one gets a good answer. If `seat` has
/// nothing to choose, the answer is a pass, which the game refuses.
pub fn choose(game: &Game, seat: Seat, level: Level, budget: &Budget, rng: &mut impl Rng) -> Move {
    let choice = match level {
        Level::Idiot => at_random(game, seat, rng),
        Level::Easy => best_with_noise(game, seat, 16.0, rng),
        Level::Medium => best_with_noise(game, seat, 10.0, rng),
        Level::Hard => best_with_noise(game, seat, 6.5, rng),
        Level::Impossible => best_with_noise(game, seat, 3.5, rng),
        Level::Mastermind => appraise(game, seat, budget, rng).first().map(Appraisal::choice),
    };
    let choice = choice.unwrap_or_default();
    if game.phase() == Phase::Colour { Move::Confirm(choice) } else { Move::White(choice.white) }
}

/// The choice with the best evaluation, when each is off by up to `noise` points either way.
fn best_with_noise(game: &Game, seat: Seat, noise: f32, rng: &mut impl Rng) -> Option<Choice> {
    let evaluate = |choice| {
        let error = noise * rng.random_range(-1.0..=1.0);
        (Afterstate::new(game, seat, choice).evaluate(error), choice)
    };
    let best = game.choices(seat).into_iter().map(evaluate).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, choice)| choice)
}

fn at_random(game: &Game, seat: Seat, rng: &mut impl Rng) -> Option<Choice> {
    let is_one_action = |choice: &Choice| game.phase() == Phase::Colour || choice.colour.is_none();
    game.choices(seat).into_iter().filter(is_one_action).choose(rng)
}

/// The white cross that scores most, which is the one to take when there is no turn to save for.
fn greedy_white(offer: Offer) -> Option<Cross> {
    offer.white_crosses().iter().max_by_key(|&cross| offer.card.with(Some(cross)).score())
}
