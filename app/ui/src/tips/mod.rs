//! Fae's tips: which one she is giving, and which she has given since the app started.
//!
//! At a table she goes by moves rather than by seconds, so a tip needs no timer and cannot go by
//! while somebody is thinking.

mod catalogue;
mod view;

use crisscross_engine::{GameId, Snapshot};

pub(crate) use view::{CARD, card, link};

/// How many moves a tip stays for, and how many pass before the next.
const STAY: usize = 4;
const REST: usize = 6;
const SECONDS_AT_HOME: f32 = 9.0;

/// Where the player is.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Place<'a> {
    Home {
        /// The time on the clock for loops.
        seconds: f32,
        knows_qwixx: bool,
    },
    Table(Sitting<'a>),
    /// Somewhere that has no room for a tip.
    Elsewhere,
}

/// A table, as the tips see it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Sitting<'a> {
    pub(crate) game: &'a Snapshot,
    pub(crate) is_local: bool,
}

/// What the player says to a tip.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reply {
    Thanks,
    NoMore,
}

#[derive(Debug, Default)]
pub(crate) struct Tips {
    said: Vec<&'static str>,
    shown: Option<Shown>,
    /// Counts the moves seen at any table.
    moves: usize,
    last_seen: Option<(Round, usize)>,
    rests_until: usize,
}

/// The table, its finished rounds, and whether the one in view is among them.
type Round = (GameId, usize, bool);

#[derive(Debug, Clone, Copy)]
struct Shown {
    words: &'static str,
    until: Until,
}

#[derive(Debug, Clone, Copy)]
enum Until {
    Second(f32),
    Move(Round, usize),
}

impl Tips {
    pub(crate) fn shown(&self) -> Option<&'static str> {
        self.shown.map(|shown| shown.words)
    }

    pub(crate) const fn dismiss(&mut self) {
        self.shown = None;
    }

    /// Takes down a tip that has had its time, and puts up one that is due.
    pub(crate) fn follow(&mut self, place: Place<'_>) {
        match place {
            Place::Home { seconds, knows_qwixx } => {
                self.shown.take_if(|it| !matches!(it.until, Until::Second(end) if seconds < end));
                let is_apt = |tip: &&str| !knows_qwixx || *tip != catalogue::NEW_TO_QWIXX;
                self.offer(
                    catalogue::AT_HOME.into_iter().filter(is_apt),
                    Until::Second(seconds + SECONDS_AT_HOME),
                );
            }
            Place::Table(sitting) => self.follow_table(sitting),
            Place::Elsewhere => self.shown = None,
        }
    }

    fn follow_table(&mut self, sitting: Sitting<'_>) {
        let game = sitting.game;
        let round = (game.id, game.tally.rounds().len(), game.winners.is_some());
        let seen = Some((round, game.position.progress()));
        self.moves += usize::from(std::mem::replace(&mut self.last_seen, seen) != seen);
        let moves = self.moves;
        self.shown.take_if(
            |it| !matches!(it.until, Until::Move(own, end) if own == round && moves < end),
        );
        if game.is_guided && game.winners.is_none() || game.yours.is_empty() {
            return self.dismiss();
        }
        // News cannot wait for the end of her rest, but even news waits for the next move.
        let is_rested = moves >= self.rests_until;
        let is_fresh = moves + STAY + REST != self.rests_until;
        let tips = catalogue::NEWS.iter().chain(catalogue::ADVICE.iter().filter(|_| is_rested));
        let due = tips.filter(|tip| is_fresh && (tip.applies)(sitting)).map(|tip| tip.words);
        if self.offer(due, Until::Move(round, moves + STAY)) {
            self.rests_until = moves + STAY + REST;
        }
    }

    /// Says the first of `tips` that is new, unless one is in view. Returns whether it did.
    fn offer(&mut self, tips: impl IntoIterator<Item = &'static str>, until: Until) -> bool {
        if self.shown.is_some() {
            return false;
        }
        let new = tips.into_iter().find(|words| !self.said.contains(words));
        self.shown = new.map(|words| Shown { words, until });
        self.said.extend(new);
        new.is_some()
    }
}
