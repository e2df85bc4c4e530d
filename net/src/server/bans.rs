//! The ban file.

use std::collections::HashSet;
use std::fs;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::ServerError;
use super::gate::Gate;

/// Keeps a gate's bans the same as a file's.
pub(super) struct BanFile {
    path: PathBuf,
    /// The file's date and length when it was last read.
    stamp: Option<(SystemTime, u64)>,
}

impl BanFile {
    pub(super) fn open(path: &Path, gate: &Gate) -> Result<Self, ServerError> {
        let file = Self { path: path.to_owned(), stamp: stamp(path) };
        gate.set_bans(file.read()?);
        Ok(file)
    }

    /// Reads the file again if it has changed. A faulty edit leaves the old bans in force.
    pub(super) fn refresh(&mut self, gate: &Gate) {
        let now = stamp(&self.path);
        if std::mem::replace(&mut self.stamp, now) != now {
            match self.read() {
                Ok(bans) => {
                    tracing::info!(addresses = bans.len(), "ban file reloaded");
                    gate.set_bans(bans);
                }
                Err(error) => tracing::error!(%error, "ban file not reloaded"),
            }
        }
    }

    fn read(&self) -> Result<HashSet<IpAddr>, ServerError> {
        let text =
            fs::read_to_string(&self.path).map_err(|e| ServerError::File(self.path.clone(), e))?;
        let entries = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
        let address = |(entry, line): (&str, usize)| match entry.parse::<IpAddr>() {
            Ok(address) => Ok(address.to_canonical()),
            Err(_) => Err(ServerError::BanLine(self.path.clone(), line)),
        };
        entries.zip(1..).filter(|(entry, _)| !entry.is_empty()).map(address).collect()
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
