//! The files of a server's data folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crisscross_engine::storage;

use super::ServerError;

pub(super) const JOURNAL: &str = "rooms.journal";
const DAMAGED: &str = "rooms.damaged";

/// All that the journal does to a disk. It is public for tests, whose disks fail and stall.
#[doc(hidden)]
pub trait Disk: Send + 'static {
    /// The journal, which is empty if there is none.
    fn read(&mut self) -> io::Result<Vec<u8>>;
    /// Durably replaces the journal, or leaves it as it was.
    fn replace(&mut self, bytes: &[u8]) -> io::Result<()>;
    /// Adds to the journal. It is durable only after [`Disk::sync`].
    fn append(&mut self, bytes: &[u8]) -> io::Result<()>;
    /// Makes what was added durable.
    fn sync(&mut self) -> io::Result<()>;
    /// Keeps a copy of a damaged journal.
    fn set_aside(&mut self, bytes: &[u8]) -> io::Result<()>;
}

pub(super) struct Folder {
    path: PathBuf,
    journal: Option<File>,
    _lock: File,
}

impl Folder {
    /// Takes the folder for this server.
    pub(super) fn open(path: &Path) -> Result<Self, ServerError> {
        let unusable = |error| ServerError::File(path.to_owned(), error);
        create_private_folder(path).map_err(unusable)?;
        let lock = File::create(path.join("lock")).map_err(unusable)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => ServerError::InUse(path.to_owned()),
            TryLockError::Error(error) => unusable(error),
        })?;
        Ok(Self { path: path.to_owned(), journal: None, _lock: lock })
    }

    fn journal(&mut self) -> io::Result<&mut File> {
        let open = || File::options().append(true).open(self.path.join(JOURNAL));
        let file = self.journal.take().map_or_else(open, Ok)?;
        Ok(self.journal.insert(file))
    }
}

impl Disk for Folder {
    fn read(&mut self) -> io::Result<Vec<u8>> {
        match fs::read(self.path.join(JOURNAL)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            bytes => bytes,
        }
    }

    fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.journal = None;
        storage::write(&self.path.join(JOURNAL), bytes)?;
        // Opened now, since a busy server may later have no file to spare.
        self.journal().map(drop)
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.journal()?.write_all(bytes)
    }

    fn sync(&mut self) -> io::Result<()> {
        self.journal()?.sync_data()
    }

    fn set_aside(&mut self, bytes: &[u8]) -> io::Result<()> {
        storage::write(&self.path.join(DAMAGED), bytes)
    }
}

/// The journal holds every seat's secret.
fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
