//! What the searches need to know about a mode. They branch on this, and never on the mode itself.

use crate::tictactoe::{Mode, Rules};

/// The ways in which a mode can change the game. The searches count on no mode changing two.
///
/// Rocks are not among them: they are cells that no line passes through, whatever the mode.
#[derive(Debug, Clone, Copy)]
pub(super) struct Properties {
    pub(super) has_gravity: bool,
    pub(super) line_loses: bool,
    pub(super) marks_vanish: bool,
    /// Whether a line that is longer than asked for counts.
    pub(super) overlines_count: bool,
    /// Whether any free cell can be marked, marks stay, and lines win, as forks and threats need.
    pub(super) is_gomoku_like: bool,
}

impl Properties {
    const CLASSIC: Self = Self {
        has_gravity: false,
        line_loses: false,
        marks_vanish: false,
        overlines_count: true,
        is_gomoku_like: true,
    };

    pub(super) fn of(rules: &Rules) -> Self {
        match rules.mode() {
            Mode::Classic | Mode::Rocks => Self::CLASSIC,
            Mode::Exact => Self { overlines_count: false, ..Self::CLASSIC },
            Mode::Misere => Self { line_loses: true, is_gomoku_like: false, ..Self::CLASSIC },
            Mode::Gravity => Self { has_gravity: true, is_gomoku_like: false, ..Self::CLASSIC },
            Mode::Vanishing => Self { marks_vanish: true, is_gomoku_like: false, ..Self::CLASSIC },
        }
    }
}
