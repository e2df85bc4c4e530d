//! Released names of items that are now called something else.

use crisscross_engine::{Name, Portrait};

use crate::{MovesLocation, NewEntry, RecordByGame, Skipped, Statistics, TrophyProgress};

/// The released name of [`PersonKind`](crate::PersonKind).
pub use crate::PersonKind as Kind;

/// The released name of [`NewEntry`].
#[deprecated(note = "use `NewEntry`")]
pub type Draft = NewEntry;

/// The released name of [`Statistics`].
#[deprecated(note = "use `Statistics`")]
pub type Ledger = Statistics;

/// The released name of [`MovesLocation`].
#[deprecated(note = "use `MovesLocation`")]
pub type Place = MovesLocation;

/// The released name of [`TrophyProgress`].
#[deprecated(note = "use `TrophyProgress`")]
pub type Progress = TrophyProgress;

/// The released name of [`Skipped`].
#[deprecated(note = "use `Skipped`")]
pub type Reading = Skipped;

/// The released name of [`RecordByGame`].
#[deprecated(note = "use `RecordByGame`")]
pub type Split = RecordByGame;

impl NewEntry {
    /// The released name of [`NewEntry::portrait`].
    #[deprecated(note = "use `portrait`")]
    pub fn dressed(name: &Name, portrait: Portrait) -> Self {
        Self::portrait(name, portrait)
    }

    /// The released name of [`NewEntry::story`].
    #[deprecated(note = "use `story`")]
    pub fn told(name: &Name, story: &str) -> Self {
        Self::story(name, story)
    }
}
