//! What an app stores in order to come back to an online game.

use std::net::SocketAddr;
use std::time::{Duration, SystemTime};

use crisscross_engine::storage::{Format, FormatError};
use crisscross_engine::{Name, Rules};
use serde::{Deserialize, Serialize};

use crate::protocol::{Command, Hello, Reply};
use crate::{Address, Room};

const FORMAT: Format = Format::new(b"CRISSEAT", 1);

/// The way back to a seat: for a guest, where it is and its secret; for the host of an embedded
/// room, the whole room as well.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ticket {
    pub(super) hello: Hello,
    pub(super) room: Room,
    pub(super) place: Place,
    pub(super) saved_at: SystemTime,
}

/// Where a ticket's room is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Place {
    Remote(Address),
    /// Found by mDNS, and last seen here.
    Discovered(Address),
    Embedded {
        listen: SocketAddr,
        stored: Vec<u8>,
    },
}

/// Version 1 of the format. Its texts are frames of protocol version 1, which never changes.
#[derive(Serialize, Deserialize)]
struct Stored {
    unix_seconds: u64,
    hello: String,
    room: String,
    place: StoredPlace,
}

#[derive(Serialize, Deserialize)]
enum StoredPlace {
    Remote { url: String },
    Embedded { listen: String, stored: Vec<u8> },
    Discovered { url: String },
}

impl Ticket {
    /// Whether `bytes` claim to be a ticket, sound or not.
    pub fn is_ticket(bytes: &[u8]) -> bool {
        FORMAT.matches(bytes)
    }

    /// Reads the bytes of an [`Update::Keep`](super::Update::Keep).
    ///
    /// # Errors
    /// If they are no ticket, are damaged, or come from a newer release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        Self::restore(FORMAT.open(bytes)?.decode()?).ok_or(FormatError::Damaged)
    }

    /// The ticket as bytes to store.
    pub fn to_bytes(&self) -> Vec<u8> {
        let age = self.saved_at.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        FORMAT.seal(&Stored {
            unix_seconds: age.as_secs(),
            hello: Command::Hello(self.hello.clone()).to_string(),
            room: Reply::Room(self.room.clone()).to_string(),
            place: match &self.place {
                Place::Remote(address) => StoredPlace::Remote { url: address.to_string() },
                Place::Discovered(address) => StoredPlace::Discovered { url: address.to_string() },
                Place::Embedded { listen, stored } => {
                    StoredPlace::Embedded { listen: listen.to_string(), stored: stored.clone() }
                }
            },
        })
    }

    fn restore(stored: Stored) -> Option<Self> {
        let (Command::Hello(hello), Reply::Room(room)) =
            (stored.hello.parse().ok()?, stored.room.parse().ok()?)
        else {
            return None;
        };
        let place = match stored.place {
            StoredPlace::Remote { url } => Place::Remote(url.parse().ok()?),
            StoredPlace::Discovered { url } => Place::Discovered(url.parse().ok()?),
            StoredPlace::Embedded { listen, stored } => {
                Place::Embedded { listen: listen.parse().ok()?, stored }
            }
        };
        let saved_at =
            SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(stored.unix_seconds))?;
        Some(Self { hello, room, place, saved_at })
    }

    /// The game that was being played.
    pub const fn rules(&self) -> &Rules {
        &self.room.settings.rules
    }

    /// Who was there, in seat order.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.room.members().map(|(_, member)| &member.player.name)
    }

    /// The room as the player last saw it.
    pub const fn room(&self) -> &Room {
        &self.room
    }

    /// When the ticket was written.
    pub const fn saved_at(&self) -> SystemTime {
        self.saved_at
    }
}
