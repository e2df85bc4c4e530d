//! The file that follows one running game, so that it outlives the app.

use std::io;

use crisscross_engine::storage;

use super::file_lock::FileLock;
use super::folder::Folder;

pub(super) const RESUME: &str = "resume.save";
pub(super) const RUNNING: &str = "running";
pub(super) const SHELF: &str = "shelf";

#[derive(Debug, Default)]
pub(super) struct Autosave {
    lock: Option<FileLock>,
    /// The latest state, until the disk has taken it.
    unwritten: Option<Vec<u8>>,
    /// How many results that may be this game's are not on disk yet. Until they are, the file is
    /// all that a next start could get them from, so it must neither move on nor go.
    pub(super) awaited_results: usize,
}

impl Autosave {
    /// The copy in a file that an earlier start has left.
    pub(super) const fn existing(lock: FileLock) -> Self {
        Self { lock: Some(lock), unwritten: None, awaited_results: 0 }
    }

    /// Moves an existing file into that `subfolder`. If the disk refuses, the game is followed
    /// where it is.
    pub(super) fn move_to(&mut self, folder: &Folder, subfolder: &str) -> io::Result<()> {
        let Some(existing) = self.lock.as_ref().filter(|lock| !is_in(lock, folder, subfolder))
        else {
            return Ok(());
        };
        let own = lock_new_file(folder, subfolder);
        let outcome = folder.disk().rename(existing.path(), own.path());
        let spare = if outcome.is_ok() { self.lock.replace(own) } else { Some(own) };
        spare.into_iter().for_each(release);
        outcome
    }

    /// The latest state, whether or not the disk has it.
    pub(super) fn contents(&self) -> Option<Vec<u8>> {
        self.unwritten.clone().or_else(|| storage::read(self.lock.as_ref()?.path()).ok())
    }

    pub(super) fn set(&mut self, bytes: Vec<u8>) {
        self.unwritten = Some(bytes);
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.lock.is_none() && self.unwritten.is_none()
    }

    pub(super) const fn is_behind(&self) -> bool {
        self.unwritten.is_some()
    }

    pub(super) fn drop_unwritten(&mut self) {
        self.unwritten = None;
    }

    /// Writes the latest state, and gives it back, if the disk does not have it.
    pub(super) fn write(&mut self, folder: &Folder) -> io::Result<Option<Vec<u8>>> {
        if let Some(bytes) = &self.unwritten {
            let lock = self.lock.get_or_insert_with(|| lock_new_file(folder, RUNNING));
            folder.disk().write(lock.path(), bytes)?;
        }
        Ok(self.unwritten.take())
    }

    pub(super) fn delete(&mut self, folder: &Folder) -> io::Result<()> {
        self.lock.iter().try_for_each(|lock| folder.disk().delete(lock.path()))?;
        self.lock.take().into_iter().for_each(release);
        Ok(())
    }

    /// Makes it the game to resume, or leaves it where it is if there is one already.
    pub(super) fn leave_for_later(&mut self, folder: &Folder) {
        let Some(lock) = self.lock.take() else { return };
        let resume = FileLock::try_acquire(folder.path().join(RESUME));
        if let Some(resume) = resume.filter(|resume| !resume.path().exists()) {
            // If this fails, the crash copy is still there to be offered.
            let _ = folder.disk().rename(lock.path(), resume.path());
        }
        release(lock);
    }
}

/// Under a name of its own, not the game's id: one save may be open in two windows.
fn lock_new_file(folder: &Folder, subfolder: &str) -> FileLock {
    loop {
        let name = format!("{:016x}.save", rand::random::<u64>());
        if let Some(lock) = FileLock::try_acquire(folder.path().join(subfolder).join(name)) {
            return lock;
        }
    }
}

pub(super) fn is_in(lock: &FileLock, folder: &Folder, subfolder: &str) -> bool {
    lock.path().starts_with(folder.path().join(subfolder))
}

fn is_resume(lock: &FileLock) -> bool {
    lock.path().ends_with(RESUME)
}

fn release(lock: FileLock) {
    if !is_resume(&lock) {
        lock.release();
    }
}
