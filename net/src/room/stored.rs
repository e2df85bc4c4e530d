//! A room as bytes, for a server's journal and for the ticket of an app that hosts.
//!
//! These types are version 1 of the format, so no field may move or change. Their texts are fields
//! of protocol version 1, which never changes either.

use std::time::SystemTime;

use crisscross_engine::storage::{Format, FormatError};
use crisscross_engine::{Save, Seat};
use serde::{Deserialize, Serialize};

use super::{Attendance, Ban, Occupant, Person, Policy, Referee, Series};
use crate::protocol::field::{decode, encode};
use crate::protocol::{Closure, Round};
use crate::{Member, Presence, Secret, Settings, limits};

const FORMAT: Format = Format::new(b"CRISROOM", 1);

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
        self.person(self.host).is_some_and(|host| !host.is_plain())
    }

    /// The room as bytes, unless nobody could come back to it.
    pub(crate) fn to_bytes(&self, now: SystemTime) -> Option<Vec<u8>> {
        self.can_be_reopened().then_some(())?;
        let seat = |occupant: &Occupant| {
            let keys = match occupant {
                Occupant::Person(person) => Keys::new(person.secret, person.key),
                Occupant::Computer(_) => Keys::default(),
            };
            (encode(&occupant.member()), keys)
        };
        Some(FORMAT.seal(&Stored {
            token: encode(&self.token),
            settings: encode(&self.settings),
            seats: self.seats.iter().map(|occupant| occupant.as_ref().map(seat)).collect(),
            host: self.host.index() as u8,
            bans: self.bans.iter().map(|ban| Keys::new(ban.secret, ban.key)).collect(),
            round: self.round,
            series: self.series.as_ref().map(|series| StoredSeries {
                earlier: encode(&series.earlier),
                save: series.table.save().to_bytes(now),
            }),
        }))
    }

    /// The room in `bytes`, with everyone away and their whole grace period ahead.
    pub(crate) fn from_bytes(bytes: &[u8], policy: Policy) -> Result<Self, FormatError> {
        let mut stored: Stored = FORMAT.open(bytes)?.decode()?;
        let series = stored.series.take().map(|StoredSeries { earlier, save }| {
            let earlier = decode(&earlier).ok_or(FormatError::Damaged)?;
            Ok(Series::new(Save::load(&save)?.table, earlier))
        });
        let mut room = Self::restore(stored, policy).ok_or(FormatError::Damaged)?;
        room.series = series.transpose()?;
        if !room.is_consistent() {
            return Err(FormatError::Damaged);
        }
        // A plain client cannot come back, but it has not given its round up either.
        room.publish_table();
        for seat in room.seats_where(Person::is_plain).iter() {
            room.depart(seat, Closure::Removed);
        }
        room.reconcile();
        Ok(room)
    }

    fn restore(stored: Stored, policy: Policy) -> Option<Self> {
        let occupant = |(member, keys): (String, Keys)| {
            let Member { player, record, ready, voted, presence, .. } = decode(&member)?;
            if player.level().is_some() {
                return Some(Occupant::Computer(player));
            }
            let away =
                Attendance::Away { grace: policy.grace, stood_in: presence == Presence::StoodIn };
            let person = Person::of(player, keys.secret.map(Secret), away);
            Some(Occupant::Person(Person { record, key: keys.key, ready, voted, ..person }))
        };
        let seats =
            stored.seats.into_iter().map(|seat| seat.map_or(Some(None), |s| occupant(s).map(Some)));
        let ban = |Keys { secret, key }| Ban { peer: None, secret: secret.map(Secret), key };
        Some(Self {
            seats: seats.collect::<Option<_>>()?,
            host: Seat::new(stored.host.into())?,
            bans: stored.bans.into_iter().map(ban).collect(),
            round: stored.round,
            ..Self::empty(decode(&stored.token)?, decode::<Settings>(&stored.settings)?, policy)
        })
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

/// The round that `seat` would find on reopening the room in `bytes`.
pub(crate) fn stored_round(bytes: &[u8], seat: Seat) -> Option<Round> {
    Referee::from_bytes(bytes, INSPECTED).ok()?.whole_round(seat)
}

/// Reopens the room in `bytes`, brings its players back, and checks that it can be stored again.
#[cfg(feature = "fuzzing")]
pub fn fuzz_stored_room(bytes: &[u8]) {
    let Ok(mut room) = Referee::from_bytes(bytes, INSPECTED) else { return };
    for seat in room.taken().iter() {
        let (peer, secret) =
            (super::PeerId(seat.index() as u64), room.person(seat).and_then(|p| p.secret));
        let _ = room.rejoin(&super::Client { peer, identity: crate::Identity::default(), secret });
    }
    let again = room.to_bytes(SystemTime::UNIX_EPOCH);
    assert!(again.is_none_or(|bytes| Referee::from_bytes(&bytes, INSPECTED).is_ok()));
}
