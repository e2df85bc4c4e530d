//! The games that earlier starts have left in the data folder.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use crisscross_engine::storage::FormatError;
use crisscross_engine::{Loaded, Save};
use crisscross_net::client::Ticket;
use crisscross_ui::{Offer, ShellText};

use super::autosave::{RESUME, RUNNING};
use super::file_lock::FileLock;
use super::folder::Folder;
use super::history::local_date;

/// What the file of a game holds.
pub(super) enum StoredGame {
    Game(Box<Loaded>),
    Seat(Box<Ticket>),
}

impl StoredGame {
    /// The game that the X button left and the crash copies that no running app holds, newest first.
    pub(super) fn all(folder: &Folder, troubles: &mut Vec<String>) -> Vec<(Self, FileLock)> {
        let decode = |bytes: &[u8]| {
            Self::from_bytes(bytes).map_err(|error| ShellText::Format(error).to_string())
        };
        let load = |path: PathBuf| {
            let lock = path.exists().then(|| FileLock::try_acquire(path))??;
            Some((folder.load(lock.path(), ShellText::SavedGameUnread, decode, troubles)?, lock))
        };
        let entries = fs::read_dir(folder.path().join(RUNNING)).into_iter().flatten().flatten();
        let copies = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|ending| ending == "save"));
        let mut games: Vec<_> =
            copies.chain([folder.path().join(RESUME)]).filter_map(load).collect();
        games.sort_by_key(|(stored, lock)| {
            let modified = fs::metadata(lock.path()).and_then(|file| file.modified()).ok();
            Reverse((stored.saved_at(), modified))
        });
        games
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        Ok(if Ticket::is_ticket(bytes) {
            Self::Seat(Box::new(Ticket::from_bytes(bytes)?))
        } else {
            Self::Game(Box::new(Save::load(bytes)?))
        })
    }

    fn saved_at(&self) -> SystemTime {
        match self {
            Self::Game(loaded) => loaded.saved_at,
            Self::Seat(ticket) => ticket.saved_at(),
        }
    }

    pub(super) fn save(&self) -> Option<Save> {
        match self {
            Self::Game(loaded) => Some(loaded.table.save()),
            Self::Seat(_) => None,
        }
    }

    pub(super) fn into_offer(self, number: usize) -> Offer {
        let date = in_words(self.saved_at());
        match self {
            Self::Game(loaded) => Offer::new(number, loaded.table, date),
            Self::Seat(ticket) => Offer::of_seat(number, *ticket, date),
        }
    }
}

/// A time in words, in the player's time zone.
fn in_words(time: SystemTime) -> String {
    let Ok(time) = jiff::Zoned::try_from(time) else { return String::new() };
    ShellText::Date(local_date(&time), time.weekday().to_monday_one_offset()).to_string()
}

#[test]
fn a_time_is_worded_with_its_weekday_and_month() {
    for day in 0..366 {
        let time = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(day * 86_461);
        let local = jiff::Zoned::try_from(time).unwrap();
        assert_eq!(in_words(time), local.strftime("%A %-d %B %Y, %H:%M").to_string());
    }
}
