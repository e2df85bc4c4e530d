//! What the history is made of.

use crisscross_engine::storage::FormatError;
use crisscross_engine::{GameId, Save, Snapshot, Table, Viewer};

use crate::Date;
use crate::history::v1::Action;

/// One thing that happened: a finished game, or a change to a profile. It is made from a
/// [`NewEntry`](crate::NewEntry).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub(crate) date: Date,
    pub(crate) action: Action,
}

impl Entry {
    /// The round that it is about, if any.
    pub const fn round(&self) -> Option<RoundId> {
        match self.action.round() {
            Some(round) => Some(round.id()),
            None => None,
        }
    }
}

/// Tells one round from every other. It survives saving, undo and reconnecting, which is why a
/// round that is finished twice counts once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct RoundId {
    /// The table that it was played at, or better its [`Table::round_id`].
    pub table: GameId,
    /// How many rounds came before it there.
    pub number: u32,
}

impl RoundId {
    /// The round that is in progress or has just ended.
    pub fn of(game: &Snapshot) -> Self {
        let before = game.tally.rounds().len().saturating_sub(game.winners.iter().len());
        Self { table: game.id, number: before as u32 }
    }

    /// The same for a table on this computer, which gives each further round an id of its own.
    pub fn at(table: &Table) -> Self {
        Self { table: table.round_id(), ..Self::of(&table.snapshot(Viewer::Humans)) }
    }
}

/// Where a game's moves are kept. They stand apart from the entries, so that working out the
/// figures reads none of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct MovesLocation {
    /// Where they begin among all the stored moves.
    pub offset: u64,
    /// How many bytes they take.
    pub length: u32,
    pub(crate) checksum: u32,
}

impl MovesLocation {
    /// The game in `bytes`, which were read from this place.
    ///
    /// # Errors
    /// If they are not what was put there.
    pub fn open(self, bytes: &[u8]) -> Result<Table, FormatError> {
        if crc32fast::hash(bytes) != self.checksum {
            return Err(FormatError::Damaged);
        }
        Ok(Save::load(bytes)?.table)
    }
}
