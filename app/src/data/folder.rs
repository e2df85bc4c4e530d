//! The data folder itself: settings, and files that cannot be read.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crisscross_engine::storage::{self, FormatError};
use crisscross_ui::{Preferences, explain};

const SETTINGS: &str = "settings.json";
const SET_ASIDE: &str = "set-aside";

#[derive(Debug, Clone)]
pub(crate) struct Folder(PathBuf);

impl Folder {
    pub(crate) const fn new(path: PathBuf) -> Self {
        Self(path)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// The stored preferences, or the defaults.
    pub(crate) fn preferences(&self, troubles: &mut Vec<String>) -> Preferences {
        self.load(&self.0.join(SETTINGS), "Your settings", Preferences::from_bytes, troubles)
            .unwrap_or_default()
    }

    pub(crate) fn remember(&self, preferences: &Preferences) -> io::Result<()> {
        write(&self.0.join(SETTINGS), &preferences.to_bytes())
    }

    /// Reads and decodes a stored file, if there is one. One that is no good is set aside, and
    /// `troubles` gains a message that calls it `what`.
    pub(crate) fn load<T>(
        &self,
        path: &Path,
        what: &str,
        decode: impl FnOnce(&[u8]) -> Result<T, FormatError>,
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
            Ok(()) => format!("The file is now in {}.", self.0.join(SET_ASIDE).display()),
            Err(_) => "The file was left as it is.".to_owned(),
        };
        troubles.push(format!("{what} could not be opened. {why} {fate}"));
        None
    }

    fn set_aside(&self, path: &Path) -> io::Result<()> {
        let (folder, name) =
            (self.0.join(SET_ASIDE), path.file_name().unwrap_or_default().to_string_lossy());
        fs::create_dir_all(&folder)?;
        let free = (1..)
            .map(|number| folder.join(format!("{number}-{name}")))
            .find(|place| !place.exists());
        fs::rename(path, free.ok_or(io::ErrorKind::StorageFull)?)
    }
}

/// Writes a file atomically, making its folder first: that may be new, or have been cleared away.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_parent(path)?;
    storage::write(path, bytes)
}

pub(super) fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
