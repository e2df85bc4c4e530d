//! What is heard at a table: its own sounds, the chibis' remarks, and a screen reader's words.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crisscross_engine::{Change, Event, Seats, Snapshot};

use crate::chibi::Remarks;
use crate::component::table::Readout;
use crate::games::{self, Game};
use crate::skin::Skins;
use crate::sound::{Sound, table};
use crate::words::{self, tr};

/// The clock is heard for this many seconds before it runs out.
const LAST_SECONDS: u64 = 5;
/// A screen reader warns with so many seconds left.
const WARNINGS: [u64; 3] = [60, 30, 10];

#[derive(Debug)]
pub(super) struct Heard {
    pub(super) sounds: Vec<Sound>,
    pub(super) words: Vec<String>,
}

/// The sounds and the chibis of one table, wherever that table is. What was there before its first
/// event makes no sound.
#[derive(Debug)]
pub(super) struct Commentary {
    pub(super) remarks: Remarks,
    latest: Option<Arc<Snapshot>>,
    /// How much time has passed at the table since then.
    age: Duration,
    /// Whether the viewer could act before the latest change.
    could_act: bool,
    /// The second of the clock that was last heard.
    ticked: Option<u64>,
}

impl Commentary {
    pub(super) fn new(snapshot: Arc<Snapshot>) -> Self {
        let remarks = Remarks::new(snapshot);
        Self { remarks, latest: None, age: Duration::ZERO, could_act: false, ticked: None }
    }

    pub(super) fn on_event(&mut self, event: &Event, skins: Skins, now: Instant) -> Heard {
        let words = announcements(event, self.latest.as_deref());
        Heard { sounds: self.sounds(event, skins, now), words }
    }

    fn sounds(&mut self, event: &Event, skins: Skins, now: Instant) -> Vec<Sound> {
        self.remarks.on_event(
            event,
            |seat, old, new| games::position(new).reaction(old, seat),
            now,
        );
        let after = &event.snapshot;
        self.age = Duration::ZERO;
        let Some(before) = self.latest.replace(Arc::clone(after)) else {
            self.could_act = can_act(after);
            return Vec::new();
        };
        if before.revision != after.revision {
            self.could_act = can_act(&before);
        }
        match event.change {
            Change::BoardChanged => moved(&before, after, skins),
            Change::Turn(_) if !self.could_act && can_act(after) => vec![table::YOUR_TURN],
            Change::Refused(_) => vec![table::REFUSAL],
            Change::TimedOut(_) => vec![table::TIME_UP],
            Change::GameOver(winners) => vec![ending(after, winners, skins)],
            _ => Vec::new(),
        }
    }

    /// What falls due with time alone.
    pub(super) fn advance(&mut self, elapsed: Duration, skins: Skins, now: Instant) -> Heard {
        let before = self.time_left().map(words::seconds);
        let sounds = self.tick(elapsed).into_iter().chain(self.remarks.due(*skins.companion, now));
        let sounds = sounds.collect();
        let passed = before.zip(self.time_left().map(words::seconds));
        let warning =
            passed.and_then(|(from, to)| WARNINGS.into_iter().find(|it| (to..from).contains(it)));
        let words = Vec::from_iter(warning.map(|seconds| tr!("reader-seconds-left", seconds)));
        Heard { sounds, words }
    }

    /// A tick, once for each of the last seconds on the viewer's clock, and higher each time.
    fn tick(&mut self, elapsed: Duration) -> Option<Sound> {
        self.age += elapsed;
        let second = self.time_left().map(|left| left.as_secs());
        let second = second.filter(|&second| second < LAST_SECONDS);
        let is_new = std::mem::replace(&mut self.ticked, second) != second;
        Some(table::TICK.transposed((LAST_SECONDS - 1 - second.filter(|_| is_new)?) as i8))
    }

    fn time_left(&self) -> Option<Duration> {
        let snapshot = self.latest.as_ref()?;
        let clocks = snapshot.yours.iter().filter_map(|seat| snapshot.clocks[seat.index()]);
        let left = clocks.filter(|clock| clock.running);
        left.map(|clock| clock.left_after(self.age)).min()
    }
}

/// What a screen reader says of `event`. Whose turn it is, and who has won, it reads off the screen.
fn announcements(Event { change, snapshot, .. }: &Event, before: Option<&Snapshot>) -> Vec<String> {
    let (position, setup) = (games::position(&snapshot.position), &snapshot.setup);
    let Some(before) = before else { return vec![(Game::of(setup.rules()).info().readout_keys)()] };
    match *change {
        Change::BoardChanged if snapshot.position.decision() >= before.position.decision() => {
            position.announcements(&before.position, setup)
        }
        // Or else a new round has begun.
        Change::BoardChanged if snapshot.position.progress() > 0 || snapshot.can_redo => {
            vec![tr!("reader-undone")]
        }
        Change::Refused(ref refusal) => vec![games::refusal(refusal)],
        Change::TimedOut(seat) => vec![tr!("timed-out", name = words::name(setup.player(seat)))],
        Change::GameOver(_) if setup.rules().is_scored() => {
            vec![position.read_out(Readout::Scores, snapshot, snapshot.position.active_seat())]
        }
        _ => Vec::new(),
    }
}

/// Whether the turn is the viewer's. Where everyone acts on every roll, only rolling counts.
fn can_act(snapshot: &Snapshot) -> bool {
    snapshot.winners.is_none() && snapshot.yours.contains(snapshot.position.active_seat())
}

fn moved(before: &Snapshot, after: &Snapshot, skins: Skins) -> Vec<Sound> {
    if after.position.progress() < before.position.progress() {
        return vec![table::UNDO];
    }
    games::position(&after.position).sounds(&before.position, after.yours, skins)
}

fn ending(snapshot: &Snapshot, winners: Seats, skins: Skins) -> Sound {
    let yours = snapshot.yours;
    match winners {
        _ if snapshot.setup.rules().is_scored() => table::SCORES,
        Seats::NONE => table::DRAW,
        _ if !yours.is_empty() && winners.and(yours).is_empty() => table::DEFEAT,
        _ => skins.win.sound,
    }
}
