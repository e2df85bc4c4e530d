//! Text records: one round of either game, in a form that a person can read and type. Piskvork's
//! `.psq` files and five-in-a-row SGF files are read too.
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

mod gomoku;
mod header;
mod names;
mod qwixx;
mod text;
mod tictactoe;

use std::path::Path;
use std::{fs, io, iter};

use self::gomoku::{psq, sgf};
use self::header::{Game, Header, Key};
use crate::storage::{self, FormatError};
use crate::{Position, Save, Seat, Table};

/// The largest record. A game takes a few kilobytes.
pub const MAX_BYTES: usize = 1 << 20;

/// Why bytes are not a record. The message is fit to show.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There are more than [`MAX_BYTES`].
    #[error("It is too large: a game record can have up to {} MB", MAX_BYTES >> 20)]
    TooLarge,
    /// No line names the game.
    #[error("It is not a game record: no line says \"game: tictactoe\" or \"game: qwixx\"")]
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
    #[error("It is too large: a game file can have up to {} MB", storage::MAX_BYTES >> 20)]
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

/// Replays a text record, a `.psq` file or an SGF file at a new, untimed table, where every
/// player is a person.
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
    let (header, moves) = match Header::split(text::lines(&text)) {
        Err(ReadError::NoGame) if psq::is_psq(&text) => return psq::read(&text),
        // An SGF file may start with other text, such as the mail that it came in.
        Err(ReadError::NoGame) => return sgf::read(bytes),
        parts => parts?,
    };
    match header.game() {
        Game::TicTacToe => tictactoe::read(&header, &moves),
        Game::Qwixx => qwixx::read(&header, &moves),
    }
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
