//! The numbers behind static evaluation and move ordering.

use super::movegen::{MoveFeatures, Proximity};
use super::shape::ShapePair;

/// A number for each shape pair: a row for each best shape from nothing to an open four, and in it
/// a column for each second shape.
type ByPair = [i32; ShapePair::COUNT];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Weights {
    /// The points for having the move.
    pub(crate) tempo: i32,
    /// The points of a free cell, for the player to move.
    pub(crate) to_move: ByPair,
    /// The points of a free cell, for the other player.
    pub(crate) waiting: ByPair,
    /// A move's priority for what it makes.
    pub(crate) building: ByPair,
    /// A move's priority for what it takes from the opponent.
    pub(crate) blocking: ByPair,
    /// A move's priority for how it lies to the opponent's last.
    pub(crate) near_last: [i32; Proximity::CLASSES],
    /// A move's priority for how it lies to the mover's own last.
    pub(crate) near_own: [i32; Proximity::CLASSES],
}

impl Weights {
    /// This many more points make the odds of winning e times as good.
    pub(crate) const SCORE_SCALE: i32 = 300;

    /// Fitted by the `tune_shapes` example. The points were then adjusted by matches, chiefly by
    /// giving a cell's second shape a third more weight. The mover's forks win outright, so no
    /// search ever weighs them, and their round numbers are not tuned.
    #[rustfmt::skip]
    pub(crate) const TUNED: Self = Self {
        tempo: 320,
        to_move: [
               0,
               2,   -1,
               8,   23,   52,
              14,   36,   53,   98,
              33,   43,   64,  114,  126,
             105,  103,  188,  196,  193,  308,
              91,  115,  161,  235,  218,  109,  171,
             149,  169,  262,  359,  273,  255,  437, 1000,
            1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000,
        ],
        waiting: [
               0,
              -1,    5,
               7,   24,   47,
              13,   30,   53,   94,
              14,   38,   49,   84,  130,
              82,   92,  134,  154,  177,  283,
              61,  100,  129,  186,  202,  170,  109,
             154,  199,  275,  332,  344,  784,  702,  615,
             467,  583,  618,  634,  688,  592,  257,  585, 1606,
        ],
        building: [
             -56,
             -47,  -62,
             -49,  -45,  -19,
              16,    8,   62,  114,
             -14,   11,   70,  113,  112,
              62,   75,  163,  216,  189,  409,
             172,  146,  220,  267,  249,  434,  482,
              82,   80,  150,  200,  170,  228,  273,  500,
             500,  500,  500,  500,  500,  500,  500,  500,  500,
        ],
        blocking: [
             -44,
             -62, -105,
             -42,  -94,  -67,
             -31,  -71,  -29,   -9,
             -29,  -57,  -21,   15,   29,
              50,   33,   71,  106,  114,  207,
             133,   99,  155,  171,  182,  233,  239,
             106,  100,  165,  187,  185,  313,  329,  261,
             252,  260,  295,  321,  314,  380,  351,  274,  500,
        ],
        near_last: [-29, 22, 4, -8, 0, 13, 5],
        near_own: [-22, 19, -5, -13, -20, 21, 6],
    };

    /// The chance to win that `score` stands for.
    pub(crate) fn win_chance(score: i32) -> f32 {
        sigmoid(score as f32 / Self::SCORE_SCALE as f32)
    }

    #[inline(always)]
    pub(crate) fn priority(&self, features: MoveFeatures) -> i32 {
        let of = |weights: &[i32], index| weights.get(index).copied().unwrap_or(0);
        of(&self.building, features.builds.index())
            + of(&self.blocking, features.blocks.index())
            + of(&self.near_last, usize::from(features.near_last))
            + of(&self.near_own, usize::from(features.near_own))
    }
}

pub(crate) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
