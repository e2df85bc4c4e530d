//! The order in which moves are tried.

use super::LONGEST_LINE;
use crate::tictactoe::computer::{Arena, CELLS, LIKELIER, Spot};

/// A move, which sorts by its priority.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice(i32);

impl Choice {
    const NONE: Self = Self(i32::MIN);
    /// Better than any move.
    pub(super) const TOP: Self = Self(i32::MAX);

    #[inline(always)]
    const fn new(spot: Spot, priority: i32) -> Self {
        Self(priority * CELLS as i32 + spot as i32)
    }

    pub(super) const fn spot(self) -> Spot {
        self.0 as usize % CELLS
    }

    pub(super) const fn priority(self) -> i32 {
        self.0 >> CELLS.ilog2()
    }

    /// The best of `choices` that is worse than this one. Few are ever tried, so this beats sorting.
    #[inline(always)]
    pub(super) fn next_of(self, choices: &[Self]) -> Option<Self> {
        let lesser =
            choices.iter().map(|choice| if choice.0 < self.0 { choice.0 } else { Self::NONE.0 });
        Some(Self(lesser.fold(Self::NONE.0, i32::max))).filter(|&next| next != Self::NONE)
    }
}

/// Which moves have done well elsewhere in this search.
#[derive(Debug)]
pub(super) struct Habits {
    /// For each side and cell, how well it has done.
    history: [[i16; CELLS]; 2],
    /// For each ply, the last move that refuted something.
    killers: [Option<Spot>; LONGEST_LINE as usize],
}

impl Habits {
    /// The bounds of the history.
    const FULL: i32 = 8192;
    /// The priority that a full history adds, and that being a killer does.
    const HISTORY: i32 = LIKELIER * 3 / 2;
    const KILLER: i32 = LIKELIER * 4 / 5;

    pub(super) const fn new() -> Self {
        Self { history: [[0; _]; 2], killers: [None; _] }
    }

    /// Puts the moves of `arena` in `choices`.
    #[inline(always)]
    pub(super) fn list(&self, arena: &impl Arena, ply: i32, choices: &mut Vec<Choice>) {
        let history = &self.history[ply as usize % 2];
        let killer = self.killers[ply as usize].unwrap_or(CELLS);
        arena.each_move(
            #[inline(always)]
            |spot, priority| {
                let habit =
                    (i32::from(history[spot % CELLS]) * Self::HISTORY) >> Self::FULL.ilog2();
                let kill = if spot == killer { Self::KILLER } else { 0 };
                choices.push(Choice::new(spot, priority + habit + kill));
            },
        );
    }

    /// Notes that `spot` refuted the move before it, after `tried` had failed to.
    pub(super) fn reward(&mut self, spot: Spot, tried: &[Spot], ply: i32, depth: i32) {
        self.killers[ply as usize] = Some(spot);
        let step = (depth.max(1) * 8).min(Self::FULL / 8);
        let mut nudge = |spot: Spot, step: i32| {
            let habit = &mut self.history[ply as usize % 2][spot % CELLS];
            *habit += (step - i32::from(*habit) * step.abs() / Self::FULL) as i16;
        };
        nudge(spot, step);
        tried.iter().for_each(|&spot| nudge(spot, -step));
    }
}
