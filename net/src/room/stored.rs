//! A room as bytes, for a server's journal and for the ticket of an app that hosts.
//!
//! These types are the format, so no field may move or change. Their texts are fields of the
//! protocol, which only grows. Version 2 is version 1, and then the keys of a host without a seat.

use std::time::SystemTime;

use crisscross_engine::storage::{Format, FormatError};
use crisscross_engine::{Save, Seat, Seats};
use serde::{Deserialize, Serialize};

use super::{
    Attendance, Ban, Device, DeviceId, Dialect, Occupant, Person, Policy, Referee, Series,
};
use crate::protocol::field::{decode, encode};
use crate::protocol::{Closure, Round};
use crate::{Member, Presence, Secret, Settings, limits};

const FORMAT: Format = Format::new(b"CRISROOM", 2);

#[derive(Serialize, Deserialize)]
struct Stored {
    token: String,
    settings: String,
    seats: Vec<Option<(String, Keys)>>,
    host: u8,
    bans: Vec<Keys>,
    round: u32,
    series: Option<StoredSeries>,
}

#[derive(Serialize, Deserialize, Default)]
struct Keys {
    secret: Option<u128>,
    key: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct StoredSeries {
    earlier: String,
    save: Vec<u8>,
}

impl Keys {
    fn new(secret: Option<Secret>, key: Option<u64>) -> Self {
        Self { secret: secret.map(|secret| secret.0), key }
    }
}

impl Referee {
    pub(super) fn can_be_reopened(&self) -> bool {
        self.device(self.host).is_some_and(|host| !host.is_plain())
    }

    /// The room as bytes, unless nobody could come back to it.
    pub(crate) fn to_bytes(&self, now: SystemTime) -> Option<Vec<u8>> {
        self.can_be_reopened().then_some(())?;
        let keys = |device: &Device| Keys::new(device.secret, device.key);
        let seat = |seat| {
            Some((encode(&self.member(seat)?), self.device_at(seat).map(keys).unwrap_or_default()))
        };
        let host = self.seats_of(self.host).iter().next();
        let unseated_host = self.device(self.host).filter(|_| host.is_none()).map(keys);
        let stored = Stored {
            token: encode(&self.token),
            settings: encode(&self.settings),
            seats: Seats::all(self.seats.len()).iter().map(seat).collect(),
            host: host.unwrap_or_default().index() as u8,
            bans: self.bans.iter().map(|ban| Keys::new(ban.secret, ban.key)).collect(),
            round: self.round,
            series: self.series.as_ref().map(|series| StoredSeries {
                earlier: encode(&series.earlier),
                save: series.table.save().to_bytes(now),
            }),
        };
        Some(FORMAT.seal(&(stored, unseated_host)))
    }

    /// The room in `bytes`, with everyone away and their whole grace period ahead.
    pub(crate) fn from_bytes(bytes: &[u8], policy: Policy) -> Result<Self, FormatError> {
        let body = FORMAT.open(bytes)?;
        let (mut stored, unseated_host): (Stored, _) = match body.version() {
            1 => (body.decode()?, None),
            _ => body.decode()?,
        };
        let series = stored.series.take().map(|StoredSeries { earlier, save }| {
            let earlier = decode(&earlier).ok_or(FormatError::Damaged)?;
            Ok(Series::new(Save::load(&save)?.table, earlier))
        });
        let mut room = Self::restore(stored, unseated_host, policy).ok_or(FormatError::Damaged)?;
        room.series = series.transpose()?;
        if !room.is_consistent() {
            return Err(FormatError::Damaged);
        }
        // A plain client cannot come back, but it has not given its round up either.
        room.publish_table();
        for id in room.devices_where(Device::is_plain) {
            room.depart(id, Closure::Removed);
        }
        room.reconcile();
        Ok(room)
    }

    fn restore(stored: Stored, unseated_host: Option<Keys>, policy: Policy) -> Option<Self> {
        let ban = |Keys { secret, key }| Ban { peer: None, secret: secret.map(Secret), key };
        let mut room = Self {
            seats: Vec::new(),
            bans: stored.bans.into_iter().map(ban).collect(),
            round: stored.round,
            ..Self::empty(decode(&stored.token)?, decode::<Settings>(&stored.settings)?, policy)
        };
        for seat in stored.seats {
            let occupant = match seat {
                Some((member, keys)) => Some(room.restore_occupant(decode(&member)?, &keys)),
                None => None,
            };
            room.seats.push(occupant);
        }
        room.host = match unseated_host {
            Some(keys) => room.restore_device(&keys, false),
            None => room.person(Seat::new(stored.host.into())?)?.device,
        };
        Some(room)
    }

    fn restore_occupant(&mut self, member: Member, keys: &Keys) -> Occupant {
        let Member { player, record, ready, voted, presence, has_resigned, .. } = member;
        if player.level().is_some() {
            return Occupant::Computer(player);
        }
        let id = self.restore_device(keys, presence == Presence::StoodIn);
        if let Some(device) = self.device_mut(id) {
            (device.ready, device.voted) = (ready, voted);
            if member.is_on_phone {
                device.dialect = Dialect::Views;
            }
        }
        Occupant::Person(Person { has_resigned, ..Person::new(id, player, record) })
    }

    /// Seats with the same secret share a device.
    fn restore_device(&mut self, keys: &Keys, stood_in: bool) -> DeviceId {
        let (secret, grace) = (keys.secret.map(Secret), self.policy.grace);
        let known = self.device_with(secret).map(|device| device.id);
        let id =
            known.unwrap_or_else(|| self.add_device(secret, Attendance::Away { grace, stood_in }));
        self.device_mut(id).into_iter().for_each(|device| device.key = keys.key);
        id
    }

    fn is_consistent(&self) -> bool {
        let fits = |series: &Series| {
            let setup = series.table.setup();
            setup.seats() == self.taken()
                && self.free_seat().is_none()
                && *setup.rules() == self.settings.rules
        };
        self.seats.len() == self.settings.seats
            && self.can_be_reopened()
            && self.series.as_ref().is_none_or(fits)
    }
}

/// How a stored room is run that is only looked at.
const INSPECTED: Policy =
    Policy { embedded: true, grace: limits::GRACE, idle: limits::GRACE, seed: Some(0) };

/// The round that its host would find on reopening the room in `bytes`.
pub(crate) fn stored_round(bytes: &[u8]) -> Option<Round> {
    let room = Referee::from_bytes(bytes, INSPECTED).ok()?;
    room.whole_round(room.playing_seats(room.host))
}

/// Reopens the room in `bytes`, brings its players back, and checks that it can be stored again.
#[cfg(feature = "fuzzing")]
pub fn fuzz_stored_room(bytes: &[u8]) {
    let Ok(mut room) = Referee::from_bytes(bytes, INSPECTED) else { return };
    for id in room.devices_where(|_| true) {
        let (peer, secret) = (super::PeerId(id.0), room.device(id).and_then(|it| it.secret));
        let identity = crate::Identity::default();
        let _ = room.rejoin(&super::Client { peer, identity, secret, dialect: Dialect::Version2 });
    }
    let again = room.to_bytes(SystemTime::UNIX_EPOCH);
    assert!(again.is_none_or(|bytes| Referee::from_bytes(&bytes, INSPECTED).is_ok()));
}
