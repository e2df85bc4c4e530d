//! What a network is told about one card: facts that hold or not, each with a number of its own.

use crate::Seat;
use crate::qwixx::grid::{COLUMNS, Locks};
use crate::qwixx::odds::triangle;
use crate::qwixx::{Card, Row, Sheet};

/// The places where a row can go on: one of its columns, or nowhere.
const PLACES: usize = COLUMNS as usize + 1;

// The first number of each kind of fact.
const TURN: usize = 0;
const PENALTIES: usize = TURN + triangle(Seat::LIMIT);
const PLACE: usize = PENALTIES + Card::PENALTY_LIMIT as usize;
const SCORING: usize = PLACE + 4 * PLACES;
const PLACE_AND_CROSSES: usize = SCORING + 4 * (Card::SCORING_LIMIT as usize + 1);
const BONUS_PLACE: usize = PLACE_AND_CROSSES + 4 * triangle(PLACES);
const BONUS_EARNED: usize = BONUS_PLACE + 2 * PLACES;
const END: usize = BONUS_EARNED + 4 * COLUMNS as usize;

/// One card in a game that is not over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Inputs {
    card: Card,
    locks: Locks,
    turn: usize,
}

impl Inputs {
    /// A `card` whose owner, one of `seat_count`, rolls after `wait` others.
    pub(in crate::qwixx) const fn new(
        card: Card,
        locks: Locks,
        seat_count: usize,
        wait: usize,
    ) -> Self {
        Self { card, locks, turn: triangle(seat_count - 1) + wait }
    }

    /// How many facts there are about a card of `sheet`.
    pub(crate) const fn count(sheet: Sheet) -> usize {
        if sheet.has_bonus_rows() { END } else { BONUS_PLACE }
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

    /// Calls `holds` with the number of each fact that holds.
    #[inline(always)]
    pub(crate) fn for_each(&self, mut holds: impl FnMut(usize)) {
        let card = &self.card;
        holds(TURN + self.turn);
        holds(PENALTIES + usize::from(card.penalties()));
        for (index, row) in Row::COLOURED.into_iter().enumerate() {
            let place = if self.locks.contains(row) { COLUMNS } else { card.next_column(row) };
            let (place, crosses) = (usize::from(place), usize::from(card.crosses_in(row)));
            // The first two say little that the third does not, but a rare pair learns from them.
            holds(PLACE + 4 * place + index);
            holds(SCORING + 4 * usize::from(card.scoring_crosses(row)) + index);
            holds(PLACE_AND_CROSSES + 4 * (triangle(place) + crosses) + index);
        }
        if card.sheet().has_bonus_rows() {
            for (index, row) in Row::BONUS.into_iter().enumerate() {
                holds(BONUS_PLACE + 2 * usize::from(card.next_column(row)) + index);
            }
            for cross in card.crosses().iter() {
                let row = Row::of(cross);
                if !row.is_bonus() && cross.column() >= card.next_column(row.bonus()) {
                    holds(BONUS_EARNED + 4 * usize::from(cross.column()) + row.index());
                }
            }
        }
    }
}
