//! The computer players, which `docs/mastermind.md` describes.

mod clock;
mod cycles;
mod heuristic;
mod ladder;
mod mastermind;
mod memory;
mod position;
mod search;
mod solver;
#[cfg(test)]
mod testing;
mod threats;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use self::clock::Clock;
use self::position::{Position, Spot};
use super::{Board, Cell, Status};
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
    /// The value of the position before the move, if it was proven. Only Mastermind's move is
    /// sure to get that value.
    pub value: Option<Value>,
}

/// A position's value, and a move that gets it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Proof {
    spot: Spot,
    value: Value,
}

/// The move that `level` makes on `board` within `budget`, or `None` if the game is over.
///
/// Mastermind answers as soon as it has a proof, and otherwise uses its budget. The other levels
/// answer at once, and give a value only where that takes no time to speak of: on 3x3, with up to
/// 12 free cells, or a few moves from the end. Even a spent budget gives a legal move.
pub fn choose(board: &Board, level: Level, budget: &Budget, rng: &mut impl Rng) -> Option<Advice> {
    if board.status() != Status::Playing {
        return None;
    }
    let clock = Clock::new(budget);
    let mut position = Position::new(board);
    let (spot, value) = if level == Level::Mastermind {
        mastermind::decide(&mut position, &clock, rng)
    } else {
        let is_careful =
            level.ladder_percent().is_some_and(|percent| rng.random_ratio(percent, 100));
        let moves =
            if is_careful { ladder::moves(board, &position) } else { position.select(|_| true) };
        let sensible = position.moves_for(position.outlook());
        let proof = mastermind::prove_cheaply(&mut position, &sensible, &clock);
        (*moves.choose(rng)?, proof.map(|proof| proof.value))
    };
    Some(Advice { cell: position.grid().cell(spot), value })
}

/// How good `board` looks to Mastermind without looking ahead: above 0 if the player to move seems
/// to stand better. It is `None` if the game is over. The scale may change between versions.
pub fn static_score(board: &Board) -> Option<i32> {
    (board.status() == Status::Playing).then(|| heuristic::score(&Position::new(board)))
}
