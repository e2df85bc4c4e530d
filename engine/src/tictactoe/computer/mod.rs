//! The computer players.

mod ladder;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{Board, Cell};
use crate::{Budget, Level};

/// What perfect play by both sides gives the player to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Value {
    /// They can force a win.
    Win,
    /// Neither side can force a win.
    Draw,
    /// The opponent can force a win.
    Loss,
}

/// A computer player's decision.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The move, which is always legal.
    pub cell: Cell,
    /// The value of the position before the move, if it was proven.
    pub value: Option<Value>,
}

/// The move that `level` makes on `board` within `budget`, or `None` if the game is over.
pub fn choose(board: &Board, level: Level, _budget: &Budget, rng: &mut impl Rng) -> Option<Advice> {
    let careful = level
        .ladder_percent()
        .map_or(level != Level::Idiot, |percent| rng.random_ratio(percent, 100));
    let cells = if careful { ladder::candidates(board) } else { board.legal_moves() };
    Some(Advice { cell: *cells.choose(rng)?, value: None })
}
