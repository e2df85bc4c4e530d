//! What a room's owner has to do for a round that has ended: store it before anybody is told, and
//! keep it for those who did not see it.

use crisscross_engine::Viewer;

use super::{Device, Referee};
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
        let Some(series) = &mut self.series else { return };
        if series.is_running() {
            series.missed_by = None;
            return;
        }
        if series.missed_by.is_none() {
            (self.has_new_result, self.unsaved) = (true, true);
        }
        let mut noted = series.missed_by.take().unwrap_or_default();
        // The table may go at once, before a connection that has just died can be noticed.
        let is_forfeited = series.table.snapshot(Viewer::Humans).forfeited.is_some();
        let people = series.table.setup().humans();
        // The host's app stores the room before it hears the result, and may be killed between.
        let is_storing = |device: &Device| self.policy.embedded && device.id == self.host;
        let may_miss = |device: &Device| {
            // What a stand-in finished is not its player's result.
            let has_played = !self.seats_of(device.id).and(people).is_empty();
            is_storing(device) || (has_played && (is_forfeited || device.is_unresponsive()))
        };
        for id in self.devices_where(|device| may_miss(device) && !noted.contains(&device.id)) {
            let secret = self.device(id).and_then(|device| device.secret);
            let missed = secret.zip(self.whole_round(self.playing_seats(id)));
            self.missed.extend(missed.map(|(secret, round)| Missed { secret, round }));
            noted.push(id);
        }
        if let Some(series) = &mut self.series {
            series.missed_by = Some(noted);
        }
    }
}
