//! The solo game on the classic sheet, solved exactly by backward induction.

mod rows;
mod turn;

use std::fmt;
use std::num::NonZero;
use std::thread;

use self::rows::{CARDS, RowStates};
use self::turn::Remaining;
use super::{Card, Sheet};

/// What classic cards are worth to a lone player who plays perfectly.
///
/// It solves only as much as the questions need, and remembers it. The whole game takes a few
/// seconds on all cores, and 35 MB.
///
/// ```
/// use crisscross_engine::qwixx::{Card, Sheet, Solo};
///
/// // Nothing more can be crossed, so four penalties follow.
/// let card = Card::parse(Sheet::Classic, "R11 Y11 G3 B3")?;
/// let value = Solo::new().value(&card).expect("a classic card");
/// assert_eq!(value.round(), 4.0 - 20.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solo {
    /// The expected points that each card has to come, by its index. A card that ends the game has
    /// nothing.
    table: Vec<Remaining>,
    is_solved: Vec<bool>,
}

impl Solo {
    /// A solver that has solved nothing yet.
    pub fn new() -> Self {
        Self { table: vec![Remaining::default(); CARDS], is_solved: vec![false; CARDS] }
    }

    /// The expected final score of `card` before the roll, if it is of the classic sheet.
    pub fn value(&mut self, card: &Card) -> Option<f32> {
        if card.sheet() != Sheet::Classic {
            return None;
        }
        let (rows, score) = (RowStates::of(card), card.score() as f32);
        if card.ends_game() || rows.end_game() {
            return Some(score);
        }
        self.unsolved_by_depth(rows).iter().rev().for_each(|cards| self.solve(cards));
        Some(score + self.table[rows.index()][usize::from(card.penalties())])
    }

    /// The unsolved cards among `start` and all that can follow it, in a list for each depth. They
    /// count as solved from now on.
    fn unsolved_by_depth(&mut self, start: RowStates) -> Vec<Vec<RowStates>> {
        let (mut lists, mut found) = (vec![Vec::new(); RowStates::MAX_DEPTH + 1], vec![start]);
        while let Some(rows) = found.pop() {
            if !rows.end_game() && !std::mem::replace(&mut self.is_solved[rows.index()], true) {
                lists[rows.depth()].push(rows);
                rows.successors().for_each(|after| found.push(after));
            }
        }
        lists.retain(|cards| !cards.is_empty());
        // Neighbours in this order look up much the same cards, which then stay in the cache.
        lists.iter_mut().for_each(|cards| cards.sort_by_cached_key(|rows| rows.index()));
        lists
    }

    /// Solves `cards` of one depth. None leads to another, so each core takes a share.
    fn solve(&mut self, cards: &[RowStates]) {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let (table, chunk) = (&self.table, cards.len().div_ceil(cores));
        let mut solved = vec![Remaining::default(); cards.len()];
        thread::scope(|scope| {
            for (cards, solved) in cards.chunks(chunk).zip(solved.chunks_mut(chunk)) {
                scope.spawn(move || {
                    for (&rows, remaining) in cards.iter().zip(solved) {
                        *remaining = turn::solve(rows, table);
                    }
                });
            }
        });
        for (rows, remaining) in cards.iter().zip(solved) {
            self.table[rows.index()] = remaining;
        }
    }
}

impl Default for Solo {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solo").finish_non_exhaustive()
    }
}
