//! Extensions, reductions and pruning, which trade risk for depth. The numbers were tuned by
//! self-play.

use super::{DECISIVE, Node, ONE_PLY};
use crate::tictactoe::computer::PRIORITY_SCALE;

/// Threat extension: an answer to a threat uses up little depth, so attacks are followed far.
#[inline(always)]
pub(super) const fn depth_cost(is_threatened: bool) -> i32 {
    if is_threatened { ONE_PLY / 4 } else { ONE_PLY }
}

/// The depth at which to evaluate. Against the horizon effect, a threat is answered first.
#[inline(always)]
pub(super) const fn horizon(is_threatened: bool) -> i32 {
    if is_threatened { -ONE_PLY * 5 / 4 } else { 0 }
}

/// Late move reductions: a move is seldom best if `move_index` others came before it, or if it has
/// `priority_gap` less priority than the first, so it is searched less deeply.
#[inline(always)]
pub(super) fn late_move_reduction(move_index: usize, priority_gap: i32, node: Node) -> i32 {
    // Four times the logarithm, so that it grows in small steps.
    let log = |number: i32| number.clamp(1, 200).pow(4).ilog2() as i32;
    log(move_index as i32 + 1) * log(node.depth / ONE_PLY + 1) * 14 / 64
        + priority_gap * 13 / PRIORITY_SCALE
}

/// Late move pruning: whether such a move, and every later one, can be left out.
#[inline(always)]
pub(super) fn late_move_pruning(move_index: usize, reduction: i32, node: Node) -> bool {
    let depth = node.depth.max(0);
    reduction > depth * 19 / 16 + 14 || move_index as i32 > 3 + 3 * depth / ONE_PLY
}

/// Reverse futility pruning: `eval` is so far above beta that the depth left will not undo it.
#[inline(always)]
pub(super) fn reverse_futility(eval: i32, margin: i32, is_threatened: bool, node: Node) -> bool {
    let moves = node.depth.max(0) / 2 + if is_threatened { ONE_PLY * 7 / 4 } else { 0 };
    !node.is_pv() && node.beta > -DECISIVE && eval - margin * moves / ONE_PLY >= node.beta
}

/// Futility pruning of a whole node, or razoring: `eval` is too far below alpha to get back. The
/// mover is likelier to gain than to lose, so this margin is wider.
#[inline(always)]
pub(super) fn futility(eval: i32, margin: i32, node: Node) -> bool {
    let moves = node.depth.max(0) * 7 / 4 + ONE_PLY;
    !node.is_pv() && node.alpha < DECISIVE && eval + margin * moves / ONE_PLY <= node.alpha
}
