//! Trains a network by self-play, for the `train_qwixx` example.
//!
//! This is fitted value iteration: the values of each state that comes up are drawn towards what
//! expectimax makes of them. Such a target has no luck in it, so a few thousand games teach more
//! than a hundred thousand results would. A network starts from noise, and meets no other player.
#![cfg_attr(test, allow(unreachable_pub, reason = "only the `training` feature exports it"))]

mod adam;
mod gradient;
mod self_play;

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::adam::Adam;
use self::self_play::Sample;
use super::evaluator::network::{FEATURES, Network};
use super::evaluator::vector::Vector;
use super::evaluator::weights::{HEADER, QUANTUM};
use super::{CrossPairs, Evaluator};
use crate::qwixx::Sheet;

/// The largest weights to start with, in the first layer and in the second.
const INITIAL_RANGE: [f32; 2] = [0.03, 0.1];
/// The size of the first step. The steps shrink evenly to nothing.
const LEARNING_RATE: f32 = 0.0015;
/// The samples in one step.
const BATCH: usize = 64;
/// How often a sample is used on average, which is much quicker than making it.
const REPLAY_RATIO: usize = 16;
/// The replay buffer keeps the newest samples, as they go out of date: this many and one in
/// [`REPLAY_ONE_IN`].
const REPLAY_MIN: usize = 1000;
const REPLAY_ONE_IN: usize = 32;

/// A network in training. The same calls give the same network.
#[derive(Debug)]
pub struct Trainer {
    sheet: Sheet,
    seat_counts: RangeInclusive<usize>,
    network: Network,
    rng: Xoshiro256PlusPlus,
}

impl Trainer {
    /// A network that knows nothing yet, for games on `sheet` with any of `seat_counts`.
    pub fn new(sheet: Sheet, seat_counts: RangeInclusive<usize>, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let noise = |vector| {
            let size = INITIAL_RANGE[usize::from(vector < FEATURES)];
            Vector(std::array::from_fn(|_| rng.random_range(-size..size)))
        };
        let network = Network { vectors: (0..Network::size(sheet)).map(noise).collect() };
        Self { sheet, seat_counts, network, rng }
    }

    /// Learns from `games` games.
    pub fn train(&mut self, games: usize) {
        let size = self.network.vectors.len();
        let (mut adam, mut gradient) = (Adam::new(size), vec![Vector::ZERO; size]);
        let (mut samples, mut made, mut learnt) = (VecDeque::new(), 0, 0);
        for game in 0..games {
            let new = self.play();
            made += new.len();
            samples.extend(new);
            samples.drain(..samples.len().saturating_sub(REPLAY_MIN + made / REPLAY_ONE_IN));
            while learnt + BATCH <= REPLAY_RATIO * made {
                for _ in 0..BATCH {
                    let sample = samples[self.rng.random_range(0..samples.len())];
                    let sample = sample.mirrored(&mut self.rng);
                    gradient::accumulate(&self.network, &sample, &mut gradient);
                }
                let rate = LEARNING_RATE * (1.0 - game as f32 / games as f32);
                adam::step(&mut adam, &mut self.network.vectors, &mut gradient, rate);
                learnt += BATCH;
            }
        }
    }

    /// The Bellman error: the root mean square of what expectimax changes, over the states of
    /// `games` new games. A perfect network has 0.
    pub fn error(&mut self, games: usize) -> f32 {
        let samples: Vec<_> = (0..games).flat_map(|_| self.play()).collect();
        let mut evaluator = Evaluator::new(&self.network);
        let square = |Sample { state, .. }: &Sample| {
            (evaluator.expectimax(state, CrossPairs::Promising)[0] - evaluator.values(state)[0])
                .powi(2)
        };
        (samples.iter().map(square).sum::<f32>() / samples.len() as f32).sqrt()
    }

    /// The network as a file for the engine to be built with.
    pub fn file(&self) -> Vec<u8> {
        let weights = self.network.vectors.iter().flat_map(|vector| vector.0);
        let bytes = weights.flat_map(|weight| ((weight / QUANTUM).round() as i16).to_le_bytes());
        HEADER.iter().copied().chain(bytes).collect()
    }

    fn play(&mut self) -> Vec<Sample> {
        let seat_count = self.rng.random_range(self.seat_counts.clone());
        self_play::play_game(&self.network, self.sheet, seat_count, &mut self.rng)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::qwixx::Game;
    use crate::qwixx::computer::mastermind::State;

    #[test]
    fn a_little_training_makes_a_far_better_player_that_survives_its_file() {
        let mean_score = |file: &[u8]| {
            let network = Network::unpack(Sheet::Classic, file).unwrap();
            let (mut evaluator, mut rng) =
                (Evaluator::new(&network), Xoshiro256PlusPlus::seed_from_u64(2));
            let mut play = |_| {
                let mut state = State::of(&Game::new(Sheet::Classic, 1, Seat::FIRST));
                while !state.is_over() {
                    state = evaluator.play_turn(&state, &mut rng).state;
                }
                state.cards()[0].score()
            };
            (0..100).map(&mut play).sum::<i32>() / 100
        };
        let mut trainer = Trainer::new(Sheet::Classic, 1..=1, 1);
        let before = mean_score(&trainer.file());
        trainer.train(200);
        let after = mean_score(&trainer.file());
        assert!(before < 50 && after > 85, "from {before} to {after}");
        assert!(trainer.error(2) < 0.1);
    }
}
