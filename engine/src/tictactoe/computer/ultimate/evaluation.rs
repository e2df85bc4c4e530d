//! The static heuristic of Ultimate: each side's chance of each line of small boards.

use std::sync::LazyLock;

use crate::tictactoe::SmallBoards;
use crate::tictactoe::ultimate::nine::{self, LINES, Nine};

// These four were fitted to the results of 5,000 games of self-play, and rounded.
/// The points for a line that is certain.
const LINE_POINTS: f32 = 500.0;
/// The points for having a choice of boards.
const FREE_MOVE_POINTS: f32 = 90.0;
/// How much of the mover's best mark counts as made: in the board that they must play in, and in
/// each of several.
const REQUIRED_SHARE: f32 = 0.5;
const FREE_SHARE: f32 = 1.0 / 7.0;

/// How many ways there are to mark a small board.
const PATTERNS: usize = 3_usize.pow(9);

/// The mover's chance of winning one small board, and the opponent's.
type Chances = [f32; 2];

/// By the base-3 number of a small board, in which the mover's marks are 1 and the opponent's 2.
struct Tables {
    /// The number of a set of the mover's marks.
    numbers: [u16; 512],
    /// As the board stands, and after the mover's best mark in it.
    chances: Vec<[Chances; 2]>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);

impl Tables {
    /// A chance is that of winning the board if the cells were filled in a random order, each by
    /// the toss of a coin.
    fn new() -> Self {
        let digit = |place: usize| 3_usize.pow(place as u32);
        let numbers =
            std::array::from_fn(|set| nine::places(set as Nine).map(digit).sum::<usize>() as u16);
        let mut chances = vec![[[0.0; 2]; 2]; PATTERNS];
        // A further mark gives a greater number, so what follows a board is known before it.
        for number in (0..PATTERNS).rev() {
            let set =
                |mark| (0..9).map(|it| Nine::from(number / digit(it) % 3 == mark) << it).sum();
            let (free, own, other) = (set(0), set(1), set(2));
            chances[number] = if nine::has_line(own) || nine::has_line(other) || free == 0 {
                [[own, other].map(|marks| f32::from(nine::has_line(marks))); 2]
            } else {
                let after = |mark| nine::places(free).map(move |it| number + mark * digit(it));
                let mean = [0, 1].map(|side| {
                    let sum: f32 = after(1).chain(after(2)).map(|it| chances[it][0][side]).sum();
                    sum / (2 * free.count_ones()) as f32
                });
                let lead = |[own, other]: Chances| own - other;
                let better = |best, next| if lead(next) > lead(best) { next } else { best };
                [mean, after(1).map(|it| chances[it][0]).fold(mean, better)]
            };
        }
        Self { numbers, chances }
    }
}

/// Above 0 if the player to move seems to stand better.
#[inline(always)]
pub(in crate::tictactoe::computer) fn evaluate(boards: &SmallBoards) -> i32 {
    let (tables, mover, is_free) = (&*TABLES, boards.turn(), boards.required().is_none());
    let of = |board| {
        let number =
            |mark| usize::from(tables.numbers[usize::from(boards.marks(mark, board)) % 512]);
        &tables.chances[number(mover) + 2 * number(mover.other())]
    };
    let mut chances: [Chances; 9] = std::array::from_fn(|board| of(board)[0]);
    let share = if is_free { FREE_SHARE } else { REQUIRED_SHARE };
    for board in boards.playable() {
        let [now, best] = of(board);
        chances[board] = [0, 1].map(|side| now[side] + share * (best[side] - now[side]));
    }
    let mut lead = 0.0;
    for [a, b, c] in LINES {
        let line = |side: usize| chances[a][side] * chances[b][side] * chances[c][side];
        lead += line(0) - line(1);
    }
    (LINE_POINTS * lead + if is_free { FREE_MOVE_POINTS } else { 0.0 }) as i32
}
