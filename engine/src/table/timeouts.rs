//! Which decisions of a round the clock made.

use std::collections::BTreeSet;

use crate::Seat;

#[derive(Debug, Default)]
pub(super) struct Timeouts {
    /// As [`Snapshot::timeouts`](super::Snapshot::timeouts), but with those that redo can bring back.
    decisions: BTreeSet<(usize, Seat)>,
    /// The seat whose next step is the clock's.
    late: Option<Seat>,
}

impl Timeouts {
    pub(super) fn on_timeout(&mut self, decision: usize, seat: Seat) {
        self.decisions.insert((decision, seat));
        self.late = Some(seat);
    }

    /// After an undo, a step replaces whatever the clock had done from there on.
    pub(super) fn on_step(&mut self, decision: usize, seat: Seat) {
        self.decisions.split_off(&(decision + 1, Seat::FIRST));
        if self.late.take() != Some(seat) {
            self.decisions.remove(&(decision, seat));
        }
    }

    pub(super) fn up_to(&self, decision: usize) -> BTreeSet<(usize, Seat)> {
        self.decisions.range(..(decision + 1, Seat::FIRST)).copied().collect()
    }
}
