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
use crate::{Date, MovesLocation, RoundId, entry};

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    year: u16,
    month_day_hour_minute: [u8; 4],
    action: Action,
}

#[derive(Serialize, Deserialize)]
enum Action {
    SetPortrait { name: String, portrait: u8 },
    SetStory { name: String, story: String },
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
    seats: Vec<Participant>,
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
struct Participant {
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
    pub(super) fn store(entry::Entry { date, action }: entry::Entry) -> Self {
        let action = match action {
            entry::Action::SetPortrait { name, portrait } => {
                Action::SetPortrait { name, portrait: portrait.0 }
            }
            entry::Action::SetStory { name, story } => Action::SetStory { name, story },
            entry::Action::Renamed { name, to, scope } => {
                Action::Renamed { name: store_scope(name, scope), to }
            }
            entry::Action::Deleted { name, scope } => {
                Action::Deleted { name: store_scope(name, scope) }
            }
            entry::Action::Played(round) => Action::Played(Round::store(round)),
        };
        let Date { year, month, day, hour, minute } = date;
        Self { year, month_day_hour_minute: [month, day, hour, minute], action }
    }

    pub(super) fn restore(self) -> Option<entry::Entry> {
        let action = match self.action {
            Action::SetPortrait { name, portrait } => {
                entry::Action::SetPortrait { name, portrait: Portrait(portrait) }
            }
            Action::SetStory { name, story } => entry::Action::SetStory { name, story },
            Action::Renamed { name, to } => {
                let (name, scope) = restore_scope(name);
                entry::Action::Renamed { name, to, scope }
            }
            Action::Deleted { name } => {
                let (name, scope) = restore_scope(name);
                entry::Action::Deleted { name, scope }
            }
            Action::Played(round) => entry::Action::Played(round.restore()?),
        };
        let [month, day, hour, minute] = self.month_day_hour_minute;
        Some(entry::Entry { date: Date { year: self.year, month, day, hour, minute }, action })
    }
}

impl Round {
    fn store(round: entry::Round) -> Self {
        Self {
            table: round.id.table.0,
            number: round.id.number,
            game: match round.game {
                crate::Game::TicTacToe(size, mode) => Game::TicTacToe {
                    width: size.width(),
                    height: size.height(),
                    line: size.line(),
                    mode: mode.code(),
                },
                crate::Game::Qwixx(sheet) => Game::Qwixx { sheet: sheet.code() },
            },
            is_online: round.is_online,
            is_aided: round.is_aided,
            is_forfeited: round.is_forfeited,
            seats: round.seats.into_iter().map(Participant::store).collect(),
            offset: round.moves.offset,
            length: round.moves.length,
            checksum: round.moves.checksum,
        }
    }

    fn restore(self) -> Option<entry::Round> {
        let Self { is_online, is_aided, is_forfeited, offset, length, checksum, .. } = self;
        (1..=Seat::LIMIT).contains(&self.seats.len()).then_some(())?;
        Some(entry::Round {
            id: RoundId { table: GameId(self.table), number: self.number },
            game: match self.game {
                Game::TicTacToe { width, height, line, mode } => {
                    let size = Size::new(width, height, line).ok()?;
                    crate::Game::TicTacToe(size, Mode::from_code(mode)?)
                }
                Game::Qwixx { sheet } => crate::Game::Qwixx(Sheet::from_code(sheet)?),
            },
            is_online,
            is_aided,
            is_forfeited,
            seats: self.seats.into_iter().map(Participant::restore).collect::<Option<_>>()?,
            moves: MovesLocation { offset, length, checksum },
        })
    }
}

impl Participant {
    fn store(entry::Participant { who, came_first, score, feats }: entry::Participant) -> Self {
        let who = match who {
            entry::Who::Here(name, Portrait(portrait)) => Who::Here { name, portrait },
            entry::Who::Elsewhere(name, Portrait(portrait)) => Who::Elsewhere { name, portrait },
            entry::Who::Computer(level) => Who::Computer { level: level.code() },
        };
        Self { who, came_first, score, feats: feats.0 }
    }

    fn restore(self) -> Option<entry::Participant> {
        let who = match self.who {
            Who::Here { name, portrait } => entry::Who::Here(name, Portrait(portrait)),
            Who::Elsewhere { name, portrait } => entry::Who::Elsewhere(name, Portrait(portrait)),
            Who::Computer { level } => entry::Who::Computer(Level::from_code(level)?),
        };
        let Self { came_first, score, feats, .. } = self;
        Some(entry::Participant { who, came_first, score, feats: Feats(feats) })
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
