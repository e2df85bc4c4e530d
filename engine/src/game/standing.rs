//! The scale on which the coach puts the players of every game.

use crate::Seat;
use crate::tictactoe::Value;

/// By seat, as far as they are known.
pub(crate) type Standings = [Option<Standing>; Seat::LIMIT];

/// How things stand for one player.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Standing {
    /// This is the result with best play by both sides.
    Proven(Value),
    /// This is how it looks, between 0 for lost and 1 for won.
    Estimated(f32),
}

impl Standing {
    /// An estimate, which stays some way from certainty.
    pub(crate) const fn estimated(worth: f32) -> Self {
        const DOUBT: f32 = 0.04;
        Self::Estimated(worth.clamp(DOUBT, 1.0 - DOUBT))
    }

    /// From 0 for lost to 1 for won, with a draw in the middle.
    pub const fn worth(self) -> f32 {
        match self {
            Self::Proven(Value::Win) => 1.0,
            Self::Proven(Value::Draw) => 0.5,
            Self::Proven(Value::Loss) => 0.0,
            Self::Estimated(worth) => worth,
        }
    }

    /// The same position, as the opponent has it.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Proven(value) => Self::Proven(value.opposite()),
            Self::Estimated(worth) => Self::Estimated(1.0 - worth),
        }
    }
}
