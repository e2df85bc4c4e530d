//! The Bellman equation: a card's remaining points, from those of every card that a turn leads to.

use std::ops::RangeInclusive;

use super::rows::RowStates;
use crate::qwixx::Card;
use crate::qwixx::odds::{FACES, PerFace, SUMS, chances_to_be_best, colour_sums, white_pairs};

const PENALTIES: usize = Card::PENALTY_LIMIT as usize;

/// The points that are still to come, for each number of penalties that does not end the game.
/// The four are worked out side by side, in one vector register.
pub(super) type Remaining = [f32; PENALTIES];

/// Worse than anything that can happen.
const IMPOSSIBLE: Remaining = [-1000.0; PENALTIES];
/// How many pairs of white faces there are, in either order.
const WHITE_PAIRS: usize = 21;

/// Something for each number that two dice can make.
type PerNumber = [Remaining; 2 * FACES + 1];

/// What `rows` have to come before the roll. `table` must hold, by their index, all cards that
/// can follow.
pub(super) fn solve(rows: RowStates, table: &[Remaining]) -> Remaining {
    let mut one_cross = [[IMPOSSIBLE; _]; 4];
    add_cross(rows, 0.0, SUMS, table, &mut one_cross);
    // The best turn that makes a cross, and its chance, for all rolls.
    let (mut turns, mut chances) =
        ([[[IMPOSSIBLE; FACES]; 4]; WHITE_PAIRS], [[[IMPOSSIBLE; FACES]; 4]; WHITE_PAIRS]);
    let mut slots = turns.iter_mut().zip(&mut chances);
    for sum in SUMS {
        let white_alone = one_cross.iter().map(|row| row[sum]).fold(IMPOSSIBLE, max);
        let mut with_colour = one_cross;
        for (after, points) in (0..4).filter_map(|row| rows.crossed(row, sum)) {
            if !after.end_game() {
                add_cross(after, points, colour_sums(sum), table, &mut with_colour);
            }
        }
        for (([low, high], chance), (turns, chances)) in white_pairs(sum).zip(&mut slots) {
            for (turns, best) in turns.iter_mut().zip(&with_colour) {
                for (turn, face) in turns.iter_mut().zip(1..) {
                    *turn = max(white_alone, max(best[low + face], best[high + face]));
                }
            }
            *chances = chances_to_be_best(turns, chance);
        }
    }
    with_penalties(&turns, &chances)
}

/// Raises the `best` turn for each row and each of `numbers` to the one that adds that cross to
/// `rows`, with which it has `earned` some points already.
fn add_cross(
    rows: RowStates,
    earned: f32,
    numbers: RangeInclusive<usize>,
    table: &[Remaining],
    best: &mut [PerNumber; 4],
) {
    for (row, best) in best.iter_mut().enumerate() {
        for number in rows.open(row, numbers.clone()) {
            if let Some((after, points)) = rows.crossed(row, number) {
                best[number] = max(best[number], plus(table[after.index()], earned + points));
            }
        }
    }
}

/// The mean of `turns`, where a penalty is taken instead of any that is worse. It leaves the rows
/// as they are, so the last penalty has to be worked out first.
fn with_penalties(turns: &[PerFace<Remaining>], chances: &[PerFace<Remaining>]) -> Remaining {
    let (mut remaining, mut after_penalty) = (Remaining::default(), 0.0);
    for penalties in (0..PENALTIES).rev() {
        let pass = after_penalty - Card::PENALTY_COST as f32;
        let mean = |(turns, chances): (&PerFace<Remaining>, &PerFace<Remaining>)| {
            let faces = turns.as_flattened().iter().zip(chances.as_flattened());
            faces
                .map(|(turn, chance)| chance[penalties] * larger(turn[penalties], pass))
                .sum::<f32>()
        };
        after_penalty = turns.iter().zip(chances).map(mean).sum();
        remaining[penalties] = after_penalty;
    }
    remaining
}

fn plus([a, b, c, d]: Remaining, points: f32) -> Remaining {
    [a + points, b + points, c + points, d + points]
}

fn max([a, b, c, d]: Remaining, [e, f, g, h]: Remaining) -> Remaining {
    [larger(a, e), larger(b, f), larger(c, g), larger(d, h)]
}

/// One instruction, where `f32::max` takes several to deal with NaN.
fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}
