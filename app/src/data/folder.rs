//! The data folder itself, and what becomes of files in it that cannot be read.

use std::io;
use std::io::ErrorKind::{NotADirectory, NotFound, StorageFull};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crisscross_engine::storage;
use crisscross_ui::{ShellText, explain};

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
    /// `troubles` gains a message that begins with `unread`, and gives the reason from `decode`.
    pub(super) fn load<T>(
        &self,
        path: &Path,
        unread: ShellText<'_>,
        decode: impl FnOnce(&[u8]) -> Result<T, String>,
        troubles: &mut Vec<String>,
    ) -> Option<T> {
        let why = match storage::read(path).map(|bytes| decode(&bytes)) {
            Ok(Ok(value)) => return Some(value),
            Ok(Err(why)) => why,
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return None,
            Err(error) => explain(&error),
        };
        let folder = self.path.join(SET_ASIDE);
        let outcome = self
            .set_aside(path, &folder)
            .map_or(ShellText::FileLeft, |()| ShellText::FileSetAside(&folder));
        troubles.push(format!("{unread} {why} {outcome}"));
        None
    }

    fn set_aside(&self, path: &Path, folder: &Path) -> io::Result<()> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut paths = (1..).map(|number| folder.join(format!("{number}-{name}")));
        self.disk.rename(path, &paths.find(|path| !path.exists()).ok_or(StorageFull)?)
    }
}
