//! Seeded games between computer players, for the tests and the benchmark.

use std::time::Duration;

use crisscross_engine::qwixx::{Game, Phase, Sheet, choose};
use crisscross_engine::{Budget, Level, Seat};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::baseline;

/// A computer player.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Bot {
    Level(Level),
    Baseline,
}

/// The percentage of `games` that the first of `bots` wins outright. They take turns to start.
pub(crate) fn win_rate(sheet: Sheet, bots: &[Bot], games: usize) -> f64 {
    let won = (0..games).filter(|&game| play(sheet, bots, game).winners() == Seat::FIRST.into());
    100.0 * won.count() as f64 / games as f64
}

/// Plays the game with this `number` to its end.
fn play(sheet: Sheet, bots: &[Bot], number: usize) -> Game {
    let mut dice = StdRng::seed_from_u64(number as u64);
    let mut whims = StdRng::from_rng(&mut dice);
    let starter = Seat::new(number % bots.len()).expect("at most five bots");
    let mut game = Game::new(sheet, bots.len(), starter);
    while let Some(seat) = game.waiting().iter().next() {
        if game.phase() == Phase::Rolling {
            game.roll(game.throw(&mut dice)).expect("the game's own dice");
            continue;
        }
        let action = match bots[seat.index()] {
            Bot::Level(level) => {
                choose(&game, seat, level, &Budget::new(Duration::from_millis(1)), &mut whims)
            }
            Bot::Baseline => baseline::choose(&game, seat),
        };
        game.play(seat, action).expect("a computer plays by the rules");
    }
    game
}
