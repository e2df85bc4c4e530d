//! The games that wait in the data folder.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crisscross_engine::storage::FormatError;
use crisscross_engine::{Save, Table};
use crisscross_net::client::Ticket;
use crisscross_ui::{Offer, ShelfKey, ShellText, Shelved};

use super::autosave::{RESUME, RUNNING, SHELF};
use super::file_lock::FileLock;
use super::folder::Folder;
use super::history::local_date;

/// What the file of a game holds.
pub(super) struct StoredGame {
    /// A hash of the file. Its name would not do, since `resume.save` holds one game after another.
    pub(super) key: ShelfKey,
    contents: Contents,
    saved_at: SystemTime,
    /// When the file was written, which tells apart games that were saved in the same second.
    modified: SystemTime,
}

enum Contents {
    Table(Box<Table>),
    Seat(Box<Ticket>),
}

impl StoredGame {
    /// The game that the X button left, the crash copies and the shelf, but for what a running app
    /// holds. Each file is locked and read when its turn comes.
    pub(super) fn each(
        folder: &Folder,
        troubles: &mut Vec<String>,
    ) -> impl Iterator<Item = (Self, FileLock)> {
        let decode = |bytes: &[u8]| {
            Self::from_bytes(bytes).map_err(|error| ShellText::Format(error).to_string())
        };
        let load = move |path: PathBuf| {
            let lock = path.exists().then(|| FileLock::try_acquire(path))??;
            let game = folder.load(lock.path(), ShellText::SavedGameUnread, decode, troubles)?;
            let modified = fs::metadata(lock.path()).and_then(|file| file.modified());
            Some((Self { modified: modified.unwrap_or(game.saved_at), ..game }, lock))
        };
        let saves =
            [RUNNING, SHELF].into_iter().flat_map(|name| saves_in(&folder.path().join(name)));
        saves.chain([folder.path().join(RESUME)]).filter_map(load)
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let (saved_at, contents) = if Ticket::is_ticket(bytes) {
            let ticket = Ticket::from_bytes(bytes)?;
            (ticket.saved_at(), Contents::Seat(Box::new(ticket)))
        } else {
            let loaded = Save::load(bytes)?;
            (loaded.saved_at, Contents::Table(Box::new(loaded.table)))
        };
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Ok(Self { key: ShelfKey(hasher.finish()), contents, saved_at, modified: SystemTime::now() })
    }

    /// Greater for a game that was played later.
    pub(super) const fn recency(&self) -> (SystemTime, SystemTime) {
        (self.saved_at, self.modified)
    }

    /// Nothing for a seat in an online game.
    pub(super) fn table(&self) -> Option<&Table> {
        match &self.contents {
            Contents::Table(table) => Some(table),
            Contents::Seat(_) => None,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.table().is_some_and(Table::is_finished)
    }

    pub(super) fn save(&self) -> Option<Save> {
        self.table().map(Table::save)
    }

    pub(super) fn into_offer(self, number: usize) -> Offer {
        let date = in_words(self.saved_at);
        match self.contents {
            Contents::Table(table) => Offer::new(number, *table, date),
            Contents::Seat(ticket) => Offer::of_seat(number, *ticket, date),
        }
    }

    pub(super) fn into_shelved(self) -> Shelved {
        let date = jiff::Zoned::try_from(self.saved_at).ok().map(|time| local_date(&time));
        match self.contents {
            Contents::Table(table) => Shelved::new(self.key, *table, date),
            Contents::Seat(ticket) => Shelved::of_seat(self.key, *ticket, date),
        }
    }
}

fn saves_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "save")).collect()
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
