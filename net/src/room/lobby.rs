//! Agreeing on a game, and starting it.

use crisscross_engine::{Level, Player, Seat, Seats};

use super::{Attendance, Occupant, Person, Referee, require};
use crate::protocol::{Reason, Start};
use crate::{Settings, Stage};

impl Referee {
    pub(super) fn set_ready(&mut self, seat: Seat, ready: bool) -> Result<(), Reason> {
        require(self.stage() == Stage::Lobby, Reason::NotNow)?;
        if let Some(person) = self.person_mut(seat).filter(|person| person.ready != ready) {
            person.ready = ready;
            self.unannounced = true;
        }
        Ok(())
    }

    fn require_host_in_lobby(&self, seat: Seat) -> Result<(), Reason> {
        require(seat == self.host, Reason::NotHost)?;
        require(self.stage() == Stage::Lobby, Reason::NotNow)
    }

    pub(super) fn configure(&mut self, by: Seat, settings: Settings) -> Result<(), Reason> {
        self.require_host_in_lobby(by)?;
        require(settings.seats >= self.taken().len(), Reason::TooFewSeats)?;
        let nobody_is_plain = self.seats_where(Person::is_plain).is_empty();
        require(nobody_is_plain || settings.suits_plain_clients(), Reason::ClassicOnly)?;
        if settings != self.settings {
            self.resize(settings.seats);
            self.settings = settings;
            self.people_mut().for_each(|person| person.ready = false);
        }
        Ok(())
    }

    /// Adds empty seats at the end, or takes the last empty ones away.
    fn resize(&mut self, count: usize) {
        while self.seats.len() > count
            && let Some(empty) = self.seats.iter().rposition(Option::is_none)
        {
            self.seats.remove(empty);
            if empty < self.host.index() {
                self.host = Seat::new(self.host.index() - 1).unwrap_or_default();
            }
        }
        self.seats.resize_with(count, || None);
        self.settings.seats = count;
        self.unannounced = true;
    }

    pub(super) fn add_computer(&mut self, by: Seat, level: Level) -> Result<(), Reason> {
        self.require_host_in_lobby(by)?;
        let seat = self.free_seat().ok_or(Reason::RoomFull)?;
        self.seats[seat.index()] = Some(Occupant::Computer(Player::computer(level)));
        self.unannounced = true;
        Ok(())
    }

    pub(super) fn start(&mut self, by: Seat) -> Result<(), Reason> {
        self.require_host_in_lobby(by)?;
        require(self.view(by).can_start(), Reason::NotReady)?;
        self.resize(self.taken().len());
        self.begin_series(Seat::FIRST);
        Ok(())
    }

    /// A plain host's start. It cannot see ready ticks, so it is not held to them.
    pub(super) fn start_classic(&mut self, by: Seat, start: Start) -> Result<(), Reason> {
        require(by == self.host, Reason::NotHost)?;
        require(self.person(by).is_some_and(Person::is_plain), Reason::InvalidCommand)?;
        require(self.stage() != Stage::Playing, Reason::NotNow)?;
        require(self.free_seat().is_none(), Reason::NotReady)?;
        self.settings.rules = start.rules();
        self.begin_series(if start.receiver_first { by.next(2) } else { by });
        Ok(())
    }

    pub(super) fn back_to_lobby(&mut self, by: Seat) -> Result<(), Reason> {
        require(by == self.host, Reason::NotHost)?;
        self.require_round_over()?;
        // A plain client has no word for a lobby. It waits for a rematch, or for `exit`.
        require(self.seats_where(Person::is_plain).is_empty(), Reason::NotNow)?;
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
            for person in self.people_mut() {
                (person.ready, person.voted, person.feed) = (false, false, None);
                if let Attendance::Away { stood_in, .. } = &mut person.attendance {
                    *stood_in = false;
                }
            }
            self.unannounced = true;
        }
    }
}
