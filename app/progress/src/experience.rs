//! Experience, and the levels that it leads to.

use crisscross_engine::Level;

use crate::Outcome;

/// Going from level `n` to the next takes `n` times this.
const STEP: u64 = 50;

/// Points for playing. They only ever go up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct Experience(pub u64);

impl Experience {
    pub(crate) const TROPHY: u64 = 50;

    /// The points for one game. `beaten` is the strongest computer in a win without help.
    pub(crate) fn for_game(outcome: Option<Outcome>, beaten: Option<Level>) -> u64 {
        match outcome {
            Some(Outcome::Win) => 20 + beaten.map_or(0, |level| 5 * level as u64),
            Some(Outcome::Draw) => 15,
            Some(Outcome::Loss) | None => 10,
        }
    }

    /// The level, from 1.
    pub const fn level(self) -> u64 {
        // Level n begins at STEP × n(n − 1) / 2, solved for n.
        (1 + 8 * (self.0 / STEP)).isqrt().div_ceil(2)
    }

    /// The points gained within this level, and how many it takes.
    pub const fn within_level(self) -> (u64, u64) {
        let level = self.level();
        (self.0 - STEP * (level * (level - 1) / 2), STEP * level)
    }
}
