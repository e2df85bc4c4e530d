//! The Adam optimiser, with decoupled weight decay (AdamW).

use multiversion::multiversion;

use crate::qwixx::computer::mastermind::evaluator::vector::{Vector, WIDTH};

/// How much of the mean gradient each step replaces.
const ONE_MINUS_BETA1: f32 = 0.1;
/// The same, for the mean of its square.
const ONE_MINUS_BETA2: f32 = 0.002;
/// How strongly weights are drawn to zero.
const WEIGHT_DECAY: f32 = 0.03;
/// Added to each square, so that means fade to this and not to slow subnormal numbers.
const EPSILON: f32 = 1e-12;

/// The running means for each weight.
pub(super) struct Adam {
    means: Vec<Vector>,
    squares: Vec<Vector>,
    /// For bias correction: what is left in `squares` of the zeros that they started as.
    beta2_power: f32,
}

impl Adam {
    pub(super) fn new(size: usize) -> Self {
        let zeros = vec![Vector::ZERO; size];
        Self { means: zeros.clone(), squares: zeros, beta2_power: 1.0 }
    }
}

/// Moves `weights` against `gradient` by about `rate` each, and clears the gradient.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn step(adam: &mut Adam, weights: &mut [Vector], gradient: &mut [Vector], rate: f32) {
    adam.beta2_power = (adam.beta2_power * (1.0 - ONE_MINUS_BETA2)).max(EPSILON);
    let (kept, rate) = (1.0 - rate * WEIGHT_DECAY, rate * (1.0 - adam.beta2_power).sqrt());
    let moments = adam.means.iter_mut().zip(&mut adam.squares);
    for ((weights, derivatives), (means, squares)) in weights.iter_mut().zip(gradient).zip(moments)
    {
        for index in 0..WIDTH {
            let derivative = std::mem::take(&mut derivatives.0[index]);
            let (mean, square) = (&mut means.0[index], &mut squares.0[index]);
            *mean += ONE_MINUS_BETA1 * (derivative + EPSILON - *mean);
            *square += ONE_MINUS_BETA2 * (derivative * derivative + EPSILON - *square);
            weights.0[index] = kept * weights.0[index] - rate * *mean / square.sqrt();
        }
    }
}
