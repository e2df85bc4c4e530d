//! The few operations that change the data folder, so that tests can make each of them fail.

use std::fmt::Debug;
use std::path::Path;
use std::{fs, io};

use crisscross_engine::storage;
use crisscross_progress::{Date, History, NewEntry};

pub(super) trait Disk: Debug + Send + Sync {
    /// Replaces a file atomically, making its folder first: that may have been cleared away.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Deletes a file, if there is one.
    fn delete(&self, path: &Path) -> io::Result<()>;
    fn append(&self, history: &History, entries: &[(Date, NewEntry)]) -> io::Result<()>;
}

#[derive(Debug)]
pub(super) struct RealDisk;

impl Disk for RealDisk {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        make_parent(path)?;
        storage::write(path, bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        make_parent(to)?;
        fs::rename(from, to)
    }

    fn delete(&self, path: &Path) -> io::Result<()> {
        if path.exists() { fs::remove_file(path) } else { Ok(()) }
    }

    fn append(&self, history: &History, entries: &[(Date, NewEntry)]) -> io::Result<()> {
        history.append(entries)
    }
}

pub(super) fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
