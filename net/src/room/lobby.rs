//! Agreeing on a game, and starting it.

use crisscross_engine::{Level, Player, Seat, Seats};

use super::{Attendance, Device, DeviceId, Occupant, Referee, require};
use crate::protocol::{Closure, Reason, Start};
use crate::{Settings, Stage};

impl Referee {
    pub(super) fn set_ready(&mut self, by: DeviceId, ready: bool) -> Result<(), Reason> {
        require(self.stage() == Stage::Lobby, Reason::NotNow)?;
        if let Some(device) = self.device_mut(by).filter(|device| device.ready != ready) {
            device.ready = ready;
            self.unannounced = true;
        }
        Ok(())
    }

    fn require_host_in_lobby(&self, by: DeviceId) -> Result<(), Reason> {
        require(by == self.host, Reason::NotHost)?;
        require(self.stage() == Stage::Lobby, Reason::NotNow)
    }

    pub(super) fn configure(&mut self, by: DeviceId, settings: Settings) -> Result<(), Reason> {
        self.require_host_in_lobby(by)?;
        require(settings.seats >= self.taken().len(), Reason::TooFewSeats)?;
        let nobody_is_plain = self.seats_where(Device::is_plain).is_empty();
        require(nobody_is_plain || settings.suits_plain_clients(), Reason::ClassicOnly)?;
        let nobody_is_older = !self.devices.iter().any(Device::is_older);
        require(nobody_is_older || settings.suits_version_1(), Reason::OlderClient)?;
        if settings != self.settings {
            self.resize(settings.seats);
            self.settings = settings;
            self.devices.iter_mut().for_each(|device| device.ready = false);
        }
        if !self.settings.allows_watchers {
            self.watchers().into_iter().for_each(|id| self.depart(id, Closure::Removed));
        }
        Ok(())
    }

    /// Adds empty seats at the end, or takes the last empty ones away.
    fn resize(&mut self, count: usize) {
        while self.seats.len() > count
            && let Some(empty) = self.seats.iter().rposition(Option::is_none)
        {
            self.seats.remove(empty);
        }
        self.seats.resize_with(count, || None);
        self.settings.seats = count;
        self.unannounced = true;
    }

    pub(super) fn add_computer(&mut self, by: DeviceId, level: Level) -> Result<(), Reason> {
        self.require_host_in_lobby(by)?;
        let seat = self.free_seat().ok_or(Reason::RoomFull)?;
        self.seats[seat.index()] = Some(Occupant::Computer(Player::computer(level)));
        self.unannounced = true;
        Ok(())
    }

    pub(super) fn start(&mut self, by: DeviceId) -> Result<(), Reason> {
        self.require_host_in_lobby(by)?;
        require(self.view(by).can_start(), Reason::NotReady)?;
        self.resize(self.taken().len());
        self.begin_series(Seat::FIRST);
        Ok(())
    }

    /// A plain host's start. It cannot see ready ticks, so it is not held to them.
    pub(super) fn start_classic(&mut self, by: DeviceId, start: Start) -> Result<(), Reason> {
        require(by == self.host, Reason::NotHost)?;
        require(self.device(by).is_some_and(Device::is_plain), Reason::InvalidCommand)?;
        require(self.stage() != Stage::Playing, Reason::NotNow)?;
        require(self.free_seat().is_none(), Reason::NotReady)?;
        self.settings.rules = start.rules();
        let own = self.view(by).you;
        self.begin_series(if start.receiver_first { own.next(2) } else { own });
        Ok(())
    }

    pub(super) fn back_to_lobby(&mut self, by: DeviceId) -> Result<(), Reason> {
        require(by == self.host, Reason::NotHost)?;
        self.require_round_over()?;
        // A plain client has no word for a lobby. It waits for a rematch, or for `exit`.
        require(self.seats_where(Device::is_plain).is_empty(), Reason::NotNow)?;
        self.end_series();
        Ok(())
    }

    /// A record is told once, on arriving, so the room keeps it up to date for its lobby.
    fn add_to_records(&mut self, rounds: &[Seats]) {
        for seat in Seats::all(self.seats.len()).iter() {
            let record = self.person_mut(seat).and_then(|person| person.record.as_mut());
            let Some(record) = record else { continue };
            for winners in rounds {
                let count = match (winners.contains(seat), winners.len()) {
                    (true, 1) => &mut record.wins,
                    (true, _) | (_, 0) => &mut record.draws,
                    (false, _) => &mut record.losses,
                };
                *count = count.saturating_add(1);
            }
        }
    }

    pub(super) fn end_series(&mut self) {
        if let Some(series) = self.series.take() {
            self.add_to_records(&series.rounds());
            self.clear_resignations();
            for device in &mut self.devices {
                (device.ready, device.voted, device.feed) = (false, false, None);
                if let Attendance::Away { stood_in, .. } = &mut device.attendance {
                    *stood_in = false;
                }
            }
            if self.settings.is_family_table {
                // The seats that the start took away are for whoever has come home since.
                self.resize(*self.settings.rules.seat_counts().end());
            }
            self.unannounced = true;
        }
    }
}
