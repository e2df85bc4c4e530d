//! Principal variation search, for the best move that can be found where nothing can be proven.
//!
//! It reduces and prunes unlikely moves and trusts the static evaluation, so its scores are
//! estimates. None of them is ever reported as a position's value.

mod move_ordering;
mod pruning;
mod table_entry;
#[cfg(test)]
mod tests;
mod worker;

pub(super) use self::pruning::{Margins, Selectivity};
use self::table_entry::TableEntry;
use self::worker::Worker;
use super::{Limits, Plies, Searchable, SharedTable, Square};

/// The score of a win on the spot, above any that the evaluation gives.
const WIN: i32 = 30_000;
/// Scores from here on stand for a win.
pub(super) const DECISIVE: i32 = WIN - 1000;
/// The longest line of play to follow, since forced moves cost no depth and may never end.
const MAX_PLY: i32 = 120;
/// Fractional plies: the depth that an ordinary move uses up, so that others can use less.
const ONE_PLY: i32 = 16;

/// A node's depth left and alpha-beta bounds.
#[derive(Debug, Clone, Copy)]
struct Node {
    depth: i32,
    /// The moves made since the real position.
    ply: i32,
    alpha: i32,
    beta: i32,
}

impl Node {
    /// The opponent's node, after a move that uses up `cost` of the depth.
    const fn child(self, cost: i32) -> Self {
        Self { depth: self.depth - cost, ply: self.ply + 1, alpha: -self.beta, beta: -self.alpha }
    }

    /// Whether this is a PV node, whose exact score is wanted, and not one with a null window.
    const fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn win_in(self, plies: Plies) -> i32 {
        WIN - self.ply - i32::from(plies)
    }
}

/// The search, with the transposition table that it keeps from one move of a game to the next.
#[derive(Debug, Default)]
pub(super) struct Search {
    table: Option<SharedTable<TableEntry>>,
    generation: u8,
}

impl Search {
    /// Searches one move deeper at a time until `limits` are reached, leaves the best of `moves`
    /// first, and gives its score. Of equally good moves, the earlier stays ahead.
    ///
    /// Lazy SMP: all `threads` search the same moves, and save each other work through one table of
    /// about so many `entries`.
    pub(super) fn run(
        &mut self,
        position: &impl Searchable,
        moves: &mut [Square],
        threads: usize,
        entries: usize,
        limits: &Limits,
    ) -> i32 {
        self.generation = (self.generation + 1) % TableEntry::GENERATIONS;
        self.table.take_if(|table| !table.has_room_for(entries));
        let (table, generation) =
            (&*self.table.get_or_insert_with(|| SharedTable::new(entries)), self.generation);
        let results = limits.run_in_parallel(threads, |index, limits| {
            Worker::new(position.clone(), table, generation, limits)
                .iterative_deepening(moves.to_vec(), index)
        });
        let best =
            results.into_iter().rev().max_by_key(|result| (result.score >= DECISIVE, result.depth));
        best.map_or(0, |result| {
            moves.copy_from_slice(&result.moves);
            result.score
        })
    }
}
