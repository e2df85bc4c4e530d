//! What an app stores in order to come back to an online game.

use std::net::SocketAddr;
use std::str::FromStr;
use std::time::{Duration, SystemTime};

use crisscross_engine::storage::{Format, FormatError};
use crisscross_engine::{Name, Rules, Snapshot};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::protocol::{Command, Hello, Reply, Round};
use crate::{Address, AnywhereStatus, LongToken, Relay, Room};

/// Version 2 is version 1, and then the frames of a round, if there is one. Its frames may be of
/// protocol version 2.
const FORMAT: Format = Format::new(b"CRISSEAT", 2);
const VERSION_1: Format = Format::new(b"CRISSEAT", 1);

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

/// Version 1 of the format, with the types below, so no field or variant of theirs may move or
/// change. Its frames are those of the protocol, which only grows.
#[derive(Serialize, Deserialize)]
struct Stored {
    unix_seconds: u64,
    hello: Text<Command>,
    room: Text<Reply>,
    location: Box<Location>,
}

/// Where a ticket's room is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Location {
    Remote(Text<Address>),
    /// In this app: where it listened, and the stored room.
    Embedded(Text<SocketAddr>, Vec<u8>),
    /// Found by mDNS, and last seen here.
    Discovered(Text<Address>),
    /// In this app, and in reach of other homes too.
    EmbeddedAnywhere(Text<SocketAddr>, Vec<u8>, Credentials),
    /// In another home, with the host who has this public key.
    Anywhere(Credentials, [u8; 32]),
}

/// Who a player is between homes, and how they get there.
#[derive(derive_more::Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Credentials {
    pub(super) token: Text<LongToken>,
    pub(super) relay: Option<Text<Relay>>,
    /// A private key, which lasts as long as one seat.
    #[debug(skip)]
    pub(super) key: [u8; 32],
}

impl Credentials {
    pub(super) fn relay(&self) -> Option<Relay> {
        self.relay.clone().map(|Text(relay)| relay)
    }

    pub(super) fn status(&self) -> AnywhereStatus {
        AnywhereStatus::new(self.token.0, self.relay())
    }
}

/// A value that is stored as its text, and so passes its usual checks when it is read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Text<T>(pub(super) T);

impl<T: ToString> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        self.0.to_string().serialize(output)
    }
}

impl<'de, T: FromStr> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map(Self).map_err(|_| de::Error::custom("malformed"))
    }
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
            1 => (body.decode()?, Vec::new()),
            _ => body.decode()?,
        };
        Self::restore(stored, frames).ok_or(FormatError::Damaged)
    }

    /// The ticket as bytes to store.
    pub fn to_bytes(&self) -> Vec<u8> {
        let age = self.saved_at.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let stored = Stored {
            unix_seconds: age.as_secs(),
            hello: Text(Command::Hello(self.hello.clone())),
            room: Text(Reply::Room(self.room.clone())),
            location: self.location.clone(),
        };
        let frames: Vec<_> = self.round.iter().flat_map(|round| round.frames()).map(Text).collect();
        if frames.is_empty() && self.hello.version == 1 {
            return VERSION_1.seal(&stored);
        }
        FORMAT.seal(&(stored, frames))
    }

    fn restore(stored: Stored, frames: Vec<Text<Reply>>) -> Option<Self> {
        let Stored { unix_seconds, hello, room, location } = stored;
        let (Command::Hello(hello), Reply::Room(room)) = (hello.0, room.0) else { return None };
        let saved_at = SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(unix_seconds))?;
        let frames: Vec<_> = frames.into_iter().map(|Text(frame)| frame).collect();
        let round =
            if frames.is_empty() { None } else { Some(Box::new(Round::from_frames(frames)?)) };
        Some(Self { hello, room, location, round, saved_at })
    }

    /// The rounds in the ticket, in the order of play. The two may be the same.
    fn rounds(&self) -> impl Iterator<Item = Round> {
        let in_room = match &*self.location {
            #[cfg(feature = "sockets")]
            Location::Embedded(_, stored) | Location::EmbeddedAnywhere(_, stored, _) => {
                crate::room::stored_round(stored)
            }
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
            Location::EmbeddedAnywhere(.., credentials) | Location::Anywhere(credentials, _) => {
                Some(credentials.status())
            }
            _ => None,
        }
    }

    /// When the ticket was written.
    pub const fn saved_at(&self) -> SystemTime {
        self.saved_at
    }
}
