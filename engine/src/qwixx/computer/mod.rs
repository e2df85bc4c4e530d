//! The computer players.
//!
//! All but Idiot judge a choice by the lead that it is forecast to leave at the end of the game.
//! The weaker the level, the more it misjudges.

mod forecast;
mod rows;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use self::forecast::Forecast;
use super::{Choice, Game, Move, Phase};
use crate::{Budget, Level, Seat};

/// What a computer player of `level` does with the roll, knowing only what `seat` can see.
///
/// It settles the white cross alone, and is asked again for the colour cross. No level searches
/// ahead, so even a spent budget gets a full answer. If `seat` has nothing to choose, the answer
/// is a pass, which the game refuses.
pub fn choose(game: &Game, seat: Seat, level: Level, _: &Budget, rng: &mut impl Rng) -> Move {
    let choice = match misjudgement(level) {
        Some(points) => judged(game, seat, points, rng),
        None => at_random(game, seat, rng),
    };
    let choice = choice.unwrap_or_default();
    if game.phase() == Phase::Colour { Move::Confirm(choice) } else { Move::White(choice.white) }
}

/// By how many points, either way, a level may misjudge a choice. Idiot does not judge at all.
const fn misjudgement(level: Level) -> Option<f32> {
    match level {
        Level::Idiot => None,
        Level::Easy => Some(16.0),
        Level::Medium => Some(10.0),
        Level::Hard => Some(6.5),
        Level::Impossible => Some(3.5),
        Level::Mastermind => Some(0.0),
    }
}

fn judged(game: &Game, seat: Seat, misjudgement: f32, rng: &mut impl Rng) -> Option<Choice> {
    let judge = |choice| {
        let error = misjudgement * rng.random_range(-1.0..=1.0);
        (Forecast::after(game, seat, choice).standing(error), choice)
    };
    let best = game.choices(seat).into_iter().map(judge).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, choice)| choice)
}

fn at_random(game: &Game, seat: Seat, rng: &mut impl Rng) -> Option<Choice> {
    let is_one_step = |choice: &Choice| game.phase() == Phase::Colour || choice.colour.is_none();
    game.choices(seat).into_iter().filter(is_one_step).choose(rng)
}
