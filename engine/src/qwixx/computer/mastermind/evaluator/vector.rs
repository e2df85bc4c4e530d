//! The vector that every part of a network is made of.
//!
//! Each operation works on its numbers in a fixed order, so it gives the same bits whichever
//! vector instructions it is compiled for. All are inlined, to take on those of their caller.

/// The numbers in a [`Vector`].
pub(crate) const WIDTH: usize = 64;

/// A row of weights, or of the values of one layer.
#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(align(64))]
pub(crate) struct Vector(pub(in super::super) [f32; WIDTH]);

impl Vector {
    pub(crate) const ZERO: Self = Self([0.0; WIDTH]);

    /// Adds `factor` times `other`.
    #[inline(always)]
    pub(crate) fn add(&mut self, factor: f32, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own += factor * other;
        }
    }

    /// The numbers above zero, each after its index.
    #[inline(always)]
    pub(crate) fn positive(&self) -> impl Iterator<Item = (usize, f32)> {
        // A mask spares a branch for each number, which would be mispredicted half the time.
        let mut mask = 0_u64;
        for (index, &value) in self.0.iter().enumerate() {
            mask |= u64::from(value > 0.0) << index;
        }
        std::iter::from_fn(move || {
            let index = mask.trailing_zeros() as usize;
            mask &= mask.wrapping_sub(1);
            Some((index, *self.0.get(index)?))
        })
    }
}

/// The sum of `values`, whose count is a multiple of eight, in eight lanes.
#[inline(always)]
pub(crate) fn sum<const COUNT: usize>(values: [f32; COUNT]) -> f32 {
    let mut lanes = [0.0; 8];
    for chunk in values.as_chunks::<8>().0 {
        for (lane, value) in lanes.iter_mut().zip(chunk) {
            *lane += value;
        }
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
