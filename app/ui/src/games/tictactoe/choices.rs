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
    #[serde(with = "as_text")]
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
