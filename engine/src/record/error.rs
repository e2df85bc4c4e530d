//! Why a file is no game. The hidden types hold it as data, and the others as English.

use std::io;

use super::{Cause, MAX_BYTES};
use crate::SetupError;
use crate::game::GAMES;
use crate::storage::{self, FormatError};

/// Ends every message about a file of another kind.
pub(crate) const KINDS: &str = "Crisscross opens its own saves and text records, five in a row (.psq, .sgf, \
                     or moves like h8i9) and four in a row (columns like 4453)";

/// Why bytes are not a record. The message is fit to show.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There are more than [`MAX_BYTES`].
    #[error("It is too large: a game record can have up to {} MB. {KINDS}", MAX_BYTES >> 20)]
    TooLarge,
    /// No line names the game, and it is no other kind of record either.
    #[error("It is not a game record: no line says {}. {KINDS}", either(|game| format!("\"game: {game}\"")))]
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

/// An [`OpenError`] as data.
#[doc(hidden)]
#[derive(Debug)]
pub enum LoadError {
    Disk(io::Error),
    TooLarge,
    Save(FormatError),
    Record(ParseError),
}

/// A [`ReadError`] as data.
#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ParseError {
    TooLarge,
    NoGame,
    NoPlayers,
    Line {
        /// Counted from 1.
        number: usize,
        /// The start of the text at fault, where that helps.
        quote: Option<String>,
        cause: Cause,
    },
}

impl From<LoadError> for OpenError {
    fn from(error: LoadError) -> Self {
        match error {
            LoadError::Disk(error) => Self::Disk(error),
            LoadError::TooLarge => Self::TooLarge,
            LoadError::Save(error) => Self::Save(error),
            LoadError::Record(error) => Self::Record(error.into()),
        }
    }
}

impl From<ParseError> for ReadError {
    fn from(error: ParseError) -> Self {
        match error {
            ParseError::TooLarge => Self::TooLarge,
            ParseError::NoGame => Self::NoGame,
            ParseError::NoPlayers => Self::NoPlayers,
            ParseError::Line { number, quote, cause } => {
                let quote = quote.map(|quote| format!("\"{quote}\": ")).unwrap_or_default();
                Self::Line { number, cause: format!("{quote}{cause}") }
            }
        }
    }
}

/// What can be wrong with a record of any game: with its title, header or result.
#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum HeaderError {
    #[error("The game is {}. {KINDS}", either(str::to_owned))]
    UnknownGame,
    #[error("A record holds only one game")]
    SecondGame,
    #[error("The header goes above the moves")]
    HeaderBelowMoves,
    #[error("Moves go below the header")]
    MovesAboveHeader,
    #[error("This game's header has only: {}. Start a comment with #", .keys.join(", "))]
    UnknownKey { keys: Vec<&'static str> },
    #[error("This was already given on line {first_line}")]
    RepeatedKey { first_line: usize },
    #[error("If this gives the {key}, write it after \"{key}:\". Start a comment with #")]
    SettingInTitle { key: &'static str },
    #[error("List the starter first. Start a comment with #")]
    StarterInTitle,
    #[error("These names cannot be read. Save the file as UTF-8")]
    UnreadableNames,
    #[error("A name is missing; put one comma between each two names")]
    MissingName,
    #[error("Double quotes go round a whole name, and one inside it is written twice")]
    Quotes,
    #[error(transparent)]
    PlayerCount(SetupError),
    #[error("The moves give another result. Check them, and the header")]
    WrongResult,
}

/// Every game's keyword, each as `written`, with "or" between them.
fn either(written: fn(&'static str) -> String) -> String {
    GAMES.map(|game| written(game.keyword)).join(" or ")
}
