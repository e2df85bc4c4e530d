//! The two sides.

/// What a player puts on the board. Whoever starts plays X.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, derive_more::Display)]
pub enum Mark {
    /// The cross, which moves first.
    X,
    /// The ring, which moves second.
    O,
}

impl Mark {
    /// The opponent's mark.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// Who is to move once `moves` have been made.
    pub(super) const fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::X } else { Self::O }
    }

    /// This mark's place in an array that has an entry for each side.
    pub(super) const fn index(self) -> usize {
        self as usize
    }
}
