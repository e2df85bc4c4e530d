//! The Adam optimiser, with weight decay.

use multiversion::multiversion;

use crate::qwixx::computer::mastermind::model::line::{Line, WIDTH};

/// How much of the mean gradient each step replaces.
const MEAN_RENEWAL: f32 = 0.1;
/// The same, for the mean of its square.
const SQUARE_RENEWAL: f32 = 0.002;
/// How strongly weights are drawn to zero.
const DECAY: f32 = 0.03;
/// Added to each square, so that means fade to this and not to slow subnormal numbers.
const TINY: f32 = 1e-12;

/// The running means for each weight.
pub(super) struct Adam {
    means: Vec<Line>,
    squares: Vec<Line>,
    /// What is left in `squares` of the zeros that they started as.
    unrenewed: f32,
}

impl Adam {
    pub(super) fn new(size: usize) -> Self {
        Self { means: vec![Line::ZERO; size], squares: vec![Line::ZERO; size], unrenewed: 1.0 }
    }
}

/// Moves `weights` against `gradient` by about `rate` each, and clears the gradient.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn step(adam: &mut Adam, weights: &mut [Line], gradient: &mut [Line], rate: f32) {
    adam.unrenewed = (adam.unrenewed * (1.0 - SQUARE_RENEWAL)).max(TINY);
    let (kept, rate) = (1.0 - rate * DECAY, rate * (1.0 - adam.unrenewed).sqrt());
    let moments = adam.means.iter_mut().zip(&mut adam.squares);
    for ((weights, slopes), (means, squares)) in weights.iter_mut().zip(gradient).zip(moments) {
        for place in 0..WIDTH {
            let slope = std::mem::take(&mut slopes.0[place]);
            let (mean, square) = (&mut means.0[place], &mut squares.0[place]);
            *mean += MEAN_RENEWAL * (slope + TINY - *mean);
            *square += SQUARE_RENEWAL * (slope * slope + TINY - *square);
            weights.0[place] = kept * weights.0[place] - rate * *mean / square.sqrt();
        }
    }
}
