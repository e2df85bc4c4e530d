//! The subscriber that turns a table's events into sounds.

use std::sync::Arc;
use std::time::Duration;

use crisscross_engine::qwixx::{Card, Game, Phase};
use crisscross_engine::{Change, Event, Position, Seats, Snapshot};

use super::{Sound, table};

/// The clock is heard for this many seconds before it runs out.
const LAST_SECONDS: u64 = 5;

/// The sounds that the skins in use bring to a table.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SkinSounds {
    pub(crate) mark: Sound,
    pub(crate) win: Sound,
}

/// Follows one table. What was there before it began to listen makes no sound.
#[derive(Debug, Default)]
pub(crate) struct Listener {
    latest: Option<Arc<Snapshot>>,
    /// How much time has passed at the table since then.
    age: Duration,
    /// Whether the viewer could act before the latest change.
    could_act: bool,
    /// The second of the clock that was last heard.
    ticked: Option<u64>,
}

impl Listener {
    /// The sounds of `event`.
    pub(crate) fn follow(&mut self, event: &Event, skin: SkinSounds) -> Vec<Sound> {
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
            Change::BoardChanged => moved(&before, after, skin),
            Change::Turn(_) if !self.could_act && can_act(after) => vec![table::YOUR_TURN],
            Change::Refused(_) => vec![table::REFUSAL],
            Change::TimedOut(_) => vec![table::TIME_UP],
            Change::GameOver(winners) => vec![ending(after, winners, skin)],
            _ => Vec::new(),
        }
    }

    /// A tick, once for each of the last seconds on the viewer's clock, and higher each time.
    pub(crate) fn tick(&mut self, elapsed: Duration) -> Option<Sound> {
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

/// Whether the turn is the viewer's. In Qwixx everyone acts on every roll, so only rolling counts.
fn can_act(snapshot: &Snapshot) -> bool {
    match &snapshot.position {
        Position::TicTacToe(_) => !snapshot.waiting().and(snapshot.yours).is_empty(),
        Position::Qwixx(game) => {
            snapshot.winners.is_none() && snapshot.yours.contains(game.roller())
        }
    }
}

fn moved(before: &Snapshot, after: &Snapshot, skin: SkinSounds) -> Vec<Sound> {
    let progress = after.position.progress().cmp(&before.position.progress());
    match (&before.position, &after.position) {
        _ if progress.is_lt() => vec![table::UNDO],
        (_, Position::TicTacToe(duel)) if progress.is_gt() => {
            let was_x = duel.board().moves().len() % 2 == 1;
            vec![skin.mark.transposed(if was_x { 0 } else { -4 })]
        }
        (Position::Qwixx(old), Position::Qwixx(new)) => qwixx(old, new, after.yours),
        _ => Vec::new(),
    }
}

fn qwixx(before: &Game, after: &Game, yours: Seats) -> Vec<Sound> {
    let grew = |count: fn(&Card) -> usize| {
        after.seats().iter().any(|seat| count(after.card(seat)) > count(before.card(seat)))
    };
    let locked = grew(|card| card.sheet().rows().iter().filter(|&&row| card.has_lock(row)).count());
    let crossed = grew(|card| card.crosses().iter().count());
    let picked = yours.iter().any(|seat| after.pick(seat) != before.pick(seat));
    let rolled = after.phase() == Phase::White
        && (before.phase() != Phase::White || after.turn_number() > before.turn_number());
    let sounds = [
        (locked, table::LOCK),
        (crossed && !locked, table::CROSS),
        (grew(|card| card.penalties().into()), table::PENALTY),
        (picked && !crossed && after.phase() == before.phase(), table::PICK),
        (rolled, table::ROLL),
    ];
    sounds.into_iter().filter_map(|(happened, sound)| happened.then_some(sound)).collect()
}

fn ending(snapshot: &Snapshot, winners: Seats, skin: SkinSounds) -> Sound {
    match snapshot.position {
        Position::Qwixx(_) => table::SCORES,
        _ if winners.is_empty() => table::DRAW,
        _ if snapshot.yours.is_empty() || !winners.and(snapshot.yours).is_empty() => skin.win,
        _ => table::DEFEAT,
    }
}
