//! The games that earlier starts have left in the data folder.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use crisscross_engine::storage::FormatError;
use crisscross_engine::{Loaded, Save};
use crisscross_net::client::Ticket;
use crisscross_ui::Offer;

use super::claim::Claim;
use super::copy::{RESUME, RUNNING};
use super::folder::Folder;

/// What the file of a game holds.
pub(super) enum Found {
    Game(Box<Loaded>),
    Seat(Box<Ticket>),
}

impl Found {
    /// The game that the X button left and the crash copies that no running app holds, newest first.
    pub(super) fn all(folder: &Folder, troubles: &mut Vec<String>) -> Vec<(Self, Claim)> {
        let load = |path: PathBuf| {
            let claim = path.exists().then(|| Claim::take(path))??;
            Some((folder.load(claim.path(), "A saved game", Self::from_bytes, troubles)?, claim))
        };
        let entries = fs::read_dir(folder.path().join(RUNNING)).into_iter().flatten().flatten();
        let copies = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|ending| ending == "save"));
        let mut games: Vec<_> =
            copies.chain([folder.path().join(RESUME)]).filter_map(load).collect();
        games.sort_by_key(|(found, claim)| {
            let modified = fs::metadata(claim.path()).and_then(|file| file.modified()).ok();
            Reverse((found.saved_at(), modified))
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
        let date = date(self.saved_at());
        match self {
            Self::Game(loaded) => Offer::new(number, loaded.table, date),
            Self::Seat(ticket) => Offer::of_seat(number, *ticket, date),
        }
    }
}

/// A time in words, in the player's time zone.
fn date(time: SystemTime) -> String {
    let local = jiff::Zoned::try_from(time);
    local.map(|time| time.strftime("%A %-d %B %Y, %H:%M").to_string()).unwrap_or_default()
}
