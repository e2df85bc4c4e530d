//! The profiles, history, figures and trophies of Crisscross.
//!
//! All that is stored is a [`History`]: a list of [`Entry`]s that only grows. Everything else is
//! worked out from those by a [`Ledger`], so copies of the app that share a history agree.
//!
//! ```
//! use crisscross_engine::{Viewer, record};
//! use crisscross_progress::{Date, Draft, Ledger, Trophy, Venue};
//!
//! let table = record::read(b"game: tictactoe\nplayers: Ann, Bob\na1 b1 a2 b2 a3")?;
//! let draft = Draft::played(&table.snapshot(Viewer::Humans), Venue::Here).unwrap();
//! let entry = draft.entry(Date::default(), 0);
//!
//! let ledger: Ledger = [entry.clone(), entry].into_iter().collect();
//! let ann = &ledger.profile(" ANN").unwrap().career;
//! assert_eq!(ann.record().wins, 1, "a game counts once");
//! assert!(ann.has(Trophy::OffTheMark));
//! # Ok::<(), record::ReadError>(())
//! ```

mod career;
mod date;
mod draft;
mod entry;
mod experience;
mod history;
mod ledger;
mod people;
mod record;
pub mod sample;
mod trophy;

pub use career::{Career, Milestone, Scores, Split};
pub use date::Date;
pub use draft::{Draft, Venue};
pub use entry::{Entry, Game, Place, RoundId};
pub use experience::Experience;
pub use history::{History, Reading};
pub use ledger::{Ledger, PastGame, Placing};
pub use people::{Kind, Person, PersonId, is_same_name};
pub use record::{Outcome, Record};
pub use trophy::{Progress, Trophy};
