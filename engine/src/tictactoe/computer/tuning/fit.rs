//! Fitting weights to lessons by gradient descent.

use rand::Rng;
use rand::seq::SliceRandom;

use super::games::Lesson;
use crate::tictactoe::computer::LIKELIER;
use crate::tictactoe::computer::field::{Crossing, Traits, Weights, sigmoid};

/// Fits the points by logistic regression, and gives the mean loss.
pub(super) fn points(weights: &mut Weights, lessons: &[Lesson], rng: &mut impl Rng) -> f32 {
    let all = weights.to_move.iter_mut().chain(&mut weights.waiting).chain([&mut weights.turn]);
    descend(
        all.collect(),
        Weights::ODDS,
        40,
        lessons.iter().collect(),
        rng,
        |lesson, values, slopes| {
            let [own, other] = lesson.counts.map(|counts| counts.map(f32::from));
            let inputs = || own.into_iter().chain(other.map(|count| -count)).chain([1.0]);
            let guess = sigmoid(inputs().zip(values).map(|(input, value)| input * value).sum())
                .clamp(1e-6, 1.0 - 1e-6);
            for (slope, input) in slopes.iter_mut().zip(inputs()) {
                *slope += (guess - lesson.chance) * input;
            }
            -lesson.chance * guess.ln() - (1.0 - lesson.chance) * (1.0 - guess).ln()
        },
    )
}

/// Fits the priorities by softmax regression, and gives the mean loss.
pub(super) fn priorities(weights: &mut Weights, lessons: &[Lesson], rng: &mut impl Rng) -> f32 {
    let kinds = weights.near_last.len();
    let places = |traits: &Traits| {
        [
            traits.builds.index(),
            Crossing::COUNT + traits.blocks.index(),
            2 * Crossing::COUNT + usize::from(traits.near_last),
            2 * Crossing::COUNT + kinds + usize::from(traits.near_own),
        ]
    };
    let by_crossing = weights.building.iter_mut().chain(&mut weights.blocking);
    let all = by_crossing.chain(&mut weights.near_last).chain(&mut weights.near_own);
    let lessons = lessons.iter().filter(|lesson| lesson.moves.len() > 1).collect();
    descend(all.collect(), LIKELIER, 8, lessons, rng, |lesson, values, slopes| {
        let odds = |traits| places(traits).iter().map(|&place| values[place]).sum::<f32>().exp();
        let odds: Vec<_> = lesson.moves.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        for (rank, (traits, odds)) in lesson.moves.iter().zip(&odds).enumerate() {
            for place in places(traits) {
                slopes[place] += odds / total - f32::from(rank == 0);
            }
        }
        (total / odds[0]).ln()
    })
}

/// Adam, with steps that shrink to nothing over so many `passes`. `learn` gives a lesson's loss
/// and adds its slopes, for values in which 1 stands for a weight of `unit`.
fn descend(
    weights: Vec<&mut i32>,
    unit: i32,
    passes: u16,
    mut lessons: Vec<&Lesson>,
    rng: &mut impl Rng,
    learn: impl Fn(&Lesson, &[f32], &mut [f32]) -> f32,
) -> f32 {
    const BATCH: usize = 256;
    const FIRST_STEP: f32 = 0.01;
    /// Keeps a weight that few lessons speak of from wandering.
    const DAMPING: f32 = 0.5;

    let mut values: Vec<_> = weights.iter().map(|weight| **weight as f32 / unit as f32).collect();
    let mut moments = vec![(0.0_f32, 0.0_f32); values.len()];
    let mut loss = 0.0;
    for pass in 0..passes {
        let step = FIRST_STEP * (1.0 - f32::from(pass) / f32::from(passes)).powi(2);
        lessons.shuffle(rng);
        loss = 0.0;
        for batch in lessons.chunks(BATCH) {
            let mut slopes = vec![0.0; values.len()];
            loss += batch.iter().map(|lesson| learn(lesson, &values, &mut slopes)).sum::<f32>();
            for ((value, (mean, square)), slope) in values.iter_mut().zip(&mut moments).zip(slopes)
            {
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *value -= step * *mean / (square.sqrt() + DAMPING);
            }
        }
    }
    for (weight, value) in weights.into_iter().zip(values) {
        *weight = (value * unit as f32).round() as i32;
    }
    loss / lessons.len().max(1) as f32
}
