//! A client's copy of the round, rebuilt through the rules so that a server can tell it nothing
//! impossible.

use std::collections::BTreeSet;

use crisscross_engine::{Change, Position, Seat, Seats, Snapshot, Step, Tally};

use super::{Header, Round, State, Status, TurnId};
use crate::limits;

/// Turns `table` and `state` frames into checked snapshots.
#[derive(Debug, Default)]
pub struct Mirror {
    header: Option<Header>,
    steps: Vec<Step>,
    /// Where `steps` lead, unless they have to be replayed.
    position: Option<Position>,
    round: u32,
    timeouts: BTreeSet<(usize, Seat)>,
    /// From a `timeouts` frame, for the next `state`.
    stated_timeouts: Option<Vec<(usize, Seat)>>,
}

/// What the server said breaks the rules, or does not fit what it said before.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the server described an impossible game")]
#[non_exhaustive]
pub struct Contradiction;

impl Mirror {
    /// Takes a `table` frame.
    pub fn set_header(&mut self, header: Header) {
        self.header = Some(header);
        self.position = None;
    }

    /// Takes a `timeouts` frame.
    pub fn set_timeouts(&mut self, timeouts: Vec<(usize, Seat)>) {
        self.stated_timeouts = Some(timeouts);
    }

    /// Takes a `state` frame, and gives the table after it.
    ///
    /// # Errors
    /// If no game could be in that state.
    pub fn advance(&mut self, state: &State) -> Result<Snapshot, Contradiction> {
        let position = self.replay(state).ok_or(Contradiction)?;
        let snapshot = self.header.as_ref().and_then(|header| snapshot(header, state, position));
        let mut snapshot = snapshot.filter(|it| agrees(state, it)).ok_or(Contradiction)?;
        self.follow_timeouts(state, snapshot.setup.seats());
        snapshot.timeouts.clone_from(&self.timeouts);
        Ok(snapshot)
    }

    /// The round as it stands after `state`, which must be the latest frame that was taken.
    pub(crate) fn round(&self, state: &State) -> Option<Round> {
        let (changes, steps) = (vec![Change::Current], self.steps.clone());
        Some(Round {
            header: self.header.clone()?,
            timeouts: self.timeouts.iter().copied().collect(),
            state: State { changes, kept: 0, steps, ..state.clone() },
        })
    }

    fn follow_timeouts(&mut self, state: &State, seats: Seats) {
        let TurnId { round, decision } = state.turn;
        if std::mem::replace(&mut self.round, round) != round {
            self.timeouts.clear();
        }
        if state.changes.contains(&Change::Current) {
            // A room that has restarted may be asking for an earlier decision again.
            self.timeouts.retain(|&(at, seat)| {
                at < decision || (at == decision && !state.waiting.contains(seat))
            });
        }
        if let Some(stated) = self.stated_timeouts.take() {
            let is_possible = |&(at, seat): &(usize, Seat)| at <= decision && seats.contains(seat);
            self.timeouts = stated.into_iter().filter(is_possible).collect();
        }
        self.timeouts.extend(state.changes.iter().filter_map(|change| match *change {
            Change::TimedOut(seat) => Some((decision, seat)),
            _ => None,
        }));
    }

    fn replay(&mut self, state: &State) -> Option<Position> {
        let Header { setup, starter, .. } = self.header.as_ref()?;
        let length = state.kept.saturating_add(state.steps.len());
        if state.kept > self.steps.len() || length as u64 > 2 * limits::TABLE_CHANGES {
            return None;
        }
        let (mut position, applied) = match self.position.take() {
            Some(position) if state.kept == self.steps.len() => (position, state.kept),
            _ => (Position::start(setup.rules(), setup.players().len(), *starter), 0),
        };
        self.steps.truncate(state.kept);
        self.steps.extend(&state.steps);
        self.steps[applied..].iter().try_for_each(|&step| position.apply(step)).ok()?;
        self.position = Some(position.clone());
        Some(position)
    }
}

fn snapshot(header: &Header, state: &State, position: Position) -> Option<Snapshot> {
    let mut snapshot = Snapshot::new(header.id, header.setup.clone(), position);
    let seats = header.setup.seats();
    match (state.status, snapshot.winners) {
        (Status::Playing, None) => {}
        (Status::Paused, None) => snapshot.paused = true,
        (Status::Over(claimed), Some(winners)) if claimed == winners => {}
        (Status::Over(Seats::NONE), None) if !header.setup.rules().is_scored() => {
            snapshot.winners = Some(Seats::NONE);
        }
        (Status::Forfeited(seat), None) if seats.contains(seat) => {
            (snapshot.forfeited, snapshot.winners) = (Some(seat), Some(seats.without(seat)));
        }
        _ => return None,
    }
    snapshot.tally = header.tally(snapshot.winners);
    (snapshot.yours, snapshot.is_assisted) = (header.yours, header.is_assisted);
    snapshot.roll = state.roll;
    let clocks = Some(&state.clocks).filter(|clocks| clocks.len() == seats.len())?;
    snapshot.clocks[..clocks.len()].copy_from_slice(clocks);
    Some(snapshot)
}

/// Whether what the frame spells out for simple bots is what the rules make of its steps.
fn agrees(state: &State, snapshot: &Snapshot) -> bool {
    let fits = |change: &Change| match *change {
        Change::Turn(seats) => seats == snapshot.waiting(),
        Change::GameOver(winners) => Some(winners) == snapshot.winners,
        Change::TimedOut(seat) => snapshot.waiting().contains(seat),
        _ => true,
    };
    state.waiting == snapshot.waiting()
        && state.turn.decision == snapshot.position.decision()
        && (1..=Seat::LIMIT).contains(&state.changes.len())
        && state.changes.iter().all(fits)
}

impl Header {
    /// The tally of the earlier rounds, and of this one if it has `winners`.
    pub(crate) fn tally(&self, winners: Option<Seats>) -> Tally {
        let mut tally = Tally::new(self.setup.best_of());
        self.earlier.iter().copied().chain(winners).for_each(|round| tally.record(round));
        if winners.is_none() {
            tally.begin_round();
        }
        tally
    }
}
