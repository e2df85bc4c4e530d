//! Keeping two copies of the app off each other's files.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::disk::{Disk, RealDisk, make_parent};

/// The sole right to a file, whether or not it exists yet. The system takes it back from a process
/// that dies. The lock is on a file beside it, since writing atomically replaces the file itself.
#[derive(Debug)]
pub(crate) struct FileLock {
    path: PathBuf,
    /// None where no lock can be had, as on a read-only disk, where nobody can write either.
    lock_file: Option<File>,
}

impl FileLock {
    /// Nothing if another copy of the app has the lock.
    pub(crate) fn try_acquire(path: PathBuf) -> Option<Self> {
        let lock_file = match open_lock(&path).map(|file| (file.try_lock(), file)) {
            Ok((Ok(()), file)) => Some(file),
            Ok((Err(TryLockError::WouldBlock), _)) => return None,
            Ok((Err(TryLockError::Error(_)), _)) | Err(_) => None,
        };
        Some(Self { path, lock_file })
    }

    /// For a file that is only ever locked for a moment.
    pub(super) fn acquire(path: PathBuf) -> Self {
        Self { lock_file: open_lock(&path).ok().filter(|file| file.lock().is_ok()), path }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Deletes the file, if there is one.
    pub(crate) fn delete(&self) -> io::Result<()> {
        RealDisk.delete(&self.path)
    }

    /// Gives the lock up, and clears its lock file away if there is nothing left to guard. Only for
    /// a name that nobody else will want to create: they might lock the lock file as it goes.
    pub(crate) fn release(mut self) {
        if !self.path.exists() && self.lock_file.take().is_some() {
            // A lock file left over guards nothing and harms nobody.
            let _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }
}

fn open_lock(path: &Path) -> io::Result<File> {
    make_parent(path)?;
    File::options().create(true).write(true).truncate(false).open(path.with_extension("lock"))
}
