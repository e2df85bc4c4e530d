//! Whatever depends on which game was played is dispatched here.

mod qwixx;
mod tictactoe;

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::{Mode, Size};
use crisscross_engine::{Level, Position, Rules, Seat};
use rand::{Rng, RngExt};

use crate::career::PlayerGame;
use crate::trophy::Feats;
use crate::{Outcome, Record, Variant};

/// What was played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Game {
    /// Tic Tac Toe on this board, in this mode.
    TicTacToe(Size, Mode),
    /// Qwixx on this sheet.
    Qwixx(Sheet),
}

impl Game {
    pub(crate) const fn of(rules: &Rules) -> Self {
        match rules {
            Rules::TicTacToe(rules) => Self::TicTacToe(rules.size(), rules.mode()),
            Rules::Qwixx(sheet) => Self::Qwixx(*sheet),
        }
    }

    /// The figures that it counts among.
    pub const fn variant(self) -> Variant {
        match self {
            Self::TicTacToe(size, _) => tictactoe::variant(size),
            Self::Qwixx(sheet) => qwixx::variant(sheet),
        }
    }

    /// As [`Rules::is_scored`].
    #[doc(hidden)]
    pub const fn is_scored(self) -> bool {
        matches!(self, Self::Qwixx(_))
    }
}

/// A record for each game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct RecordByGame {
    /// In Tic Tac Toe.
    pub tictactoe: Record,
    /// In Qwixx.
    pub qwixx: Record,
}

impl RecordByGame {
    /// Both games together.
    pub fn total(self) -> Record {
        self.tictactoe + self.qwixx
    }

    pub(crate) const fn count(&mut self, game: Game, outcome: Outcome) {
        match game {
            Game::TicTacToe(..) => self.tictactoe.count(outcome),
            Game::Qwixx(_) => self.qwixx.count(outcome),
        }
    }
}

/// What counts towards each game's own trophies.
#[derive(Debug, Clone, Default)]
pub(crate) struct Trackers {
    pub(crate) tictactoe: tictactoe::Tracker,
    pub(crate) qwixx: qwixx::Tracker,
}

impl Trackers {
    pub(crate) fn add(&mut self, played: &PlayerGame<'_>) {
        match played.game.game {
            Game::TicTacToe(size, mode) => self.tictactoe.add(size, mode, played),
            Game::Qwixx(sheet) => self.qwixx.add(sheet, played),
        }
    }
}

/// The feats of `seat` in the round that has ended in `end`.
pub(crate) fn feats(end: &Position, seat: Seat, has_won: bool) -> Feats {
    match end {
        Position::TicTacToe(duel) if has_won => tictactoe::feats(duel.board(), duel.mark(seat)),
        Position::TicTacToe(_) => Feats::default(),
        Position::Qwixx(game) => qwixx::feats(game, seat, has_won),
    }
}

/// For that game of the sample history: any computer in a third seat, and the rules.
pub(crate) fn sample(number: usize, rng: &mut impl Rng) -> Option<(Option<Level>, Rules)> {
    Some(match number % 4 {
        3 => (rng.random::<bool>().then_some(Level::Hard), Rules::Qwixx(qwixx::sample(rng)?)),
        2 => (None, Rules::TicTacToe(tictactoe::sample(rng)?)),
        _ => (None, Rules::TicTacToe(Default::default())),
    })
}
