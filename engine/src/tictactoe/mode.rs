//! The ways to play.

use std::str::FromStr;

use super::RulesError;

/// The one twist, if any, that a game adds to the classic rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub enum Mode {
    /// A line of at least the set length wins.
    #[default]
    Classic,
    /// A longer line than asked for does not count.
    Exact,
    /// Making a line loses.
    Misere,
    /// Marks fall down their column.
    Gravity,
    /// A player keeps only as many marks as a line is long; one more removes the oldest, whose
    /// cell cannot be played that turn. The game is drawn when the same marks, in the same order
    /// of age and with the same player to move, stand for the third time.
    Vanishing,
    /// A few cells are blocked.
    Rocks,
}

impl Mode {
    /// Every mode, the classic one first.
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Exact, Self::Misere, Self::Gravity, Self::Vanishing, Self::Rocks];
}

impl FromStr for Mode {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |mode: &Self| mode.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(RulesError::UnknownMode)
    }
}
