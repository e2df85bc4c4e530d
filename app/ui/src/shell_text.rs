//! What the binary has to say in the window, so that it needs no words of its own.

use std::fmt;
use std::path::Path;

use crisscross_engine::record::LoadError;
use crisscross_engine::storage::FormatError;
use crisscross_progress::Date;

use crate::games;
use crate::words::{errors, tr};

/// `Display` gives it in the player's language. Sentences may be joined with a space.
#[doc(hidden)]
#[derive(Debug, Clone, Copy)]
pub enum ShellText<'a> {
    NoFileChosen,
    FileUnread(&'a Path),
    SavedGameUnread,
    SettingsUnread,
    FileSetAside(&'a Path),
    FileLeft,
    SettingsWrong {
        file: &'a str,
        keys: &'a [String],
    },
    HistoryUnread,
    HistoryUnwritten,
    GameUnwritten,
    LeftGameUnwritten,
    ShelfUnwritten,
    NotOnShelf,
    SettingsUnwritten,
    GameUndeleted,
    GameDeleted,
    ManualUnwritten,
    ManualNotBuilt,
    NoPdfViewer(&'a Path),
    GraphicsCardFailed,
    Panicked,
    Format(FormatError),
    Load(&'a LoadError),
    /// With its day of the week, where Monday is 1.
    Date(Date, i8),
}

impl fmt::Display for ShellText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::NoFileChosen => tr!("shell-no-file-chosen"),
            Self::FileUnread(path) => tr!("shell-file-unread", path = path.to_string_lossy()),
            Self::SavedGameUnread => tr!("shell-saved-game-unread"),
            Self::SettingsUnread => tr!("shell-settings-unread"),
            Self::FileSetAside(folder) => {
                tr!("shell-file-set-aside", folder = folder.to_string_lossy())
            }
            Self::FileLeft => tr!("shell-file-left"),
            Self::SettingsWrong { file, keys } => {
                tr!("shell-settings-wrong", file, keys = keys.join(", "))
            }
            Self::HistoryUnread => tr!("shell-history-unread"),
            Self::HistoryUnwritten => tr!("shell-history-unwritten"),
            Self::GameUnwritten => tr!("shell-game-unwritten"),
            Self::LeftGameUnwritten => tr!("shell-left-game-unwritten"),
            Self::ShelfUnwritten => tr!("shell-shelf-unwritten"),
            Self::NotOnShelf => tr!("shell-not-on-shelf"),
            Self::SettingsUnwritten => tr!("shell-settings-unwritten"),
            Self::GameUndeleted => tr!("shell-game-undeleted"),
            Self::GameDeleted => tr!("shell-game-deleted"),
            Self::ManualUnwritten => tr!("shell-manual-unwritten"),
            Self::ManualNotBuilt => tr!("shell-manual-not-built"),
            Self::NoPdfViewer(path) => tr!("shell-no-pdf-viewer", path = path.to_string_lossy()),
            Self::GraphicsCardFailed => tr!("shell-graphics-card-failed"),
            Self::Panicked => tr!("shell-panicked"),
            Self::Format(error) => errors::format(error),
            Self::Load(error) => errors::load(error, games::record_error),
            Self::Date(date @ Date { year, month, day, .. }, weekday) => {
                tr!("shell-date", weekday, day, month, year, time = date.time())
            }
        })
    }
}
