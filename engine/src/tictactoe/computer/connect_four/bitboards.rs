//! Bitboards for four in a row, laid out as in Pascal Pons's solver.
//!
//! Bits run up each column from the left, with a spare one on top so that no line wraps round.

use crate::tictactoe::computer::{Properties, Square};
use crate::tictactoe::{Rules, Size};

/// A set of cells.
pub(super) type Bitboard = u64;

/// A game that is not over, in which the player to move cannot win on the spot.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Bitboards {
    /// The marks of the player to move.
    pub(super) own: Bitboard,
    pub(super) occupied: Bitboard,
    /// The free cells on which the other player would make a line.
    pub(super) opponent_threats: Bitboard,
}

impl Bitboards {
    const fn other(self) -> Bitboard {
        self.own ^ self.occupied
    }
}

/// The masks and shifts for one size of board.
#[derive(Debug, Clone)]
pub(super) struct Layout {
    size: Size,
    /// The bits of one column, the spare one included.
    stride: u32,
    bottom: Bitboard,
    all: Bitboard,
    /// The top row, and every second one below it: those that Claimeven gets.
    claimed: Bitboard,
}

impl Layout {
    pub(super) const MAX_WIDTH: usize = 16;

    /// The layout for `rules`, if they are those of four in a row on a board that fits.
    pub(super) fn new(rules: &Rules) -> Option<Self> {
        let size = rules.size();
        let (width, height) = (u32::from(size.width()), u32::from(size.height()));
        let stride = height + 1;
        // Looking along a diagonal shifts by a little more than three columns.
        let fits = width * stride <= Bitboard::BITS && 3 * (stride + 1) < Bitboard::BITS;
        (Properties::of(rules).has_gravity && size.line() == 4 && fits).then(|| {
            let bottom: Bitboard = (0..width).map(|x| 1 << (x * stride)).sum();
            let claimed = (0..height).rev().step_by(2).map(|row| bottom << row).sum();
            Self { size, stride, bottom, all: bottom * ((1 << height) - 1), claimed }
        })
    }

    pub(super) fn bit(&self, square: Square) -> Bitboard {
        let (square, width) = (square as u32, u32::from(self.size.width()));
        1 << (square % width * self.stride + u32::from(self.size.height() - 1) - square / width)
    }

    #[inline(always)]
    pub(super) const fn free_cells(&self, position: Bitboards) -> i32 {
        (self.all ^ position.occupied).count_ones() as i32
    }

    #[inline(always)]
    pub(super) fn after(&self, position: Bitboards, square: Bitboard) -> Bitboards {
        let occupied = position.occupied | square;
        let opponent_threats = self.completions(position.own | square) & !occupied;
        Bitboards { own: position.other(), occupied, opponent_threats }
    }

    /// The moves that do not let the opponent win at once.
    #[inline(always)]
    pub(super) const fn non_losing_moves(&self, position: Bitboards) -> Bitboard {
        let playable = self.playable(position);
        let moves = match playable & position.opponent_threats {
            0 => playable,
            block if block.is_power_of_two() => block,
            _ => 0,
        };
        moves & !(position.opponent_threats >> 1)
    }

    /// A different number for each position, which early in a game its mirror image shares.
    #[inline(always)]
    pub(super) fn key(&self, position: Bitboards) -> u64 {
        let unique = position.own + position.occupied;
        let is_early = position.occupied.count_ones() < 12;
        let key = if is_early { unique.min(self.mirrored(unique)) } else { unique };
        // Fibonacci hashing: multiplying by an odd number spreads keys out, and keeps them
        // different.
        key.wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }

    fn mirrored(&self, bits: Bitboard) -> Bitboard {
        let column = |x| bits >> (x * self.stride) & ((1 << self.stride) - 1);
        (0..self.size.width().into()).fold(0, |image, x: u32| image << self.stride | column(x))
    }

    #[inline(always)]
    pub(super) const fn playable(&self, position: Bitboards) -> Bitboard {
        (position.occupied + self.bottom) & self.all
    }

    /// Threat parity: the rows that come up for the player who moved last, if the other columns
    /// fill up first.
    #[inline(always)]
    pub(super) const fn parity_rows(&self, position: Bitboards) -> Bitboard {
        if self.free_cells(position) % 2 == 0 { self.claimed } else { self.all ^ self.claimed }
    }

    #[inline(always)]
    const fn shifts(&self) -> [u32; 4] {
        [1, self.stride - 1, self.stride, self.stride + 1]
    }

    /// The cells that would make a line with `marks`, whether they are free or not.
    #[inline(always)]
    fn completions(&self, marks: Bitboard) -> Bitboard {
        let mut cells = 0;
        for shift in self.shifts() {
            let (below, above) = (marks << shift, marks >> shift);
            cells |= below & marks << (2 * shift) & (above | marks << (3 * shift));
            cells |= above & marks >> (2 * shift) & (below | marks >> (3 * shift));
        }
        cells & self.all
    }

    #[inline(always)]
    fn has_line(&self, marks: Bitboard) -> bool {
        let mut starts = 0;
        for shift in self.shifts() {
            let pairs = marks & marks >> shift;
            starts |= pairs & pairs >> (2 * shift);
        }
        starts != 0
    }

    /// How many windows hold `square` and lie within `unblocked`.
    #[inline(always)]
    pub(super) fn lines_through(&self, square: Bitboard, unblocked: Bitboard) -> u32 {
        let (mut count, open) = (0, unblocked & self.all);
        for shift in self.shifts() {
            let (pairs, near) = (open & open >> shift, square | square >> shift);
            count += (pairs & pairs >> (2 * shift) & (near | near >> (2 * shift))).count_ones();
        }
        count
    }

    /// The cells at and above the lowest of `cells` in each column.
    #[inline(always)]
    const fn upwards(&self, cells: Bitboard) -> Bitboard {
        let spare = self.bottom << (self.stride - 1);
        (cells | !((cells | spare) - self.bottom)) & self.all
    }

    /// Claimeven (Allis): the most that the mover can get if the opponent only ever follows them: 0
    /// for a draw, -1 for a loss, and `None` if that is no defence.
    ///
    /// The follower pairs off each column's free cells from the top, and answers the lower of a
    /// pair with the upper. Cells left over at the bottom answer each other, which needs an even
    /// number of them.
    #[inline(always)]
    pub(super) fn claimeven_bound(&self, position: Bitboards) -> Option<i32> {
        let (free, playable) = (self.all ^ position.occupied, self.playable(position));
        let mut answers = self.claimed;
        if free.count_ones() % 2 == 1 {
            // A column in which the follower has a line waiting can be paired off from there.
            let waiting = position.opponent_threats & !self.claimed & !playable;
            if waiting == 0 {
                return None;
            }
            let column =
                ((1 << self.stride) - 1) << (waiting.trailing_zeros() / self.stride * self.stride);
            answers ^= column & self.all;
        }
        answers &= free & !playable;
        // The game is over before anyone gets above a cell that wins for the follower.
        let ends = position.opponent_threats & answers;
        let reach = position.own | (free & !answers & !self.upwards(ends));
        let wins = || self.has_line(position.other() | answers);
        (!self.has_line(reach)).then(|| -i32::from(wins()))
    }
}
