//! The last set-up, as the settings file holds it.

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::{Level, Seat};
use serde::{Deserialize, Serialize};

use crate::as_text;
use crate::component::seat_choice::SeatChoice;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    /// Those beyond `seat_count` are who comes next when a player is added.
    pub(crate) seats: [SeatChoice; Seat::LIMIT],
    pub(crate) seat_count: usize,
    #[serde(with = "as_text")]
    pub(crate) sheet: Sheet,
    pub(crate) is_timed: bool,
    pub(crate) seconds: u64,
}

impl Default for Choices {
    fn default() -> Self {
        let levels = [Level::Easy, Level::Easy, Level::Medium, Level::Hard, Level::Idiot];
        let seats = std::array::from_fn(|index| SeatChoice {
            is_computer: index > 0,
            portrait: index as u8,
            level: levels[index],
            ..SeatChoice::default()
        });
        Self { seats, seat_count: 2, sheet: Sheet::default(), is_timed: false, seconds: 120 }
    }
}
