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

mod bare;
mod gomoku;
mod header;
mod names;
mod qwixx;
mod result;
mod text;
mod tictactoe;
mod title;

use std::path::Path;
use std::{fs, io, iter};

use self::gomoku::{psq, sgf};
use self::header::{Game, Header, Key};
use self::text::Line;
use crate::storage::{self, FormatError};
use crate::{Position, Save, Seat, Table};

/// The largest record. A game takes a few kilobytes.
pub const MAX_BYTES: usize = 1 << 20;

/// Ends every message about a file of another kind.
const KINDS: &str = "Crisscross opens its own saves and text records, five in a row (.psq, .sgf, \
                     or moves like h8i9) and four in a row (columns like 4453)";

/// Why bytes are not a record. The message is fit to show.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There are more than [`MAX_BYTES`].
    #[error("It is too large: a game record can have up to {} MB. {KINDS}", MAX_BYTES >> 20)]
    TooLarge,
    /// No line names the game, and it is no other kind of record either.
    #[error(
        "It is not a game record: no line says \"game: tictactoe\" or \"game: qwixx\". {KINDS}"
    )]
    NoGame,
    /// No line names the players.
    #[error("It needs a line such as \"players: Ann, Bob\" above the moves")]
    NoPlayers,
    /// A line is illegal, or cannot be understood in just one way.
    #[error("line {number}: {cause}")]
    Line {
        /// The line's number, counted from 1.
        number: usize,
        /// What is wrong with it.
        cause: String,
    },
}

/// Why a file cannot be opened. The message is fit to show.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// The file cannot be read.
    #[error("It cannot be read: {0}")]
    Disk(#[from] io::Error),
    /// It is larger than any save or record.
    #[error("It is too large: a game file can have up to {} MB. {KINDS}", storage::MAX_BYTES >> 20)]
    TooLarge,
    /// It is a save, but not a usable one.
    #[error(transparent)]
    Save(#[from] FormatError),
    /// It is no save, and no legal record either.
    #[error(transparent)]
    Record(#[from] ReadError),
}

/// Opens a save or any kind of record, whatever the file is called.
///
/// # Errors
/// If it cannot be read or is neither. A file over [`storage::MAX_BYTES`] is refused unread.
pub fn open(path: &Path) -> Result<Table, OpenError> {
    if fs::metadata(path)?.len() > storage::MAX_BYTES as u64 {
        return Err(OpenError::TooLarge);
    }
    let bytes = storage::read(path)?;
    if Save::is_save(&bytes) { Ok(Save::load(&bytes)?.table) } else { Ok(read(&bytes)?) }
}

/// Replays a text record, a `.psq` file, an SGF file or a bare list of moves at a new, untimed
/// table, where every player is a person.
///
/// # Errors
/// If it is too large, lacks a header, or has a line that is illegal or unclear.
pub fn read(bytes: &[u8]) -> Result<Table, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = storage::text(bytes);
    if sgf::is_sgf(&text) {
        return sgf::read(bytes);
    }
    let lines: Vec<_> = text::lines(&text).collect();
    match Header::split(&lines) {
        // An SGF file may start with other text, such as the mail that it came in.
        Err(ReadError::NoGame) => psq::read(&lines).unwrap_or_else(|| match sgf::read(bytes) {
            Err(ReadError::NoGame) => bare::read(&lines).unwrap_or(Err(ReadError::NoGame)),
            read => read,
        }),
        parts => parts.and_then(|(header, body)| read_text_record(&header, body)),
    }
}

fn read_text_record(header: &Header<'_>, body: Vec<Line<'_>>) -> Result<Table, ReadError> {
    let (results, moves): (Vec<_>, Vec<_>) =
        body.into_iter().partition(|&it| result::is_result(it));
    let table = match header.game() {
        Game::TicTacToe => tictactoe::read(header, &moves),
        Game::Qwixx => qwixx::read(header, &moves),
    }?;
    results.into_iter().try_for_each(|line| result::check(line, &table))?;
    Ok(table)
}

/// The record of the table's latest round, without any unfinished turn.
pub fn write(table: &Table) -> String {
    let seats = seat_order(table);
    let players = names::join(seats.iter().map(|&seat| &table.setup().player(seat).name));
    let (game, settings, moves) = match table.position() {
        Position::TicTacToe(duel) => {
            let board = duel.board();
            (Game::TicTacToe, tictactoe::settings(board.rules()), tictactoe::moves(board))
        }
        Position::Qwixx(game) => {
            (Game::Qwixx, vec![(Key::Sheet, game.sheet().to_string())], qwixx::turns(game, &seats))
        }
    };
    let header = iter::once((Key::Game, game.keyword().to_owned()))
        .chain(settings)
        .chain([(Key::Players, players)])
        .map(|(key, value)| format!("{}: {value}", key.keyword()));
    header.chain(moves).map(|line| line + "\n").collect()
}

/// The seats in the order in which a record lists them: from the round's starter onwards.
pub fn seat_order(table: &Table) -> Vec<Seat> {
    let count = table.setup().players().len();
    iter::successors(Some(table.starter()), |seat| Some(seat.next(count))).take(count).collect()
}
