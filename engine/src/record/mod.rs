//! Text records: one round of either game, in a form that a person can read and type. Piskvork's
//! `.psq` files, five-in-a-row SGF files and bare lists of moves are read too.
//!
//! ```
//! use crisscross_engine::record;
//!
//! let table = record::read(b"Game: TicTacToe\r\nPlayers: Ann, Bob\r\nb2 a3\r\n")?;
//! assert_eq!(
//!     record::write(&table),
//!     "game: tictactoe\nboard: 3x3x3\nmode: classic\nplayers: Ann, Bob\n1,1 0,0\n"
//! );
//! # Ok::<(), record::ReadError>(())
//! ```

mod error;
mod header;
mod names;
mod result;
mod text;

use std::path::Path;
use std::{fs, iter};

pub(crate) use self::error::KINDS;
#[doc(hidden)]
pub use self::error::{HeaderError, LoadError, ParseError};
pub use self::error::{OpenError, ReadError};
pub(crate) use self::header::{Header, gives_a_variant};
pub(crate) use self::result::tells_of_a_result;
pub(crate) use self::text::{Line, lines};
#[doc(hidden)]
pub use crate::game::Cause;
use crate::game::GAMES;
use crate::{Save, Seat, Table, storage};

/// The largest record. A game takes a few kilobytes.
pub const MAX_BYTES: usize = 1 << 20;

/// Where a table's game came from.
#[doc(hidden)]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// It was started here, or loaded from a save.
    Played,
    /// It was read from a text record.
    Record,
    /// It was read from another program's file, or from a bare list of moves.
    Import,
}

/// How a game reads its records.
pub(crate) struct Reader {
    /// The game's own header lines.
    pub(crate) settings: &'static [Setting],
    /// Whether a line looks like this game's moves.
    pub(crate) is_like_moves: fn(Line<'_>) -> bool,
    /// Plays the lines of moves under a header.
    pub(crate) read: fn(&Header<'_>, &[Line<'_>]) -> Parsed,
    /// Reads a file, if it is in another program's format for this game.
    pub(crate) import: fn(&File<'_>) -> Option<Parsed>,
}

/// A header line that only one game has.
pub(crate) struct Setting {
    pub(crate) key: &'static str,
    /// Whether a title hints at something other than the default.
    pub(crate) is_implied_by: fn(Line<'_>) -> bool,
}

/// A file of unknown format.
pub(crate) struct File<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) text: &'a str,
    pub(crate) lines: &'a [Line<'a>],
    /// Whether it has the `game:` line of a text record.
    pub(crate) has_game_line: bool,
}

/// What a game writes into a record.
pub(crate) struct Contents {
    /// Keys and their values.
    pub(crate) settings: Vec<(&'static str, String)>,
    /// The lines below the header.
    pub(crate) moves: Vec<String>,
}

pub(crate) type Parsed<T = Table> = Result<T, ParseError>;

/// Opens a save or any kind of record, whatever the file is called.
///
/// # Errors
/// If it cannot be read or is neither. A file over [`storage::MAX_BYTES`] is refused unread.
pub fn open(path: &Path) -> Result<Table, OpenError> {
    Ok(load(path)?)
}

/// As [`open`], with the reason for a failure as data.
#[doc(hidden)]
pub fn load(path: &Path) -> Result<Table, LoadError> {
    if fs::metadata(path).map_err(LoadError::Disk)?.len() > storage::MAX_BYTES as u64 {
        return Err(LoadError::TooLarge);
    }
    let bytes = storage::read(path).map_err(LoadError::Disk)?;
    if Save::is_save(&bytes) {
        Save::load(&bytes).map(|loaded| loaded.table).map_err(LoadError::Save)
    } else {
        parse(&bytes).map_err(LoadError::Record)
    }
}

/// Replays a text record, a `.psq` file, an SGF file or a bare list of moves at a new, untimed
/// table, where every player is a person.
///
/// # Errors
/// If it is too large, lacks a header, or has a line that is illegal or unclear.
pub fn read(bytes: &[u8]) -> Result<Table, ReadError> {
    Ok(parse(bytes)?)
}

pub(crate) fn parse(bytes: &[u8]) -> Parsed {
    if bytes.len() > MAX_BYTES {
        return Err(ParseError::TooLarge);
    }
    let text = storage::text(bytes);
    let lines: Vec<_> = lines(&text).collect();
    let parts = Header::split(&lines);
    let has_game_line = !matches!(parts, Err(ParseError::NoGame));
    let file = File { bytes, text: &text, lines: &lines, has_game_line };
    if let Some(imported) = GAMES.iter().find_map(|game| (game.reader.import)(&file)) {
        return Ok(imported?.with_origin(Origin::Import));
    }
    let (header, body) = parts?;
    let (results, moves): (Vec<_>, Vec<_>) = body.iter().partition(|&&it| result::is_result(it));
    let mut table = (header.reader.read)(&header, &moves)?;
    results.into_iter().try_for_each(|line| result::read(line, &mut table))?;
    Ok(table.with_origin(Origin::Record))
}

/// The record of the table's latest round, without any unfinished turn.
pub fn write(table: &Table) -> String {
    let seats = seat_order(table);
    let players = names::join(seats.iter().map(|&seat| &table.setup().player(seat).name));
    let Contents { settings, moves } = table.position().game().record(&seats);
    let header = iter::once((header::GAME, table.setup().rules().keyword().to_owned()))
        .chain(settings)
        .chain([(header::PLAYERS, players)])
        .map(|(key, value)| format!("{key}: {value}"));
    header.chain(moves).chain(result::write(table, &seats)).map(|line| line + "\n").collect()
}

/// The seats in the order in which a record lists them: from the round's starter onwards.
pub fn seat_order(table: &Table) -> Vec<Seat> {
    let count = table.setup().players().len();
    iter::successors(Some(table.starter()), |seat| Some(seat.next(count))).take(count).collect()
}
