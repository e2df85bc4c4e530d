//! Which lines each side can still make, counted incrementally.
//!
//! A window is *open* for a side while it holds none of the opponent's marks and, in the exact
//! mode, has none of that side's own just beyond its ends.

use super::{Grid, Square};
use crate::tictactoe::{Mark, Size};

/// A window misses from 1 to 25 marks; 0 stands for one that is closed.
const LENGTHS: usize = Size::MAX_SIDE as usize + 1;

/// The extra weight, in move ordering, of a window that misses 1, 2, 3 or 4 marks.
const WEIGHT_BONUS: [u64; 4] = [400, 52, 24, 5];

/// The windows through one cell that are open for one side.
///
/// SIMD within a register: four 16-bit counters share a word, so that one addition updates them
/// all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct SquareLines(u64);

impl SquareLines {
    fn of_window(missing: usize, line: usize) -> Self {
        if !(1..=line).contains(&missing) {
            return Self(0);
        }
        let weight = 1 + (line - missing) as u64 + WEIGHT_BONUS.get(missing - 1).unwrap_or(&0);
        Self(if missing <= 3 { weight | 1 << (16 * missing) } else { weight })
    }

    /// The cell's weight in move ordering; 0 if it lies in no open window.
    pub(crate) const fn weight(self) -> i32 {
        self.0 as u16 as i32
    }

    /// How many of the windows miss exactly `marks`, which is 1, 2 or 3.
    pub(crate) const fn missing(self, marks: u32) -> u16 {
        (self.0 >> (16 * marks)) as u16
    }
}

/// One window, as each side sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Counts {
    missing: [i8; 2],
    blockers: [i8; 2],
}

impl Counts {
    fn missing_if_open(self) -> [usize; 2] {
        let of_side = |side: usize| if self.blockers[side] == 0 { self.missing[side] } else { 0 };
        [of_side(0) as usize, of_side(1) as usize]
    }
}

/// The open windows of both sides, counted for the whole board and for each cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct OpenLines {
    windows: Vec<Counts>,
    /// For each side, how many of its open windows miss each number of marks.
    pub(super) open: [[i32; LENGTHS]; 2],
    pub(super) by_square: Vec<[SquareLines; 2]>,
    by_missing: [SquareLines; LENGTHS],
}

impl OpenLines {
    pub(super) fn new(grid: &Grid) -> Self {
        let line = grid.line();
        let by_missing: [_; LENGTHS] =
            std::array::from_fn(|missing| SquareLines::of_window(missing, line));
        let mut open = [0; LENGTHS];
        open[line] = grid.window_count() as i32;
        let lines_through =
            |square| SquareLines(by_missing[line].0 * grid.windows_through(square).count() as u64);
        Self {
            windows: vec![
                Counts { missing: [line as i8; 2], blockers: [0; 2] };
                grid.window_count()
            ],
            open: [open; 2],
            by_square: (0..grid.size().area()).map(|square| [lines_through(square); 2]).collect(),
            by_missing,
        }
    }

    /// Whether `window` is open for `mark` and misses exactly `missing` marks.
    pub(super) fn misses(&self, window: usize, mark: Mark, missing: usize) -> bool {
        self.windows[window].missing_if_open()[mark.index()] == missing
    }

    /// Adds a `mark` on `square` if `marks` is 1, and removes it if that is -1.
    pub(super) fn change(&mut self, grid: &Grid, square: Square, mark: Mark, marks: i8) {
        let (own, other) = (mark.index(), mark.other().index());
        for window in grid.windows_through(square) {
            self.update(grid, window, |counts| {
                counts.missing[own] -= marks;
                counts.blockers[other] += marks;
            });
        }
        for window in grid.windows_beside(square) {
            self.update(grid, window, |counts| counts.blockers[own] += marks);
        }
    }

    fn update(&mut self, grid: &Grid, window: usize, change: impl FnOnce(&mut Counts)) {
        let counts = &mut self.windows[window];
        let before = counts.missing_if_open();
        change(counts);
        let after = counts.missing_if_open();
        if before == after {
            return;
        }
        let mut gains = [0; 2];
        for (side, gain) in gains.iter_mut().enumerate() {
            self.open[side][before[side]] -= 1;
            self.open[side][after[side]] += 1;
            // A counter that falls borrows from its neighbour, and adding the gain pays it back.
            *gain = self.by_missing[after[side]].0.wrapping_sub(self.by_missing[before[side]].0);
        }
        for square in grid.squares_of(window) {
            let [x, o] = &mut self.by_square[square];
            (x.0, o.0) = (x.0.wrapping_add(gains[0]), o.0.wrapping_add(gains[1]));
        }
    }
}
