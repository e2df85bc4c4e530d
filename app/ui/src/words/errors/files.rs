//! Why a file cannot be read or written.

use std::io;

use crisscross_engine::record::{self, Cause, HeaderError, LoadError, ParseError};
use crisscross_engine::storage::{self, FormatError};
use crisscross_engine::{Rules, SetupError};

use super::untranslated;
use crate::words::tr;

/// What the disk's refusal means, as a sentence for someone who has never seen an error code.
#[allow(clippy::wildcard_enum_match_arm, reason = "the system words the rest")]
pub fn explain(error: &io::Error) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound | NotADirectory => tr!("disk-not-found"),
        PermissionDenied => tr!("disk-not-allowed"),
        ReadOnlyFilesystem => tr!("disk-read-only"),
        StorageFull | QuotaExceeded | FileTooLarge => tr!("disk-full"),
        IsADirectory | InvalidInput | InvalidFilename => tr!("disk-not-a-file"),
        _ => tr!("disk-other", error = error.to_string()),
    }
}

pub(crate) fn format(error: FormatError) -> String {
    match error {
        FormatError::Foreign => tr!("format-foreign"),
        FormatError::Damaged => tr!("format-damaged"),
        FormatError::Newer => tr!("format-newer"),
        FormatError::TooLarge => tr!("format-too-large"),
        _ => untranslated(error),
    }
}

/// `record_error` words what is wrong with a line, which takes knowledge of the games.
pub(crate) fn load(error: &LoadError, record_error: fn(&Cause) -> String) -> String {
    match error {
        LoadError::Disk(error) => explain(error),
        LoadError::TooLarge => tr!("record-file-too-large", megabytes = storage::MAX_BYTES >> 20),
        LoadError::Save(error) => format(*error),
        LoadError::Record(ParseError::TooLarge) => {
            tr!("record-too-large", megabytes = record::MAX_BYTES >> 20)
        }
        LoadError::Record(ParseError::NoGame) => tr!("record-no-game"),
        LoadError::Record(ParseError::NoPlayers) => tr!("record-no-players"),
        LoadError::Record(ParseError::Line { number, quote, cause }) => {
            let (number, why) = (*number, record_error(cause));
            match quote.as_deref() {
                Some(quote) => tr!("record-line-quoted", number, quote, why),
                None => tr!("record-line", number, why),
            }
        }
    }
}

/// `title` names a game.
pub(crate) fn header(error: &HeaderError, title: fn(&Rules) -> String) -> String {
    match error {
        HeaderError::UnknownGame => tr!("record-unknown-game"),
        HeaderError::SecondGame => tr!("record-second-game"),
        HeaderError::HeaderBelowMoves => tr!("record-header-below-moves"),
        HeaderError::MovesAboveHeader => tr!("record-moves-above-header"),
        HeaderError::UnknownKey { keys } => tr!("record-unknown-key", keys = keys.join(", ")),
        HeaderError::RepeatedKey { first_line } => tr!("record-repeated-key", line = *first_line),
        HeaderError::SettingInTitle { key } => tr!("record-setting-in-title", key = *key),
        HeaderError::StarterInTitle => tr!("record-starter-in-title"),
        HeaderError::UnreadableNames => tr!("record-unreadable-names"),
        HeaderError::MissingName => tr!("record-missing-name"),
        HeaderError::Quotes => tr!("record-quotes"),
        HeaderError::PlayerCount(SetupError { rules, found, .. }) => {
            let (game, found) = (title(rules), *found);
            match rules.seat_counts().into_inner() {
                (fewest, most) if fewest == most => tr!("record-player-count", game, most, found),
                (fewest, most) => tr!("record-player-range", game, fewest, most, found),
            }
        }
        HeaderError::WrongResult => tr!("record-wrong-result"),
    }
}
