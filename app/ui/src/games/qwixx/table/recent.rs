//! What has just happened at the table, found by comparing each snapshot with the one before.

use std::time::{Duration, Instant};

use crisscross_engine::qwixx::{Card, Cross, Crosses, Game, Phase, Row};
use crisscross_engine::{Change, Seat, Snapshot};

use super::holder::decision;
use crate::games;
use crate::motion::{Motion, TickRate};
use crate::words::{self, tr};

const TUMBLE: Duration = Duration::from_millis(600);
const FLASH: Duration = Duration::from_millis(700);
const FADE: Duration = Duration::from_millis(300);
const DIE_LEAVES: Duration = Duration::from_millis(900);
const ANNOUNCEMENT: Duration = Duration::from_secs(4);
/// Long enough to see the lock or the penalty that ended the game.
const RESULTS_DELAY: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub(super) struct Recent {
    tumble: Option<Motion>,
    /// Who took a penalty, and the fading of its flash.
    penalty: Option<(Seat, Motion)>,
    locks: [Option<Lock>; Row::COLOURED.len()],
    warning: Option<Warning>,
    results_delay: Option<Motion>,
    /// The cards as they were before the latest reveal.
    earlier: Vec<Card>,
}

#[derive(Debug, Clone, Copy)]
struct Lock {
    die: Motion,
    shown: Motion,
}

#[derive(Debug)]
pub(super) struct Warning {
    pub(super) words: String,
    /// The box that was refused, and whose it is.
    pub(super) cross: Option<(Seat, Cross)>,
    shown: Motion,
}

/// What one player did with the latest roll that was revealed.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct LastTurn {
    pub(super) crosses: Crosses,
    pub(super) penalty: bool,
}

impl Recent {
    pub(super) fn on_change(&mut self, change: &Change, snapshot: &Snapshot, now: Instant) {
        match *change {
            Change::Refused(ref refusal) => self.warn(games::refusal(refusal), None, now),
            Change::TimedOut(seat) => {
                let name = words::name(snapshot.setup.player(seat));
                self.warn(tr!("timed-out", name), None, now);
            }
            Change::GameOver(_) => self.results_delay = Some(Motion::new(now, RESULTS_DELAY)),
            _ => {}
        }
    }

    pub(super) fn on_position(&mut self, before: &Game, game: &Game, now: Instant) {
        let order = |game| {
            let (turn, phase) = decision(game);
            (turn, phase as u8)
        };
        if order(game) < order(before) {
            // An undo, or another game.
            *self = Self::default();
        } else if order(game) > order(before) {
            self.on_advance(before, game, now);
        }
    }

    fn on_advance(&mut self, before: &Game, game: &Game, now: Instant) {
        self.warning.take_if(|warning| warning.cross.is_some());
        match before.phase() {
            Phase::Rolling => self.tumble = Some(Motion::new(now, TUMBLE)),
            Phase::White => {
                self.earlier = before.seats().iter().map(|seat| *before.card(seat)).collect();
            }
            Phase::Colour | Phase::Over => {}
        }
        let roller = before.roller();
        if game.card(roller).penalties() > before.card(roller).penalties() {
            self.penalty = Some((roller, Motion::new(now, FLASH).then(FADE)));
        }
        for (row, lock) in Row::COLOURED.into_iter().zip(&mut self.locks) {
            if game.is_locked(row) && !before.is_locked(row) {
                let (die, shown) = (Motion::new(now, DIE_LEAVES), Motion::new(now, ANNOUNCEMENT));
                *lock = Some(Lock { die, shown });
            }
        }
    }

    /// Real dice lie still already.
    pub(super) const fn skip_tumble(&mut self) {
        self.tumble = None;
    }

    pub(super) fn warn(&mut self, words: String, cross: Option<(Seat, Cross)>, now: Instant) {
        self.warning = Some(Warning { words, cross, shown: Motion::new(now, ANNOUNCEMENT) });
    }

    pub(super) fn withdraw_warning(&mut self) {
        self.warning = None;
    }

    pub(super) fn warning(&self, now: Instant) -> Option<&Warning> {
        self.warning.as_ref().filter(|warning| !warning.shown.is_over(now))
    }

    /// How far the dice have come to rest, from 0 to 1.
    pub(super) fn tumble(&self, now: Instant) -> f32 {
        self.tumble.map_or(1.0, |tumble| tumble.linear(now))
    }

    /// Whose penalty is flashing, and how strongly.
    pub(super) fn penalty(&self, now: Instant) -> Option<(Seat, f32)> {
        let (seat, fade) = self.penalty.filter(|(_, fade)| !fade.is_over(now))?;
        Some((seat, 1.0 - fade.linear(now)))
    }

    /// Who has just taken a penalty, for as long as that is news.
    pub(super) fn penalised(&self, now: Instant) -> Option<Seat> {
        let (seat, fade) = self.penalty?;
        (!fade.then(ANNOUNCEMENT).is_over(now)).then_some(seat)
    }

    fn lock(&self, row: Row) -> Option<Lock> {
        *self.locks.get(row.index())?
    }

    pub(super) fn announces(&self, row: Row, now: Instant) -> bool {
        self.lock(row).is_some_and(|lock| !lock.shown.is_over(now))
    }

    /// How far the die of a locked row has left the table, from 0 to 1.
    pub(super) fn departure(&self, row: Row, now: Instant) -> f32 {
        self.lock(row).map_or(1.0, |lock| lock.die.linear(now))
    }

    /// Whether the game has only just ended, so that the results are to wait.
    pub(super) fn is_ending(&self, now: Instant) -> bool {
        self.results_delay.is_some_and(|delay| !delay.is_over(now))
    }

    pub(super) fn last_turn(&self, game: &Game, seat: Seat) -> Option<LastTurn> {
        let (before, after) = (self.earlier.get(seat.index())?, game.card(seat));
        let is_new = |&cross: &Cross| !before.crosses().contains(cross);
        Some(LastTurn {
            crosses: after.crosses().iter().filter(is_new).collect(),
            penalty: after.penalties() > before.penalties(),
        })
    }

    pub(super) fn tick_rate(&self, now: Instant) -> TickRate {
        let locks = self.locks.iter().flatten();
        let moving = (self.tumble.into_iter())
            .chain(self.penalty.map(|(_, fade)| fade))
            .chain(locks.clone().map(|lock| lock.die));
        let mut shown = (locks.map(|lock| lock.shown))
            .chain(self.warning.as_ref().map(|warning| warning.shown))
            .chain(self.penalty.map(|(_, fade)| fade.then(ANNOUNCEMENT)))
            .chain(self.results_delay);
        TickRate::of(moving, now).max(TickRate::ticking_if(shown.any(|shown| !shown.is_over(now))))
    }
}
