//! Fae's tips: which one she is giving, and which she has given since the app started.
//!
//! At a table she goes by moves rather than by seconds, so a tip needs no timer and cannot go by
//! while somebody is thinking.

use std::collections::HashSet;

use crisscross_engine::{BestOf, GameId, Level, Snapshot};
use crisscross_progress::Career;

use crate::component::tip::{Tip, applying};
use crate::games::{self, Choices, Game};
use crate::words::phrase;

/// How many moves a tip stays for, and how many pass before the next.
const STAY: usize = 4;
const REST: usize = 6;
const SECONDS_AT_HOME: f32 = 9.0;

/// Those that are about no game. The games' own come first.
const AT_HOME: [Tip; 4] = [
    || phrase!("tip-themes"),
    || phrase!("tip-close"),
    || phrase!("tip-review"),
    || phrase!("tip-touch"),
];

/// Where the player is.
#[derive(Debug, Clone, Copy)]
pub(super) enum Place<'a> {
    /// At this time on the clock for loops.
    Home {
        seconds: f32,
        choices: &'a Choices,
        career: Option<&'a Career>,
    },
    Table {
        game: &'a Snapshot,
        is_local: bool,
    },
    /// Somewhere that has no room for a tip.
    Elsewhere,
}

#[derive(Debug, Default)]
pub(super) struct Tips {
    /// By their ids.
    said: HashSet<String>,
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
    tip: Tip,
    until: Until,
}

#[derive(Debug, Clone, Copy)]
enum Until {
    Second(f32),
    Move(Round, usize),
}

impl Tips {
    pub(super) fn shown(&self) -> Option<Tip> {
        self.shown.map(|shown| shown.tip)
    }

    pub(super) const fn dismiss(&mut self) {
        self.shown = None;
    }

    /// Takes down a tip that has had its time, and puts up one that is due.
    pub(super) fn update(&mut self, place: Place<'_>) {
        match place {
            Place::Home { seconds, choices, career } => {
                self.shown.take_if(|it| !matches!(it.until, Until::Second(end) if seconds < end));
                let own =
                    Game::ALL.into_iter().filter_map(|it| (it.info().home_tip)(choices, career));
                self.offer(own.chain(AT_HOME), Until::Second(seconds + SECONDS_AT_HOME));
            }
            Place::Table { game, is_local } => self.update_at_table(game, is_local),
            Place::Elsewhere => self.shown = None,
        }
    }

    fn update_at_table(&mut self, game: &Snapshot, is_local: bool) {
        let round = (game.id, game.tally.rounds().len(), game.winners.is_some());
        let seen = Some((round, game.position.progress()));
        self.moves += usize::from(std::mem::replace(&mut self.last_seen, seen) != seen);
        let moves = self.moves;
        let is_current =
            |until| matches!(until, Until::Move(own, end) if own == round && moves < end);
        self.shown.take_if(|shown| !is_current(shown.until));
        if game.is_guided && game.winners.is_none() || game.yours.is_empty() {
            return self.dismiss();
        }
        // An urgent tip cannot wait for the end of her rest, but even that waits for the next move.
        if moves + STAY + REST == self.rests_until {
            return;
        }
        let own = games::position(&game.position);
        let mut due = [own.urgent_tips(game), urgent(game, is_local)].concat();
        if moves >= self.rests_until {
            due.extend([quiet(game, is_local), own.quiet_tips(game)].concat());
        }
        if self.offer(due, Until::Move(round, moves + STAY)) {
            self.rests_until = moves + STAY + REST;
        }
    }

    /// Says the first of `tips` that is new, unless one is in view. Returns whether it did.
    fn offer(&mut self, tips: impl IntoIterator<Item = Tip>, until: Until) -> bool {
        if self.shown.is_some() {
            return false;
        }
        let new = tips.into_iter().find(|tip| self.said.insert(tip().id));
        self.shown = new.map(|tip| Shown { tip, until });
        new.is_some()
    }
}

/// The strongest computer at the table.
fn rival(game: &Snapshot) -> Option<Level> {
    game.setup.players().iter().filter_map(|player| player.level()).max()
}

fn urgent(game: &Snapshot, is_local: bool) -> Vec<Tip> {
    let (tally, length, is_over) = (&game.tally, game.setup.best_of(), game.winners.is_some());
    let has_lost =
        game.winners.is_some_and(|won| !won.is_empty() && won.and(game.yours) != game.yours);
    let dominates = game.yours.iter().any(|seat| tally.wins(seat) >= 3 && tally.losses(seat) == 0);
    let can_swap_up = is_local && rival(game).is_some_and(|level| level < Level::Mastermind);
    let is_close =
        game.setup.seats().iter().any(|seat| tally.series_wins(seat) == length.rounds() / 2);
    applying([
        (has_lost, || phrase!("tip-lost")),
        (is_over && dominates && can_swap_up, || phrase!("tip-too-easy")),
        (!is_over && length != BestOf::One && is_close, || phrase!("tip-decider")),
    ])
}

fn quiet(game: &Snapshot, is_local: bool) -> Vec<Tip> {
    let goes_on = game.winners.is_none();
    let keeps_losing = game.yours.iter().any(|seat| game.tally.losses(seat) >= 2);
    applying([
        (goes_on && is_local && keeps_losing && !game.is_assisted, || phrase!("tip-hint")),
        (goes_on && game.is_assisted && rival(game).is_some(), || phrase!("tip-assisted")),
    ])
}
