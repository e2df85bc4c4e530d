//! Keeping a server's rooms on disk.
//!
//! Changed rooms are appended to one file and synced together, since thousands of files could not
//! each be synced twice a second. A room's last entry counts. When the file has grown enough, it
//! is written afresh.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use crisscross_engine::storage::{self, Format, FormatError};
use serde::{Deserialize, Serialize};

use super::ServerError;
use super::hub::Hub;
use crate::room::Referee;

const FORMAT: Format = Format::new(b"CRISJRNL", 1);
/// The file may be this much longer than four times its length when it was last written afresh.
const SLACK_BYTES: usize = 4 << 20;

/// Version 1 of an entry. In the file it is sealed, and follows its own length in four bytes.
#[derive(Serialize, Deserialize)]
struct Entry {
    token: String,
    /// `None` once the room has closed.
    room: Option<Vec<u8>>,
}

pub(super) struct Journal {
    path: PathBuf,
    /// `None` after a failed write, when the file's end cannot be trusted.
    file: Option<File>,
    /// What may still be appended before the file is written afresh.
    allowance: usize,
    _lock: File,
}

impl Journal {
    /// Takes the folder for this server, and gives `hub` the rooms in it.
    pub(super) fn open(folder: &Path, hub: &Arc<Hub>) -> Result<Self, ServerError> {
        let unusable = |error| ServerError::File(folder.to_owned(), error);
        create_private_folder(folder).map_err(unusable)?;
        let lock = File::create(folder.join("lock")).map_err(unusable)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => ServerError::InUse(folder.to_owned()),
            TryLockError::Error(error) => unusable(error),
        })?;

        let path = folder.join("rooms.journal");
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            bytes => bytes.map_err(unusable)?,
        };
        let (stored, mut faults) = read(&bytes);
        let rooms = stored.values().map(|bytes| Referee::from_bytes(bytes, hub.policy));
        let rooms: Vec<_> =
            rooms.filter_map(|room| room.map_err(|fault| faults.push(fault)).ok()).collect();
        if faults.contains(&FormatError::Newer) {
            return Err(ServerError::Newer(path));
        } else if !faults.is_empty() {
            tracing::warn!(entries = faults.len(), "damaged entries set aside in rooms.damaged");
            storage::write(&folder.join("rooms.damaged"), &bytes).map_err(unusable)?;
        }
        tracing::info!(rooms = rooms.len(), "rooms restored");
        rooms.into_iter().for_each(|room| hub.adopt(room));

        let mut journal = Self { path, file: None, allowance: 0, _lock: lock };
        journal.catch_up(hub)?;
        Ok(journal)
    }

    /// Writes whatever has changed.
    pub(super) fn catch_up(&mut self, hub: &Hub) -> Result<(), ServerError> {
        let now = SystemTime::now();
        let mut batch = Vec::new();
        for token in hub.take_unsaved() {
            let room = hub.find(&token).and_then(|hall| hall.inspect(|room| room.to_bytes(now)));
            push(&mut batch, &Entry { token: token.to_string(), room });
        }
        let written = match self.file.take().filter(|_| batch.len() <= self.allowance) {
            Some(file) if batch.is_empty() => Ok(file),
            Some(mut file) => {
                self.allowance -= batch.len();
                file.write_all(&batch).and_then(|()| file.sync_data()).map(|()| file)
            }
            None => self.write_afresh(hub, now),
        };
        self.file = Some(written.map_err(|error| ServerError::File(self.path.clone(), error))?);
        Ok(())
    }

    fn write_afresh(&mut self, hub: &Hub, now: SystemTime) -> io::Result<File> {
        let mut bytes = Vec::new();
        for hall in hub.halls() {
            let entry = hall.inspect(|room| Entry {
                token: room.token().to_string(),
                room: room.to_bytes(now),
            });
            push(&mut bytes, &entry);
        }
        storage::write(&self.path, &bytes)?;
        self.allowance = 3 * bytes.len() + SLACK_BYTES;
        File::options().append(true).open(&self.path)
    }
}

/// The journal holds every seat's secret.
fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn push(bytes: &mut Vec<u8>, entry: &Entry) {
    let sealed = FORMAT.seal(entry);
    bytes.extend((sealed.len() as u32).to_le_bytes());
    bytes.extend(sealed);
}

/// The open rooms by token, and what was wrong with any other entry. Damage costs only its entry.
fn read(mut bytes: &[u8]) -> (HashMap<String, Vec<u8>>, Vec<FormatError>) {
    let (mut rooms, mut faults) = (HashMap::new(), Vec::new());
    while !bytes.is_empty() {
        let length = match first_entry(bytes) {
            Ok((Entry { token, room }, length)) => {
                match room {
                    Some(room) => rooms.insert(token, room),
                    None => rooms.remove(&token),
                };
                length
            }
            Err(fault) => {
                faults.push(fault);
                let starts_entry =
                    |&at: &usize| bytes.get(at + 4..).is_some_and(|rest| FORMAT.matches(rest));
                (1..bytes.len()).find(starts_entry).unwrap_or(bytes.len())
            }
        };
        bytes = &bytes[length..];
    }
    (rooms, faults)
}

fn first_entry(bytes: &[u8]) -> Result<(Entry, usize), FormatError> {
    let (length, rest) = bytes.split_first_chunk().ok_or(FormatError::Damaged)?;
    let sealed = rest.get(..u32::from_le_bytes(*length) as usize).ok_or(FormatError::Damaged)?;
    Ok((FORMAT.open(sealed)?.decode()?, length.len() + sealed.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn journal(entries: &[(&str, Option<u8>)]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &(token, room) in entries {
            push(&mut bytes, &Entry { token: token.to_owned(), room: room.map(|byte| vec![byte]) });
        }
        bytes
    }

    #[test]
    fn the_last_entry_of_a_room_counts() {
        let bytes = journal(&[("A", Some(1)), ("B", Some(2)), ("A", Some(3)), ("B", None)]);
        assert_eq!(read(&bytes), (HashMap::from([("A".to_owned(), vec![3])]), Vec::new()));
    }

    #[test]
    fn a_damaged_byte_or_a_torn_end_costs_one_entry() {
        let whole = journal(&[("A", Some(1)), ("B", Some(2)), ("C", Some(3))]);
        for at in 0..whole.len() {
            let mut damaged = whole.clone();
            damaged[at] ^= 0x40;
            assert_eq!(read(&damaged).0.len(), 2, "byte {at}");
            assert_eq!(read(&whole[..at]).0.len(), at * 3 / whole.len(), "cut at {at}");
        }
    }
}
