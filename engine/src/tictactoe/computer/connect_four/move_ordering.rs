//! Which moves of four in a row to try first. The order changes how long a proof takes, and never
//! what it proves.

use super::bitboards::{Bitboard, Bitboards, Layout, MAX_WIDTH};

/// Keeps every score above 0.
const BASE: u32 = 300;

/// How good the move from `before` to `after` looks. The weights were fitted by SPSA to the nodes
/// that seeded middle games on 7x6 took.
#[inline(always)]
pub(super) fn move_score<B: Bitboard>(
    layout: &Layout<B>,
    before: Bitboards<B>,
    after: Bitboards<B>,
) -> u16 {
    let (own, other, square) = (before.own, after.own, before.occupied ^ after.occupied);
    let (above, parity) = (square << 1 & layout.all, layout.parity_rows(after));
    // A threat above one of the opponent's is unlikely ever to be played.
    let threats = after.opponent_threats & !(before.opponent_threats << 1);
    let prevented = layout.completions(other | square) & !after.occupied & !before.opponent_threats;
    let gains = 27 * threats.count_ones()
        + 44 * (threats & parity & !layout.playable(after)).count_ones()
        + 60 * (threats & threats >> 1).count_ones()
        + 10 * (prevented & !parity).count_ones()
        + 7 * (square & parity).count_ones()
        + 16 * u32::from(above.is_zero())
        + 5 * layout.windows(!other, [square])
        + 7 * layout.windows(!other, [square, own])
        + 6 * layout.windows(!own, [square, other])
        + 5 * layout.windows(!(own | square), [above]);
    let costs = 14 * layout.non_losing_moves(after).count_ones()
        + 44 * (above & after.opponent_threats).count_ones();
    (BASE + gains - costs) as u16
}

/// Gives the indices of a position's children, the most promising first.
///
/// Each entry is a move score followed by its own index, or 0 for no child.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Sorter([u16; MAX_WIDTH]);

impl Sorter {
    const MAX_SCORE: u16 = u16::MAX / MAX_WIDTH as u16;

    /// `score` must be above 0.
    #[inline(always)]
    pub(super) fn insert(&mut self, index: usize, score: u16) {
        self.0[index] = score.min(Self::MAX_SCORE) * MAX_WIDTH as u16 + index as u16;
    }

    #[inline(always)]
    pub(super) const fn remove(&mut self, index: usize) {
        self.0[index] = 0;
    }
}

impl Iterator for Sorter {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let best = self.0.into_iter().fold(0, u16::max);
        self.0 = self.0.map(|entry| if entry == best { 0 } else { entry });
        (best != 0).then_some(usize::from(best) % MAX_WIDTH)
    }
}
