//! Turning what the table tells each device into frames.
//!
//! Each device has its own subscription, so a hidden choice never comes near another's frames.

use std::sync::Arc;

use crisscross_engine::{Change, Event, Events, Seat, Seats, Snapshot, Step, Viewer};

use super::{Output, Referee, Series};
use crate::limits;
use crate::protocol::{Closure, Header, Outcome, Reply, Round, State, Status, TurnId};

/// One connection's subscription to the table, and what it has been told so far.
#[derive(Debug)]
pub(super) struct Feed {
    events: Events,
    header: Option<Header>,
    steps: Vec<Step>,
}

impl Series {
    pub(super) fn header(&self, snapshot: &Snapshot) -> Header {
        let rounds = snapshot.tally.rounds();
        let before_this = &rounds[..rounds.len() - usize::from(snapshot.winners.is_some())];
        Header {
            id: snapshot.id,
            you: snapshot.yours.iter().next().unwrap_or_default(),
            yours: snapshot.yours,
            is_assisted: snapshot.is_assisted,
            starter: self.table.starter(),
            earlier: [&self.earlier, before_this].concat(),
            setup: snapshot.setup.clone(),
        }
    }
}

impl Feed {
    /// The waiting events, with those that share a snapshot together. Refusals are left out,
    /// because `decline` has said so already.
    fn drain(&mut self) -> Vec<(Arc<Snapshot>, Vec<Change>)> {
        let mut batches: Vec<(Arc<Snapshot>, Vec<Change>)> = Vec::new();
        while let Ok(Event { change, snapshot, .. }) = self.events.try_recv() {
            match batches.last_mut() {
                _ if matches!(change, Change::Refused(_)) => {}
                Some((last, changes)) if Arc::ptr_eq(last, &snapshot) => changes.push(change),
                _ => batches.push((snapshot, vec![change])),
            }
        }
        batches
    }

    /// How many of the steps sent so far still stand, and what follows them. `None` if all is the same.
    fn new_steps(&mut self, snapshot: &Snapshot) -> Option<(usize, Vec<Step>)> {
        let steps = snapshot.position.steps();
        let kept = steps.iter().zip(&self.steps).take_while(|(new, old)| new == old).count();
        let new_steps = (steps != self.steps).then(|| (kept, steps[kept..].to_vec()));
        self.steps = steps;
        new_steps
    }

    fn plain_frames(&mut self, snapshot: &Snapshot, changes: &[Change]) -> Vec<Reply> {
        let (_, steps) = self.new_steps(snapshot).unwrap_or_default();
        let marks = steps.into_iter().filter_map(|step| match step {
            Step::Mark(seat, cell) if !snapshot.yours.contains(seat) => Some(Reply::Turn(cell)),
            _ => None,
        });
        let end = changes.iter().filter_map(|change| match *change {
            // To a plain client, an opponent who gives up has simply left, unless the room says more.
            _ if snapshot.forfeited.is_some() => None,
            Change::GameOver(Seats::NONE) => Some(Outcome::Draw),
            Change::GameOver(winners) if winners == snapshot.yours => Some(Outcome::Win),
            Change::GameOver(_) => Some(Outcome::Lose),
            _ => None,
        });
        marks.chain(end.map(Reply::End)).collect()
    }

    fn frames(
        &mut self,
        header: Header,
        round: u32,
        snapshot: &Snapshot,
        changes: Vec<Change>,
    ) -> Vec<Reply> {
        let mut frames = Vec::new();
        if self.header.as_ref() != Some(&header) {
            self.header = Some(header.clone());
            frames.push(Reply::Table(header));
        }
        if changes.contains(&Change::Current) && !snapshot.timeouts.is_empty() {
            frames.push(Reply::Timeouts(snapshot.timeouts.iter().copied().collect()));
        }
        let new_steps = self.new_steps(snapshot);
        // Even that someone has pencilled in a choice is their own business.
        if frames.is_empty() && new_steps.is_none() && changes == [Change::BoardChanged] {
            return frames;
        }
        let (kept, steps) = new_steps.unwrap_or((self.steps.len(), Vec::new()));
        frames.push(Reply::State(State { kept, ..state(round, snapshot, changes, steps) }));
        frames
    }
}

/// The `state` for a receiver who keeps none of the steps that it has.
fn state(round: u32, snapshot: &Snapshot, changes: Vec<Change>, steps: Vec<Step>) -> State {
    State {
        turn: TurnId { round, decision: snapshot.position.decision() },
        waiting: snapshot.waiting(),
        status: match (snapshot.forfeited, snapshot.winners) {
            (Some(seat), _) => Status::Forfeited(seat),
            (None, Some(winners)) => Status::Over(winners),
            (None, None) if snapshot.paused => Status::Paused,
            (None, None) => Status::Playing,
        },
        changes,
        clocks: snapshot.clocks[..snapshot.setup.players().len()].to_vec(),
        roll: snapshot.roll,
        kept: 0,
        steps,
    }
}

impl Referee {
    /// Subscribes everyone who is here and new to the table.
    pub(super) fn open_feeds(&mut self) {
        for id in self.devices_where(|device| device.is_here() && device.feed.is_none()) {
            let viewer = Viewer::Seats(self.playing_seats(id));
            let Some(series) = &mut self.series else { return };
            let events = series.table.subscribe(viewer);
            if let Some(device) = self.device_mut(id) {
                device.feed = Some(Box::new(Feed { events, header: None, steps: Vec::new() }));
            }
        }
    }

    /// Passes on what the table has said. It must be called before the round or table changes.
    pub(super) fn publish_table(&mut self) {
        self.track_result();
        let Some(series) = &self.series else { return };
        let mut revision = 0;
        for device in &mut self.devices {
            let (is_plain, is_phone) = (device.is_plain(), device.is_phone());
            let is_older = device.is_older();
            let (Some(peer), Some(feed)) = (device.peer(), &mut device.feed) else { continue };
            for (snapshot, changes) in feed.drain() {
                (revision, self.unsaved) = (snapshot.revision, true);
                let frames = if is_plain {
                    feed.plain_frames(&snapshot, &changes)
                } else {
                    let mut header = series.header(&snapshot);
                    // It may have been away while a move was taken back.
                    header.is_assisted &= !is_older;
                    feed.frames(header, self.round, &snapshot, changes)
                };
                if is_phone {
                    device.needs_view |= !frames.is_empty();
                } else {
                    self.output.extend(frames.into_iter().map(|frame| Output::Send(peer, frame)));
                }
            }
        }
        if revision > limits::TABLE_CHANGES {
            self.close(Closure::TooLong);
        }
    }

    /// All of the round, as `seats` may see it.
    pub(super) fn whole_round(&self, seats: Seats) -> Option<Round> {
        let series = self.series.as_ref().filter(|_| self.taken().and(seats) == seats)?;
        let snapshot = series.table.snapshot(Viewer::Seats(seats));
        Some(Round {
            header: series.header(&snapshot),
            timeouts: snapshot.timeouts.iter().copied().collect(),
            state: state(self.round, &snapshot, vec![Change::Current], snapshot.position.steps()),
        })
    }

    /// The table as the client in `seat` should have it.
    pub(crate) fn snapshot(&self, seat: Seat) -> Option<Snapshot> {
        let series = self.series.as_ref()?;
        let mut snapshot = series.table.snapshot(Viewer::Seat(seat));
        snapshot.tally = series.header(&snapshot).tally(snapshot.winners);
        (snapshot.can_undo, snapshot.can_redo) = (false, false);
        Some(snapshot)
    }
}
