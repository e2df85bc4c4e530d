//! How one mark changes the shapes around it.

use super::shape::{Goal, Shape, Stretch};
use crate::tictactoe::computer::Cpu;

/// For each cell within reach of a mark, the lowest first, the bits in which its shape changes.
pub(super) type Ripple = u64;

/// The ripples that have been worked out. The same few thousand come up again and again.
#[derive(Debug, Clone)]
pub(super) struct Ripples {
    goal: Goal,
    cpu: Cpu,
    /// The cells that are too far from the middle to matter.
    beyond: u32,
    known: Box<[(u32, Ripple); Self::SLOTS]>,
}

impl Ripples {
    const SLOTS: usize = 1 << 13;

    pub(super) fn new(goal: Goal, cpu: Cpu) -> Self {
        let near = ((2 << (4 * goal.reach())) - 1) << (Stretch::MIDDLE - 2 * goal.reach());
        Self { goal, cpu, beyond: !near, known: Box::new([(0, 0); _]) }
    }

    /// The ripple of a mark, `is_own` or the opponent's, on the free middle of `stretch`.
    #[inline(always)]
    pub(super) fn of(&mut self, stretch: Stretch, is_own: bool) -> Ripple {
        const MIDDLE: u32 = 1 << Stretch::MIDDLE;
        // Nothing matters past the nearest blocked cell on either hand.
        let blocked = !stretch.room | self.beyond;
        let low = 1 << (blocked & (MIDDLE - 1) | 1).ilog2();
        let high = 1 << (blocked & !(MIDDLE - 1)).trailing_zeros();
        let room = high - 2 * low;
        let own = stretch.own & room;

        let key = own | low | high | if is_own { MIDDLE } else { 0 };
        let slot = key.wrapping_mul(0x9E37_79B1) >> (u32::BITS - Self::SLOTS.ilog2());
        let known = &mut self.known[slot as usize];
        if known.0 != key {
            let after = if is_own {
                Stretch { own: own | MIDDLE, room }
            } else {
                Stretch { own, room: room & !MIDDLE }
            };
            *known = (key, difference(self.cpu, self.goal, Stretch { own, room }, after));
        }
        known.1
    }
}

#[cold]
fn difference(cpu: Cpu, goal: Goal, before: Stretch, after: Stretch) -> Ripple {
    cpu.run(
        #[inline(always)]
        || {
            let mut ripple = 0;
            for at in (Stretch::MIDDLE - goal.reach()..=Stretch::MIDDLE + goal.reach()).rev() {
                let flips = before.shape(goal, at) as Ripple ^ after.shape(goal, at) as Ripple;
                ripple = ripple << Shape::BITS | flips;
            }
            ripple
        },
    )
}
