//! What the search remembers about a position.

use super::{DECISIVE, Frame};
use crate::tictactoe::computer::{Packed, Spot};

#[derive(Debug, Clone, Copy)]
pub(super) struct Note {
    /// A win's or a loss's distance is counted from the noted position.
    score: i16,
    /// Whether the true score is known to be no lower, and no higher.
    is_floor: bool,
    is_ceiling: bool,
    best: u16,
    depth: u16,
    /// Which search wrote it, counting round.
    age: u8,
}

impl Note {
    pub(super) const AGES: u8 = 8;
    const MASK: u16 = 0x3FF;

    pub(super) fn new(best: Spot, score: i32, frame: Frame, age: u8) -> Self {
        Self {
            score: hastened(score, frame.ply) as i16,
            is_floor: score > frame.alpha,
            is_ceiling: score < frame.beta,
            best: best as u16,
            depth: frame.depth.clamp(0, Self::MASK.into()) as u16,
            age,
        }
    }

    pub(super) fn best(self) -> Spot {
        self.best.into()
    }

    /// The noted score, if it is good enough to stand in for a search.
    pub(super) fn settles(self, frame: Frame) -> Option<i32> {
        let score = hastened(self.score.into(), -frame.ply);
        let decides =
            (self.is_floor || score <= frame.alpha) && (self.is_ceiling || score >= frame.beta);
        // Looking deeper would not change a win or a loss.
        let is_final =
            (self.is_floor && score >= DECISIVE) || (self.is_ceiling && score <= -DECISIVE);
        (decides && (is_final || i32::from(self.depth) >= frame.depth)).then_some(score)
    }

    /// A static score, corrected by what the search found.
    pub(super) fn corrects(self, score: i32) -> i32 {
        let noted = i32::from(self.score);
        let is_nearer = if noted > score { self.is_floor } else { self.is_ceiling };
        if is_nearer && noted.abs() < DECISIVE { noted } else { score }
    }
}

/// The score of the same win or loss, `plies` sooner.
const fn hastened(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score + score.signum() * plies } else { score }
}

impl Packed for Note {
    const BITS: u32 = 41;

    #[inline(always)]
    fn pack(self) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.best) << 16
            | u64::from(self.depth) << 26
            | u64::from(self.is_floor) << 36
            | u64::from(self.is_ceiling) << 37
            | u64::from(self.age) << 38
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        Self {
            score: bits as i16,
            best: (bits >> 16) as u16 & Self::MASK,
            depth: (bits >> 26) as u16 & Self::MASK,
            is_floor: bits >> 36 & 1 == 1,
            is_ceiling: bits >> 37 & 1 == 1,
            age: (bits >> 38) as u8 % Self::AGES,
        }
    }

    #[inline(always)]
    fn worth(self, newcomer: Self) -> i32 {
        let searches_ago = newcomer.age.wrapping_sub(self.age) % Self::AGES;
        i32::from(self.depth) - 4 * super::PLY * i32::from(searches_ago)
    }
}
