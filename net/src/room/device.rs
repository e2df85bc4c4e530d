//! The computers and phones in a room, and the people at them.

use std::time::Duration;

use crisscross_engine::{Level, Name, Player, Role};

use super::feed::Feed;
use crate::throttle::Throttle;
use crate::{Identity, Presence, Record, Secret};

/// Strong enough not to spoil a card, without the search that would load a server.
const STAND_IN: Level = Level::Hard;

/// One connection, for as long as its server runs. A later connection has a greater id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PeerId(pub(crate) u64);

/// One device, for as long as it is in its room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct DeviceId(pub(super) u64);

/// Which frames a client understands, beyond the plain ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    Version1,
    Version2,
    /// Version 2, with views in place of the frames that need the rules.
    Views,
}

/// A connection, and what it has said about itself.
#[derive(Debug, Clone)]
pub(crate) struct Client {
    pub(crate) peer: PeerId,
    pub(crate) identity: Identity,
    /// Only a plain client has none.
    pub(crate) secret: Option<Secret>,
    pub(crate) dialect: Dialect,
}

/// A computer or a phone, through any number of connections. It holds any number of seats.
#[derive(Debug)]
pub(super) struct Device {
    pub(super) id: DeviceId,
    pub(super) name: Option<Name>,
    pub(super) key: Option<u64>,
    pub(super) secret: Option<Secret>,
    pub(super) dialect: Dialect,
    pub(super) ready: bool,
    pub(super) voted: bool,
    pub(super) attendance: Attendance,
    pub(super) emotes: Throttle,
    pub(super) feed: Option<Box<Feed>>,
    /// Whether its page has yet to be sent what has changed.
    pub(super) needs_view: bool,
}

/// Whether a device is connected. A `quiet` connection has missed a heartbeat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Attendance {
    Here { peer: PeerId, quiet: bool },
    Away { grace: Duration, stood_in: bool },
}

#[derive(Debug)]
pub(super) enum Occupant {
    Person(Person),
    Computer(Player),
}

#[derive(Debug)]
pub(super) struct Person {
    pub(super) device: DeviceId,
    pub(super) player: Player,
    pub(super) record: Option<Record>,
    pub(super) has_resigned: bool,
}

impl Device {
    pub(super) fn new(id: DeviceId, secret: Option<Secret>, attendance: Attendance) -> Self {
        Self {
            id,
            name: None,
            key: None,
            secret,
            dialect: Dialect::Version2,
            ready: false,
            voted: false,
            attendance,
            emotes: Throttle::default(),
            feed: None,
            needs_view: false,
        }
    }

    pub(super) fn connect(&mut self, client: &Client) {
        self.attendance = Attendance::Here { peer: client.peer, quiet: false };
        self.name = self.name.take().or_else(|| client.identity.name.clone());
        self.dialect = client.dialect;
    }

    pub(super) const fn is_plain(&self) -> bool {
        self.secret.is_none()
    }

    /// Whether it knows nothing of version 2. A plain client does not.
    pub(super) fn is_older(&self) -> bool {
        self.is_plain() || self.dialect == Dialect::Version1
    }

    pub(super) fn is_phone(&self) -> bool {
        self.dialect == Dialect::Views
    }

    pub(super) const fn peer(&self) -> Option<PeerId> {
        match self.attendance {
            Attendance::Here { peer, .. } => Some(peer),
            Attendance::Away { .. } => None,
        }
    }

    pub(super) const fn is_here(&self) -> bool {
        self.peer().is_some()
    }

    pub(super) const fn is_unresponsive(&self) -> bool {
        !matches!(self.attendance, Attendance::Here { quiet: false, .. })
    }

    pub(super) const fn is_stood_in(&self) -> bool {
        matches!(self.attendance, Attendance::Away { stood_in: true, .. })
    }

    pub(super) const fn presence(&self) -> Presence {
        match self.attendance {
            Attendance::Here { .. } => Presence::Here,
            Attendance::Away { stood_in: true, .. } => Presence::StoodIn,
            Attendance::Away { grace, .. } => Presence::Away { grace },
        }
    }
}

impl Person {
    pub(super) const fn new(device: DeviceId, player: Player, record: Option<Record>) -> Self {
        Self { device, player, record, has_resigned: false }
    }

    pub(super) fn stand_in(&self) -> Player {
        Player { name: self.player.name.clone(), role: Role::Computer(STAND_IN) }
    }
}

impl Occupant {
    pub(super) const fn person_mut(&mut self) -> Option<&mut Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) => None,
        }
    }
}
