//! Who sits where: arriving, coming back, and leaving for good.

use std::time::Duration;

use crisscross_engine::{Player, Seat};

use super::{Attendance, Client, Device, DeviceId, Dialect, Occupant, Output, PeerId, Person};
use super::{Referee, require};
use crate::protocol::{Closure, Reason, Reply};
use crate::{Secret, Stage, limits};

/// What a removed player is recognised by.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ban {
    pub(super) peer: Option<PeerId>,
    pub(super) secret: Option<Secret>,
    pub(super) key: Option<u64>,
}

impl Referee {
    /// Seats `client`, or lets it watch. Someone whose secret is known here gets their place back,
    /// so a `join` whose answer was lost can be sent again.
    pub(crate) fn join(&mut self, client: &Client) -> Result<(), Reason> {
        match self.rejoin(client) {
            Err(Reason::SeatGone) => {}
            settled => return settled,
        }
        let seat = self.seat_for(client)?;
        let id = self.admit(client, seat);
        self.send_to(id, Reply::Joined);
        if seat.is_some() {
            self.send_to(self.host, Reply::Joined);
        }
        self.on_joined();
        Ok(())
    }

    pub(super) fn admit(&mut self, client: &Client, seat: Option<Seat>) -> DeviceId {
        let id =
            self.add_device(client.secret, Attendance::Here { peer: client.peer, quiet: false });
        if let Some(device) = self.device_mut(id) {
            device.key = client.identity.key;
            device.connect(client);
        }
        if let Some(seat) = seat {
            let person = Person::new(id, client.identity.player(seat), client.identity.record);
            self.seats[seat.index()] = Some(Occupant::Person(person));
        }
        id
    }

    pub(super) fn add_device(
        &mut self,
        secret: Option<Secret>,
        attendance: Attendance,
    ) -> DeviceId {
        let id = DeviceId(self.arrivals);
        self.arrivals += 1;
        self.devices.reserve_exact(1);
        self.devices.push(Device::new(id, secret, attendance));
        id
    }

    /// The seat that `client` would get as a newcomer. Without one it would watch.
    pub(crate) fn seat_for(&self, client: &Client) -> Result<Option<Seat>, Reason> {
        require(!self.has_banned(client), Reason::Banned)?;
        let is_host_seated = !self.seats_of(self.host).is_empty();
        if client.secret.is_none() {
            require(self.settings.suits_plain_clients() && is_host_seated, Reason::RoomFull)?;
        }
        let is_older = client.secret.is_none() || client.dialect == Dialect::Version1;
        require(!is_older || self.settings.suits_version_1(), Reason::UnsupportedVersion)?;
        let Some(seat) = self.free_seat() else {
            return require(!is_older && self.has_room_to_watch(), Reason::RoomFull).map(|()| None);
        };
        // Version 1 cannot tell of a host without a seat.
        require(!is_older || is_host_seated, Reason::UnsupportedVersion)?;
        if client.dialect == Dialect::Views {
            self.check_name(&client.identity.player(seat))?;
        }
        Ok(Some(seat))
    }

    pub(super) fn has_room_to_watch(&self) -> bool {
        self.settings.allows_watchers && self.watchers().len() < limits::WATCHERS
    }

    /// At a family table a name is a profile, which cannot play against itself.
    pub(super) fn check_name(&self, player: &Player) -> Result<(), Reason> {
        let name = player.name.key();
        let mut people = self.taken().iter().filter_map(|seat| self.person(seat));
        let is_taken = people.any(|person| person.player.name.key() == name);
        require(!is_taken || !self.settings.is_family_table, Reason::NameTaken)
    }

    fn has_banned(&self, client: &Client) -> bool {
        self.bans.iter().any(|ban| {
            ban.peer == Some(client.peer)
                || (ban.secret.is_some() && ban.secret == client.secret)
                || (ban.key.is_some() && ban.key == client.identity.key)
        })
    }

    /// Gives `client` back the seats that its secret holds, even from another connection: that one
    /// may be dead without our knowing yet.
    pub(crate) fn rejoin(&mut self, client: &Client) -> Result<(), Reason> {
        require(!self.closed, Reason::InvalidRoom)?;
        let Some(device) = self.device_with(client.secret) else {
            return Err(if self.has_banned(client) { Reason::Banned } else { Reason::SeatGone });
        };
        // A request that was held up on an abandoned connection must not unseat its successor.
        require(device.peer() < Some(client.peer), Reason::NotNow)?;
        let id = device.id;
        let fits_version_1 = self.seats_of(id).len() == 1
            && !self.seats_of(self.host).is_empty()
            && self.settings.suits_version_1();
        require(client.dialect != Dialect::Version1 || fits_version_1, Reason::UnsupportedVersion)?;
        self.release(id, Closure::Replaced);
        self.device_mut(id).into_iter().for_each(|device| device.connect(client));
        self.send_to(id, Reply::Joined);
        self.on_joined();
        Ok(())
    }

    fn on_joined(&mut self) {
        (self.idle, self.unannounced) = (Duration::ZERO, true);
        self.reconcile();
    }

    pub(super) fn sit(&mut self, by: DeviceId, player: Player) -> Result<(), Reason> {
        require(player.level().is_none(), Reason::InvalidCommand)?;
        require(self.stage() == Stage::Lobby, Reason::NotNow)?;
        let seat = self.free_seat().ok_or(Reason::RoomFull)?;
        self.check_name(&player)?;
        self.seats[seat.index()] = Some(Occupant::Person(Person::new(by, player, None)));
        self.unannounced = true;
        Ok(())
    }

    pub(super) fn stand(&mut self, by: DeviceId, seat: Seat) -> Result<(), Reason> {
        require(self.stage() == Stage::Lobby, Reason::NotNow)?;
        require(self.seats_of(by).contains(seat), Reason::InvalidSeat)?;
        if self.seats_of(by).len() == 1 && by == self.host {
            require(!self.devices.iter().any(Device::is_older), Reason::OlderClient)?;
        } else if self.seats_of(by).len() == 1 {
            require(self.has_room_to_watch(), Reason::NotNow)?;
        }
        self.seats[seat.index()] = None;
        self.unannounced = true;
        Ok(())
    }

    pub(super) fn remove(&mut self, by: DeviceId, seat: Seat) -> Result<(), Reason> {
        require(by == self.host, Reason::NotHost)?;
        require(
            self.taken().contains(seat) && !self.seats_of(by).contains(seat),
            Reason::InvalidSeat,
        )?;
        let has_others =
            |device: &&Device| self.series.is_none() && self.seats_of(device.id).len() > 1;
        if let Some(device) = self.device_at(seat).filter(|device| !has_others(device)) {
            let (id, ban) =
                (device.id, Ban { peer: device.peer(), secret: device.secret, key: device.key });
            // The family's phones are only making room.
            if !(device.is_phone() && self.settings.is_family_table) {
                self.bans.push_front(ban);
                self.bans.truncate(limits::REMOVED_PLAYERS);
            }
            self.depart(id, Closure::Removed);
        } else {
            require(self.series.is_none(), Reason::NotNow)?;
            self.seats[seat.index()] = None;
            self.unannounced = true;
        }
        Ok(())
    }

    /// Takes a device out of the room for good, with the people at it.
    pub(super) fn depart(&mut self, id: DeviceId, why: Closure) {
        let (seats, has_stand_ins) = (self.seats_of(id), self.settings.rules.has_stand_ins());
        // A host must not be able to win by removing the opponent.
        if !has_stand_ins && why != Closure::Removed && seats.len() == 1 {
            seats.iter().for_each(|seat| self.forfeit(seat));
        }
        if self.device(id).is_none() {
            return;
        }
        self.release(id, why);
        let successor = self.successor(Device::is_here).or_else(|| self.successor(|_| true));
        self.devices.retain(|device| device.id != id);
        let plays_on = has_stand_ins && self.series.is_some();
        let mut gone = Vec::new();
        for seat in seats.iter() {
            let Some(person) = self.person(seat) else { continue };
            gone.push(Reply::Left(seat, person.player.name.clone()));
            self.seats[seat.index()] = plays_on.then(|| Occupant::Computer(person.stand_in()));
        }
        if id == self.host {
            let Some(successor) = successor else { return self.close(Closure::HostLeft) };
            self.host = successor;
        }
        gone.iter().for_each(|left| self.broadcast(Some(&Reply::Exit), Some(left)));
        if !plays_on && !seats.is_empty() {
            self.end_series();
        }
        self.unannounced = true;
    }

    /// The next seated device after the host that passes `test`, if the room can outlive its host.
    pub(super) fn successor(&self, test: impl Fn(&Device) -> bool) -> Option<DeviceId> {
        let candidates = self.seats_where(|device| device.id != self.host && test(device));
        let host = self.seats_of(self.host).iter().next();
        let next = candidates.iter().find(|&seat| Some(seat) > host).or(candidates.iter().next());
        let outlives = self.settings.rules.has_stand_ins() && !self.policy.embedded;
        Some(self.person(next.filter(|_| outlives)?)?.device)
    }

    pub(super) fn close(&mut self, why: Closure) {
        self.devices_where(|_| true).into_iter().for_each(|id| self.release(id, why));
        self.devices.clear();
        self.seats.fill_with(|| None);
        (self.series, self.closed, self.unsaved) = (None, true, true);
    }

    /// Lets go of the device's connection, if there is one, and tells it why.
    fn release(&mut self, id: DeviceId, why: Closure) {
        let Some(device) = self.device_mut(id) else { return };
        device.feed = None;
        let (Some(peer), is_plain) = (device.peer(), device.is_plain()) else { return };
        match why {
            Closure::Exited if is_plain => {}
            _ if is_plain => self.send_to(id, Reply::Exit),
            _ => self.send_to(id, Reply::Closed(why)),
        }
        self.output.push(Output::Release(peer));
    }
}
