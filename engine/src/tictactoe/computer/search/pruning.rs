//! Extensions, reductions and pruning, which trade risk for depth.

use super::{DECISIVE, Node, ONE_PLY};
use crate::tictactoe::computer::PRIORITY_SCALE;

/// How far a game's search trusts its evaluation and its move ordering. The numbers were tuned by
/// self-play. Depths are in sixteenths of a ply.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Selectivity {
    /// Threat extension: the depth that an answer to a threat uses up, so attacks are followed far.
    pub(crate) threat_cost: i32,
    /// Against the horizon effect, a threat is answered even so far below a depth of 0.
    pub(crate) threat_horizon: i32,
    /// Internal iterative reductions: what a node loses that no iteration has stored.
    pub(crate) unstored_cost: i32,
    /// The weight of a move's place in the order, in its reduction.
    pub(crate) by_index: i32,
    /// A move's reduction for twice [`PRIORITY_SCALE`] less priority than the first.
    pub(crate) by_priority: i32,
    /// Without them nothing is pruned.
    pub(crate) margins: Option<Margins>,
}

/// How far the evaluation can be expected to change, and how many moves are worth trying.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Margins {
    /// The first aspiration window.
    pub(crate) window: i32,
    /// What the mover may lose in each ply, and what more when threatened.
    pub(crate) loss: i32,
    pub(crate) threatened_loss: i32,
    /// What the mover may gain at once, and what more in each ply.
    pub(crate) first_gain: i32,
    pub(crate) gain: i32,
    /// The moves to try for each ply of depth, besides the first few.
    pub(crate) moves: i32,
}

impl Selectivity {
    /// For an evaluation that is too rough a guide to prune by.
    pub(crate) const CAUTIOUS: Self = Self {
        threat_cost: 4,
        threat_horizon: 20,
        unstored_cost: 12,
        by_index: 28,
        by_priority: 26,
        margins: None,
    };

    /// Late move reductions: a move is seldom best if `move_index` others came before it, or if it
    /// has `priority_gap` less priority than the first, so it is searched less deeply.
    #[inline(always)]
    pub(super) fn reduction(&self, move_index: usize, priority_gap: i32, node: Node) -> i32 {
        // Four times the logarithm, so that it grows in small steps.
        let log = |number: i32| number.clamp(1, 200).pow(4).ilog2() as i32;
        log(move_index as i32 + 1) * log(node.depth / ONE_PLY + 1) * self.by_index / 128
            + priority_gap * self.by_priority / (2 * PRIORITY_SCALE)
    }
}

impl Margins {
    /// Late move pruning: whether such a move, and every later one, can be left out.
    #[inline(always)]
    pub(super) fn is_too_late(self, move_index: usize, reduction: i32, node: Node) -> bool {
        let depth = node.depth.max(0);
        reduction > depth * 19 / 16 + 14 || move_index as i32 > 3 + self.moves * depth / ONE_PLY
    }

    /// Reverse futility pruning: `eval` is so far above beta that the depth left will not undo it.
    #[inline(always)]
    pub(super) fn is_safe(self, eval: i32, is_threatened: bool, node: Node) -> bool {
        let threat = if is_threatened { self.threatened_loss } else { 0 };
        let loss = self.loss * node.depth.max(0) / ONE_PLY + threat;
        !node.is_pv() && node.beta > -DECISIVE && eval - loss >= node.beta
    }

    /// Futility pruning of a whole node, or razoring: `eval` is too far below alpha to get back.
    #[inline(always)]
    pub(super) fn is_futile(self, eval: i32, node: Node) -> bool {
        let gain = self.first_gain + self.gain * node.depth.max(0) / ONE_PLY;
        !node.is_pv() && node.alpha < DECISIVE && eval + gain <= node.alpha
    }
}
