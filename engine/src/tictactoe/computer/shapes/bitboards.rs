//! Rotated bitboards: a word for each row, column and diagonal, so one shift reads any of them.

use super::shape::Segment;
use crate::tictactoe::cell::DIRECTIONS;
use crate::tictactoe::computer::Square;
use crate::tictactoe::{Cell, Mark, Rules, Size};

/// The most bitboards in one direction: the diagonals of the largest board.
const PER_DIRECTION: usize = 2 * Size::MAX_SIDE as usize - 1;

/// Where a cell lies, in one direction.
#[derive(Debug, Clone, Copy)]
struct BitAddress {
    index: u8,
    offset: u8,
}

/// One row, column or diagonal. Its cells start at bit [`Segment::MIDDLE`].
#[derive(Debug, Clone, Copy, Default)]
struct Bitboard {
    marks: [u64; 2],
    /// The cells that are on the board, and not rocks.
    usable: u64,
}

#[derive(Debug, Clone)]
pub(super) struct RotatedBitboards {
    bitboards: Box<[Bitboard; 256]>,
    addresses: Vec<[BitAddress; 4]>,
    strides: [isize; 4],
}

impl RotatedBitboards {
    pub(super) fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let addresses: Vec<_> = size.cells().map(addresses_of).collect();
        let mut bitboards = Box::new([Bitboard::default(); _]);
        for (_, addresses) in size.cells().zip(&addresses).filter(|&(cell, _)| !rules.is_rock(cell))
        {
            for address in addresses {
                bitboards[usize::from(address.index)].usable |= address.bit();
            }
        }
        let width = isize::from(size.width());
        let strides =
            DIRECTIONS.map(|(right, down)| isize::from(right) + isize::from(down) * width);
        Self { bitboards, addresses, strides }
    }

    /// Puts `mark` on `square`, or takes it off again.
    #[inline(always)]
    pub(super) fn toggle(&mut self, square: Square, mark: Mark) {
        for address in self.addresses[square] {
            self.bitboards[usize::from(address.index)].marks[mark.index()] ^= address.bit();
        }
    }

    /// The cells around `square` in one direction, as `mark` sees them.
    #[inline(always)]
    pub(super) fn segment(&self, square: Square, direction: usize, mark: Mark) -> Segment {
        let BitAddress { index, offset } = self.addresses[square][direction];
        let Bitboard { marks, usable } = &self.bitboards[usize::from(index)];
        Segment {
            own: (marks[mark.index()] >> offset) as u32,
            unblocked: ((usable & !marks[mark.other().index()]) >> offset) as u32,
        }
    }

    /// The cell at bit `at` of a [`Segment`] around `square`.
    #[inline(always)]
    pub(super) const fn square_at(&self, square: Square, direction: usize, at: u32) -> Square {
        square
            .wrapping_add_signed((at as isize - Segment::MIDDLE as isize) * self.strides[direction])
    }

    pub(super) fn is_free(&self, square: Square) -> bool {
        self.addresses.get(square).is_some_and(|[address, ..]| {
            let Bitboard { marks: [x, o], usable } = self.bitboards[usize::from(address.index)];
            usable & !x & !o & address.bit() != 0
        })
    }
}

impl BitAddress {
    const fn bit(self) -> u64 {
        1 << (Segment::MIDDLE + self.offset as u32)
    }
}

/// In the order of [`DIRECTIONS`].
fn addresses_of(Cell { x, y }: Cell) -> [BitAddress; 4] {
    let addresses = [(y, x), (x, y), (x + Size::MAX_SIDE - 1 - y, x), (x + y, x)];
    std::array::from_fn(|direction| {
        let (index, offset) = addresses[direction];
        BitAddress { index: (direction * PER_DIRECTION) as u8 + index, offset }
    })
}
