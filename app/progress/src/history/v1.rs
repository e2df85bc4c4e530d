//! Version 1 of an entry. Version 2 only adds [`Action::PlayedWithRealDice`], and version 3
//! [`Action::Puzzle`] and [`Game::Ultimate`].
//!
//! These types are the format. Bincode stores no names and has no defaults, so a field never moves
//! or changes, and an enum grows only at its end.

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::storage::Coded;
use crisscross_engine::tictactoe::{Mode, Size};
use crisscross_engine::{GameId, Level, Name, Seat};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Date, MovesLocation, PuzzleKind, PuzzleResult, RoundId};

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    year: u16,
    month_day_hour_minute: [u8; 4],
    action: Action,
}

/// Profiles are named, not numbered, so that no entry needs an earlier one to be understood. The
/// names stay plain text until the statistics first meet them, since checking each one is slow.
/// Setting a portrait makes the profile if there is none. What is renamed or deleted has a [`Scope`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Action {
    SetPortrait { name: String, portrait: u8 },
    SetStory { name: String, story: String },
    Renamed { name: String, to: String },
    Deleted { name: String },
    Played(Round),
    PlayedWithRealDice(Round),
    Puzzle { name: String, portrait: u8, kind: PuzzleKind, result: PuzzleResult },
}

impl Action {
    /// The oldest version that can hold it. It is written in that one, so that an older release
    /// which shares the history still has its figures, though it cannot review the moves.
    pub(super) const fn version(&self) -> u16 {
        match self {
            Self::Puzzle { .. } => 3,
            Self::Played(Round { game: crate::Game::TicTacToe(size, _), .. })
                if size.is_ultimate() =>
            {
                3
            }
            Self::PlayedWithRealDice(_) => 2,
            _ => 1,
        }
    }

    pub(crate) const fn round(&self) -> Option<&Round> {
        match self {
            Self::Played(round) | Self::PlayedWithRealDice(round) => Some(round),
            _ => None,
        }
    }

    pub(crate) const fn round_mut(&mut self) -> Option<&mut Round> {
        match self {
            Self::Played(round) | Self::PlayedWithRealDice(round) => Some(round),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Round {
    pub(crate) table: u64,
    pub(crate) number: u32,
    #[serde(serialize_with = "store_game", deserialize_with = "restore_game")]
    pub(crate) game: crate::Game,
    pub(crate) is_online: bool,
    pub(crate) is_aided: bool,
    pub(crate) is_forfeited: bool,
    pub(crate) seats: Vec<Participant>,
    pub(crate) offset: u64,
    pub(crate) length: u32,
    pub(crate) checksum: u32,
}

#[derive(Serialize, Deserialize)]
enum Game {
    TicTacToe { width: u8, height: u8, line: u8, mode: u8 },
    Qwixx { sheet: u8 },
    Ultimate,
}

/// How one seat fared.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Participant {
    pub(crate) who: Who,
    pub(crate) came_first: bool,
    /// 0 in a game without scores.
    pub(crate) score: i32,
    pub(crate) feats: u32,
}

/// A person's name and portrait, or a computer's level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Who {
    Here(String, u8),
    Elsewhere(String, u8),
    #[serde(serialize_with = "store_level", deserialize_with = "restore_level")]
    Computer(Level),
}

impl Entry {
    pub(super) fn store(crate::Entry { date, action }: crate::Entry) -> Self {
        let Date { year, month, day, hour, minute } = date;
        Self { year, month_day_hour_minute: [month, day, hour, minute], action }
    }

    pub(super) fn restore(self) -> Option<crate::Entry> {
        let Self { year, month_day_hour_minute: [month, day, hour, minute], action } = self;
        match action.round() {
            Some(round) if !(1..=Seat::LIMIT).contains(&round.seats.len()) => None,
            _ => Some(crate::Entry { date: Date { year, month, day, hour, minute }, action }),
        }
    }
}

impl Round {
    pub(crate) const fn id(&self) -> RoundId {
        RoundId { table: GameId(self.table), number: self.number }
    }

    pub(crate) const fn moves(&self) -> MovesLocation {
        MovesLocation { offset: self.offset, length: self.length, checksum: self.checksum }
    }
}

fn store_game<S: Serializer>(game: &crate::Game, output: S) -> Result<S::Ok, S::Error> {
    let stored = match *game {
        crate::Game::TicTacToe(size, _) if size.is_ultimate() => Game::Ultimate,
        crate::Game::TicTacToe(size, mode) => {
            let (width, height, line) = (size.width(), size.height(), size.line());
            Game::TicTacToe { width, height, line, mode: mode.code() }
        }
        crate::Game::Qwixx(sheet) => Game::Qwixx { sheet: sheet.code() },
    };
    stored.serialize(output)
}

fn restore_game<'de, D: Deserializer<'de>>(input: D) -> Result<crate::Game, D::Error> {
    let game = match Game::deserialize(input)? {
        Game::TicTacToe { width, height, line, mode } => {
            let size = Size::new(width, height, line).map_err(Error::custom)?;
            Mode::from_code(mode).map(|mode| crate::Game::TicTacToe(size, mode))
        }
        Game::Qwixx { sheet } => Sheet::from_code(sheet).map(crate::Game::Qwixx),
        Game::Ultimate => Some(crate::Game::TicTacToe(Size::ULTIMATE, Mode::Classic)),
    };
    game.ok_or_else(|| Error::custom("unknown game"))
}

fn store_level<S: Serializer>(level: &Level, output: S) -> Result<S::Ok, S::Error> {
    level.code().serialize(output)
}

fn restore_level<'de, D: Deserializer<'de>>(input: D) -> Result<Level, D::Error> {
    Level::from_code(u8::deserialize(input)?).ok_or_else(|| Error::custom("unknown level"))
}

/// How much of a profile is renamed or deleted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Stored as a space after the name. No name ends in one, and version 0.1 trims it, so that it
    /// can still share the history.
    Profile,
    /// Only what was played under this spelling. Version 0.1 kept a profile for each, such as for
    /// a composed and a decomposed "Zoë", and whoever deleted one meant to keep the other.
    Spelling,
}

impl Scope {
    pub(crate) fn whole_profile(name: &Name) -> String {
        format!("{name} ")
    }

    pub(crate) fn split(stored: &str) -> (&str, Self) {
        stored.strip_suffix(' ').map_or((stored, Self::Spelling), |name| (name, Self::Profile))
    }
}
