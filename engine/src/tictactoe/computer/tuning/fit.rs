//! Fitting weights to samples by gradient descent.

use rand::Rng;
use rand::seq::SliceRandom;

use super::self_play::Sample;
use crate::tictactoe::computer::PRIORITY_SCALE;
use crate::tictactoe::computer::shapes::{MoveFeatures, ShapePair, Weights, sigmoid};

/// Texel tuning: fits the points by logistic regression, and gives the mean loss.
pub(super) fn points(weights: &mut Weights, samples: &[Sample], rng: &mut impl Rng) -> f32 {
    let all = weights.to_move.iter_mut().chain(&mut weights.waiting).chain([&mut weights.tempo]);
    let samples = samples.iter().collect();
    adam(all.collect(), Weights::SCORE_SCALE, 40, samples, rng, |sample, values, gradient| {
        let [own, other] = sample.counts.map(|counts| counts.map(f32::from));
        let inputs = || own.into_iter().chain(other.map(|count| -count)).chain([1.0]);
        let logit = inputs().zip(values).map(|(input, value)| input * value).sum();
        let prediction = sigmoid(logit).clamp(1e-6, 1.0 - 1e-6);
        for (derivative, input) in gradient.iter_mut().zip(inputs()) {
            *derivative += (prediction - sample.chance) * input;
        }
        -sample.chance * prediction.ln() - (1.0 - sample.chance) * (1.0 - prediction).ln()
    })
}

/// Fits the priorities by softmax regression, and gives the mean loss.
pub(super) fn priorities(weights: &mut Weights, samples: &[Sample], rng: &mut impl Rng) -> f32 {
    let classes = weights.near_last.len();
    let indices = |features: &MoveFeatures| {
        [
            features.builds.index(),
            ShapePair::COUNT + features.blocks.index(),
            2 * ShapePair::COUNT + usize::from(features.near_last),
            2 * ShapePair::COUNT + classes + usize::from(features.near_own),
        ]
    };
    let by_pair = weights.building.iter_mut().chain(&mut weights.blocking);
    let all = by_pair.chain(&mut weights.near_last).chain(&mut weights.near_own);
    let samples = samples.iter().filter(|sample| sample.moves.len() > 1).collect();
    adam(all.collect(), PRIORITY_SCALE, 8, samples, rng, |sample, values, gradient| {
        let odds =
            |features| indices(features).iter().map(|&index| values[index]).sum::<f32>().exp();
        let odds: Vec<_> = sample.moves.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        for (rank, (features, odds)) in sample.moves.iter().zip(&odds).enumerate() {
            for index in indices(features) {
                gradient[index] += odds / total - f32::from(rank == 0);
            }
        }
        (total / odds[0]).ln()
    })
}

/// Adam, with steps that shrink to nothing over so many `epochs`. `learn` gives a sample's loss and
/// adds its gradient, for values in which 1 stands for a weight of `unit`.
fn adam(
    weights: Vec<&mut i32>,
    unit: i32,
    epochs: u16,
    mut samples: Vec<&Sample>,
    rng: &mut impl Rng,
    learn: impl Fn(&Sample, &[f32], &mut [f32]) -> f32,
) -> f32 {
    const BATCH: usize = 256;
    const LEARNING_RATE: f32 = 0.01;
    /// Keeps a weight that few samples involve from wandering.
    const EPSILON: f32 = 0.5;

    let mut values: Vec<_> = weights.iter().map(|weight| **weight as f32 / unit as f32).collect();
    let mut moments = vec![(0.0_f32, 0.0_f32); values.len()];
    let mut loss = 0.0;
    for epoch in 0..epochs {
        let rate = LEARNING_RATE * (1.0 - f32::from(epoch) / f32::from(epochs)).powi(2);
        samples.shuffle(rng);
        loss = 0.0;
        for batch in samples.chunks(BATCH) {
            let mut gradient = vec![0.0; values.len()];
            loss += batch.iter().map(|sample| learn(sample, &values, &mut gradient)).sum::<f32>();
            for ((value, (mean, mean_square)), derivative) in
                values.iter_mut().zip(&mut moments).zip(gradient)
            {
                *mean += 0.1 * (derivative - *mean);
                *mean_square += 0.01 * (derivative * derivative - *mean_square);
                *value -= rate * *mean / (mean_square.sqrt() + EPSILON);
            }
        }
    }
    for (weight, value) in weights.into_iter().zip(values) {
        *weight = (value * unit as f32).round() as i32;
    }
    loss / samples.len().max(1) as f32
}
