//! Move ordering: alpha-beta cuts off sooner the earlier it tries the best move.

use super::MAX_PLY;
use crate::tictactoe::computer::{PRIORITY_SCALE, SQUARES, Searchable, Square};

/// A move, which sorts by its priority.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ScoredMove(i32);

impl ScoredMove {
    const NONE: Self = Self(i32::MIN);
    /// Better than any move.
    pub(super) const TOP: Self = Self(i32::MAX);

    #[inline(always)]
    const fn new(square: Square, priority: i32) -> Self {
        Self(priority * SQUARES as i32 + square as i32)
    }

    pub(super) const fn square(self) -> Square {
        self.0 as usize % SQUARES
    }

    pub(super) const fn priority(self) -> i32 {
        self.0 >> SQUARES.ilog2()
    }

    /// Selection: the best of `moves` below this one. Few are ever tried, so this beats sorting.
    #[inline(always)]
    pub(super) fn next_best(self, moves: &[Self]) -> Option<Self> {
        let lesser =
            moves.iter().map(|other| if other.0 < self.0 { other.0 } else { Self::NONE.0 });
        Some(Self(lesser.fold(Self::NONE.0, i32::max))).filter(|&next| next != Self::NONE)
    }
}

/// Which moves have done well elsewhere in this search.
#[derive(Debug)]
pub(super) struct MoveHistory {
    /// The history heuristic: for each side and cell, how often it has caused a cutoff.
    scores: [[i16; SQUARES]; 2],
    /// Killer moves: for each ply, the last move that caused a cutoff, as it often does again.
    killers: [Option<Square>; MAX_PLY as usize],
}

impl MoveHistory {
    /// The bounds of the history.
    const LIMIT: i32 = 8192;
    /// The priority that a full history adds, and that being a killer does.
    const HISTORY: i32 = PRIORITY_SCALE * 3 / 2;
    const KILLER: i32 = PRIORITY_SCALE * 4 / 5;

    pub(super) const fn new() -> Self {
        Self { scores: [[0; _]; 2], killers: [None; _] }
    }

    /// Puts the moves of `position` in `moves`.
    #[inline(always)]
    pub(super) fn push_moves(
        &self,
        position: &impl Searchable,
        ply: i32,
        moves: &mut Vec<ScoredMove>,
    ) {
        let history = &self.scores[ply as usize % 2];
        let killer = self.killers[ply as usize].unwrap_or(SQUARES);
        position.for_each_move(
            #[inline(always)]
            |square, priority| {
                let bonus =
                    (i32::from(history[square % SQUARES]) * Self::HISTORY) >> Self::LIMIT.ilog2();
                let killer_bonus = if square == killer { Self::KILLER } else { 0 };
                moves.push(ScoredMove::new(square, priority + bonus + killer_bonus));
            },
        );
    }

    /// Records that `square` caused a beta cutoff, after `tried` had failed to.
    pub(super) fn record_cutoff(&mut self, square: Square, tried: &[Square], ply: i32, depth: i32) {
        self.killers[ply as usize] = Some(square);
        let bonus = (depth.max(1) * 8).min(Self::LIMIT / 8);
        let mut update = |square: Square, bonus: i32| {
            let entry = &mut self.scores[ply as usize % 2][square % SQUARES];
            // History gravity: the update shrinks near the limit, so old cutoffs fade.
            *entry += (bonus - i32::from(*entry) * bonus.abs() / Self::LIMIT) as i16;
        };
        update(square, bonus);
        tried.iter().for_each(|&square| update(square, -bonus));
    }
}
