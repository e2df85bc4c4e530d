//! Dropped connections: grace periods, stand-ins, claimed wins and stopped clocks.

use std::time::Duration;

use crisscross_engine::Seat;

use super::{Attendance, PeerId, Person, Referee, require};
use crate::Stage;
use crate::protocol::{Closure, Reason};

const OVERDUE: Attendance = Attendance::Away { grace: Duration::ZERO, stood_in: false };

impl Referee {
    /// Notes that a connection has gone without `exit`.
    pub(crate) fn disconnect(&mut self, peer: PeerId) {
        let away = Attendance::Away { grace: self.policy.grace, stood_in: false };
        if let Some(person) = self.seat_of(peer).and_then(|seat| self.person_mut(seat)) {
            (person.attendance, person.feed) = (away, None);
            self.unannounced = true;
            self.reconcile();
        }
    }

    /// Notes whether a connection is missing its heartbeats. Its clock stops meanwhile, so that
    /// the seconds before we know that it has gone do not cost a time-out.
    pub(crate) fn set_quiet(&mut self, peer: PeerId, quiet: bool) {
        if let Some(person) = self.seat_of(peer).and_then(|seat| self.person_mut(seat)) {
            person.attendance = Attendance::Here { peer, quiet };
            self.reconcile();
        }
    }

    /// Whether nothing may happen: nobody is there to see it, or the app that hosts is not back.
    fn is_paused(&self) -> bool {
        let here = self.seats_where(Person::is_here);
        here.is_empty() || (self.policy.embedded && !here.contains(self.host))
    }

    /// Grace is for the sake of those who wait, but a server need not keep a deserted lobby.
    fn grace_runs(&self) -> bool {
        !self.is_paused() || (self.series.is_none() && !self.policy.embedded)
    }

    pub(super) fn use_up_grace(&mut self, elapsed: Duration) {
        if !self.grace_runs() {
            return;
        }
        let mut ran_out = false;
        for person in self.people_mut() {
            if let Attendance::Away { grace, .. } = &mut person.attendance {
                ran_out |= !grace.is_zero() && *grace <= elapsed;
                *grace = grace.saturating_sub(elapsed);
            }
        }
        self.unannounced |= ran_out;
    }

    pub(super) fn next_grace_end(&self) -> Option<Duration> {
        let grace = |seat| match self.person(seat)?.attendance {
            Attendance::Away { grace, .. } if !grace.is_zero() => Some(grace),
            _ => None,
        };
        self.taken().iter().filter_map(grace).min().filter(|_| self.grace_runs())
    }

    pub(super) fn handle_absences(&mut self) {
        for seat in self.seats_where(|person| person.is_plain() && !person.is_here()).iter() {
            self.depart(seat, Closure::Exited);
        }
        for seat in self.seats_where(|person| person.attendance == OVERDUE).iter() {
            if self.policy.embedded && seat == self.host {
                continue;
            }
            let unfinished = self.series.as_ref().is_some_and(|series| !series.table.is_finished());
            // A plain client could neither claim the win nor learn why nothing happens.
            let can_be_waited_for = unfinished && self.seats_where(Person::is_plain).is_empty();
            if self.settings.rules.has_stand_ins() && self.series.is_some() {
                self.bring_in_stand_in(seat);
            } else if !can_be_waited_for {
                self.depart(seat, Closure::Exited);
            }
        }
        if self.person(self.host).is_some_and(Person::is_stood_in)
            && let Some(successor) = self.successor(Person::is_here)
        {
            (self.host, self.unannounced) = (successor, true);
        }
    }

    fn bring_in_stand_in(&mut self, seat: Seat) {
        if let Some(Person { attendance: Attendance::Away { stood_in, .. }, .. }) =
            self.person_mut(seat)
        {
            *stood_in = true;
            self.unannounced = true;
        }
    }

    pub(super) fn stand_in(&mut self, by: Seat, seat: Seat) -> Result<(), Reason> {
        require(by == self.host, Reason::NotHost)?;
        require(self.view(by).can_stand_in(seat), Reason::NotNow)?;
        self.bring_in_stand_in(seat);
        Ok(())
    }

    pub(super) fn claim(&mut self, by: Seat) -> Result<(), Reason> {
        require(self.stage() == Stage::Playing && self.view(by).can_claim_win(), Reason::NotNow)?;
        if self.require_round_over().is_ok() {
            // Between two rounds of a series, it is the next one that the absent player gives up.
            self.next_round();
            self.publish_table();
        }
        self.depart(by.next(2), Closure::Exited);
        Ok(())
    }

    /// Makes the table's players, clocks and pause follow who is there.
    pub(super) fn sync_table(&mut self) {
        let held = self.seats_where(Person::is_unresponsive);
        let is_paused = self.is_paused();
        // A finished round keeps the players who finished it.
        let Some(series) = self.series.as_mut().filter(|series| series.is_running()) else {
            return;
        };
        let table = &mut series.table;
        for (seat, occupant) in table.setup().seats().iter().zip(self.seats.iter().flatten()) {
            let player = occupant.player_at_table();
            if *table.setup().player(seat) != player {
                self.unsaved |= table.swap(seat, player).is_ok();
            }
        }
        if self.settings.timer.is_some() {
            table.hold_clocks(held);
        }
        table.set_paused(is_paused);
    }
}
