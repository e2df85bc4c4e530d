//! Bitboards for four in a row, laid out as in Pascal Pons's solver.
//!
//! Bits run up each column from the left, with a spare one on top so that no line wraps round.

use std::fmt::Debug;

use num_traits::PrimInt;

use crate::tictactoe::computer::{Properties, Square};
use crate::tictactoe::{Board, Rules, Size};

/// The most columns that a board may have.
pub(super) const MAX_WIDTH: usize = 16;
/// Fibonacci hashing: multiplying by an odd number spreads keys out, and keeps them different.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

/// A set of cells.
pub(super) trait Bitboard: PrimInt + Default + Debug + Send + Sync + 'static {
    fn hash(self) -> u64;

    #[inline(always)]
    fn lowest(self) -> Self {
        self & !(self - Self::one())
    }

    /// Each cell of the set on its own.
    #[inline(always)]
    fn cells(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_zero()).then(|| self.lowest())?;
            self = self ^ lowest;
            Some(lowest)
        })
    }
}

impl Bitboard for u64 {
    #[inline(always)]
    fn hash(self) -> u64 {
        self.wrapping_mul(SPREAD)
    }
}

impl Bitboard for u128 {
    /// Two sets may share a hash, about as rarely as under Zobrist hashing.
    #[inline(always)]
    fn hash(self) -> u64 {
        (self as u64 ^ ((self >> 64) as u64).hash().swap_bytes().hash()).hash()
    }
}

/// A game that is not over, in which the player to move cannot win on the spot.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Bitboards<B> {
    /// The marks of the player to move.
    pub(super) own: B,
    pub(super) occupied: B,
    /// The free cells on which the other player would make a line.
    pub(super) opponent_threats: B,
}

impl<B: Bitboard> Bitboards<B> {
    #[inline(always)]
    fn other(self) -> B {
        self.own ^ self.occupied
    }

    /// A different number for each position.
    #[inline(always)]
    pub(super) fn code(self) -> B {
        self.own + self.occupied
    }
}

/// The masks and shifts for one size of board.
#[derive(Debug, Clone)]
pub(super) struct Layout<B> {
    size: Size,
    /// The bits of one column, the spare one included.
    stride: usize,
    bottom: B,
    pub(super) all: B,
    /// The top row, and every second one below it: those that Claimeven gets.
    claimed: B,
}

impl<B: Bitboard> Layout<B> {
    /// The layout for `rules`, if they are those of four in a row on a board that fits.
    pub(super) fn new(rules: &Rules) -> Option<Self> {
        let (size, bits) = (rules.size(), 8 * size_of::<B>());
        let (width, height) = (usize::from(size.width()), usize::from(size.height()));
        let stride = height + 1;
        // Looking along a diagonal shifts by a little more than three columns.
        let fits = width <= MAX_WIDTH && width * stride <= bits && 3 * (stride + 1) < bits;
        (Properties::of(rules).has_gravity && size.line() == 4 && fits).then(|| {
            let bottom = (0..width).fold(B::zero(), |row, _| row << stride | B::one());
            let claimed =
                (0..height).rev().step_by(2).fold(B::zero(), |rows, y| rows | bottom << y);
            Self { size, stride, bottom, all: (bottom << height) - bottom, claimed }
        })
    }

    pub(super) fn position(&self, board: &Board) -> Bitboards<B> {
        let play = |position, &cell| self.after(position, self.bit(self.size.index(cell)));
        board.moves().iter().fold(Bitboards::default(), play)
    }

    pub(super) fn bit(&self, square: Square) -> B {
        let (width, height) = (usize::from(self.size.width()), usize::from(self.size.height()));
        B::one() << (square % width * self.stride + height - 1 - square / width)
    }

    #[inline(always)]
    pub(super) fn free_cells(&self, position: Bitboards<B>) -> i32 {
        (self.all ^ position.occupied).count_ones() as i32
    }

    #[inline(always)]
    pub(super) fn after(&self, position: Bitboards<B>, square: B) -> Bitboards<B> {
        let occupied = position.occupied | square;
        let opponent_threats = self.completions(position.own | square) & !occupied;
        Bitboards { own: position.other(), occupied, opponent_threats }
    }

    /// The moves that do not let the opponent win at once.
    #[inline(always)]
    pub(super) fn non_losing_moves(&self, position: Bitboards<B>) -> B {
        let playable = self.playable(position);
        let blocks = playable & position.opponent_threats;
        let moves = match blocks.count_ones() {
            0 => playable,
            1 => blocks,
            _ => B::zero(),
        };
        moves & !(position.opponent_threats >> 1)
    }

    /// The position's key in a transposition table, which early in a game its mirror image shares.
    #[inline(always)]
    pub(super) fn key(&self, position: Bitboards<B>) -> u64 {
        let (code, is_early) = (position.code(), position.occupied.count_ones() < 12);
        if is_early { code.min(self.mirrored(code)) } else { code }.hash()
    }

    pub(super) fn mirrored(&self, bits: B) -> B {
        let column = |x: usize| bits >> (x * self.stride) & self.first_column();
        (0..self.size.width().into()).fold(B::zero(), |image, x| image << self.stride | column(x))
    }

    #[inline(always)]
    fn first_column(&self) -> B {
        (B::one() << self.stride) - B::one()
    }

    #[inline(always)]
    pub(super) fn playable(&self, position: Bitboards<B>) -> B {
        (position.occupied + self.bottom) & self.all
    }

    /// Threat parity: the rows that come up for the player who moved last, if the other columns
    /// fill up first.
    #[inline(always)]
    pub(super) fn parity_rows(&self, position: Bitboards<B>) -> B {
        if self.free_cells(position) % 2 == 0 { self.claimed } else { self.all ^ self.claimed }
    }

    #[inline(always)]
    const fn shifts(&self) -> [usize; 4] {
        [1, self.stride - 1, self.stride, self.stride + 1]
    }

    /// The cells that would make a line with `marks`, whether they are free or not.
    #[inline(always)]
    pub(super) fn completions(&self, marks: B) -> B {
        let mut cells = B::zero();
        for shift in self.shifts() {
            let (below, above) = (marks << shift, marks >> shift);
            cells = cells | below & marks << (2 * shift) & (above | marks << (3 * shift));
            cells = cells | above & marks >> (2 * shift) & (below | marks >> (3 * shift));
        }
        cells & self.all
    }

    #[inline(always)]
    fn has_line(&self, marks: B) -> bool {
        let mut starts = B::zero();
        for shift in self.shifts() {
            let pairs = marks & marks >> shift;
            starts = starts | pairs & pairs >> (2 * shift);
        }
        !starts.is_zero()
    }

    /// How many windows lie within `unblocked`, and hold a cell of each of `sets`.
    #[inline(always)]
    pub(super) fn windows<const N: usize>(&self, unblocked: B, sets: [B; N]) -> u32 {
        let (mut count, open) = (0, unblocked & self.all);
        for shift in self.shifts() {
            let pairs = open & open >> shift;
            let mut starts = pairs & pairs >> (2 * shift);
            for set in sets {
                let near = set | set >> shift;
                starts = starts & (near | near >> (2 * shift));
            }
            count += starts.count_ones();
        }
        count
    }

    /// The cells at and above the lowest of `cells` in each column.
    #[inline(always)]
    fn upwards(&self, cells: B) -> B {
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
    pub(super) fn claimeven_bound(&self, position: Bitboards<B>) -> Option<i32> {
        let (free, playable) = (self.all ^ position.occupied, self.playable(position));
        let mut answers = self.claimed;
        if free.count_ones() % 2 == 1 {
            // A column in which the follower has a line waiting can be paired off from there.
            let waiting = position.opponent_threats & !self.claimed & !playable;
            if waiting.is_zero() {
                return None;
            }
            let foot = waiting.trailing_zeros() as usize / self.stride * self.stride;
            answers = answers ^ (self.first_column() << foot & self.all);
        }
        answers = answers & free & !playable;
        // The game is over before anyone gets above a cell that wins for the follower.
        let ends = position.opponent_threats & answers;
        let reach = position.own | (free & !answers & !self.upwards(ends));
        let wins = || self.has_line(position.other() | answers);
        (!self.has_line(reach)).then(|| -i32::from(wins()))
    }
}
