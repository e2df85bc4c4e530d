//! Tic Tac Toe on any board from 3x3 to 25x25: its rules in six modes and as Ultimate, and its
//! computer players.
//!
//! ```
//! use std::time::Duration;
//!
//! use crisscross_engine::tictactoe::{Board, Mark, Rules, Status, choose};
//! use crisscross_engine::{Budget, Level};
//!
//! let mut board = Board::new(Rules::default());
//! for cell in ["0,0", "0,1", "1,0", "1,1"] {
//!     board.play(cell.parse()?)?;
//! }
//! let budget = Budget::new(Duration::from_secs(1));
//! if let Some(advice) = choose(&board, Level::Mastermind, &budget, &mut rand::rng()) {
//!     board.play(advice.cell)?;
//! }
//! assert_eq!(board.status(), Status::Won(Mark::X));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrangement;
mod board;
mod cell;
mod coach;
mod computer;
mod game;
mod mark;
mod mode;
mod named_mode;
mod record;
mod rules;
mod size;
mod ultimate;

pub use board::{Board, Refusal, Status};
pub use cell::{Cell, Line, ParseCellError};
pub(crate) use coach::Analysis;
pub use coach::{ExplainedMove, MarkVerdict};
#[cfg(any(test, feature = "tuning"))]
pub use computer::tuning;
pub use computer::{Advice, Mastermind, Purpose, Value, choose, square_points, static_score};
pub use game::Game;
pub(crate) use game::INFO;
pub use mark::Mark;
pub use mode::Mode;
#[doc(hidden)]
pub use record::RecordError;
pub use rules::{Rules, RulesError};
pub use size::Size;
#[doc(hidden)]
pub use {
    arrangement::ArrangementError,
    coach::{Explanation, Fault, Remedy},
    computer::{Candidate, Candidates, Effect, ForcedWin, Gain, Goal, Outcome, Puzzle, Threat},
    named_mode::NamedMode,
    record::{psq, read_moves, sgf},
    ultimate::SmallBoards,
};
