//! Move ordering: alpha-beta cuts off sooner the earlier it tries the best move.

use super::{MAX_PLY, Node};
use crate::tictactoe::computer::{MOVE_KINDS, PRIORITY_SCALE, SQUARES, Searchable, Square};

/// A list of moves is padded to a multiple of this, so that vector instructions can go through it.
const CHUNK: usize = 32;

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
        const LANES: usize = 8;
        // The gap to a move that is not below this one wraps round, and so is never the least.
        let (start, mut gaps) = (self.0 - 1, [u32::MAX; LANES]);
        for lanes in moves.as_chunks::<CHUNK>().0.iter().flat_map(|it| it.as_chunks::<LANES>().0) {
            for (gap, other) in gaps.iter_mut().zip(lanes) {
                *gap = (*gap).min(start.wrapping_sub(other.0).cast_unsigned());
            }
        }
        let next = Self(start.wrapping_sub_unsigned(gaps.into_iter().fold(u32::MAX, u32::min)));
        (next < self && next != Self::NONE).then_some(next)
    }
}

/// Gives the best few of `moves` their refined priorities, and keeps the rest behind them.
#[inline(always)]
pub(super) fn refine_best(position: &mut impl Searchable, moves: &mut [ScoredMove]) {
    const FEW: usize = 12;
    let best = std::iter::successors(ScoredMove::TOP.next_best(moves), |it| it.next_best(moves));
    let Some(last) = best.take(FEW).last() else { return };
    let (mut lowest, mut rest) = (i32::MAX, Vec::new());
    for one in moves.iter_mut().filter(|one| **one != ScoredMove::NONE) {
        if *one >= last {
            let refined = position.refined_priority(one.square(), one.priority());
            (*one, lowest) = (ScoredMove::new(one.square(), refined), lowest.min(refined));
        } else {
            rest.push(one);
        }
    }
    for one in rest {
        *one = ScoredMove::new(one.square(), one.priority() + lowest - last.priority());
    }
}

/// Which moves have done well elsewhere in this search.
#[derive(Debug)]
pub(super) struct MoveHistory {
    /// The history heuristic: for each side and cell, how often it has caused a cutoff.
    scores: [[i16; SQUARES]; 2],
    /// The same, for each kind of move on that cell.
    by_kind: Vec<[[i16; MOVE_KINDS]; 2]>,
    /// Killer moves: for each ply, the last move that caused a cutoff, as it often does again.
    killers: [Option<Square>; MAX_PLY as usize],
}

impl MoveHistory {
    /// The bounds of the history.
    const LIMIT: i32 = 8192;
    /// The priority that a full history adds, that of the move's kind, and being a killer.
    const HISTORY: i32 = PRIORITY_SCALE * 3 / 2;
    const KIND: i32 = PRIORITY_SCALE * 5 / 4;
    const KILLER: i32 = PRIORITY_SCALE * 4 / 5;

    pub(super) fn new() -> Self {
        Self { scores: [[0; _]; 2], by_kind: bytemuck::zeroed_vec(SQUARES), killers: [None; _] }
    }

    /// Puts the moves of `position` in `moves`.
    #[inline(always)]
    pub(super) fn push_moves(
        &self,
        position: &impl Searchable,
        ply: i32,
        moves: &mut Vec<ScoredMove>,
    ) {
        let (side, by_kind) = (ply as usize % 2, &self.by_kind[..SQUARES]);
        let killer = self.killers[ply as usize].unwrap_or(SQUARES);
        position.for_each_move(
            #[inline(always)]
            |square, priority| {
                let kinds = &by_kind[square % SQUARES][side];
                let kind = position.move_kind(square).map_or(0, |kind| kinds[kind % MOVE_KINDS]);
                let history = i32::from(self.scores[side][square % SQUARES]) * Self::HISTORY;
                let bonus = (history + i32::from(kind) * Self::KIND) >> Self::LIMIT.ilog2();
                let killer_bonus = if square == killer { Self::KILLER } else { 0 };
                moves.push(ScoredMove::new(square, priority + bonus + killer_bonus));
            },
        );
        moves.resize(moves.len().next_multiple_of(CHUNK), ScoredMove::NONE);
    }

    /// Records that `square` caused a beta cutoff, after `tried` had failed to.
    #[inline(always)]
    pub(super) fn record_cutoff(
        &mut self,
        position: &impl Searchable,
        square: Square,
        tried: &[Square],
        node: Node,
    ) {
        self.killers[node.ply as usize] = Some(square);
        let (side, bonus) = (node.ply as usize % 2, (node.depth.max(1) * 8).min(Self::LIMIT / 8));
        let mut update = |square: Square, bonus: i32| {
            let kind = position.move_kind(square).map(|kind| &mut self.by_kind[square][side][kind]);
            for entry in kind.into_iter().chain([&mut self.scores[side][square % SQUARES]]) {
                // History gravity: the update shrinks near the limit, so old cutoffs fade.
                *entry += (bonus - i32::from(*entry) * bonus.abs() / Self::LIMIT) as i16;
            }
        };
        update(square, bonus);
        tried.iter().for_each(|&square| update(square, -bonus));
    }
}
