//! Unfinished games in the data folder. At every moment each of them is in exactly one whole file.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::SystemTime;
use std::{fs, io};

use crisscross_engine::storage::FormatError;
use crisscross_engine::{Loaded, Save};
use crisscross_net::client::Ticket;
use crisscross_ui::{Client, Offer, Verdict};

use super::claim::Claim;
use super::copy::{CrashCopy, RESUME, RUNNING};
use super::folder::Folder;

#[derive(Debug)]
pub(crate) struct Games {
    folder: Folder,
    /// By the number of the offer: the files that are being asked about.
    offered: Vec<Option<Claim>>,
    /// That of the game on this computer.
    copy: CrashCopy,
    /// Those of online games. One client may still be saying goodbye when the next has a seat.
    seats: HashMap<Client, CrashCopy>,
}

/// What a file of an unfinished game holds.
enum Stored {
    Game(Box<Loaded>),
    Seat(Box<Ticket>),
}

impl Stored {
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

    fn into_offer(self, number: usize) -> Offer {
        let date = date(self.saved_at());
        match self {
            Self::Game(loaded) => Offer::new(number, loaded.table, date),
            Self::Seat(ticket) => Offer::of_seat(number, *ticket, date),
        }
    }
}

impl Games {
    pub(crate) fn new(folder: Folder) -> Self {
        Self { folder, offered: Vec::new(), copy: CrashCopy::default(), seats: HashMap::new() }
    }

    /// The game that the X button left, then the crash copies that no running app holds, newest
    /// first. They stay claimed until they are settled.
    pub(crate) fn offers(&mut self, troubles: &mut Vec<String>) -> Vec<Offer> {
        let mut load = |path: PathBuf| {
            let claim = path.exists().then(|| Claim::take(path))??;
            let stored =
                self.folder.load(claim.path(), "A saved game", Stored::from_bytes, troubles);
            Some((stored?, claim))
        };
        let resume = load(self.folder.path().join(RESUME));
        let entries =
            fs::read_dir(self.folder.path().join(RUNNING)).into_iter().flatten().flatten();
        let paths = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|ending| ending == "save"));
        let mut copies: Vec<_> = paths.filter_map(load).collect();
        copies.sort_by_key(|(stored, claim)| {
            Reverse((
                stored.saved_at(),
                fs::metadata(claim.path()).and_then(|file| file.modified()).ok(),
            ))
        });

        let offer = |(number, (stored, claim)): (usize, (Stored, Claim))| {
            (stored.into_offer(number), Some(claim))
        };
        let offers;
        (offers, self.offered) = resume.into_iter().chain(copies).enumerate().map(offer).unzip();
        offers
    }

    pub(super) fn settle(&mut self, number: usize, verdict: Verdict) -> io::Result<()> {
        let Some(offered) = self.offered.get_mut(number).and_then(Option::take) else {
            return Ok(());
        };
        let outcome = match verdict {
            Verdict::Later => Ok(()),
            Verdict::Delete => offered.delete(),
            Verdict::Continue => self.copy.adopt(&self.folder, &offered),
        };
        self.let_go(offered, verdict);
        outcome
    }

    /// Makes an offered file the one that follows the seat of `client`.
    pub(super) fn resume_seat(&mut self, number: usize, client: Client) -> io::Result<()> {
        let Some(offered) = self.offered.get_mut(number).and_then(Option::take) else {
            return Ok(());
        };
        let outcome = self.seats.entry(client).or_default().adopt(&self.folder, &offered);
        self.let_go(offered, Verdict::Continue);
        outcome
    }

    /// Gives up the claim of a settled offer, and those of the others unless they are asked next.
    fn let_go(&mut self, offered: Claim, verdict: Verdict) {
        if verdict != Verdict::Delete {
            self.offered.clear();
        }
        if !offered.path().ends_with(RESUME) {
            offered.retire();
        }
    }

    /// Brings the crash copy up to date. A finished series needs none.
    pub(super) fn keep(&mut self, save: Save) -> io::Result<()> {
        if save.is_finished() {
            return self.forget();
        }
        self.copy.keep(&self.folder, save.to_bytes(SystemTime::now()))
    }

    pub(super) fn forget(&mut self) -> io::Result<()> {
        self.copy.forget()
    }

    pub(super) fn leave_for_later(&mut self) -> io::Result<()> {
        self.copy.leave_for_later(&self.folder)
    }

    /// Stores the way back to a seat. Gives the outcome only if it differs from the last.
    pub(super) fn keep_seat(&mut self, client: Client, ticket: Vec<u8>) -> Option<io::Result<()>> {
        let copy = self.seats.entry(client).or_default();
        let had_failed = copy.is_behind();
        Some(copy.keep(&self.folder, ticket)).filter(|outcome| outcome.is_err() != had_failed)
    }

    pub(super) fn forget_seat(&mut self, client: Client) -> io::Result<()> {
        self.seats.remove(&client).map_or(Ok(()), |mut copy| copy.forget())
    }

    /// Leaves whatever seat `client` had for the next start.
    pub(super) fn put_seat_away(&mut self, client: Client) -> io::Result<()> {
        self.seats.remove(&client).map_or(Ok(()), |mut copy| copy.leave_for_later(&self.folder))
    }
}

/// A time in words, in the player's time zone.
pub(crate) fn date(time: SystemTime) -> String {
    let local = jiff::Zoned::try_from(time);
    local.map(|time| time.strftime("%A %-d %B %Y, %H:%M").to_string()).unwrap_or_default()
}
