//! The data folder itself, and what becomes of files in it that cannot be read.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crisscross_engine::storage;
use crisscross_ui::explain;

use super::disk::{Disk, RealDisk};

const SET_ASIDE: &str = "set-aside";

#[derive(Debug, Clone)]
pub(crate) struct Folder {
    path: PathBuf,
    disk: Arc<dyn Disk>,
}

impl Folder {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self::on(Arc::new(RealDisk), path)
    }

    pub(super) fn on(disk: Arc<dyn Disk>, path: PathBuf) -> Self {
        Self { path, disk }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn disk(&self) -> &dyn Disk {
        &*self.disk
    }

    /// Reads and decodes a stored file, if there is one. One that is no good is set aside, and
    /// `troubles` gains a message that calls it `what`.
    pub(super) fn load<T, E: Display>(
        &self,
        path: &Path,
        what: &str,
        decode: impl FnOnce(&[u8]) -> Result<T, E>,
        troubles: &mut Vec<String>,
    ) -> Option<T> {
        let why = match storage::read(path).map(|bytes| decode(&bytes)) {
            Ok(Ok(value)) => return Some(value),
            Ok(Err(error)) => format!("{error}."),
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                return None;
            }
            Err(error) => explain(&error),
        };
        let fate = match self.set_aside(path) {
            Ok(()) => format!("The file is now in {}.", self.path.join(SET_ASIDE).display()),
            Err(_) => "The file was left as it is.".to_owned(),
        };
        troubles.push(format!("{what} could not be opened. {why} {fate}"));
        None
    }

    fn set_aside(&self, path: &Path) -> io::Result<()> {
        let (folder, name) =
            (self.path.join(SET_ASIDE), path.file_name().unwrap_or_default().to_string_lossy());
        let free = (1..)
            .map(|number| folder.join(format!("{number}-{name}")))
            .find(|place| !place.exists());
        self.disk.rename(path, &free.ok_or(io::ErrorKind::StorageFull)?)
    }
}
