//! Tuning Mastermind's weights by self-play. It needs the `tuning` feature, and is no stable API.
//!
//! Each round plays five in a row with the weights so far. The points are then fitted so that a
//! static score foretells what the searches after it found, and the priorities so that they
//! foretell the move that the search picked.

mod fit;
mod self_play;

use std::fmt;

use rand::Rng;

use self::self_play::Sample;
use super::Weights;
pub use super::connect_four::BookGenerator;

/// Weights that are being tuned, which print as the source of `shapes/weights.rs`.
#[derive(Debug)]
pub struct Tuner {
    weights: Weights,
    samples: Vec<Sample>,
}

/// How well the weights fit after a round.
#[derive(Debug, Clone, Copy)]
pub struct Round {
    /// The positions that they were fitted to.
    pub positions: usize,
    /// The mean cross-entropy of the chance to win.
    pub score_loss: f32,
    /// The mean cross-entropy of the search's move.
    pub move_loss: f32,
}

impl Default for Tuner {
    /// Starts from the weights that Mastermind plays with.
    fn default() -> Self {
        Self { weights: Weights::TUNED, samples: Vec::new() }
    }
}

impl Tuner {
    /// Plays so many `games`, searching so many `positions` for each move, and refits the weights.
    pub fn round(&mut self, games: usize, positions: u64, rng: &mut impl Rng) -> Round {
        // Older games were played with worse weights, so half of them go each time.
        self.samples.drain(..self.samples.len() / 2);
        for _ in 0..games {
            self.samples.extend(self_play::play(&self.weights, positions, rng));
        }
        Round {
            positions: self.samples.len(),
            score_loss: fit::points(&mut self.weights, &self.samples, rng),
            move_loss: fit::priorities(&mut self.weights, &self.samples, rng),
        }
    }
}

impl fmt::Display for Tuner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Weights { tempo, to_move, waiting, building, blocking, near_last, near_own } =
            &self.weights;
        writeln!(f, "        tempo: {tempo},")?;
        let tables = [
            ("to_move", to_move),
            ("waiting", waiting),
            ("building", building),
            ("blocking", blocking),
        ];
        for (name, table) in tables {
            writeln!(f, "        {name}: [")?;
            let mut rest = &table[..];
            for row in (1..).map_while(|length| rest.split_off(..length)) {
                write!(f, "           ")?;
                row.iter().try_for_each(|weight| write!(f, " {weight:4},"))?;
                writeln!(f)?;
            }
            writeln!(f, "        ],")?;
        }
        writeln!(f, "        near_last: {near_last:?},")?;
        writeln!(f, "        near_own: {near_own:?},")
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::tictactoe::computer::ShapePair;

    #[test]
    fn it_prints_weights_as_the_source_has_them() {
        let source = include_str!("../shapes/weights.rs").replace('\r', "");
        assert!(source.contains(&Tuner::default().to_string()));
    }

    #[test]
    fn it_learns_from_nothing_that_an_open_three_is_worth_having_and_making() {
        let mut tuner = Tuner::default();
        (tuner.weights.to_move, tuner.weights.building) = ([0; _], [0; _]);
        tuner.round(30, 300, &mut StdRng::seed_from_u64(1));
        for table in [tuner.weights.to_move, tuner.weights.building] {
            assert!(table[ShapePair::OPEN_THREE.index()] > table[1], "{table:?}");
        }
    }
}
