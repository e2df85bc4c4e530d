//! Makes a remote table feel like a local one: the same events, refusals at once, picks without
//! waiting, and no move lost.

use std::sync::Arc;
use std::time::Instant;

use crisscross_engine::{Change, Clock, Event, Move, Refusal, Snapshot, Step};

use crate::games;
use crate::protocol::{Command, Contradiction, Mirror, Round, State, TurnId};

#[derive(Debug, Default)]
pub(super) struct RemoteTable {
    pub(super) mirror: Mirror,
    shown: Option<Shown>,
    /// The round as it was last known, perhaps only from a ticket.
    pub(super) round: Option<Round>,
    /// The latest move for the decision at hand, which the room may not have had yet.
    pub(super) pending: Option<Move>,
    revision: u64,
}

/// What the app was last told.
#[derive(Debug)]
struct Shown {
    turn: TurnId,
    snapshot: Arc<Snapshot>,
    at: Instant,
}

impl RemoteTable {
    pub(super) fn resuming(round: Option<Round>) -> Self {
        Self { round, ..Self::default() }
    }

    /// Forgets the table, which has been cleared away.
    pub(super) fn clear(&mut self) {
        *self = Self { revision: self.revision, ..Self::default() };
    }

    /// The round that has just ended, if one has.
    pub(super) fn ended_round(&self) -> Option<u32> {
        let shown = self.shown.as_ref()?;
        shown.snapshot.winners.map(|_| shown.turn.round)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| {
            shown.snapshot.tally.series_winners().is_some() && shown.snapshot.winners.is_some()
        })
    }

    /// The events for a `state` frame.
    pub(super) fn on_state(&mut self, state: State) -> Result<Vec<Event>, Contradiction> {
        let mut snapshot = self.mirror.advance(&state)?;
        let is_same_turn = self.shown.as_ref().is_some_and(|shown| shown.turn == state.turn);
        if !is_same_turn || snapshot.waiting().and(snapshot.yours).is_empty() {
            self.pending = None;
        }
        self.apply_pending_pick(&mut snapshot);
        let round = self.mirror.round(&state).ok_or(Contradiction)?;
        let mut has_lost_moves = false;
        if state.changes.contains(&Change::Current)
            && let Some(before) = self.round.as_ref().filter(|before| !round.follows(before))
        {
            self.pending = own_last_mark(before, &round);
            has_lost_moves = self.pending.is_none();
        }
        self.round = Some(round);

        let mut changes = state.changes;
        match &self.shown {
            Some(shown) if shown.snapshot.id != snapshot.id => {}
            Some(shown)
                if changes == [Change::BoardChanged]
                    && shown.snapshot.position == snapshot.position =>
            {
                return Ok(Vec::new());
            }
            // After a break, say what was missed.
            Some(shown) if changes == [Change::Current] => match snapshot.winners {
                Some(_) if is_same_turn && shown.snapshot.winners.is_some() => {}
                Some(winners) => changes.push(Change::GameOver(winners)),
                None if is_same_turn => {}
                None => changes.push(Change::Turn(snapshot.waiting())),
            },
            _ => {}
        }
        changes.extend(has_lost_moves.then_some(Change::MovesLost));
        Ok(self.show(state.turn, snapshot, changes))
    }

    /// The events for a round that ended without the player.
    pub(super) fn show_result(&mut self, round: &Round) -> Vec<Event> {
        let Some(snapshot) = round.snapshot() else { return Vec::new() };
        let changes = [Change::Current].into_iter().chain(snapshot.winners.map(Change::GameOver));
        self.show(round.state.turn, snapshot, changes.collect())
    }

    /// An event that leaves the table as it is.
    pub(super) fn event(&self, change: Change) -> Vec<Event> {
        self.shown.iter().map(|shown| Event::new(change.clone(), Arc::new(shown.now()))).collect()
    }

    /// Takes the player's move, and gives the events to show at once and the command to send.
    pub(super) fn play(&mut self, chosen: Move) -> (Vec<Event>, Option<Command>) {
        let Some(shown) = &self.shown else { return Default::default() };
        let (turn, mut snapshot) = (shown.turn, shown.now());
        if let Err(refusal) = check(&snapshot, chosen) {
            return (vec![Event::new(Change::Refused(refusal), Arc::new(snapshot))], None);
        } else if self.unanswered().is_some() {
            // A second click, before the answer to the first.
            return Default::default();
        }
        self.pending = Some(chosen);
        let mut events = Vec::new();
        if games::is_pick(chosen) {
            // The next click builds on this pick, so it cannot wait for the room.
            self.apply_pending_pick(&mut snapshot);
            events = self.show(turn, snapshot, vec![Change::BoardChanged]);
        }
        (events, self.pending_command())
    }

    /// The events that stop the clocks on screen, while nothing is known of the real ones.
    pub(super) fn stop_clocks(&mut self) -> Vec<Event> {
        let Some(shown) = &self.shown else { return Vec::new() };
        let (turn, mut snapshot, mut any_ran) = (shown.turn, shown.now(), false);
        for clock in clocks(&mut snapshot) {
            any_ran |= std::mem::take(&mut clock.running);
        }
        if any_ran { self.show(turn, snapshot, vec![Change::TableChanged]) } else { Vec::new() }
    }

    /// The latest move or pick again. It names its turn, so sending it twice does no harm.
    pub(super) fn pending_command(&self) -> Option<Command> {
        Some(Command::Play(self.shown.as_ref()?.turn, self.pending?))
    }

    /// The same, but only if it is a move that the room would have answered.
    pub(super) fn unanswered(&self) -> Option<Command> {
        self.pending_command().filter(|_| !self.pending.is_some_and(games::is_pick))
    }

    fn apply_pending_pick(&mut self, snapshot: &mut Snapshot) {
        if let Some((you, chosen)) = snapshot.yours.iter().next().zip(self.pending)
            && games::as_pick(you, chosen)
                .is_some_and(|pick| snapshot.position.apply(pick).is_err())
        {
            // A server that was killed has rolled other dice for this turn.
            self.pending = None;
        }
    }

    fn show(&mut self, turn: TurnId, mut snapshot: Snapshot, changes: Vec<Change>) -> Vec<Event> {
        self.revision += 1;
        snapshot.revision = self.revision;
        let snapshot = Arc::new(snapshot);
        self.shown = Some(Shown { turn, snapshot: Arc::clone(&snapshot), at: Instant::now() });
        changes.into_iter().map(|change| Event::new(change, Arc::clone(&snapshot))).collect()
    }
}

impl Shown {
    /// The snapshot, with its clocks brought up to date.
    fn now(&self) -> Snapshot {
        let (mut snapshot, elapsed) = (Snapshot::clone(&self.snapshot), self.at.elapsed());
        for clock in clocks(&mut snapshot) {
            clock.left = clock.left_after(elapsed);
        }
        snapshot
    }
}

/// The mark to make again, if it was the player's own and the room has lost nothing else. A win
/// that has been counted then stands.
fn own_last_mark(before: &Round, now: &Round) -> Option<Move> {
    let is_same_round = (before.header.id, before.state.turn.round)
        == (now.header.id, now.state.turn.round)
        && !now.is_over();
    match *before.state.steps.strip_prefix(&now.state.steps[..])? {
        [Step::Mark(seat, cell)] if is_same_round && seat == now.header.you => {
            Some(Move::Mark(cell))
        }
        _ => None,
    }
}

fn clocks(snapshot: &mut Snapshot) -> impl Iterator<Item = &mut Clock> {
    snapshot.clocks.iter_mut().chain([&mut snapshot.roll]).flatten()
}

fn check(snapshot: &Snapshot, chosen: Move) -> Result<(), Refusal> {
    if snapshot.winners.is_some() {
        Err(Refusal::GameOver)
    } else if snapshot.paused {
        Err(Refusal::Paused)
    } else {
        snapshot.position.check(snapshot.yours.iter().next().ok_or(Refusal::NoSuchSeat)?, chosen)
    }
}
