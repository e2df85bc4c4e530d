//! What the table tells its subscribers.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use crate::coach::Hint;
use crate::{Certainty, GameId, Position, Refusal, Save, Seat, Seats, Setup, Step, Table, Tally};

/// Whose eyes a subscriber sees the table with. Other seats' pending choices stay hidden.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Viewer {
    /// All the people at the table, who share one computer.
    Humans,
    /// One seat.
    Seat(Seat),
    /// Several seats at one computer. Without any, it is somebody who watches.
    Seats(Seats),
}

/// What has just happened.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// Nothing: this is the state that a new subscriber finds.
    Current,
    /// A move was made or undone, or a new round began.
    BoardChanged,
    /// These seats may now act.
    Turn(Seats),
    /// A move of the viewer's was refused, and changed nothing.
    Refused(Refusal),
    /// The round has ended with these winners.
    GameOver(Seats),
    /// This seat's time ran out, and a move is about to be made for it.
    TimedOut(Seat),
    /// A player was swapped, clocks stopped or started, or a hint was asked for or given.
    TableChanged,
    /// The table is on another computer, which has restarted without the latest moves.
    MovesLost,
    /// The table is on another computer, which could not store the result that comes next.
    ResultUnsaved,
}

/// A change, and the whole table after it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub change: Change,
    /// The table, as this subscriber may see it.
    pub snapshot: Arc<Snapshot>,
}

impl Event {
    /// An event, for a table that is kept somewhere else.
    pub const fn new(change: Change, snapshot: Arc<Snapshot>) -> Self {
        Self { change, snapshot }
    }
}

/// A subscription. Dropping it unsubscribes.
pub type Events = mpsc::UnboundedReceiver<Event>;

/// Time that is running out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    /// The time left when the snapshot was taken.
    pub left: Duration,
    /// Whether it was going down.
    pub running: bool,
}

impl Clock {
    /// The time left `elapsed` after the snapshot, if nothing else has happened.
    pub fn left_after(self, elapsed: Duration) -> Duration {
        if self.running { self.left.saturating_sub(elapsed) } else { self.left }
    }
}

/// Everything that one viewer may know about a table: enough to draw it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// Which table this is.
    pub id: GameId,
    /// Grows with every change to the table.
    pub revision: u64,
    /// The game and its present players.
    pub setup: Setup,
    /// The round, without choices hidden from the viewer.
    pub position: Position,
    /// Who won the round, once it is over.
    pub winners: Option<Seats>,
    /// Who gave the round up, if that is how it ended.
    pub forfeited: Option<Seat>,
    /// All finished rounds, this one too once it is over.
    pub tally: Tally,
    /// The seats that the viewer plays.
    pub yours: Seats,
    /// Whether there is a move to undo.
    pub can_undo: bool,
    /// Whether there is a move to redo.
    pub can_redo: bool,
    /// Whether the game is paused.
    pub paused: bool,
    /// By seat: the time for the decision at hand, in a timed game.
    pub clocks: [Option<Clock>; Seat::LIMIT],
    /// The time until the dice roll themselves.
    pub roll: Option<Clock>,
    /// While real dice are awaited: what they showed before this roll was taken back.
    pub undone_roll: Option<Step>,
    /// Whether [`Table::settle`] has been called, and waits for the computer players.
    pub is_settling: bool,
    /// By seat: how sure a computer player was of its latest move.
    pub certainty: [Option<Certainty>; Seat::LIMIT],
    /// By seat of the viewer's: the hint for the decision at hand, if one was asked for.
    pub hints: [Option<Hint>; Seat::LIMIT],
    /// As [`Table::is_assisted`](crate::Table::is_assisted).
    pub is_assisted: bool,
    /// Whether the round is guided; see [`Table::set_guided`](crate::Table::set_guided).
    pub is_guided: bool,
    /// Each [decision](Position::decision) of the round at which a seat's time ran out, so that the
    /// clock moved for it.
    pub timeouts: BTreeSet<(usize, Seat)>,
}

impl Snapshot {
    /// A first round at `position` with nothing else to tell. Set the other fields as needed.
    pub fn new(id: GameId, setup: Setup, position: Position) -> Self {
        Self {
            id,
            revision: 0,
            winners: position.winners(),
            forfeited: None,
            tally: Tally::new(setup.best_of()),
            yours: Seats::NONE,
            can_undo: false,
            can_redo: false,
            paused: false,
            clocks: [None; Seat::LIMIT],
            roll: None,
            undone_roll: None,
            is_settling: false,
            certainty: [None; Seat::LIMIT],
            hints: [None; Seat::LIMIT],
            is_assisted: false,
            is_guided: false,
            timeouts: BTreeSet::new(),
            setup,
            position,
        }
    }

    /// Who may act now.
    pub fn waiting(&self) -> Seats {
        if self.winners.is_some() { Seats::NONE } else { self.position.waiting() }
    }

    /// Whether the players have ended the round in a draw before the rules did.
    pub fn is_agreed_draw(&self) -> bool {
        self.winners.is_some() && self.forfeited.is_none() && self.position.winners().is_none()
    }

    /// The round's number in its series, from 1.
    pub fn round(&self) -> usize {
        self.tally.series().len() + usize::from(self.winners.is_none())
    }
}

impl Table {
    /// The table as `viewer` may see it now.
    pub fn snapshot(&self, viewer: Viewer) -> Snapshot {
        let yours = match viewer {
            Viewer::Humans => self.setup.humans(),
            Viewer::Seat(seat) => seat.into(),
            Viewer::Seats(seats) => seats,
        };
        let hint = |seat| self.hint(seat).filter(|_| yours.contains(seat));
        let can_seek = !self.is_cut_short();
        Snapshot {
            id: self.id,
            revision: self.revision,
            setup: self.setup.clone(),
            position: self.position().game().seen_by(yours),
            winners: self.winners(),
            forfeited: self.forfeited,
            tally: self.tally(),
            yours,
            can_undo: can_seek && self.undo_target().is_some(),
            can_redo: can_seek && self.redo_target().is_some(),
            paused: self.paused,
            clocks: std::array::from_fn(|index| self.clock(Seat::new(index)?)),
            certainty: self.certainty,
            roll: self.roll_clock(),
            undone_roll: self
                .timeline
                .undone_rolls()
                .last()
                .filter(|_| self.setup.house_rules().real_dice),
            is_settling: self.is_settling,
            hints: std::array::from_fn(|index| hint(Seat::new(index)?)),
            is_assisted: self.is_assisted,
            is_guided: self.is_guided,
            timeouts: self.timeouts.up_to(self.position().decision()),
        }
    }

    /// The [`Snapshot::revision`] of a snapshot taken now.
    #[doc(hidden)]
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// Every event from now on, beginning with the current state.
    pub fn subscribe(&mut self, viewer: Viewer) -> Events {
        let (sender, events) = mpsc::unbounded_channel();
        // The receiver is right here, so the send cannot fail.
        let _ = sender.send(Event::new(Change::Current, Arc::new(self.snapshot(viewer))));
        self.subscribers.retain(|(_, sender)| !sender.is_closed());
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
