//! The boards that have a name of their own.

use crisscross_engine::tictactoe::{Board, Mode, Rules, Size};

use crate::words::{Phrase, phrase};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Preset {
    #[default]
    Classic,
    Four,
    Five,
    Ultimate,
}

impl Preset {
    pub(crate) const ALL: [Self; 4] = [Self::Classic, Self::Four, Self::Five, Self::Ultimate];
    pub(super) const WITH_PUZZLES: [Self; 3] = [Self::Classic, Self::Four, Self::Five];

    /// The game that `rules` are known as, on a board of any size.
    pub(super) const fn named_by(rules: &Rules) -> Option<Self> {
        match (rules.size().line(), rules.mode()) {
            _ if rules.is_ultimate() => Some(Self::Ultimate),
            (4, Mode::Gravity) => Some(Self::Four),
            (5, Mode::Classic | Mode::Exact) => Some(Self::Five),
            _ => None,
        }
    }

    pub(super) fn name(self) -> Phrase {
        match self {
            Self::Classic => phrase!("tictactoe-preset-classic"),
            Self::Four => phrase!("tictactoe-preset-four"),
            Self::Five => phrase!("tictactoe-preset-five"),
            Self::Ultimate => phrase!("tictactoe-preset-ultimate"),
        }
    }

    pub(super) fn size(self) -> Size {
        match self {
            Self::Classic => Size::default(),
            Self::Four => Size::new(7, 6, 4).unwrap_or_default(),
            Self::Five => Size::new(15, 15, 5).unwrap_or_default(),
            Self::Ultimate => Size::ULTIMATE,
        }
    }

    pub(super) const fn mode(self) -> Mode {
        if matches!(self, Self::Four) { Mode::Gravity } else { Mode::Classic }
    }

    pub(super) fn rules(self) -> Rules {
        super::example_rules(self.size(), self.mode())
    }

    /// A small picture of it. That of five in a row shows only the middle of the board.
    pub(super) fn emblem(self) -> Board {
        match self {
            Self::Classic => played(&self.rules(), "b2 a3 c3 c2 a1"),
            Self::Four => played(&self.rules(), "b1 c1 c2 d1 d2 e1 d3 e2 f1 e3 e4"),
            Self::Ultimate => super::ultimate::example(21),
            Self::Five => {
                let middle = Rules::classic(Size::new(7, 7, 5).unwrap_or_default());
                played(&middle, "d4 d5 c3 c4 e5 e4 b2 e3 f6")
            }
        }
    }
}

/// The board after `moves`, which are written here in the source and known to be legal.
pub(super) fn played(rules: &Rules, moves: &str) -> Board {
    let board = crisscross_engine::tictactoe::read_moves(rules, moves);
    debug_assert!(board.is_ok(), "{moves}");
    board.unwrap_or_else(|_| Board::new(rules.clone()))
}
