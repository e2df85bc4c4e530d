//! Tunes the weights of Mastermind's shapes by self-play, and prints them as Rust.

use clap::Parser;
use crisscross_engine::tictactoe::tuning::Tuner;
use rand::SeedableRng;
use rand::rngs::StdRng;

/// Prints the fields of `Weights::TUNED`, refitted by self-play from their present values.
#[derive(Debug, Parser)]
struct Options {
    /// How many times to play and refit
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// The games in each round
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// The positions to search for each move
    #[arg(long, default_value_t = 5000)]
    positions: u64,
    /// Makes the games repeatable
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let options = Options::parse();
    let mut rng = StdRng::seed_from_u64(options.seed);
    let mut tuner = Tuner::default();
    for _ in 0..options.rounds {
        eprintln!("{:.4?}", tuner.round(options.games, options.positions, &mut rng));
    }
    print!("{tuner}");
}
