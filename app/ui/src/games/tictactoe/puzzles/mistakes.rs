//! Looking through a player's past games, one at a time, for what they missed.

use crisscross_engine::tictactoe::Puzzle;
use crisscross_progress::{MovesLocation, PuzzleKind, PuzzleProgress};

use crate::component::job::Job;
use crate::component::prelude::*;

/// Only mistakes that take no more marks than this to put right are asked.
const MOST_MARKS: u8 = 3;
/// A longer game, as only vanishing marks allow, is not looked through.
const MOST_MOVES: usize = 625;

#[derive(Debug, Default)]
pub(super) struct Mistakes {
    /// The games that have yet to be looked through, the next one last.
    games: Vec<(MovesLocation, Snapshot, Seat)>,
    /// The search that is under way, by a number that tells it from one for a closed screen.
    search: Option<u64>,
    found: Vec<(PuzzleKind, Puzzle)>,
}

#[derive(Debug, Clone)]
pub(crate) struct Searched(u64, Vec<(PuzzleKind, Puzzle)>);

impl Mistakes {
    pub(super) fn add_game(&mut self, moves: MovesLocation, game: Snapshot, seat: Seat) {
        self.games.insert(0, (moves, game, seat));
    }

    pub(super) const fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// The search of the next game, unless one is under way.
    pub(super) fn next_job(&mut self) -> Option<Job<Searched>> {
        let (moves, game, seat) = self.games.pop_if(|_| self.search.is_none())?;
        let number = *self.search.insert(rand::random());
        Some(Job::new(move || Searched(number, missed(moves, &game, seat))))
    }

    pub(super) fn accept(&mut self, Searched(number, found): Searched) {
        if self.search.take_if(|own| *own == number).is_some() {
            self.found.extend(found);
        }
    }

    pub(super) fn unsolved(
        &self,
        progress: &PuzzleProgress,
    ) -> impl Iterator<Item = &(PuzzleKind, Puzzle)> {
        self.found.iter().filter(|&&(kind, _)| progress.solved(kind) == 0)
    }

    pub(super) fn put_last(&mut self, kind: PuzzleKind) {
        self.found.sort_by_key(|&(own, _)| own == kind);
    }
}

/// What `seat` missed in `game`. The clock's moves are nobody's mistakes.
fn missed(moves: MovesLocation, game: &Snapshot, seat: Seat) -> Vec<(PuzzleKind, Puzzle)> {
    let Position::TicTacToe(end) = &game.position else { return Vec::new() };
    if end.board().moves().len() > MOST_MOVES {
        return Vec::new();
    }
    let own = |puzzle: Puzzle| {
        let before = puzzle.board().moves().len();
        (!game.timeouts.contains(&(before, seat)))
            .then_some((PuzzleKind::Mistake(moves.offset, before as u16), puzzle))
    };
    Puzzle::missed_in(end.board(), end.mark(seat), MOST_MARKS).into_iter().filter_map(own).collect()
}
