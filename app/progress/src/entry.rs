//! What the history is made of.

use crisscross_engine::storage::FormatError;
use crisscross_engine::{GameId, Level, Portrait, Save, Snapshot, Table, Viewer};

use crate::trophy::Feats;
use crate::{Date, Game};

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
        match &self.action {
            Action::Played(round) => Some(round.id),
            _ => None,
        }
    }
}

/// Profiles are named, not numbered, so that no entry needs an earlier one to be understood. The
/// names stay plain text until the statistics first meet them, since checking each one is slow.
/// Setting a portrait makes the profile if there is none.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Action {
    SetPortrait { name: String, portrait: Portrait },
    SetStory { name: String, story: String },
    Renamed { name: String, to: String, scope: Scope },
    Deleted { name: String, scope: Scope },
    Played(Round),
}

/// How much of a profile is renamed or deleted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Profile,
    /// Only what was played under this spelling. Version 0.1 kept a profile for each, such as for
    /// a composed and a decomposed "Zoë", and whoever deleted one meant to keep the other.
    Spelling,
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) id: RoundId,
    pub(crate) game: Game,
    pub(crate) is_online: bool,
    pub(crate) is_aided: bool,
    pub(crate) is_forfeited: bool,
    pub(crate) seats: Vec<Participant>,
    pub(crate) moves: MovesLocation,
}

/// How one seat fared.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Participant {
    pub(crate) who: Who,
    pub(crate) came_first: bool,
    /// 0 in a game without scores.
    pub(crate) score: i32,
    pub(crate) feats: Feats,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Who {
    Here(String, Portrait),
    Elsewhere(String, Portrait),
    Computer(Level),
}

impl Who {
    pub(crate) const fn is_here(&self) -> bool {
        matches!(self, Self::Here(..))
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
