//! Sets of cells that are quick to walk through.

use super::Spot;

/// A set of cells, one bit each.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Spots(Vec<u64>);

impl Spots {
    /// An empty set, on a board of `area` cells.
    pub(super) fn new(area: usize) -> Self {
        Self(vec![0; area.div_ceil(64)])
    }

    pub(super) fn toggle(&mut self, spot: Spot) {
        self.0[spot / 64] ^= 1 << (spot % 64);
    }

    pub(super) fn contains(&self, spot: Spot) -> bool {
        self.0[spot / 64] >> (spot % 64) & 1 == 1
    }

    /// The cells that pass `test`, in reading order.
    pub(super) fn select(&self, mut test: impl FnMut(Spot) -> bool) -> Vec<Spot> {
        let mut passed = Vec::new();
        for (index, &word) in self.0.iter().enumerate() {
            let mut bits = word;
            while bits != 0 {
                let spot = index * 64 + bits.trailing_zeros() as usize;
                if test(spot) {
                    if passed.is_empty() {
                        passed.reserve(32);
                    }
                    passed.push(spot);
                }
                bits &= bits - 1;
            }
        }
        passed
    }
}
