//! A network's input for one card: sparse binary features, each with an index of its own.

use super::State;
use crate::Seat;
use crate::qwixx::grid::{COLUMNS, Locks};
use crate::qwixx::odds::triangle;
use crate::qwixx::{Card, Row, Sheet};

/// The places where a row can go on: one of its columns, or nowhere.
const NEXT_COLUMNS: usize = COLUMNS as usize + 1;

// The first index of each kind of feature.
const TURN: usize = 0;
const PENALTIES: usize = TURN + triangle(Seat::LIMIT);
const NEXT_COLUMN: usize = PENALTIES + Card::PENALTY_LIMIT as usize;
const SCORING: usize = NEXT_COLUMN + 4 * NEXT_COLUMNS;
const NEXT_COLUMN_AND_CROSSES: usize = SCORING + 4 * (Card::SCORING_LIMIT as usize + 1);
const BONUS_NEXT_COLUMN: usize = NEXT_COLUMN_AND_CROSSES + 4 * triangle(NEXT_COLUMNS);
const BONUS_EARNED: usize = BONUS_NEXT_COLUMN + 2 * NEXT_COLUMNS;
const END: usize = BONUS_EARNED + 4 * COLUMNS as usize;

/// One card in a game that is not over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Features {
    card: Card,
    locks: Locks,
    turn: usize,
}

impl Features {
    /// The card of `seat`, and how many others roll before its owner does.
    pub(in super::super) fn of(state: &State, seat: usize) -> Self {
        let (count, roller) = (state.cards().len(), state.roller());
        let wait = if seat < roller { seat + count - roller } else { seat - roller };
        Self { card: state.cards()[seat], locks: state.locks(), turn: triangle(count - 1) + wait }
    }

    /// How many features a card of `sheet` has.
    pub(crate) const fn count(sheet: Sheet) -> usize {
        if sheet.has_bonus_rows() { END } else { BONUS_NEXT_COLUMN }
    }

    /// [`Card::score`], in a form that takes on the bit-counting instruction of its caller.
    #[inline(always)]
    pub(crate) fn score(&self) -> i32 {
        let mut score = -Card::PENALTY_COST * i32::from(self.card.penalties());
        for row in Row::COLOURED {
            score += self.card.points(row);
        }
        score
    }

    /// Calls `visit` with the index of each active feature.
    #[inline(always)]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(usize)) {
        let card = &self.card;
        visit(TURN + self.turn);
        visit(PENALTIES + usize::from(card.penalties()));
        for (index, row) in Row::COLOURED.into_iter().enumerate() {
            let next = if self.locks.contains(row) { COLUMNS } else { card.next_column(row) };
            let (next, crosses) = (usize::from(next), usize::from(card.crosses_in(row)));
            // The first two say little that the third does not, but a rare pair learns from them.
            visit(NEXT_COLUMN + 4 * next + index);
            visit(SCORING + 4 * usize::from(card.scoring_crosses(row)) + index);
            visit(NEXT_COLUMN_AND_CROSSES + 4 * (triangle(next) + crosses) + index);
        }
        if card.sheet().has_bonus_rows() {
            for (index, row) in Row::BONUS.into_iter().enumerate() {
                visit(BONUS_NEXT_COLUMN + 2 * usize::from(card.next_column(row)) + index);
            }
            for cross in card.crosses().iter() {
                let row = Row::of(cross);
                if !row.is_bonus() && cross.column() >= card.next_column(row.bonus()) {
                    visit(BONUS_EARNED + 4 * usize::from(cross.column()) + row.index());
                }
            }
        }
    }
}
