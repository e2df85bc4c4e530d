//! The last set-up, as the settings file holds it.

use crisscross_engine::tictactoe::{Mode, Size};
use crisscross_engine::{Level, Seat};
use serde::{Deserialize, Serialize};

use crate::as_text;
use crate::component::seat_choice::SeatChoice;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    pub(crate) seats: [SeatChoice; 2],
    #[serde(with = "as_board")]
    pub(crate) board: Size,
    #[serde(with = "as_text")]
    pub(crate) mode: Mode,
    pub(crate) best_of: usize,
    #[serde(with = "as_text")]
    pub(crate) solo_level: Level,
}

impl Default for Choices {
    fn default() -> Self {
        let rival = SeatChoice::computer(Seat::SECOND, Level::Medium);
        let (seats, solo_level) = ([SeatChoice::human(Seat::FIRST), rival], Level::Easy);
        Self { seats, board: Size::default(), mode: Mode::default(), best_of: 1, solo_level }
    }
}

/// Stores a board as its size, and that of Ultimate as `ultimate`.
pub(crate) mod as_board {
    use crisscross_engine::tictactoe::{NamedMode, Size};
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub(crate) fn serialize<S: Serializer>(size: &Size, to: S) -> Result<S::Ok, S::Error> {
        if size.is_ultimate() { to.collect_str(&NamedMode::Ultimate) } else { to.collect_str(size) }
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Size, D::Error> {
        match String::deserialize(from)? {
            text if text.parse() == Ok(NamedMode::Ultimate) => Ok(Size::ULTIMATE),
            text => text.parse().map_err(de::Error::custom),
        }
    }
}
