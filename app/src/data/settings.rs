//! The settings file, which several windows may share.

use std::io;

use crisscross_engine::storage;
use crisscross_ui::Preferences;

use super::{Claim, Folder};

const SETTINGS: &str = "settings.json";

#[derive(Debug)]
pub(super) struct Settings {
    folder: Folder,
    /// This window's preferences as of the last time that the file was read or written.
    stored: Preferences,
    unwritten: Option<Box<Preferences>>,
}

impl Settings {
    pub(super) fn read(folder: Folder, troubles: &mut Vec<String>) -> Self {
        let path = folder.path().join(SETTINGS);
        let salvaged = folder.load(&path, "Your settings", Preferences::salvage, troubles);
        if let Some(keys) = salvaged.as_ref().map(|it| &it.wrong_keys).filter(|it| !it.is_empty()) {
            troubles.push(format!(
                "These settings in {SETTINGS} are not right, and have their usual values: {}.",
                keys.join(", ")
            ));
        }
        let stored = salvaged.map(|it| it.preferences).unwrap_or_default();
        Self { folder, stored, unwritten: None }
    }

    pub(super) const fn stored(&self) -> &Preferences {
        &self.stored
    }

    pub(super) fn set(&mut self, preferences: Box<Preferences>) {
        self.unwritten = Some(preferences);
    }

    /// Writes what this window has changed, and leaves the rest as the file has it.
    pub(super) fn flush(&mut self) -> io::Result<()> {
        let Some(changed) = &self.unwritten else { return Ok(()) };
        let claim = Claim::wait_for(self.folder.path().join(SETTINGS));
        let in_file =
            storage::read(claim.path()).ok().and_then(|it| Preferences::salvage(&it).ok());
        let in_file = in_file.as_ref().map_or(&self.stored, |it| &it.preferences);
        let merged = in_file.with_changes(&self.stored, changed);
        self.folder.disk().write(claim.path(), &merged.to_bytes())?;
        self.stored = *self.unwritten.take().unwrap_or_default();
        Ok(())
    }
}
