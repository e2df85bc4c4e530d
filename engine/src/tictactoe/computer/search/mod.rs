//! Minimax with alpha-beta, for the best move that can be found where nothing can be proven.
//!
//! It looks less deeply at unlikely moves, skips some, and trusts the heuristic, so its scores are
//! opinions. None of them is ever reported as a position's value.

mod economy;
mod note;
mod order;
#[cfg(test)]
mod tests;
mod thread;

use self::note::Note;
use self::thread::Thread;
use super::{Arena, Clock, Plies, Shared, Spot};

/// The score of a win on the spot, above any that the heuristic gives.
const WIN: i32 = 30_000;
/// Scores from here on stand for a win.
pub(super) const DECISIVE: i32 = WIN - 1000;
/// The longest line of play to follow, since forced moves cost no depth and may never end.
const LONGEST_LINE: i32 = 120;
/// The depth that one free move uses up.
const PLY: i32 = 16;

/// How far to look, and which scores would change the choice of move.
#[derive(Debug, Clone, Copy)]
struct Frame {
    depth: i32,
    /// The moves made since the real position.
    ply: i32,
    alpha: i32,
    beta: i32,
}

impl Frame {
    /// The opponent's frame, after a move that uses up `cost` of the depth.
    const fn next(self, cost: i32) -> Self {
        Self { depth: self.depth - cost, ply: self.ply + 1, alpha: -self.beta, beta: -self.alpha }
    }

    /// Whether the score itself is wanted, and not just on which side of `alpha` it lies.
    const fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn win_in(self, plies: Plies) -> i32 {
        WIN - self.ply - i32::from(plies)
    }
}

/// The search, with what it remembers from one move of a game to the next.
#[derive(Debug, Default)]
pub(super) struct Search {
    notes: Option<Shared<Note>>,
    age: u8,
}

impl Search {
    /// Searches one move deeper at a time until `clock` runs out, leaves the best of `moves`
    /// first, and gives its score. Of equally good moves, the earlier stays ahead.
    ///
    /// All `threads` search the same moves, and save each other work through their notes.
    pub(super) fn put_best_first(
        &mut self,
        arena: &impl Arena,
        moves: &mut [Spot],
        threads: usize,
        entries: usize,
        clock: &Clock,
    ) -> i32 {
        self.age = (self.age + 1) % Note::AGES;
        self.notes.take_if(|notes| !notes.has_room_for(entries));
        let (notes, age) = (&*self.notes.get_or_insert_with(|| Shared::new(entries)), self.age);
        let verdicts = clock.race(threads, |number, clock| {
            Thread::new(arena.clone(), notes, age, clock).deepen(moves.to_vec(), number)
        });
        let best = verdicts
            .into_iter()
            .rev()
            .max_by_key(|verdict| (verdict.score >= DECISIVE, verdict.depth));
        best.map_or(0, |verdict| {
            moves.copy_from_slice(&verdict.moves);
            verdict.score
        })
    }
}
