//! Finding seats, people and devices in a room.

use crisscross_engine::{Player, Seat, Seats};

use super::{Device, DeviceId, Occupant, PeerId, Person, Referee};
use crate::Secret;

impl Referee {
    pub(super) fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        self.seats.get(seat.index())?.as_ref()
    }

    pub(super) fn person(&self, seat: Seat) -> Option<&Person> {
        match self.occupant(seat)? {
            Occupant::Person(person) => Some(person),
            Occupant::Computer(_) => None,
        }
    }

    pub(super) fn person_mut(&mut self, seat: Seat) -> Option<&mut Person> {
        self.seats.get_mut(seat.index())?.as_mut()?.person_mut()
    }

    /// Who plays each seat just now: a stand-in for those who are stood in for or have resigned.
    pub(super) fn players_at_table(&self) -> Vec<Player> {
        let is_stood_in =
            |person: &Person| self.device(person.device).is_some_and(Device::is_stood_in);
        let player = |occupant: &Occupant| match occupant {
            Occupant::Person(it) if it.has_resigned || is_stood_in(it) => it.stand_in(),
            Occupant::Person(Person { player, .. }) | Occupant::Computer(player) => player.clone(),
        };
        self.seats.iter().flatten().map(player).collect()
    }

    pub(super) fn taken(&self) -> Seats {
        Seats::all(self.seats.len()).iter().filter(|&seat| self.occupant(seat).is_some()).collect()
    }

    pub(super) fn free_seat(&self) -> Option<Seat> {
        Seat::new(self.seats.iter().position(Option::is_none)?)
    }

    pub(super) fn device(&self, id: DeviceId) -> Option<&Device> {
        self.devices.iter().find(|device| device.id == id)
    }

    pub(super) fn device_mut(&mut self, id: DeviceId) -> Option<&mut Device> {
        self.devices.iter_mut().find(|device| device.id == id)
    }

    pub(super) fn device_at(&self, seat: Seat) -> Option<&Device> {
        self.device(self.person(seat)?.device)
    }

    pub(super) fn device_on(&self, peer: PeerId) -> Option<DeviceId> {
        Some(self.devices.iter().find(|device| device.peer() == Some(peer))?.id)
    }

    pub(super) fn device_with(&self, secret: Option<Secret>) -> Option<&Device> {
        self.devices.iter().find(|device| secret.is_some() && device.secret == secret)
    }

    #[cfg(feature = "internet")]
    pub(crate) fn knows(&self, secret: Secret) -> bool {
        self.device_with(Some(secret)).is_some()
    }

    pub(super) fn devices_where(&self, test: impl Fn(&Device) -> bool) -> Vec<DeviceId> {
        self.devices.iter().filter(|device| test(device)).map(|device| device.id).collect()
    }

    pub(super) fn is_watcher(&self, device: &Device) -> bool {
        device.id != self.host && self.seats_of(device.id).is_empty()
    }

    pub(super) fn watchers(&self) -> Vec<DeviceId> {
        self.devices_where(|device| self.is_watcher(device))
    }

    /// The seats of the devices that pass `test`.
    pub(super) fn seats_where(&self, test: impl Fn(&Device) -> bool) -> Seats {
        self.taken().iter().filter(|&seat| self.device_at(seat).is_some_and(&test)).collect()
    }

    pub(super) fn seats_of(&self, id: DeviceId) -> Seats {
        self.seats_where(|device| device.id == id)
    }

    /// The seats that a device moves for.
    pub(super) fn playing_seats(&self, id: DeviceId) -> Seats {
        let plays = |&seat: &Seat| self.person(seat).is_some_and(|person| !person.has_resigned);
        self.seats_of(id).iter().filter(plays).collect()
    }
}
