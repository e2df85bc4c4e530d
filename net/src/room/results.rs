//! What a room's owner has to do for a round that has ended: store it before anybody is told, and
//! keep it for those who did not see it.

use crisscross_engine::{Seats, Viewer};

use super::{Person, Referee};
use crate::Secret;
use crate::protocol::Round;

/// A finished round that the holder of this secret may not have seen.
#[derive(Debug)]
pub(crate) struct Missed {
    pub(crate) secret: Secret,
    pub(crate) round: Round,
}

impl Referee {
    /// Whether the output that is waiting tells a result that a restart could take back.
    pub(crate) fn take_new_result(&mut self) -> bool {
        std::mem::take(&mut self.has_new_result) && self.can_be_reopened()
    }

    pub(crate) fn take_missed(&mut self) -> Vec<Missed> {
        std::mem::take(&mut self.missed)
    }

    pub(super) fn track_result(&mut self) {
        let mut absent = self.seats_where(Person::is_unresponsive);
        if self.policy.embedded {
            // The host's app stores the room before it hears the result, and may be killed between.
            absent = absent.with(self.host);
        }
        let Some(series) = &mut self.series else { return };
        if series.is_running() {
            series.missed_by = None;
            return;
        }
        if series.missed_by.is_none() {
            (self.has_new_result, self.unsaved) = (true, true);
        }
        if series.table.snapshot(Viewer::Humans).forfeited.is_some() {
            // The table goes at once, before a connection that has just died can be noticed.
            absent = Seats::all(self.seats.len());
        }
        // What a stand-in finished is not its player's result.
        let absent = absent.and(series.table.setup().humans());
        let noted = series.missed_by.unwrap_or(Seats::NONE);
        series.missed_by = Some(noted.iter().chain(absent.iter()).collect());
        for seat in absent.iter().filter(|&seat| !noted.contains(seat)) {
            let secret = self.person(seat).and_then(|person| person.secret);
            let missed = secret.zip(self.whole_round(seat));
            self.missed.extend(missed.map(|(secret, round)| Missed { secret, round }));
        }
    }
}
