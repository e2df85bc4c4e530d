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
    #[serde(flatten, with = "as_board")]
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

/// Stores a board under two keys, since its size does not tell Ultimate from a plain 9x9x3.
pub(crate) mod as_board {
    use super::{Deserialize, Serialize, Size, as_text};

    #[derive(Default, Serialize, Deserialize)]
    #[serde(default)]
    struct Keys {
        #[serde(with = "as_text")]
        board: Size,
        is_ultimate: bool,
    }

    pub(crate) fn serialize<S: serde::Serializer>(size: &Size, to: S) -> Result<S::Ok, S::Error> {
        Keys { board: *size, is_ultimate: size.is_ultimate() }.serialize(to)
    }

    pub(crate) fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Size, D::Error> {
        Keys::deserialize(from)
            .map(|keys| if keys.is_ultimate { Size::ULTIMATE } else { keys.board })
    }
}
