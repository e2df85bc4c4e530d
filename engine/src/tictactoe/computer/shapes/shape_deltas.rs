//! How one mark changes the shapes around it.

use super::shape::{Goal, Segment};
use crate::tictactoe::computer::{BLOCK, Cpu};

/// For each cell within reach of a mark, the lowest first, the bits in which its shape changes.
/// The mark's own cell is left out, since it loses all its shapes at once.
pub(super) type ShapeDelta = [u8; BLOCK / 4];

/// A direct-mapped cache of deltas, since the same few thousand come up again and again.
#[derive(Debug, Clone)]
pub(super) struct ShapeDeltaCache {
    goal: Goal,
    cpu: Cpu,
    /// The cells that are too far from the middle to matter.
    beyond: u32,
    slots: Box<[(u32, ShapeDelta); Self::SLOTS]>,
}

impl ShapeDeltaCache {
    const SLOTS: usize = 1 << 13;

    pub(super) fn new(goal: Goal, cpu: Cpu) -> Self {
        let near = ((2 << (4 * goal.reach())) - 1) << (Segment::MIDDLE - 2 * goal.reach());
        Self { goal, cpu, beyond: !near, slots: Box::new([(0, [0; _]); _]) }
    }

    /// The delta of a mark, `is_own` or the opponent's, on the free middle of `segment`.
    #[inline(always)]
    pub(super) fn of(&mut self, segment: Segment, is_own: bool) -> ShapeDelta {
        const MIDDLE: u32 = 1 << Segment::MIDDLE;
        // Nothing matters past the nearest blocked cell on either hand.
        let blocked = !segment.unblocked | self.beyond;
        let low = 1 << (blocked & (MIDDLE - 1) | 1).ilog2();
        let high = 1 << (blocked & !(MIDDLE - 1)).trailing_zeros();
        let unblocked = high - 2 * low;
        let own = segment.own & unblocked;

        let key = own | low | high | if is_own { MIDDLE } else { 0 };
        let slot = key.wrapping_mul(0x9E37_79B1) >> (u32::BITS - Self::SLOTS.ilog2());
        let entry = &mut self.slots[slot as usize];
        if entry.0 != key {
            let after = if is_own {
                Segment { own: own | MIDDLE, unblocked }
            } else {
                Segment { own, unblocked: unblocked & !MIDDLE }
            };
            *entry = (key, difference(self.cpu, self.goal, Segment { own, unblocked }, after));
        }
        entry.1
    }
}

#[cold]
fn difference(cpu: Cpu, goal: Goal, before: Segment, after: Segment) -> ShapeDelta {
    cpu.run(
        #[inline(always)]
        || {
            let mut delta = [0; _];
            let cells = Segment::MIDDLE - goal.reach()..=Segment::MIDDLE + goal.reach();
            for (flips, at) in delta.iter_mut().zip(cells).filter(|(_, at)| *at != Segment::MIDDLE)
            {
                *flips = before.shape(goal, at) as u8 ^ after.shape(goal, at) as u8;
            }
            delta
        },
    )
}
