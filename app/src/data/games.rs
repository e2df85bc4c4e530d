//! Unfinished games in the data folder. At every moment each of them is in exactly one whole file.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::SystemTime;
use std::{fs, io};

use crisscross_engine::Save;
use crisscross_ui::{Offer, Verdict};

use super::claim::Claim;
use super::folder::{self, Folder};

const RESUME: &str = "resume.save";
const RUNNING: &str = "running";

#[derive(Debug)]
pub(crate) struct Games {
    folder: Folder,
    /// By the number of the offer: the files that are being asked about.
    offered: Vec<Option<Claim>>,
    /// Where the running game's crash copy goes.
    copy: Option<Claim>,
    /// The running game's latest state, if the disk has refused it.
    unwritten: Option<Save>,
}

impl Games {
    pub(crate) const fn new(folder: Folder) -> Self {
        Self { folder, offered: Vec::new(), copy: None, unwritten: None }
    }

    /// The game that the X button left, then the crash copies that no running app holds, newest
    /// first. They stay claimed until they are settled.
    pub(crate) fn offers(&mut self, troubles: &mut Vec<String>) -> Vec<Offer> {
        let mut load = |path: PathBuf| {
            let claim = path.exists().then(|| Claim::take(path))??;
            Some((self.folder.load(claim.path(), "A saved game", Save::load, troubles)?, claim))
        };
        let resume = load(self.folder.path().join(RESUME));
        let entries =
            fs::read_dir(self.folder.path().join(RUNNING)).into_iter().flatten().flatten();
        let paths = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|ending| ending == "save"));
        let mut copies: Vec<_> = paths.filter_map(load).collect();
        copies.sort_by_key(|(loaded, claim)| {
            Reverse((
                loaded.saved_at,
                fs::metadata(claim.path()).and_then(|file| file.modified()).ok(),
            ))
        });

        let offer = |(number, (loaded, claim)): (usize, (crisscross_engine::Loaded, Claim))| {
            (Offer::new(number, loaded.table, date(loaded.saved_at)), Some(claim))
        };
        let offers;
        (offers, self.offered) = resume.into_iter().chain(copies).enumerate().map(offer).unzip();
        offers
    }

    pub(super) fn settle(&mut self, number: usize, verdict: Verdict) -> io::Result<()> {
        let Some(offered) = self.offered.get_mut(number).and_then(Option::take) else {
            return Ok(());
        };
        if verdict != Verdict::Delete {
            self.offered.clear();
        }
        let outcome = match verdict {
            Verdict::Later => Ok(()),
            Verdict::Delete => offered.delete(),
            Verdict::Continue => {
                let copy = self.new_copy();
                fs::rename(offered.path(), self.copy.insert(copy).path())
            }
        };
        if !offered.path().ends_with(RESUME) {
            offered.retire();
        }
        outcome
    }

    /// A name of its own, not the game's id: one save may be open in two windows.
    fn new_copy(&self) -> Claim {
        loop {
            let name = format!("{:016x}.save", rand::random::<u64>());
            if let Some(claim) = Claim::take(self.folder.path().join(RUNNING).join(name)) {
                return claim;
            }
        }
    }

    /// Brings the crash copy up to date. A finished series needs none.
    pub(super) fn keep(&mut self, save: Save) -> io::Result<()> {
        if save.is_finished() {
            return self.forget();
        }
        let copy = self.copy.take().unwrap_or_else(|| self.new_copy());
        let outcome =
            folder::write(self.copy.insert(copy).path(), &save.to_bytes(SystemTime::now()));
        self.unwritten = outcome.is_err().then_some(save);
        outcome
    }

    pub(super) fn forget(&mut self) -> io::Result<()> {
        self.unwritten = None;
        let Some(copy) = self.copy.take() else { return Ok(()) };
        copy.delete()?;
        copy.retire();
        Ok(())
    }

    /// Makes the crash copy the game to resume, or leaves it where it is if there is one already.
    pub(super) fn leave_for_later(&mut self) -> io::Result<()> {
        if let Some(save) = self.unwritten.take() {
            self.keep(save)?;
        }
        if let Some(copy) = self.copy.take() {
            if let Some(resume) = Claim::take(self.folder.path().join(RESUME))
                .filter(|resume| !resume.path().exists())
            {
                // If this fails, the crash copy is still there to be offered.
                let _ = fs::rename(copy.path(), resume.path());
            }
            copy.retire();
        }
        Ok(())
    }
}

/// A time in words, in the player's time zone.
pub(crate) fn date(time: SystemTime) -> String {
    let local = jiff::Zoned::try_from(time);
    local.map(|time| time.strftime("%A %-d %B %Y, %H:%M").to_string()).unwrap_or_default()
}
