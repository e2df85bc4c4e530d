//! Keeping a server's rooms on disk.
//!
//! Changed rooms are appended to one file and synced together, since thousands of files could not
//! each be synced twice a second. A room's last entry counts. When the file has grown enough, it
//! is written afresh.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use crisscross_engine::storage::{Format, FormatError, Log, Unreadable};
use serde::{Deserialize, Serialize};
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::ServerError;
use super::disk::{self, Disk};
use super::hub::Hub;
use crate::room::Referee;

const MAGIC: &[u8; 8] = b"CRISJRNL";
/// No checksum covers it. So that damage to a lone entry is told from a later release, any two
/// versions must differ in at least two bits: 2, 4, 7 and 8 may follow.
const VERSION: u16 = 1;
const LOG: Log<4> = Log(Format::new(MAGIC, VERSION));
/// The file may be this much longer than four times its length when it was last written afresh.
const SLACK_BYTES: usize = 4 << 20;
/// How long a move may go unwritten, and the pause after a failure. A result is written at once.
const INTERVAL: Duration = Duration::from_millis(500);

/// Version 1 of an entry.
#[derive(Serialize, Deserialize)]
struct Entry {
    token: String,
    /// `None` once the room has closed.
    room: Option<Vec<u8>>,
}

pub(super) struct Journal {
    disk: Box<dyn Disk>,
    path: PathBuf,
    /// What may still be appended before the file is written afresh. `None` after a failed write,
    /// when the file's end cannot be trusted.
    allowance: Option<usize>,
}

impl Journal {
    /// Gives `hub` the rooms on `disk`.
    pub(super) fn open(mut disk: Box<dyn Disk>, hub: &Arc<Hub>) -> Result<Self, ServerError> {
        let folder = hub.config.data_dir.clone().unwrap_or_default();
        let path = folder.join(disk::JOURNAL);
        let unusable = |error| ServerError::File(folder.clone(), error);
        let bytes = disk.read().map_err(unusable)?;
        let contents = Contents::read(&bytes);
        if contents.is_newer() {
            return Err(ServerError::Newer(path));
        }
        let (mut rooms, mut damaged) = (Vec::new(), contents.unreadable);
        for stored in contents.rooms.values() {
            match Referee::from_bytes(stored, hub.policy) {
                Ok(room) => rooms.push(room),
                // The entry's checksum vouches for the version of the room inside it.
                Err(FormatError::Newer) => return Err(ServerError::Newer(path)),
                Err(_) => damaged += 1,
            }
        }
        if damaged > 0 {
            tracing::warn!(entries = damaged, "damaged entries set aside in rooms.damaged");
            disk.set_aside(&bytes).map_err(unusable)?;
        }
        tracing::info!(rooms = rooms.len(), "rooms restored");
        rooms.into_iter().for_each(|room| hub.insert(room));

        let mut journal = Self { disk, path, allowance: None };
        journal.flush(hub)?;
        Ok(journal)
    }

    /// Writes changes until the server stops, away from the threads that relay moves.
    pub(super) async fn run(mut self, hub: Arc<Hub>) -> Result<(), ServerError> {
        let mut stopping = hub.stopping.subscribe();
        let mut tried = 0;
        loop {
            let is_last = tokio::select! {
                biased;
                _ = stopping.wait_for(|&stop| stop) => true,
                () = hub.commits.requested_after(tried), if self.allowance.is_some() => false,
                () = sleep(INTERVAL) => false,
            };
            tried = hub.commits.latest();
            let (rooms, written);
            rooms = Arc::clone(&hub);
            let write = spawn_blocking(move || (self.flush(&rooms), self));
            (written, self) = write.await.map_err(|_| ServerError::Interrupted)?;
            match &written {
                Ok(()) => hub.commits.confirm(tried),
                Err(_) if is_last => {}
                Err(error) => tracing::error!(%error, "cannot store the rooms"),
            }
            if is_last {
                return written;
            }
        }
    }

    /// Writes whatever has changed.
    fn flush(&mut self, hub: &Hub) -> Result<(), ServerError> {
        let now = SystemTime::now();
        let mut batch = Vec::new();
        for token in hub.take_unsaved() {
            let room =
                hub.find(&token).and_then(|runner| runner.inspect(|room| room.to_bytes(now)));
            LOG.append(&mut batch, &Entry { token: token.to_string(), room });
        }
        let allowance = match self.allowance.take().and_then(|it| it.checked_sub(batch.len())) {
            Some(left) if batch.is_empty() => Ok(left),
            Some(left) => self.disk.append(&batch).and_then(|()| self.disk.sync()).map(|()| left),
            None => self.compact(hub, now),
        };
        self.allowance =
            Some(allowance.map_err(|error| ServerError::File(self.path.clone(), error))?);
        Ok(())
    }

    /// Gives the new allowance.
    fn compact(&mut self, hub: &Hub, now: SystemTime) -> io::Result<usize> {
        let mut bytes = Vec::new();
        for runner in hub.runners() {
            let (token, room) =
                runner.inspect(|room| (room.token().to_string(), room.to_bytes(now)));
            LOG.append(&mut bytes, &Entry { token, room });
        }
        self.disk.replace(&bytes)?;
        Ok(3 * bytes.len() + SLACK_BYTES)
    }
}

/// What a journal's bytes hold. Damage costs only its entry.
#[derive(Debug, Default)]
struct Contents {
    /// The open rooms, by token.
    rooms: HashMap<String, Vec<u8>>,
    readable: usize,
    unreadable: usize,
    /// What each unread entry claims that is above [`VERSION`].
    later_versions: Vec<u16>,
}

impl Contents {
    fn read(bytes: &[u8]) -> Self {
        let mut contents = Self::default();
        for entry in LOG.entries(bytes) {
            contents.readable += usize::from(entry.is_ok());
            contents.unreadable += usize::from(entry.is_err());
            match entry {
                Ok(Entry { token, room: Some(room) }) => drop(contents.rooms.insert(token, room)),
                Ok(Entry { token, room: None }) => drop(contents.rooms.remove(&token)),
                Err(Unreadable::Newer(version)) => contents.later_versions.push(version),
                Err(Unreadable::Damaged) => {}
            }
        }
        contents
    }

    /// Whether damage cannot explain the later versions. A start writes the whole file afresh, so
    /// a later release leaves no entry of this version.
    fn is_newer(&self) -> bool {
        let is_one_bit_off = |version: &u16| (version ^ VERSION).is_power_of_two();
        self.readable == 0
            && (self.later_versions.len() > 1 || !self.later_versions.iter().all(is_one_bit_off))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn journal(entries: &[(&str, Option<u8>)]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &(token, room) in entries {
            LOG.append(
                &mut bytes,
                &Entry { token: token.to_owned(), room: room.map(|byte| vec![byte]) },
            );
        }
        bytes
    }

    #[test]
    fn the_last_entry_of_a_room_counts() {
        let bytes = journal(&[("A", Some(1)), ("B", Some(2)), ("A", Some(3)), ("B", None)]);
        let Contents { rooms, unreadable, .. } = Contents::read(&bytes);
        assert_eq!((rooms, unreadable), (HashMap::from([("A".to_owned(), vec![3])]), 0));
    }

    #[test]
    fn any_version_beside_a_sound_entry_is_damage() {
        let mut bytes = journal(&[("A", Some(1)), ("B", Some(2))]);
        bytes[size_of::<u32>() + MAGIC.len()] = 0xFF;
        let contents = Contents::read(&bytes);
        assert_eq!((contents.rooms.len(), contents.is_newer()), (1, false));
    }

    #[test]
    fn a_changed_bit_or_a_torn_end_costs_one_entry() {
        let entries = [("A", Some(1)), ("B", Some(2)), ("C", Some(3))];
        for count in 1..=entries.len() {
            let whole = journal(&entries[..count]);
            for bit in 0..8 * whole.len() {
                let (at, mut damaged) = (bit / 8, whole.clone());
                damaged[at] ^= 1 << (bit % 8);
                let contents = Contents::read(&damaged);
                assert_eq!(
                    (contents.rooms.len(), contents.is_newer()),
                    (count - 1, false),
                    "{bit}"
                );
                assert_eq!(Contents::read(&whole[..at]).rooms.len(), at * count / whole.len());
            }
        }
    }
}
