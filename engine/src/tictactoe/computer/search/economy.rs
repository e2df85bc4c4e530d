//! Where the search saves work at some risk. The numbers were tuned by self-play.

use super::{DECISIVE, Frame, PLY};
use crate::tictactoe::computer::LIKELIER;

/// The depth that a move uses up. An answer to a threat is cheap, so attacks are followed far.
#[inline(always)]
pub(super) const fn cost(is_pressed: bool) -> i32 {
    if is_pressed { PLY / 4 } else { PLY }
}

/// The depth at which the static score is taken. A threat is answered first, within reason.
#[inline(always)]
pub(super) const fn horizon(is_pressed: bool) -> i32 {
    if is_pressed { -PLY * 5 / 4 } else { 0 }
}

/// How much less deeply to look at a move that has `rank` others before it, and `shortfall` less
/// priority than the likeliest.
#[inline(always)]
pub(super) fn reduction(rank: usize, shortfall: i32, frame: Frame) -> i32 {
    // Four times the logarithm, so that it grows in small steps.
    let log = |number: i32| number.clamp(1, 200).pow(4).ilog2() as i32;
    log(rank as i32 + 1) * log(frame.depth / PLY + 1) * 14 / 64 + shortfall * 13 / LIKELIER
}

/// Whether such a move, and every later one, can be left out.
#[inline(always)]
pub(super) fn is_too_unlikely(rank: usize, reduction: i32, frame: Frame) -> bool {
    let depth = frame.depth.max(0);
    reduction > depth * 19 / 16 + 14 || rank as i32 > 3 + 3 * depth / PLY
}

/// Whether `guess` is so far above the frame that the depth that is left will not bring it back.
#[inline(always)]
pub(super) fn is_safely_ahead(guess: i32, swing: i32, is_pressed: bool, frame: Frame) -> bool {
    let moves = frame.depth.max(0) / 2 + if is_pressed { PLY * 7 / 4 } else { 0 };
    !frame.is_wide() && frame.beta > -DECISIVE && guess - swing * moves / PLY >= frame.beta
}

/// The same, below the frame. The mover is likelier to gain than to lose, so this takes more.
#[inline(always)]
pub(super) fn is_hopelessly_behind(guess: i32, swing: i32, frame: Frame) -> bool {
    let moves = frame.depth.max(0) * 7 / 4 + PLY;
    !frame.is_wide() && frame.alpha < DECISIVE && guess + swing * moves / PLY <= frame.alpha
}
