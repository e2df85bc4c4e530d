//! Teaches a network by letting it play against itself, for the `train_qwixx` example.
//!
//! This is fitted value iteration: the worths of each state that comes up are drawn towards what
//! looking a turn ahead makes of them. Such a target has no luck in it, so a few thousand games
//! teach more than a hundred thousand results would. A network starts from noise, and meets no
//! other player.
#![cfg_attr(test, allow(unreachable_pub, reason = "only the `training` feature exports it"))]

mod adam;
mod gradient;
mod lessons;

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::adam::Adam;
use self::lessons::Lesson;
use super::model::line::Line;
use super::model::network::{FACTS, Network};
use super::model::weights::{HEADER, STEP};
use super::{Model, Pairs};
use crate::qwixx::Sheet;

/// The largest weights to start with, in the first layer and in the second.
const NOISE: [f32; 2] = [0.03, 0.1];
/// The size of the first step. The steps shrink evenly to nothing.
const RATE: f32 = 0.0015;
/// The lessons in one step.
const BATCH: usize = 64;
/// How often a lesson is learnt on average, which is much quicker than making it.
const REPEATS: usize = 16;
/// Lessons go out of date: the newest of them are kept, this many and one in [`KEPT_ONE_IN`].
const KEPT: usize = 1000;
const KEPT_ONE_IN: usize = 32;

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
        let noise = |line| {
            let size = NOISE[usize::from(line < FACTS)];
            Line(std::array::from_fn(|_| rng.random_range(-size..size)))
        };
        let network = Network { lines: (0..Network::size(sheet)).map(noise).collect() };
        Self { sheet, seat_counts, network, rng }
    }

    /// Learns from `games` games.
    pub fn train(&mut self, games: usize) {
        let size = self.network.lines.len();
        let (mut adam, mut gradient) = (Adam::new(size), vec![Line::ZERO; size]);
        let (mut lessons, mut made, mut learnt) = (VecDeque::new(), 0, 0);
        for game in 0..games {
            let new = self.play();
            made += new.len();
            lessons.extend(new);
            lessons.drain(..lessons.len().saturating_sub(KEPT + made / KEPT_ONE_IN));
            while learnt + BATCH <= REPEATS * made {
                for _ in 0..BATCH {
                    let lesson = lessons[self.rng.random_range(0..lessons.len())];
                    let lesson = lesson.mirrored(&mut self.rng);
                    gradient::accumulate(&self.network, &lesson, &mut gradient);
                }
                let rate = RATE * (1.0 - game as f32 / games as f32);
                adam::step(&mut adam, &mut self.network.lines, &mut gradient, rate);
                learnt += BATCH;
            }
        }
    }

    /// How far the network is from agreeing with itself: the root mean square of what looking a
    /// turn ahead changes, over the states of `games` new games. A perfect network has 0.
    pub fn error(&mut self, games: usize) -> f32 {
        let lessons: Vec<_> = (0..games).flat_map(|_| self.play()).collect();
        let mut model = Model::new(&self.network);
        let square = |Lesson { state, .. }: &Lesson| {
            (model.look_ahead(state, Pairs::Promising)[0] - model.worths(state)[0]).powi(2)
        };
        (lessons.iter().map(square).sum::<f32>() / lessons.len() as f32).sqrt()
    }

    /// The network as a file for the engine to be built with.
    pub fn file(&self) -> Vec<u8> {
        let weights = self.network.lines.iter().flat_map(|line| line.0);
        let bytes = weights.flat_map(|weight| ((weight / STEP).round() as i16).to_le_bytes());
        HEADER.iter().copied().chain(bytes).collect()
    }

    fn play(&mut self) -> Vec<Lesson> {
        let seat_count = self.rng.random_range(self.seat_counts.clone());
        lessons::from_a_game(&mut Model::new(&self.network), self.sheet, seat_count, &mut self.rng)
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
            let (mut model, mut rng) = (Model::new(&network), Xoshiro256PlusPlus::seed_from_u64(2));
            let mut play = |_| {
                let mut state = State::of(&Game::new(Sheet::Classic, 1, Seat::FIRST));
                while !state.is_over() {
                    state = model.play_turn(&state, &mut rng).state;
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
