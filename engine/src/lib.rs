//! The rules, computer players, table and saves of Crisscross.
//!
//! There are three layers. [`tictactoe`] and [`qwixx`] know only their rules and how a computer
//! plays them. [`Rules`], [`Move`] and [`Position`] are the seam that holds either game. A
//! [`Table`] adds what all games share: seats, undo, series, clocks, saves and events. The [`coach`]
//! gives hints at a table, and reviews a round afterwards.

mod budget;
pub mod coach;
mod excerpt;
mod game;
mod name;
mod player;
pub mod qwixx;
pub mod record;
mod save;
mod seat;
pub mod storage;
mod table;
pub mod tictactoe;

pub use budget::{Budget, Cancel};
pub use game::{Certainty, Duel, Move, Position, Refusal, Rules, Step};
pub use name::{Name, NameError};
pub use player::{Level, ParsePlayerError, Player, Portrait, Role};
pub use save::{Loaded, Save};
pub use seat::{Seat, Seats};
pub use table::{
    Answer, BestOf, Change, Clock, Event, Events, GameId, Question, Setup, SetupError, Snapshot,
    Table, Tally, Viewer,
};
