//! The games' part of the settings file.

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::{self as engine, Mode, Size};
use crisscross_engine::{Rules, Seat};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Game, qwixx, tictactoe};
use crate::as_text;
use crate::component::seat_choice::SeatChoice;

/// The last set-up of each game.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    pub(super) tictactoe: tictactoe::Choices,
    pub(super) qwixx: qwixx::Choices,
    /// Whether the guided game has been started.
    pub(super) has_learnt_qwixx: bool,
}

impl Choices {
    /// The first seat of the first game, which is that of the player at this computer.
    pub(crate) const fn player(&self) -> &SeatChoice {
        &self.tictactoe.seats[0]
    }

    /// The seats of each game, beginning with the [player](Self::player)'s.
    pub(crate) const fn seats_mut(&mut self) -> [&mut [SeatChoice]; Game::ALL.len()] {
        [&mut self.tictactoe.seats, &mut self.qwixx.seats]
    }
}

/// What a host last chose for each game, so that switching back loses nothing.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Hosted {
    #[serde(rename = "is_qwixx", with = "as_flag")]
    pub(crate) game: Game,
    #[serde(flatten, with = "tictactoe::as_board")]
    board: Size,
    #[serde(with = "as_text")]
    mode: Mode,
    #[serde(with = "as_text")]
    sheet: Sheet,
    qwixx_seats: Option<usize>,
}

impl Hosted {
    const USUAL_QWIXX_SEATS: usize = 4;

    pub(crate) fn rules_and_seats(&self, game: Game, rng: &mut impl Rng) -> (Rules, usize) {
        match game {
            Game::TicTacToe => {
                (Rules::TicTacToe(engine::Rules::drawn(self.board, self.mode, rng)), 2)
            }
            Game::Qwixx => {
                let seats = self.qwixx_seats.unwrap_or(Self::USUAL_QWIXX_SEATS);
                (Rules::Qwixx(self.sheet), seats.clamp(2, Seat::LIMIT))
            }
        }
    }

    pub(crate) const fn remember(&mut self, rules: &Rules, seats: usize) {
        self.game = Game::of(rules);
        match rules {
            Rules::TicTacToe(rules) => (self.board, self.mode) = (rules.size(), rules.mode()),
            Rules::Qwixx(sheet) => (self.sheet, self.qwixx_seats) = (*sheet, Some(seats)),
        }
    }
}

/// The file tells two games apart by one flag. A third needs a key of its own.
mod as_flag {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Game;

    pub(super) fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bool(match game {
            Game::TicTacToe => false,
            Game::Qwixx => true,
        })
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        Ok(if bool::deserialize(from)? { Game::Qwixx } else { Game::TicTacToe })
    }
}
