//! The file that follows one running game, so that it outlives the app.

use std::{fs, io};

use super::claim::Claim;
use super::folder::{self, Folder};

pub(super) const RESUME: &str = "resume.save";
pub(super) const RUNNING: &str = "running";

#[derive(Debug, Default)]
pub(super) struct CrashCopy {
    claim: Option<Claim>,
    /// The latest state, if the disk has refused it.
    unwritten: Option<Vec<u8>>,
}

impl CrashCopy {
    /// Under a name of its own, not the game's id: one save may be open in two windows.
    fn claim(&mut self, folder: &Folder) -> &Claim {
        self.claim.get_or_insert_with(|| {
            loop {
                let name = format!("{:016x}.save", rand::random::<u64>());
                if let Some(claim) = Claim::take(folder.path().join(RUNNING).join(name)) {
                    return claim;
                }
            }
        })
    }

    /// Makes an offered file this copy.
    pub(super) fn adopt(&mut self, folder: &Folder, offered: &Claim) -> io::Result<()> {
        fs::rename(offered.path(), self.claim(folder).path())
    }

    pub(super) fn keep(&mut self, folder: &Folder, bytes: Vec<u8>) -> io::Result<()> {
        let outcome = folder::write(self.claim(folder).path(), &bytes);
        self.unwritten = outcome.is_err().then_some(bytes);
        outcome
    }

    pub(super) const fn is_behind(&self) -> bool {
        self.unwritten.is_some()
    }

    pub(super) fn forget(&mut self) -> io::Result<()> {
        self.unwritten = None;
        let Some(claim) = self.claim.take() else { return Ok(()) };
        claim.delete()?;
        claim.retire();
        Ok(())
    }

    /// Makes it the game to resume, or leaves it where it is if there is one already.
    pub(super) fn leave_for_later(&mut self, folder: &Folder) -> io::Result<()> {
        if let Some(bytes) = self.unwritten.take() {
            self.keep(folder, bytes)?;
        }
        if let Some(claim) = self.claim.take() {
            if let Some(resume) =
                Claim::take(folder.path().join(RESUME)).filter(|resume| !resume.path().exists())
            {
                // If this fails, the crash copy is still there to be offered.
                let _ = fs::rename(claim.path(), resume.path());
            }
            claim.retire();
        }
        Ok(())
    }
}
