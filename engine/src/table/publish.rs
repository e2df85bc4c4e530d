//! Telling subscribers about the table.

use std::sync::Arc;

use tokio::sync::mpsc;

use super::{Change, Event, Events, Snapshot, Table, Viewer};
use crate::{Save, Seat, Seats};

impl Table {
    /// The table as `viewer` may see it now.
    pub fn snapshot(&self, viewer: Viewer) -> Snapshot {
        let yours = match viewer {
            Viewer::Humans => self.setup.humans(),
            Viewer::Seat(seat) => seat.into(),
        };
        let can_seek = self.forfeited.is_none();
        Snapshot {
            id: self.id,
            revision: self.revision,
            setup: self.setup.clone(),
            position: self.position().game().seen_by(yours),
            winners: self.winners(),
            forfeited: self.forfeited,
            tally: self.tally(),
            yours,
            can_undo: can_seek && self.timeline.previous(self.undo_stops()).is_some(),
            can_redo: can_seek && self.timeline.next(self.undo_stops()).is_some(),
            paused: self.paused,
            clocks: std::array::from_fn(|index| self.clock(Seat::new(index)?)),
            certainty: self.certainty,
            roll: self.roll_clock(),
            hints: std::array::from_fn(|index| {
                self.hint(Seat::new(index).filter(|&seat| yours.contains(seat))?)
            }),
            is_assisted: self.assistance.was_used,
            is_guided: self.assistance.is_guided,
            timeouts: self.timeouts.up_to(self.position().decision()),
        }
    }

    /// Every event from now on, beginning with the current state.
    pub fn subscribe(&mut self, viewer: Viewer) -> Events {
        let (sender, events) = mpsc::unbounded_channel();
        // The receiver is right here, so the send cannot fail.
        let _ = sender.send(Event::new(Change::Current, Arc::new(self.snapshot(viewer))));
        self.subscribers.push((viewer, sender));
        events
    }

    /// Hands `listener` a save now, after every change, and each second that a clock runs.
    /// It is called on the table's thread, so it should only pass the save on.
    pub fn subscribe_to_saves(&mut self, mut listener: impl FnMut(Save) + Send + Sync + 'static) {
        listener(self.save());
        self.save_listeners.push(Box::new(listener));
    }

    pub(super) fn announce(&mut self, changes: &[Change]) {
        self.revision += 1;
        self.publish(changes, |_| true);
        self.publish_save();
    }

    pub(super) fn publish(&mut self, changes: &[Change], concerns: impl Fn(Seats) -> bool) {
        self.subscribers.retain(|(_, sender)| !sender.is_closed());
        for (viewer, sender) in &self.subscribers {
            let snapshot = Arc::new(self.snapshot(*viewer));
            for change in changes.iter().filter(|_| concerns(snapshot.yours)) {
                // A subscriber that has just left is dropped the next time round.
                let _ = sender.send(Event::new(change.clone(), Arc::clone(&snapshot)));
            }
        }
    }

    pub(super) fn publish_save(&mut self) {
        for index in 0..self.save_listeners.len() {
            let save = self.save();
            self.save_listeners[index](save);
        }
    }
}
