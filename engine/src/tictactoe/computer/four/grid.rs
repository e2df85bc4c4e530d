//! Four in a row, with each side's marks in one word.
//!
//! Bits run up each column from the left, with a spare one on top so that no line wraps round.

use crate::tictactoe::computer::{Properties, Spot};
use crate::tictactoe::{Rules, Size};

/// A set of cells.
pub(super) type Bits = u64;

/// A game that is not over, in which the player to move cannot win on the spot.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Stacks {
    /// The marks of the player to move.
    pub(super) own: Bits,
    pub(super) taken: Bits,
    /// The free cells on which the other player would make a line.
    pub(super) dangers: Bits,
}

impl Stacks {
    const fn other(self) -> Bits {
        self.own ^ self.taken
    }
}

/// The shape of the board.
#[derive(Debug, Clone)]
pub(super) struct Grid {
    size: Size,
    /// The bits of one column, the spare one included.
    stride: u32,
    bottom: Bits,
    all: Bits,
    /// The top row, and every second one below it.
    upper: Bits,
}

impl Grid {
    pub(super) const WIDEST: usize = 16;

    /// The grid for `rules`, if they are those of four in a row on a board that fits.
    pub(super) fn new(rules: &Rules) -> Option<Self> {
        let size = rules.size();
        let (width, height) = (u32::from(size.width()), u32::from(size.height()));
        let stride = height + 1;
        // Looking along a diagonal shifts by a little more than three columns.
        let fits = width * stride <= Bits::BITS && 3 * (stride + 1) < Bits::BITS;
        (Properties::of(rules).has_gravity && size.line() == 4 && fits).then(|| {
            let bottom: Bits = (0..width).map(|x| 1 << (x * stride)).sum();
            let upper = (0..height).rev().step_by(2).map(|row| bottom << row).sum();
            Self { size, stride, bottom, all: bottom * ((1 << height) - 1), upper }
        })
    }

    pub(super) fn bit(&self, spot: Spot) -> Bits {
        let (spot, width) = (spot as u32, u32::from(self.size.width()));
        1 << (spot % width * self.stride + u32::from(self.size.height() - 1) - spot / width)
    }

    #[inline(always)]
    pub(super) const fn free_cells(&self, stacks: Stacks) -> i32 {
        (self.all ^ stacks.taken).count_ones() as i32
    }

    #[inline(always)]
    pub(super) fn after(&self, stacks: Stacks, cell: Bits) -> Stacks {
        let taken = stacks.taken | cell;
        Stacks { own: stacks.other(), taken, dangers: self.completions(stacks.own | cell) & !taken }
    }

    /// The moves that do not let the opponent win at once.
    #[inline(always)]
    pub(super) const fn safe_moves(&self, stacks: Stacks) -> Bits {
        let playable = self.playable(stacks);
        let moves = match playable & stacks.dangers {
            0 => playable,
            block if block.is_power_of_two() => block,
            _ => 0,
        };
        moves & !(stacks.dangers >> 1)
    }

    /// A different number for each position, which early in a game its mirror image shares.
    #[inline(always)]
    pub(super) fn key(&self, stacks: Stacks) -> u64 {
        let plain = stacks.own + stacks.taken;
        let key =
            if stacks.taken.count_ones() < 12 { plain.min(self.mirrored(plain)) } else { plain };
        // Multiplying by an odd number spreads keys out, and keeps them different.
        key.wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }

    fn mirrored(&self, bits: Bits) -> Bits {
        let column = |x| bits >> (x * self.stride) & ((1 << self.stride) - 1);
        (0..self.size.width().into()).fold(0, |image, x: u32| image << self.stride | column(x))
    }

    #[inline(always)]
    pub(super) const fn playable(&self, stacks: Stacks) -> Bits {
        (stacks.taken + self.bottom) & self.all
    }

    /// The rows that come up for the player who moved last, if the other columns fill up first.
    #[inline(always)]
    pub(super) const fn timely_rows(&self, stacks: Stacks) -> Bits {
        if self.free_cells(stacks) % 2 == 0 { self.upper } else { self.all ^ self.upper }
    }

    #[inline(always)]
    const fn steps(&self) -> [u32; 4] {
        [1, self.stride - 1, self.stride, self.stride + 1]
    }

    /// The cells that would make a line with `marks`, whether they are free or not.
    #[inline(always)]
    fn completions(&self, marks: Bits) -> Bits {
        let mut cells = 0;
        for step in self.steps() {
            let (below, above) = (marks << step, marks >> step);
            cells |= below & marks << (2 * step) & (above | marks << (3 * step));
            cells |= above & marks >> (2 * step) & (below | marks >> (3 * step));
        }
        cells & self.all
    }

    #[inline(always)]
    fn has_line(&self, marks: Bits) -> bool {
        let mut starts = 0;
        for step in self.steps() {
            let pairs = marks & marks >> step;
            starts |= pairs & pairs >> (2 * step);
        }
        starts != 0
    }

    /// How many places for a line hold `cell` and lie within `room`.
    #[inline(always)]
    pub(super) fn lines_through(&self, cell: Bits, room: Bits) -> u32 {
        let mut count = 0;
        for step in self.steps() {
            let (pairs, near) = (room & self.all & (room & self.all) >> step, cell | cell >> step);
            count += (pairs & pairs >> (2 * step) & (near | near >> (2 * step))).count_ones();
        }
        count
    }

    /// The cells at and above the lowest of `cells` in each column.
    #[inline(always)]
    const fn upwards(&self, cells: Bits) -> Bits {
        let spare = self.bottom << (self.stride - 1);
        (cells | !((cells | spare) - self.bottom)) & self.all
    }

    /// The most that the mover can get if the opponent only ever follows them: 0 for a draw, -1
    /// for a loss, and `None` if that is no defence.
    ///
    /// The follower pairs off each column's free cells from the top, and answers the lower of a
    /// pair with the upper. Cells left over at the bottom answer each other, which needs an even
    /// number of them.
    #[inline(always)]
    pub(super) fn against_follower(&self, stacks: Stacks) -> Option<i32> {
        let (free, playable) = (self.all ^ stacks.taken, self.playable(stacks));
        let mut answers = self.upper;
        if free.count_ones() % 2 == 1 {
            // A column in which the follower has a line waiting can be paired off from there.
            let waiting = stacks.dangers & !self.upper & !playable;
            if waiting == 0 {
                return None;
            }
            let column =
                ((1 << self.stride) - 1) << (waiting.trailing_zeros() / self.stride * self.stride);
            answers ^= column & self.all;
        }
        answers &= free & !playable;
        // The game is over before anyone gets above a cell that wins for the follower.
        let ends = stacks.dangers & answers;
        let reach = stacks.own | (free & !answers & !self.upwards(ends));
        let wins = || self.has_line(stacks.other() | answers);
        (!self.has_line(reach)).then(|| -i32::from(wins()))
    }
}
