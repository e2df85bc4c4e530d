//! Sets of cells that live on the stack.

use crate::tictactoe::Size;
use crate::tictactoe::computer::{BLOCK, Square};

const BLOCKS: usize = (Size::MAX_SIDE as usize).pow(2).div_ceil(BLOCK);

/// A set of cells, which it gives up in reading order.
#[derive(Debug, Clone, Default)]
pub(crate) struct SquareSet {
    blocks: [u64; BLOCKS],
    /// One bit for each block that is not empty.
    used: u32,
}

impl SquareSet {
    #[inline(always)]
    pub(super) fn from_blocks(count: usize, block: impl Fn(usize) -> u64) -> Self {
        let mut set = Self::default();
        for index in 0..count.min(BLOCKS) {
            set.add(index, block(index));
        }
        set
    }

    #[inline(always)]
    pub(super) const fn insert(&mut self, square: Square) {
        self.add(square / BLOCK, 1 << (square % BLOCK));
    }

    #[inline(always)]
    pub(super) fn union(&self, other: &Self) -> Self {
        let blocks = std::array::from_fn(|index| self.blocks[index] | other.blocks[index]);
        Self { blocks, used: self.used | other.used }
    }

    #[inline(always)]
    pub(super) fn intersection(&self, other: &Self) -> Self {
        Self::from_blocks(BLOCKS, |index| self.blocks[index] & other.blocks[index])
    }

    #[inline(always)]
    const fn add(&mut self, index: usize, bits: u64) {
        self.blocks[index] |= bits;
        self.used |= ((bits != 0) as u32) << index;
    }
}

impl Iterator for SquareSet {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let index = self.used.trailing_zeros() as usize;
        let bits = self.blocks.get_mut(index)?;
        let square = index * BLOCK + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        if *bits == 0 {
            self.used &= self.used - 1;
        }
        Some(square)
    }
}
