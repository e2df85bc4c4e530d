//! Which lines each side can still make, kept up to date mark by mark.
//!
//! A window is *open* for a side while it holds none of the opponent's marks and, in the exact
//! mode, has none of that side's own just beyond its ends.

use super::{Grid, Spot};
use crate::tictactoe::{Mark, Size};

/// A window misses from 1 to 25 marks; 0 stands for one that is closed.
const GRADES: usize = Size::MAX_SIDE as usize + 1;

/// How much a window that misses 1, 2, 3 or 4 marks draws play to its cells.
const PULL: [u64; 4] = [400, 52, 24, 5];

/// What the open windows through one cell offer one side.
///
/// Four 16-bit counters share a word, so that one addition updates them all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Prospect(u64);

impl Prospect {
    fn of_window(missing: usize, line: usize) -> Self {
        if !(1..=line).contains(&missing) {
            return Self(0);
        }
        let pull = 1 + (line - missing) as u64 + PULL.get(missing - 1).unwrap_or(&0);
        Self(if missing <= 3 { pull | 1 << (16 * missing) } else { pull })
    }

    /// How attractive the cell is; 0 if it lies in no open window.
    pub(crate) const fn pull(self) -> i32 {
        self.0 as u16 as i32
    }

    /// Whether a mark here makes a line.
    pub(crate) const fn completes(self) -> bool {
        self.missing(1) > 0
    }

    /// How many of the windows miss exactly `marks`, which is 1, 2 or 3.
    pub(crate) const fn missing(self, marks: u32) -> u16 {
        (self.0 >> (16 * marks)) as u16
    }
}

/// One window, as each side sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Tally {
    missing: [i8; 2],
    spoilers: [i8; 2],
}

impl Tally {
    fn grades(self) -> [usize; 2] {
        let grade = |side: usize| if self.spoilers[side] == 0 { self.missing[side] } else { 0 };
        [grade(0) as usize, grade(1) as usize]
    }
}

/// The open windows of both sides, counted for the whole board and for each cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Patterns {
    tallies: Vec<Tally>,
    open: [[i32; GRADES]; 2],
    prospects: Vec<[Prospect; 2]>,
    by_grade: [Prospect; GRADES],
}

impl Patterns {
    pub(super) fn new(grid: &Grid) -> Self {
        let line = grid.line();
        let by_grade: [_; GRADES] = std::array::from_fn(|grade| Prospect::of_window(grade, line));
        let mut open = [0; GRADES];
        open[line] = grid.window_count() as i32;
        let prospect =
            |spot| Prospect(by_grade[line].0 * grid.windows_through(spot).count() as u64);
        Self {
            tallies: vec![
                Tally { missing: [line as i8; 2], spoilers: [0; 2] };
                grid.window_count()
            ],
            open: [open; 2],
            prospects: (0..grid.size().area()).map(|spot| [prospect(spot); 2]).collect(),
            by_grade,
        }
    }

    /// How many of the windows that are open for `mark` miss exactly `missing` marks.
    pub(super) const fn open(&self, mark: Mark, missing: usize) -> i32 {
        self.open[mark.index()][missing]
    }

    pub(super) fn prospect(&self, mark: Mark, spot: Spot) -> Prospect {
        self.prospects[spot][mark.index()]
    }

    /// Whether `window` is open for `mark` and misses exactly `missing` marks.
    pub(super) fn misses(&self, window: usize, mark: Mark, missing: usize) -> bool {
        self.tallies[window].grades()[mark.index()] == missing
    }

    /// Adds a `mark` on `spot` if `marks` is 1, and removes it if that is -1.
    pub(super) fn change(&mut self, grid: &Grid, spot: Spot, mark: Mark, marks: i8) {
        let (own, other) = (mark.index(), mark.other().index());
        for window in grid.windows_through(spot) {
            self.update(grid, window, |tally| {
                tally.missing[own] -= marks;
                tally.spoilers[other] += marks;
            });
        }
        for window in grid.windows_beside(spot) {
            self.update(grid, window, |tally| tally.spoilers[own] += marks);
        }
    }

    fn update(&mut self, grid: &Grid, window: usize, change: impl FnOnce(&mut Tally)) {
        let tally = &mut self.tallies[window];
        let before = tally.grades();
        change(tally);
        let after = tally.grades();
        if before == after {
            return;
        }
        let mut gains = [0; 2];
        for (side, gain) in gains.iter_mut().enumerate() {
            self.open[side][before[side]] -= 1;
            self.open[side][after[side]] += 1;
            // A counter that falls borrows from its neighbour, and adding the gain pays it back.
            *gain = self.by_grade[after[side]].0.wrapping_sub(self.by_grade[before[side]].0);
        }
        for spot in grid.spots_of(window) {
            let [x, o] = &mut self.prospects[spot];
            (x.0, o.0) = (x.0.wrapping_add(gains[0]), o.0.wrapping_add(gains[1]));
        }
    }
}
