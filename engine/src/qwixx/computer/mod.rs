//! The computer players.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{Card, Game, Move, Phase, Row};
use crate::{Budget, Level, Seat};

/// What a computer player of `level` does with the roll, knowing only what `seat` can see.
///
/// It settles the white cross alone, and is asked again for the colour cross. If `seat` has
/// nothing to choose, the answer is a pass, which the game refuses.
pub fn choose(game: &Game, seat: Seat, level: Level, _: &Budget, rng: &mut impl Rng) -> Move {
    let choices = game.choices(seat);
    let choice = if rng.random_ratio(level as u32, Level::Mastermind as u32) {
        choices.iter().max_by_key(|&&choice| worth(&game.card_after(seat, choice)))
    } else {
        choices.choose(rng)
    };
    let choice = choice.copied().unwrap_or_default();
    if game.phase() == Phase::Colour { Move::Confirm(choice) } else { Move::White(choice.white) }
}

/// The score, less the boxes that were skipped for it.
fn worth(card: &Card) -> i32 {
    let skipped = |row| i32::from(card.next_column(row) - card.crosses_in(row));
    card.score() - 2 * Row::COLOURED.into_iter().map(skipped).sum::<i32>()
}
