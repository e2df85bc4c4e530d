//! What an app stores in order to come back to an online game.

use std::fmt;
use std::net::SocketAddr;
use std::time::{Duration, SystemTime};

use crisscross_engine::storage::{Format, FormatError};
use crisscross_engine::{Name, Rules, Snapshot};
use serde::{Deserialize, Serialize};

use crate::protocol::{Command, Hello, Reply, Round};
use crate::{Address, AnywhereStatus, LongToken, Relay, Room};

/// Version 2 is version 1, and then the frames of a round.
const FORMAT: Format = Format::new(b"CRISSEAT", 2);
const WITHOUT_ROUND: Format = Format::new(b"CRISSEAT", 1);

/// The way back to a seat: for a guest, where it is and its secret; for the host of an embedded
/// room, the whole room as well.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ticket {
    pub(super) hello: Hello,
    pub(super) room: Room,
    pub(super) location: Box<Location>,
    /// The round as the player last saw it. If the ticket holds the room, the last one to end.
    pub(super) round: Option<Box<Round>>,
    pub(super) saved_at: SystemTime,
}

/// Where a ticket's room is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Location {
    Remote(Address),
    /// Found by mDNS, and last seen here.
    Discovered(Address),
    /// In this app. There are credentials if the room can be reached from anywhere.
    Embedded {
        listen: SocketAddr,
        stored: Vec<u8>,
        credentials: Option<Credentials>,
    },
    /// In another home, with the host who has this public key.
    Anywhere {
        credentials: Credentials,
        host: [u8; 32],
    },
}

/// Who a player is between homes, and how they get there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Credentials {
    pub(super) token: LongToken,
    pub(super) relay: Option<Relay>,
    pub(super) key: Key,
}

/// A private key, which lasts as long as one seat. `Debug` does not show it.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Key(pub(super) [u8; 32]);

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key")
    }
}

impl Credentials {
    #[cfg(feature = "sockets")]
    pub(super) fn new(token: LongToken, relay: Option<Relay>) -> Self {
        Self { token, relay, key: Key(rand::random()) }
    }

    pub(super) fn status(&self) -> AnywhereStatus {
        AnywhereStatus::new(self.token, self.relay.clone())
    }

    fn store(&self) -> StoredCredentials {
        let relay = self.relay.as_ref().map(Relay::to_string);
        StoredCredentials { token: self.token.to_string(), relay, key: self.key.0 }
    }

    fn restore(StoredCredentials { token, relay, key }: StoredCredentials) -> Option<Self> {
        let relay = relay.map(|relay| relay.parse()).transpose().ok()?;
        Some(Self { token: token.parse().ok()?, relay, key: Key(key) })
    }
}

/// Version 1 of the format. Its texts are frames of protocol version 1, which never changes.
#[derive(Serialize, Deserialize)]
struct Stored {
    unix_seconds: u64,
    hello: String,
    room: String,
    location: StoredLocation,
}

#[derive(Serialize, Deserialize)]
enum StoredLocation {
    Remote { url: String },
    Embedded { listen: String, stored: Vec<u8> },
    Discovered { url: String },
    EmbeddedAnywhere { listen: String, stored: Vec<u8>, credentials: StoredCredentials },
    Anywhere { credentials: StoredCredentials, host: [u8; 32] },
}

#[derive(Serialize, Deserialize)]
struct StoredCredentials {
    token: String,
    relay: Option<String>,
    key: [u8; 32],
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
        let body = FORMAT.open(bytes)?;
        let (stored, frames) = match body.version() {
            1 => (body.decode()?, None),
            _ => body.decode().map(|(stored, frames)| (stored, Some(frames)))?,
        };
        Self::restore(stored, frames).ok_or(FormatError::Damaged)
    }

    /// The ticket as bytes to store.
    pub fn to_bytes(&self) -> Vec<u8> {
        let age = self.saved_at.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let stored = Stored {
            unix_seconds: age.as_secs(),
            hello: Command::Hello(self.hello.clone()).to_string(),
            room: Reply::Room(self.room.clone()).to_string(),
            location: match &*self.location {
                Location::Remote(address) => StoredLocation::Remote { url: address.to_string() },
                Location::Discovered(address) => {
                    StoredLocation::Discovered { url: address.to_string() }
                }
                Location::Embedded { listen, stored, credentials } => {
                    let (listen, stored) = (listen.to_string(), stored.clone());
                    match credentials.as_ref().map(Credentials::store) {
                        None => StoredLocation::Embedded { listen, stored },
                        Some(credentials) => {
                            StoredLocation::EmbeddedAnywhere { listen, stored, credentials }
                        }
                    }
                }
                Location::Anywhere { credentials, host } => {
                    StoredLocation::Anywhere { credentials: credentials.store(), host: *host }
                }
            },
        };
        match &self.round {
            None => WITHOUT_ROUND.seal(&stored),
            Some(round) => FORMAT.seal(&(stored, round.frames().map(|it| it.to_string()).to_vec())),
        }
    }

    fn restore(stored: Stored, frames: Option<Vec<String>>) -> Option<Self> {
        let (Command::Hello(hello), Reply::Room(room)) =
            (stored.hello.parse().ok()?, stored.room.parse().ok()?)
        else {
            return None;
        };
        let location = match stored.location {
            StoredLocation::Remote { url } => Location::Remote(url.parse().ok()?),
            StoredLocation::Discovered { url } => Location::Discovered(url.parse().ok()?),
            StoredLocation::Embedded { listen, stored } => {
                Location::Embedded { listen: listen.parse().ok()?, stored, credentials: None }
            }
            StoredLocation::EmbeddedAnywhere { listen, stored, credentials } => {
                let credentials = Some(Credentials::restore(credentials)?);
                Location::Embedded { listen: listen.parse().ok()?, stored, credentials }
            }
            StoredLocation::Anywhere { credentials, host } => {
                Location::Anywhere { credentials: Credentials::restore(credentials)?, host }
            }
        };
        let saved_at =
            SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(stored.unix_seconds))?;
        let round = match frames {
            None => None,
            Some(frames) => {
                let frames = frames.iter().map(|frame| frame.parse().ok()).collect::<Option<_>>();
                Some(Box::new(Round::from_frames(frames?)?))
            }
        };
        Some(Self { hello, room, location: Box::new(location), round, saved_at })
    }

    /// The rounds in the ticket, in the order of play. The two may be the same.
    fn rounds(&self) -> impl Iterator<Item = Round> {
        let in_room = match &*self.location {
            #[cfg(feature = "sockets")]
            Location::Embedded { stored, .. } => crate::room::stored_round(stored, self.room.you),
            _ => None,
        };
        self.round.as_deref().cloned().into_iter().chain(in_room)
    }

    /// The latest round that is known to have ended. The app may have stopped before counting it.
    pub fn result(&self) -> Option<Snapshot> {
        self.rounds().filter(Round::is_over).last()?.snapshot()
    }

    /// How the round in progress ends if the player never goes back, as far as the ticket knows.
    /// There is none if a stand-in plays on for them.
    pub fn forfeit(&self) -> Option<Snapshot> {
        self.rounds().last()?.forfeited()?.snapshot()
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

    /// How the room is reached from other homes, if going back needs that.
    pub fn anywhere(&self) -> Option<AnywhereStatus> {
        match &*self.location {
            Location::Embedded { credentials: Some(credentials), .. }
            | Location::Anywhere { credentials, .. } => Some(credentials.status()),
            _ => None,
        }
    }

    /// When the ticket was written.
    pub const fn saved_at(&self) -> SystemTime {
        self.saved_at
    }
}
