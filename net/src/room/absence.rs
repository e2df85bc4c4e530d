//! Dropped connections: grace periods, stand-ins, claimed wins and stopped clocks.

use std::time::Duration;

use crisscross_engine::Seat;

use super::{Attendance, Device, DeviceId, PeerId, Referee, require};
use crate::protocol::{Closure, Reason};

const OVERDUE: Attendance = Attendance::Away { grace: Duration::ZERO, stood_in: false };

impl Referee {
    /// Notes that a connection has gone without `exit`.
    pub(crate) fn disconnect(&mut self, peer: PeerId) {
        let away = Attendance::Away { grace: self.policy.grace, stood_in: false };
        if let Some(device) = self.device_on(peer).and_then(|id| self.device_mut(id)) {
            (device.attendance, device.feed) = (away, None);
            self.unannounced = true;
            self.reconcile();
        }
    }

    /// Notes whether a connection is missing its heartbeats. Its clock stops meanwhile, so that
    /// the seconds before we know that it has gone do not cost a time-out.
    pub(crate) fn set_quiet(&mut self, peer: PeerId, quiet: bool) {
        if let Some(device) = self.device_on(peer).and_then(|id| self.device_mut(id)) {
            device.attendance = Attendance::Here { peer, quiet };
            self.reconcile();
        }
    }

    /// Whether nothing may happen: nobody is there to see it, or the app that hosts is not back.
    fn is_paused(&self) -> bool {
        let is_host_here = self.device(self.host).is_some_and(Device::is_here);
        !is_host_here && (self.policy.embedded || self.seats_where(Device::is_here).is_empty())
    }

    /// Grace is for the sake of those who wait, but a server need not keep a deserted lobby.
    fn grace_runs(&self) -> bool {
        let is_waited_for = !self.is_paused() || (self.series.is_none() && !self.policy.embedded);
        is_waited_for && !self.settings.waits_for_absent(self.stage())
    }

    pub(super) fn use_up_grace(&mut self, elapsed: Duration) {
        if !self.grace_runs() {
            return;
        }
        for device in &mut self.devices {
            if let Attendance::Away { grace, .. } = &mut device.attendance {
                self.unannounced |= !grace.is_zero() && *grace <= elapsed;
                *grace = grace.saturating_sub(elapsed);
            }
        }
    }

    pub(super) fn next_grace_end(&self) -> Option<Duration> {
        let grace = |device: &Device| match device.attendance {
            Attendance::Away { grace, .. } if !grace.is_zero() => Some(grace),
            _ => None,
        };
        self.devices.iter().filter_map(grace).min().filter(|_| self.grace_runs())
    }

    pub(super) fn handle_absences(&mut self) {
        // A plain client cannot come back, and a watcher has no seat to keep.
        for id in self.devices_where(|it| !it.is_here() && (it.is_plain() || self.is_watcher(it))) {
            self.depart(id, Closure::Exited);
        }
        for id in self.devices_where(|device| device.attendance == OVERDUE) {
            if self.policy.embedded && id == self.host {
                continue;
            }
            let unfinished = self.series.as_ref().is_some_and(|series| !series.table.is_finished());
            // A plain client could neither claim the win nor learn why nothing happens.
            let can_be_waited_for = unfinished && self.seats_where(Device::is_plain).is_empty();
            if self.settings.rules.has_stand_ins() && self.series.is_some() {
                self.bring_in_stand_in(id);
            } else if !can_be_waited_for {
                self.depart(id, Closure::Exited);
            }
        }
        if self.device(self.host).is_some_and(Device::is_stood_in)
            && let Some(successor) = self.successor(Device::is_here)
        {
            (self.host, self.unannounced) = (successor, true);
        }
    }

    fn bring_in_stand_in(&mut self, id: DeviceId) {
        if let Some(Device { attendance: Attendance::Away { stood_in, .. }, .. }) =
            self.device_mut(id)
        {
            *stood_in = true;
            self.unannounced = true;
        }
    }

    pub(super) fn stand_in(&mut self, by: DeviceId, seat: Seat) -> Result<(), Reason> {
        require(by == self.host, Reason::NotHost)?;
        let absent = self.person(seat).filter(|_| self.view(by).can_stand_in(seat));
        self.bring_in_stand_in(absent.ok_or(Reason::NotNow)?.device);
        Ok(())
    }

    pub(super) fn claim(&mut self, by: DeviceId) -> Result<(), Reason> {
        let room = self.view(by);
        let absent = self.person(room.you.next(2)).filter(|_| room.can_claim_win());
        let absent = absent.ok_or(Reason::NotNow)?.device;
        if self.require_round_over().is_ok() {
            // Between two rounds of a series, it is the next one that the absent player gives up.
            self.next_round();
            self.publish_table();
        }
        self.depart(absent, Closure::Exited);
        Ok(())
    }

    /// Makes the table's players, clocks and pause follow who is there.
    pub(super) fn sync_table(&mut self) {
        let held = self.seats_where(Device::is_unresponsive);
        let is_paused = self.is_paused();
        let players = self.players_at_table();
        // A finished round keeps the players who finished it.
        let Some(series) = self.series.as_mut().filter(|series| series.is_running()) else {
            return;
        };
        let table = &mut series.table;
        for (seat, player) in table.setup().seats().iter().zip(players) {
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
