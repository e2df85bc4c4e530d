//! The profiles, history, figures and trophies of Crisscross.
//!
//! All that is stored is a [`History`]: a list of [`Entry`]s that only grows. Everything else is
//! worked out from those by [`Statistics`], so copies of the app that share a history agree.
//! Items that are hidden from these pages are internal to Crisscross.
//!
//! ```
//! use crisscross_engine::{Viewer, record};
//! use crisscross_progress::{Date, NewEntry, Statistics, Trophy, Venue};
//!
//! let table = record::read(b"game: tictactoe\nplayers: Ann, Bob\na1 b1 a2 b2 a3")?;
//! let played = NewEntry::played(&table.snapshot(Viewer::Humans), Venue::Here).unwrap();
//! let entry = played.entry(Date::default(), 0);
//!
//! let statistics: Statistics = [entry.clone(), entry].into_iter().collect();
//! let ann = &statistics.profile(" ANN").unwrap().career;
//! assert_eq!(ann.record().wins, 1, "a game counts once");
//! assert!(ann.has(Trophy::OffTheMark));
//! # Ok::<(), record::ReadError>(())
//! ```

mod career;
mod compat;
mod date;
mod entry;
mod experience;
mod games;
mod history;
mod new_entry;
mod people;
mod puzzles;
mod record;
pub mod sample;
mod statistics;
mod title;
mod totals;
mod trophy;
mod variant;

pub use career::{Career, Milestone, Scores};
#[expect(deprecated, reason = "the released names")]
pub use compat::{Draft, Kind, Ledger, Place, Progress, Reading, Split};
pub use date::{Date, Month};
pub use entry::{Entry, MovesLocation, RoundId};
pub use experience::Experience;
pub use games::{Game, RecordByGame};
pub use history::{History, Skipped};
pub use new_entry::{NewEntry, Venue};
pub use people::{Person, PersonId, PersonKind, is_same_name};
#[doc(hidden)]
pub use puzzles::{PuzzleKind, PuzzleProgress, PuzzleResult};
pub use record::{Outcome, Record};
pub use statistics::{PastGame, Placing, Statistics};
#[doc(hidden)]
pub use title::Title;
pub use totals::{Period, Totals, VariantTotals};
pub use trophy::{Trophy, TrophyProgress};
pub use variant::Variant;
