//! What the search needs from a board.

use super::{Plies, Spot};

/// A move with this much more priority than another is e times as likely to be the best.
pub(super) const LIKELIER: i32 = 64;

/// How things stand for the player to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Situation {
    /// They win, and the game ends so many plies from now.
    Won(Plies),
    /// They lose, and the game ends so many plies from now.
    Lost(Plies),
    Drawn,
    /// Only this move will do.
    Forced(Spot),
    /// The opponent is about to fork, which leaves few moves, and perhaps none.
    Pressed,
    Quiet,
}

/// A game that is not over, as the search sees it.
pub(super) trait Arena: Clone + Sync {
    /// How far one move can be expected to change [`score`](Self::score), if that is known well
    /// enough to skip positions by.
    const SWING: Option<i32>;

    fn play(&mut self, spot: Spot);

    fn take_back(&mut self);

    /// Makes a move, looks at the position after it, and takes it back.
    #[inline(always)]
    fn after<T>(&mut self, spot: Spot, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(spot);
        let seen = look(self);
        self.take_back();
        seen
    }

    /// A key for exactly this position.
    fn key(&self) -> u64;

    fn key_after(&self, spot: Spot) -> u64;

    fn situation(&self) -> Situation;

    /// The static heuristic: above 0 if the player to move seems to stand better.
    fn score(&self) -> i32;

    /// Whether `spot`, which may come from another position, can be played here.
    fn allows(&self, spot: Spot) -> bool;

    /// Visits each move that is worth a thought, with its priority, where the situation is
    /// pressed or quiet.
    fn each_move(&self, visit: impl FnMut(Spot, i32));

    /// The length of a forced win that a very quick look finds.
    fn quick_win(&mut self) -> Option<Plies> {
        None
    }
}
