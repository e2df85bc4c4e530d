//! Dynamic programming for what one row can still be expected to score, as if it were the only one.

use std::sync::OnceLock;

use crate::Seat;
use crate::qwixx::grid::COLUMNS;
use crate::qwixx::{Card, Row, Sheet};

/// The most turns that are looked ahead.
const HORIZON: usize = 16;
/// How often in a turn a row can use the white sum, which it shares with the other rows.
const WHITE_TRIES: f32 = 0.6;
/// How often a row can use a coloured die, in one of its owner's own turns.
const COLOUR_TRIES: f32 = 1.4;
/// The points that each cross to come is worth beyond its score, as it may ward off a penalty.
const CROSS_REWARD: f32 = 0.7;

/// A value for each first open column and number of crosses.
type ValueTable = [[f32; COLUMNS as usize + 1]; COLUMNS as usize + 1];

/// The expected points of each coloured row, for each number of turns that are left.
pub(super) struct RowValues([Vec<ValueTable>; 4]);

impl RowValues {
    /// The values for one kind of game, which are worked out when they are first needed.
    pub(super) fn of(sheet: Sheet, seat_count: usize) -> &'static Self {
        static SOLVED: [[OnceLock<RowValues>; Seat::LIMIT]; Sheet::ALL.len()] =
            [const { [const { OnceLock::new() }; Seat::LIMIT] }; Sheet::ALL.len()];
        SOLVED[sheet as usize][seat_count - 1]
            .get_or_init(|| Self(Row::COLOURED.map(|row| solve(sheet, row, seat_count))))
    }

    /// What the open `row` of `card` will score, leaving bonus crosses aside.
    pub(super) fn expected(&self, card: &Card, row: Row, turns_left: f32) -> f32 {
        let (next, crosses) = (card.next_column(row), card.crosses_in(row));
        let after = |turns: usize| {
            self.0[row.index()][turns.min(HORIZON)][usize::from(next)][usize::from(crosses)]
        };
        let (fewer, more) = (after(turns_left as usize), after(turns_left as usize + 1));
        fewer + (more - fewer) * turns_left.fract()
    }
}

/// The chance that two dice make `number`.
pub(super) fn chance(number: u8) -> f32 {
    f32::from(6 - number.abs_diff(7)) / 36.0
}

/// What `crosses` score, also between whole numbers.
pub(super) fn points(crosses: f32) -> f32 {
    crosses * (crosses + 1.0) / 2.0
}

/// How many crosses score `points`.
pub(super) fn crosses_for(points: f32) -> f32 {
    ((8.0 * points + 1.0).sqrt() - 1.0) / 2.0
}

fn solve(sheet: Sheet, row: Row, seat_count: usize) -> Vec<ValueTable> {
    let tries = WHITE_TRIES + COLOUR_TRIES / seat_count as f32;
    let rates: Vec<f32> = row.boxes().map(|cross| tries * chance(sheet.number(cross))).collect();
    let at_the_end = std::array::from_fn(|next| {
        let lock = usize::from(next == usize::from(COLUMNS));
        std::array::from_fn(|crosses| points((crosses + lock) as f32))
    });
    let earlier = |later: &ValueTable| Some(one_turn_earlier(later, &rates));
    std::iter::successors(Some(at_the_end), earlier).take(HORIZON + 1).collect()
}

/// Optimal stopping: boxes come up at their `rates` while the turn runs out at a rate of 1. The
/// best way to play takes each box that is worth more than waiting, so boxes are accepted from the
/// best downwards.
fn one_turn_earlier(later: &ValueTable, rates: &[f32]) -> ValueTable {
    let mut values = *later;
    for next in (0..rates.len()).rev() {
        for crosses in 0..=next {
            let may_lock = crosses >= usize::from(Card::CROSSES_TO_LOCK);
            let mut boxes: Vec<(f32, f32)> = (next..rates.len() - usize::from(!may_lock))
                .map(|column| (values[column + 1][crosses + 1] + CROSS_REWARD, rates[column]))
                .collect();
            boxes.sort_by(|a, b| b.0.total_cmp(&a.0));
            let (mut sum, mut weight) = (later[next][crosses], 1.0);
            for (value, rate) in boxes {
                if value > sum / weight {
                    sum += rate * value;
                    weight += rate;
                }
            }
            values[next][crosses] = sum / weight;
        }
    }
    values
}
