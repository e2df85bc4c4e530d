//! Qwixx, the dice game by Steffen Benndorf: its rules, sheets and computer players.
//!
//! The rules take dice as arguments, so a game replays exactly from its rolls and moves.
//!
//! ```
//! use crisscross_engine::Seat;
//! use crisscross_engine::qwixx::{Choice, Dice, Game, Move, Sheet};
//!
//! let sheet = Sheet::Classic;
//! let mut game = Game::new(sheet, 2, Seat::FIRST);
//! game.roll(Dice::new([4, 1, 4, 3, 1, 6].map(Some))?)?;
//!
//! let turn = Choice { white: Some(sheet.cross("R5")?), colour: Some(sheet.cross("B10")?) };
//! game.play(Seat::FIRST, Move::Confirm(turn))?;
//! game.play(Seat::SECOND, Move::White(None))?;
//! assert_eq!(game.card(Seat::FIRST).to_string(), "R5 B10");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod coach;
mod computer;
mod dice;
mod game;
mod grid;
mod notation;
mod odds;
mod offer;
mod record;
mod refusal;
mod sheet;
mod solo;
mod turn;

pub use card::{BoxState, Card};
pub(crate) use coach::Analysis;
pub use coach::{Breakdown, ChoiceVerdict};
pub use computer::choose;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use computer::mastermind::training::Trainer;
pub(crate) use computer::mastermind::whole::{prospects, weigh};
pub use computer::mastermind::{Appraisal, appraise, luck};
pub use dice::{Colour, Dice, DiceError};
pub(crate) use game::INFO;
pub use game::{Game, Position, PositionError};
pub use grid::{Cross, Crosses, Row};
pub use notation::NotationError;
#[doc(hidden)]
pub use record::RecordError;
pub use refusal::Refusal;
pub use sheet::{Label, ParseSheetError, Sheet};
pub use solo::Solo;
pub use turn::{Choice, Move, Phase, Turn};
