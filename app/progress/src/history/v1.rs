//! Version 1 of an entry.
//!
//! These types are the format. Bincode stores no names and has no defaults, so a field never moves
//! or changes, and an enum grows only at its end.

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::storage::Coded;
use crisscross_engine::tictactoe::{Mode, Size};
use crisscross_engine::{GameId, Level, Portrait, Seat};
use serde::{Deserialize, Serialize};

use crate::entry::Scope;
use crate::trophy::Feats;
use crate::{Date, Place, RoundId, entry};

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    year: u16,
    month_day_hour_minute: [u8; 4],
    deed: Deed,
}

#[derive(Serialize, Deserialize)]
enum Deed {
    Dressed { name: String, portrait: u8 },
    Told { name: String, story: String },
    Renamed { name: String, to: String },
    Deleted { name: String },
    Played(Round),
}

#[derive(Serialize, Deserialize)]
struct Round {
    table: u64,
    number: u32,
    game: Game,
    is_online: bool,
    is_aided: bool,
    is_forfeited: bool,
    sitters: Vec<Sitter>,
    offset: u64,
    length: u32,
    checksum: u32,
}

#[derive(Serialize, Deserialize)]
enum Game {
    TicTacToe { width: u8, height: u8, line: u8, mode: u8 },
    Qwixx { sheet: u8 },
}

#[derive(Serialize, Deserialize)]
struct Sitter {
    who: Who,
    came_first: bool,
    score: i32,
    feats: u32,
}

#[derive(Serialize, Deserialize)]
enum Who {
    Here { name: String, portrait: u8 },
    Elsewhere { name: String, portrait: u8 },
    Computer { level: u8 },
}

impl Entry {
    pub(super) fn store(entry::Entry { date, deed }: entry::Entry) -> Self {
        let deed = match deed {
            entry::Deed::Dressed { name, portrait } => Deed::Dressed { name, portrait: portrait.0 },
            entry::Deed::Told { name, story } => Deed::Told { name, story },
            entry::Deed::Renamed { name, to, scope } => {
                Deed::Renamed { name: store_scope(name, scope), to }
            }
            entry::Deed::Deleted { name, scope } => {
                Deed::Deleted { name: store_scope(name, scope) }
            }
            entry::Deed::Played(round) => Deed::Played(Round::store(round)),
        };
        let Date { year, month, day, hour, minute } = date;
        Self { year, month_day_hour_minute: [month, day, hour, minute], deed }
    }

    pub(super) fn restore(self) -> Option<entry::Entry> {
        let deed = match self.deed {
            Deed::Dressed { name, portrait } => {
                entry::Deed::Dressed { name, portrait: Portrait(portrait) }
            }
            Deed::Told { name, story } => entry::Deed::Told { name, story },
            Deed::Renamed { name, to } => {
                let (name, scope) = restore_scope(name);
                entry::Deed::Renamed { name, to, scope }
            }
            Deed::Deleted { name } => {
                let (name, scope) = restore_scope(name);
                entry::Deed::Deleted { name, scope }
            }
            Deed::Played(round) => entry::Deed::Played(round.restore()?),
        };
        let [month, day, hour, minute] = self.month_day_hour_minute;
        Some(entry::Entry { date: Date { year: self.year, month, day, hour, minute }, deed })
    }
}

impl Round {
    fn store(round: entry::Round) -> Self {
        Self {
            table: round.id.table.0,
            number: round.id.number,
            game: match round.game {
                entry::Game::TicTacToe(size, mode) => Game::TicTacToe {
                    width: size.width(),
                    height: size.height(),
                    line: size.line(),
                    mode: mode.code(),
                },
                entry::Game::Qwixx(sheet) => Game::Qwixx { sheet: sheet.code() },
            },
            is_online: round.is_online,
            is_aided: round.is_aided,
            is_forfeited: round.is_forfeited,
            sitters: round.sitters.into_iter().map(Sitter::store).collect(),
            offset: round.moves.offset,
            length: round.moves.length,
            checksum: round.moves.checksum,
        }
    }

    fn restore(self) -> Option<entry::Round> {
        (1..=Seat::LIMIT).contains(&self.sitters.len()).then_some(())?;
        Some(entry::Round {
            id: RoundId { table: GameId(self.table), number: self.number },
            game: match self.game {
                Game::TicTacToe { width, height, line, mode } => entry::Game::TicTacToe(
                    Size::new(width, height, line).ok()?,
                    Mode::from_code(mode)?,
                ),
                Game::Qwixx { sheet } => entry::Game::Qwixx(Sheet::from_code(sheet)?),
            },
            is_online: self.is_online,
            is_aided: self.is_aided,
            is_forfeited: self.is_forfeited,
            sitters: self.sitters.into_iter().map(Sitter::restore).collect::<Option<_>>()?,
            moves: Place { offset: self.offset, length: self.length, checksum: self.checksum },
        })
    }
}

impl Sitter {
    fn store(entry::Sitter { who, came_first, score, feats }: entry::Sitter) -> Self {
        let who = match who {
            entry::Who::Here(name, Portrait(portrait)) => Who::Here { name, portrait },
            entry::Who::Elsewhere(name, Portrait(portrait)) => Who::Elsewhere { name, portrait },
            entry::Who::Computer(level) => Who::Computer { level: level.code() },
        };
        Self { who, came_first, score, feats: feats.0 }
    }

    fn restore(self) -> Option<entry::Sitter> {
        let who = match self.who {
            Who::Here { name, portrait } => entry::Who::Here(name, Portrait(portrait)),
            Who::Elsewhere { name, portrait } => entry::Who::Elsewhere(name, Portrait(portrait)),
            Who::Computer { level } => entry::Who::Computer(Level::from_code(level)?),
        };
        let Self { came_first, score, feats, .. } = self;
        Some(entry::Sitter { who, came_first, score, feats: Feats(feats) })
    }
}

/// A space after the name stands for the whole profile. No name ends in one, and version 0.1 trims
/// it, so that it can still share the history.
fn store_scope(name: String, scope: Scope) -> String {
    if scope == Scope::Profile { name + " " } else { name }
}

fn restore_scope(name: String) -> (String, Scope) {
    match name.strip_suffix(' ') {
        Some(name) => (name.to_owned(), Scope::Profile),
        None => (name, Scope::Spelling),
    }
}
