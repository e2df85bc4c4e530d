//! The ban file.

use std::collections::HashSet;
use std::fs;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crisscross_engine::storage;

use super::ServerError;
use super::address_limits::AddressLimits;

/// Keeps the server's bans the same as a file's.
pub(super) struct BanFile {
    path: PathBuf,
    /// The file's date and length when it was last read.
    fingerprint: Option<(SystemTime, u64)>,
}

impl BanFile {
    pub(super) fn open(path: &Path, addresses: &AddressLimits) -> Result<Self, ServerError> {
        let file = Self { path: path.to_owned(), fingerprint: fingerprint(path) };
        addresses.set_bans(file.read()?);
        Ok(file)
    }

    /// Reads the file again if it has changed. A faulty edit leaves the old bans in force.
    pub(super) fn refresh(&mut self, addresses: &AddressLimits) {
        let now = fingerprint(&self.path);
        if std::mem::replace(&mut self.fingerprint, now) != now {
            match self.read() {
                Ok(bans) => {
                    tracing::info!(addresses = bans.len(), "ban file reloaded");
                    addresses.set_bans(bans);
                }
                Err(error) => tracing::error!(%error, "ban file not reloaded"),
            }
        }
    }

    fn read(&self) -> Result<HashSet<IpAddr>, ServerError> {
        let bytes = fs::read(&self.path).map_err(|e| ServerError::File(self.path.clone(), e))?;
        parse(&bytes).map_err(|line| ServerError::BanLine(self.path.clone(), line))
    }
}

/// The addresses in a ban file, or the number of the first line that holds something else.
fn parse(bytes: &[u8]) -> Result<HashSet<IpAddr>, usize> {
    let text = storage::text(bytes);
    let entries = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    let address = |(entry, line): (&str, usize)| {
        entry.parse().map(|address: IpAddr| address.to_canonical()).map_err(|_| line)
    };
    entries.zip(1..).filter(|(entry, _)| !entry.is_empty()).map(address).collect()
}

fn fingerprint(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str =
        "# Zoë's list\n192.0.2.1\n\n \t\n\t2001:db8::1 # rude\n::ffff:192.0.2.2#too\n";

    /// `text` with each line end, in each encoding that an editor saves.
    fn as_saved(text: &str) -> Vec<Vec<u8>> {
        let mut files = Vec::new();
        for text in ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end)) {
            files.push(text.chars().map(|latin_1| latin_1 as u8).collect());
            for text in [format!("\u{FEFF}{text}"), text] {
                files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
                files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
                files.push(text.into_bytes());
            }
        }
        files
    }

    #[test]
    fn encodings_line_ends_comments_and_blank_lines_do_not_matter() {
        let banned = ["192.0.2.1", "2001:db8::1", "192.0.2.2"].map(|it| it.parse().unwrap());
        for file in as_saved(FILE) {
            assert_eq!(parse(&file), Ok(banned.into()), "{file:?}");
        }
    }

    #[test]
    fn a_bad_line_is_named_by_its_number() {
        for bad in ["192.0.2", "192.0.2.3 192.0.2.4", "192.0.2.0/24"] {
            for file in as_saved(&format!("{FILE}{bad}\n192.0.2.9")) {
                assert_eq!(parse(&file), Err(7), "{file:?}");
            }
        }
    }
}
