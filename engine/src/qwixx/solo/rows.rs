//! Symmetry reduction: what matters about the rows of a classic solo card, and an index for each.
//!
//! What is still to be scored does not depend on which boxes are crossed, only on how many and on
//! where each row goes on. Nor does it change if red and yellow swap, or green and blue, or the one
//! pair with the other, since the dice turned upside down are as likely as before.

use std::ops::{Range, RangeInclusive};

use crate::qwixx::grid::COLUMNS;
use crate::qwixx::odds::{SUMS, triangle};
use crate::qwixx::{Card, Row};

const LAST: u8 = COLUMNS - 1;
/// How many values a [`RowState`] has: the empty row, those with crosses, and the locked row.
const ROW_STATES: usize = 1 + triangle(LAST as usize) + 1;
/// How many numbers [`RowStates::index`] gives.
pub(super) const CARDS: usize = triangle(triangle(ROW_STATES));

/// How far one row has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct RowState {
    /// The first open column.
    next: u8,
    crosses: u8,
}

impl RowState {
    const LOCKED: Self = Self { next: COLUMNS, crosses: 0 };

    /// The row after a cross in `column`, and the points that this adds, if it may be crossed.
    #[inline]
    fn crossed(self, column: u8) -> Option<(Self, f32)> {
        let crosses = self.crosses + 1;
        if column < self.next {
            None
        } else if column < LAST {
            Some((Self { next: column + 1, crosses }, crosses.into()))
        } else {
            let with_lock = f32::from(crosses + crosses + 1);
            (self.crosses >= Card::CROSSES_TO_LOCK).then_some((Self::LOCKED, with_lock))
        }
    }

    #[inline]
    fn index(self) -> usize {
        let before = triangle(self.next.saturating_sub(1).into());
        before + usize::from(self.crosses) + usize::from(self == Self::LOCKED)
    }
}

/// The red, yellow, green and blue row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct RowStates([RowState; 4]);

impl RowStates {
    pub(super) fn of(card: &Card) -> Self {
        let state = |row| RowState { next: card.next_column(row), crosses: card.crosses_in(row) };
        let or_locked = |row| if card.has_lock(row) { RowState::LOCKED } else { state(row) };
        Self(Row::COLOURED.map(or_locked))
    }

    /// The greatest [depth](RowStates::depth).
    pub(super) const MAX_DEPTH: usize = 4 * COLUMNS as usize;

    /// Those of `numbers` that are neither crossed nor lost in `row`.
    #[inline]
    pub(super) fn open(self, row: usize, numbers: RangeInclusive<usize>) -> Range<usize> {
        let (gone, (first, last)) = (usize::from(self.0[row].next), numbers.into_inner());
        if row < 2 { first.max(2 + gone)..last + 1 } else { first..last.min(12 - gone) + 1 }
    }

    /// The rows after any one cross.
    pub(super) fn successors(self) -> impl Iterator<Item = Self> {
        let open = move |row| self.open(row, SUMS).map(move |number| (row, number));
        let crosses = (0..4).flat_map(open);
        crosses.filter_map(move |(row, number)| Some(self.crossed(row, number)?.0))
    }

    /// How many boxes are crossed or lost. Every cross adds to it.
    pub(super) fn depth(self) -> usize {
        self.0.iter().map(|row| usize::from(row.next)).sum()
    }

    /// A number below [`CARDS`], shared by the cards that have the same future.
    #[inline]
    pub(super) fn index(self) -> usize {
        let [red, yellow, green, blue] = self.0.map(RowState::index);
        pair_index(pair_index(red, yellow), pair_index(green, blue))
    }

    #[inline]
    pub(super) fn end_game(self) -> bool {
        self.0.iter().filter(|&&row| row == RowState::LOCKED).count() >= 2
    }

    /// The rows after `number` is crossed in `row`, and the points that this adds, if it may be.
    #[inline]
    pub(super) fn crossed(mut self, row: usize, number: usize) -> Option<(Self, f32)> {
        let column = if row < 2 { number - 2 } else { 12 - number };
        let (state, points) = self.0[row].crossed(column as u8)?;
        self.0[row] = state;
        Some((self, points))
    }
}

#[inline]
fn pair_index(one: usize, other: usize) -> usize {
    triangle(one.max(other)) + one.min(other)
}
