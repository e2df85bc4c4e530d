//! A bitboard solver for four in a row, which is far quicker than the general one. It never
//! guesses.

mod bitboards;
mod book;
mod move_ordering;
mod null_window;
mod solver;
#[cfg(test)]
mod tests;

use std::fmt::Debug;

pub(super) use self::book::Book;
#[cfg(any(test, feature = "tuning"))]
pub use self::book::generator::BookGenerator;
use self::solver::BitboardSolver;
use super::{Limits, Proof, Square};
use crate::tictactoe::Board;

/// One position of four in a row, and all that has been found out about what follows it.
///
/// The player to move must not be able to win on the spot, and none of the `moves` may lose at
/// once. Of equally good moves, the first is taken.
pub(super) trait ConnectFourSolver: Debug + Send + Sync {
    /// Turns to another position under the same rules, and keeps what has been found out.
    fn set_root(&mut self, board: &Board);

    /// Puts the moves first that are likely to be best and quickest to prove.
    fn sort(&self, moves: &mut [Square]);

    /// A win within a few moves, which a search to the end of the game can take long to notice.
    fn short_win(&self, moves: &[Square], limits: Limits) -> Option<Proof>;

    /// Proves the position. If it gives up, it has still taken the moves that it found to lose out
    /// of `moves`.
    fn solve(&self, moves: &mut Vec<Square>, threads: usize, limits: &Limits) -> Option<Proof>;

    /// Iterative deepening, which finds the quickest win or the longest defence.
    fn solve_shortest(&self, moves: &[Square], limits: Limits) -> Option<Proof>;
}

/// A solver that remembers about so many `entries`, if `board` is four in a row and small enough.
pub(super) fn solver(
    board: &Board,
    entries: usize,
    book: Book,
) -> Option<Box<dyn ConnectFourSolver>> {
    match BitboardSolver::<u64>::new(board, entries, book) {
        Some(narrow) => Some(Box::new(narrow)),
        None => Some(Box::new(BitboardSolver::<u128>::new(board, entries, book)?)),
    }
}
