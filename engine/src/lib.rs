//! The rules, computer players, table and saves of Crisscross.

mod budget;
mod excerpt;
mod player;
pub mod qwixx;
mod seat;
pub mod tictactoe;

pub use budget::{Budget, Cancel};
pub use player::{Level, Name, NameError, ParsePlayerError, Player, Portrait, Role};
pub use seat::{Seat, Seats};
