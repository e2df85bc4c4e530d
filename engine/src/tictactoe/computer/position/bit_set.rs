//! A bit set of squares, which is quick to change and to walk through.

use super::Square;

/// A set of cells, one bit each.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct BitSet(Vec<u64>);

impl BitSet {
    /// An empty set, on a board of `area` cells.
    pub(super) fn new(area: usize) -> Self {
        Self(vec![0; area.div_ceil(64)])
    }

    pub(super) fn toggle(&mut self, square: Square) {
        self.0[square / 64] ^= 1 << (square % 64);
    }

    pub(super) fn contains(&self, square: Square) -> bool {
        self.0[square / 64] >> (square % 64) & 1 == 1
    }

    /// The cells that pass `test`, in reading order.
    pub(super) fn select(&self, mut test: impl FnMut(Square) -> bool) -> Vec<Square> {
        let mut passed = Vec::new();
        for (index, &word) in self.0.iter().enumerate() {
            let mut bits = word;
            while bits != 0 {
                let square = index * 64 + bits.trailing_zeros() as usize;
                if test(square) {
                    if passed.is_empty() {
                        passed.reserve(32);
                    }
                    passed.push(square);
                }
                bits &= bits - 1;
            }
        }
        passed
    }
}
