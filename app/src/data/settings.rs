//! The settings file, which several windows may share.

use std::io;
use std::path::Path;

use crisscross_engine::storage;
use crisscross_ui::{Language, Preferences, ShellText};

use super::{FileLock, Folder};

const SETTINGS: &str = "settings.json";

/// It is read ahead of the rest, so that any trouble with that is told in it.
pub(crate) fn chosen_language(folder: &Path) -> Option<Language> {
    readable(&folder.join(SETTINGS))?.options().language()
}

fn readable(path: &Path) -> Option<Preferences> {
    Some(Preferences::salvage(&storage::read(path).ok()?).ok()?.preferences)
}

#[derive(Debug)]
pub(super) struct Settings {
    /// This window's preferences as of the last time that the file was read or written.
    stored: Preferences,
    unwritten: Option<Box<Preferences>>,
}

impl Settings {
    pub(super) fn read(folder: &Folder, troubles: &mut Vec<String>) -> Self {
        let path = folder.path().join(SETTINGS);
        let salvaged =
            folder.load(&path, ShellText::SettingsUnread, Preferences::salvage, troubles);
        if let Some(keys) = salvaged.as_ref().map(|it| &it.wrong_keys).filter(|it| !it.is_empty()) {
            troubles.push(ShellText::SettingsWrong { file: SETTINGS, keys }.to_string());
        }
        let stored = salvaged.map(|it| it.preferences).unwrap_or_default();
        Self { stored, unwritten: None }
    }

    pub(super) const fn stored(&self) -> &Preferences {
        &self.stored
    }

    pub(super) fn set(&mut self, preferences: Box<Preferences>) {
        self.unwritten = Some(preferences);
    }

    /// Writes what this window has changed, and leaves the rest as the file has it.
    pub(super) fn flush(&mut self, folder: &Folder) -> io::Result<()> {
        let Some(changed) = &self.unwritten else { return Ok(()) };
        let lock = FileLock::acquire(folder.path().join(SETTINGS));
        let in_file = readable(lock.path());
        let in_file = in_file.as_ref().unwrap_or(&self.stored);
        let merged = in_file.with_changes(&self.stored, changed);
        folder.disk().write(lock.path(), &merged.to_bytes())?;
        self.stored = *self.unwritten.take().unwrap_or_default();
        Ok(())
    }
}
