//! Makes a remote table feel like a local one: the same events, refusals at once, picks without
//! waiting, and no move lost.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use crisscross_engine::{Change, Clock, Event, Move, Refusal, Seat, Snapshot, Step};

use crate::games;
use crate::protocol::{Command, Contradiction, Mirror, Round, State, TurnId};

#[derive(Debug, Default)]
pub(super) struct RemoteTable {
    pub(super) mirror: Mirror,
    shown: Option<Shown>,
    /// The round as it was last known, perhaps only from a ticket.
    pub(super) round: Option<Round>,
    /// Each seat's latest move for the decision at hand, which the room may not have had yet.
    pub(super) pending: BTreeMap<Seat, Move>,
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
        let due = snapshot.waiting().and(snapshot.yours);
        self.pending.retain(|&seat, _| is_same_turn && due.contains(seat));
        self.apply_pending_picks(&mut snapshot);
        let round = self.mirror.round(&state).ok_or(Contradiction)?;
        let mut has_lost_moves = false;
        if state.changes.contains(&Change::Current)
            && let Some(before) = self.round.as_ref().filter(|before| !round.follows(before))
        {
            self.pending = own_last_mark(before, &round).into_iter().collect();
            has_lost_moves = self.pending.is_empty();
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

    /// Takes a move, and gives the events to show at once and the command to send. Without a seat,
    /// it is for the first at this computer that is waited for.
    pub(super) fn play(
        &mut self,
        seat: Option<Seat>,
        chosen: Move,
    ) -> (Vec<Event>, Option<Command>) {
        let Some(shown) = &self.shown else { return Default::default() };
        let (turn, mut snapshot) = (shown.turn, shown.now());
        let seat = match check(&snapshot, seat, chosen) {
            Ok(seat) => seat,
            Err(refusal) => {
                return (vec![Event::new(Change::Refused(refusal), Arc::new(snapshot))], None);
            }
        };
        if self.pending.get(&seat).is_some_and(|&pending| !games::is_pick(pending)) {
            // A second click, before the answer to the first.
            return Default::default();
        }
        self.pending.insert(seat, chosen);
        let mut events = Vec::new();
        if games::is_pick(chosen) {
            // The next click builds on this pick, so it cannot wait for the room.
            self.apply_pending_picks(&mut snapshot);
            events = self.show(turn, snapshot, vec![Change::BoardChanged]);
        }
        (events, self.command(seat, chosen))
    }

    /// The moves that confirm the picks of the seats at this computer.
    pub(super) fn settling_moves(&self) -> Vec<(Seat, Move)> {
        let Some(Shown { snapshot, .. }) = &self.shown else { return Vec::new() };
        let due = snapshot.waiting().and(snapshot.yours).iter();
        due.filter_map(|seat| Some((seat, games::confirmation(&snapshot.position, seat)?)))
            .collect()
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

    fn command(&self, seat: Seat, chosen: Move) -> Option<Command> {
        let Shown { turn, snapshot, .. } = self.shown.as_ref()?;
        // A room of version 1 knows only the first form.
        Some(match snapshot.yours.len() {
            1 => Command::Play(*turn, chosen),
            _ => Command::PlayAs(seat, *turn, chosen),
        })
    }

    /// The latest moves or picks again. Each names its turn, so sending it twice does no harm.
    pub(super) fn pending_commands(&self) -> Vec<Command> {
        self.pending.iter().filter_map(|(&seat, &chosen)| self.command(seat, chosen)).collect()
    }

    /// The same, but only the moves that the room would have answered.
    pub(super) fn unanswered(&self) -> Vec<Command> {
        let moves = self.pending.iter().filter(|&(_, &chosen)| !games::is_pick(chosen));
        moves.filter_map(|(&seat, &chosen)| self.command(seat, chosen)).collect()
    }

    /// Drops one that does not fit, because a server that was killed has rolled other dice.
    fn apply_pending_picks(&mut self, snapshot: &mut Snapshot) {
        self.pending.retain(|&seat, &mut chosen| {
            games::as_pick(seat, chosen).is_none_or(|pick| snapshot.position.apply(pick).is_ok())
        });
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
fn own_last_mark(before: &Round, now: &Round) -> Option<(Seat, Move)> {
    let is_same_round = (before.header.id, before.state.turn.round)
        == (now.header.id, now.state.turn.round)
        && !now.is_over();
    match *before.state.steps.strip_prefix(&now.state.steps[..])? {
        [Step::Mark(seat, cell)] if is_same_round && now.header.yours.contains(seat) => {
            Some((seat, Move::Mark(cell)))
        }
        _ => None,
    }
}

fn clocks(snapshot: &mut Snapshot) -> impl Iterator<Item = &mut Clock> {
    snapshot.clocks.iter_mut().chain([&mut snapshot.roll]).flatten()
}

/// The seat that makes the move.
fn check(snapshot: &Snapshot, seat: Option<Seat>, chosen: Move) -> Result<Seat, Refusal> {
    if snapshot.winners.is_some() {
        Err(Refusal::GameOver)
    } else if snapshot.paused {
        Err(Refusal::Paused)
    } else {
        let due = snapshot.waiting().and(snapshot.yours).iter().chain(snapshot.yours.iter());
        let mut seats = due.filter(|&own| seat.is_none_or(|seat| seat == own));
        let seat = seats.next().ok_or(Refusal::NoSuchSeat)?;
        snapshot.position.check(seat, chosen).map(|()| seat)
    }
}
