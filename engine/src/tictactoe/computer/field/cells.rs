//! Sets of cells that live on the stack.

use crate::tictactoe::Size;
use crate::tictactoe::computer::{BLOCK, Spot};

const BLOCKS: usize = (Size::MAX_SIDE as usize).pow(2).div_ceil(BLOCK);

/// A set of cells, which it gives up in reading order.
#[derive(Debug, Clone, Default)]
pub(crate) struct Cells {
    blocks: [u64; BLOCKS],
    /// One bit for each block that is not empty.
    used: u32,
}

impl Cells {
    #[inline(always)]
    pub(super) fn from_blocks(count: usize, block: impl Fn(usize) -> u64) -> Self {
        let mut cells = Self::default();
        for index in 0..count.min(BLOCKS) {
            cells.add(index, block(index));
        }
        cells
    }

    #[inline(always)]
    pub(super) const fn insert(&mut self, spot: Spot) {
        self.add(spot / BLOCK, 1 << (spot % BLOCK));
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

impl Iterator for Cells {
    type Item = Spot;

    #[inline(always)]
    fn next(&mut self) -> Option<Spot> {
        let index = self.used.trailing_zeros() as usize;
        let bits = self.blocks.get_mut(index)?;
        let spot = index * BLOCK + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        if *bits == 0 {
            self.used &= self.used - 1;
        }
        Some(spot)
    }
}
