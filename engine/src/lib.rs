//! The rules, computer players, table and saves of Crisscross.
//!
//! There are three layers. [`tictactoe`] and [`qwixx`] each hold all of one game: its rules,
//! computer players, coaching and notation. [`Rules`], [`Move`] and [`Position`] hold either game,
//! and say what it is like. A [`Table`] adds what all games share: seats, undo, series, clocks,
//! saves and events. The [`coach`] gives hints at a table, and reviews a round afterwards.
//!
//! Items that are hidden from these pages are internal to Crisscross, and may change in any version.

mod budget;
pub mod coach;
mod compat;
mod game;
mod input;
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
#[allow(deprecated)]
pub use compat::Duel;
pub use game::{Certainty, Move, Position, Refusal, Rules, Step};
pub use name::{Name, NameError};
pub use player::{Level, ParsePlayerError, Player, Portrait, Role};
pub use save::{Loaded, Save};
pub use seat::{Seat, Seats};
pub use table::{
    Answer, BestOf, Change, Clock, Event, Events, GameId, HouseRules, Question, Setup, SetupError,
    Snapshot, Table, Tally, Viewer,
};
