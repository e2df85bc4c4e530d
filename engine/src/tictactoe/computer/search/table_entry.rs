//! The search's entry in the transposition table.

use super::{DECISIVE, Node};
use crate::tictactoe::computer::{PackedEntry, Square};

#[derive(Debug, Clone, Copy)]
pub(super) struct TableEntry {
    /// A win's or a loss's distance is counted from the stored position.
    score: i16,
    /// Whether the score is a lower bound, and an upper one. An exact score is both.
    is_lower: bool,
    is_upper: bool,
    best: u16,
    depth: u16,
    /// Which search wrote it, counting round.
    generation: u8,
}

impl TableEntry {
    pub(super) const GENERATIONS: u8 = 8;
    const MASK: u16 = 0x3FF;

    pub(super) fn new(best: Square, score: i32, node: Node, generation: u8) -> Self {
        Self {
            score: shift_win_distance(score, node.ply) as i16,
            is_lower: score > node.alpha,
            is_upper: score < node.beta,
            best: best as u16,
            depth: node.depth.clamp(0, Self::MASK.into()) as u16,
            generation,
        }
    }

    pub(super) fn best(self) -> Square {
        self.best.into()
    }

    /// Transposition cutoff: the stored score, if it is deep enough to stand in for a search.
    pub(super) fn cutoff(self, node: Node) -> Option<i32> {
        let score = shift_win_distance(self.score.into(), -node.ply);
        let decides =
            (self.is_lower || score <= node.alpha) && (self.is_upper || score >= node.beta);
        // Looking deeper would not change a win or a loss.
        let is_final =
            (self.is_lower && score >= DECISIVE) || (self.is_upper && score <= -DECISIVE);
        (decides && (is_final || i32::from(self.depth) >= node.depth)).then_some(score)
    }

    /// A static evaluation, or the stored score where its bound shows that to be nearer the truth.
    pub(super) fn refine_eval(self, score: i32) -> i32 {
        let stored = i32::from(self.score);
        let is_nearer = if stored > score { self.is_lower } else { self.is_upper };
        if is_nearer && stored.abs() < DECISIVE { stored } else { score }
    }
}

/// The score of the same win or loss, `plies` sooner.
const fn shift_win_distance(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score + score.signum() * plies } else { score }
}

impl PackedEntry for TableEntry {
    const BITS: u32 = 41;

    #[inline(always)]
    fn pack(self) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.best) << 16
            | u64::from(self.depth) << 26
            | u64::from(self.is_lower) << 36
            | u64::from(self.is_upper) << 37
            | u64::from(self.generation) << 38
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        Self {
            score: bits as i16,
            best: (bits >> 16) as u16 & Self::MASK,
            depth: (bits >> 26) as u16 & Self::MASK,
            is_lower: bits >> 36 & 1 == 1,
            is_upper: bits >> 37 & 1 == 1,
            generation: (bits >> 38) as u8 % Self::GENERATIONS,
        }
    }

    /// Depth-preferred replacement with ageing: deep and recent entries save the most work.
    #[inline(always)]
    fn keep_priority(self, new_entry: Self) -> i32 {
        let searches_ago = new_entry.generation.wrapping_sub(self.generation) % Self::GENERATIONS;
        i32::from(self.depth) - 4 * super::ONE_PLY * i32::from(searches_ago)
    }
}
