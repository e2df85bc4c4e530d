//! Saved games: a set-up and a log, which loading replays through the rules.

mod compact;
mod v1;
mod v2;

use std::time::{Duration, SystemTime};

use crate::storage::{Format, FormatError};
use crate::table::Entry;
use crate::{GameId, Setup, Step, Table};

const FORMAT: Format = Format::new(b"CRISSAVE", 2);

/// A table at one moment, ready to be written on any thread.
///
/// ```
/// # use std::time::SystemTime;
/// # use crisscross_engine::*;
/// # let players = vec![Player::computer(Level::Easy)];
/// # let table = Table::new(Setup::new(Rules::Qwixx(qwixx::Sheet::Classic), players)?);
/// let bytes = table.save().to_bytes(SystemTime::now());
/// assert_eq!(Save::load(&bytes)?.table.position(), table.position());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Save {
    pub(crate) id: GameId,
    pub(crate) setup: Setup,
    pub(crate) log: Vec<Entry>,
    pub(crate) rolls: Vec<(usize, Step)>,
    pub(crate) time_left: Vec<Option<Duration>>,
    pub(crate) finished: bool,
    pub(crate) assisted: bool,
}

/// A game read back from its save.
#[derive(Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The table as it was, with fresh dice for every roll that was never seen. A timed game is
    /// paused.
    pub table: Table,
    /// When it was saved.
    pub saved_at: SystemTime,
}

impl Save {
    /// Whether the series was over, so that there is nothing to come back to.
    pub const fn is_finished(&self) -> bool {
        self.finished
    }

    /// As [`Table::is_assisted`].
    pub const fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The save file, dated `now`.
    pub fn to_bytes(&self, now: SystemTime) -> Vec<u8> {
        FORMAT.seal(&v2::File::store(self, now))
    }

    /// Whether `bytes` claim to be a save, sound or not.
    pub fn is_save(bytes: &[u8]) -> bool {
        FORMAT.matches(bytes)
    }

    /// Reads a save file of any version so far.
    ///
    /// # Errors
    /// If it is no save, is damaged, is too large, or comes from a newer release.
    pub fn load(bytes: &[u8]) -> Result<Loaded, FormatError> {
        let body = FORMAT.open(bytes)?;
        let loaded = match body.version() {
            1 => body.decode::<v1::File>()?.restore(v2::migrate),
            _ => body.decode::<v2::File>()?.restore(),
        };
        loaded.ok_or(FormatError::Damaged)
    }
}
