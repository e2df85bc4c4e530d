//! What the search needs from a board.

use super::{Plies, Selectivity, Square};

/// A move with this much more priority than another is e times as likely to be the best.
pub(super) const PRIORITY_SCALE: i32 = 64;

/// Room for every [`Searchable::move_kind`].
pub(super) const MOVE_KINDS: usize = 128;

/// The threats on the board, as they stand for the player to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum ThreatState {
    /// They win, and the game ends so many plies from now.
    Won(Plies),
    /// They lose, and the game ends so many plies from now.
    Lost(Plies),
    Drawn,
    /// Only this move will do.
    Forced(Square),
    /// The opponent is about to fork, which leaves few moves, and perhaps none.
    ForkThreat,
    Quiet,
}

/// A game that is not over, as the search sees it.
pub(super) trait Searchable: Clone + Sync {
    const SELECTIVITY: Selectivity;

    fn play(&mut self, square: Square);

    fn take_back(&mut self);

    /// Makes a move, looks at the position after it, and takes it back.
    #[inline(always)]
    fn with_move<T>(&mut self, square: Square, visit: impl FnOnce(&mut Self) -> T) -> T {
        self.play(square);
        let result = visit(self);
        self.take_back();
        result
    }

    /// A hash of all that matters about this position.
    fn key(&self) -> u64;

    fn key_after(&self, square: Square) -> u64;

    fn threat_state(&self) -> ThreatState;

    /// The static evaluation: above 0 if the player to move seems to stand better.
    fn evaluate(&self) -> i32;

    /// Whether `square`, which may come from another position, can be played here.
    fn is_legal(&self, square: Square) -> bool;

    /// Visits each candidate move with its priority, where no move is forced or decides the game.
    fn for_each_move(&self, visit: impl FnMut(Square, i32));

    /// Moves of one kind on one square tend to do equally well, even in other positions.
    fn move_kind(&self, _square: Square) -> Option<usize> {
        None
    }

    /// A better guess than the move's `priority`, which costs about as much as making the move.
    fn refined_priority(&mut self, _square: Square, priority: i32) -> i32 {
        priority
    }

    /// The length of a forced win that is cheap enough to look for at every leaf.
    fn quick_win(&mut self) -> Option<Plies> {
        None
    }
}
