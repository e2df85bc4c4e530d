//! The history on disk: two files that are only ever added to.

pub(crate) mod v1;

use std::fs::{self, File};
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crisscross_engine::storage::{Format, Log, MAX_BYTES, Unreadable, open};

use crate::{Date, Entry, MovesLocation, NewEntry};

const ENTRIES: &str = "entries.log";
const MOVES: &str = "moves.log";
const NEWEST_VERSION: u16 = 3;

/// An entry holds five names or one back story, which is far below what two bytes can count.
const fn entry_log(version: u16) -> Log<2> {
    Log(Format::new(b"CRISSLOG", version))
}

/// One reader's view of a history, which any number of programs may read and add to at once.
#[derive(Debug)]
pub struct History {
    folder: PathBuf,
    /// How many bytes of entries have been read.
    read: u64,
}

/// What could not be read. It stays in the file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Skipped {
    /// Entries that are torn or altered. Several in a row may count as one.
    pub damaged: usize,
    /// Entries from a newer release.
    pub newer: usize,
}

impl History {
    /// The history in the data folder `data`. Nothing is made until something is added.
    pub fn new(data: &Path) -> Self {
        Self { folder: data.join("history"), read: 0 }
    }

    /// Hands over every entry that has been added since the last call, by whichever program.
    ///
    /// # Errors
    /// If the history exists and the disk refuses to read it.
    pub fn catch_up(&mut self, mut take: impl FnMut(Entry)) -> io::Result<Skipped> {
        let bytes = match self.unread() {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Vec::new(),
            bytes => bytes?,
        };
        self.read += bytes.len() as u64;
        let mut skipped = Skipped::default();
        for entry in entry_log(NEWEST_VERSION).entries(&bytes) {
            match entry.map(v1::Entry::restore) {
                Ok(Some(entry)) => take(entry),
                Err(Unreadable::Newer(_)) => skipped.newer += 1,
                Ok(None) | Err(Unreadable::Damaged) => skipped.damaged += 1,
            }
        }
        Ok(skipped)
    }

    fn unread(&mut self) -> io::Result<Vec<u8>> {
        let mut file = open(&self.folder.join(ENTRIES), File::options().read(true))?;
        // This waits for a writer to finish. Where there are no locks, playing on matters more.
        let _ = file.lock_shared();
        // A shorter file is another one: the history was cleared away, and has begun again.
        if file.metadata()?.len() < self.read {
            self.read = 0;
        }
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(self.read))?;
        file.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Adds entries at the end, and returns once a power cut could no longer lose them.
    ///
    /// # Errors
    /// If the disk refuses. It is safe to add the same ones again.
    pub fn append(&self, new_entries: &[(Date, NewEntry)]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        // Reading is asked for because Windows locks no file that is open for appending alone.
        let mut options = File::options();
        options.create(true).read(true).append(true);
        let mut entries = open(&self.folder.join(ENTRIES), &options)?;
        let _ = entries.lock();
        let mut moves = open(&self.folder.join(MOVES), &options)?;

        let (start, mut saves, mut log) = (moves.metadata()?.len(), Vec::new(), Vec::new());
        for (date, new) in new_entries {
            let entry = new.entry(*date, start + saves.len() as u64);
            entry_log(entry.action.version()).append(&mut log, &v1::Entry::store(entry));
            saves.extend(new.moves());
        }
        let length = entries.metadata()?.len();
        // The moves go first, so that no entry points at what is not there.
        let written = [(&mut moves, saves), (&mut entries, log)]
            .into_iter()
            .filter(|(_, bytes)| !bytes.is_empty())
            .try_for_each(|(file, bytes)| file.write_all(&bytes).and_then(|()| file.sync_data()));
        if written.is_err() {
            // A full disk takes a part, and would take another with every try. If that cannot be
            // cut off again, readers pass over it.
            let _ = self.truncate(ENTRIES, length).and_then(|()| self.truncate(MOVES, start));
        } else if length == 0 {
            // A new file is durable once its folder is. Windows opens no folder, and needs none.
            for folder in self.folder.ancestors().take(2) {
                let _ = File::open(folder).and_then(|folder| folder.sync_all());
            }
        }
        written
    }

    /// Windows shortens no file that is open for appending, so it is opened again.
    fn truncate(&self, name: &str, length: u64) -> io::Result<()> {
        File::options().write(true).open(self.folder.join(name))?.set_len(length)
    }

    /// The bytes at `location`, for [`MovesLocation::open`] to check.
    ///
    /// # Errors
    /// If the disk refuses to read them.
    pub fn moves(&self, location: MovesLocation) -> io::Result<Vec<u8>> {
        let mut file = open(&self.folder.join(MOVES), File::options().read(true))?;
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(location.offset))?;
        file.take(u64::from(location.length).min(MAX_BYTES as u64)).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
