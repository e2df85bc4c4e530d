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

/// Bots who take turns to start.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Contest<'a> {
    pub(crate) sheet: Sheet,
    pub(crate) bots: &'a [Bot],
    /// The time for each decision.
    pub(crate) time: Duration,
}

impl<'a> Contest<'a> {
    /// A contest with no time to think, whose games are the same on every machine.
    pub(crate) const fn instant(sheet: Sheet, bots: &'a [Bot]) -> Self {
        Self { sheet, bots, time: Duration::ZERO }
    }

    /// The percentage of `games` that the first bot wins outright.
    pub(crate) fn win_rate(&self, games: usize) -> f64 {
        let won =
            (0..games).filter(|&game| self.play(game, |_| ()).winners() == Seat::FIRST.into());
        100.0 * won.count() as f64 / games as f64
    }

    /// The first bot's mean score in `games`.
    pub(crate) fn mean_score(&self, games: usize) -> f64 {
        let scores = (0..games).map(|game| self.play(game, |_| ()).card(Seat::FIRST).score());
        scores.map(f64::from).sum::<f64>() / games as f64
    }

    /// Plays the game with this `number` to its end, and shows it to `rolled` after each roll.
    pub(crate) fn play(&self, number: usize, mut rolled: impl FnMut(&Game)) -> Game {
        let mut dice = StdRng::seed_from_u64(number as u64);
        let mut whims = StdRng::from_rng(&mut dice);
        let starter = Seat::new(number % self.bots.len()).expect("at most five bots");
        let mut game = Game::new(self.sheet, self.bots.len(), starter);
        while let Some(seat) = game.waiting().iter().next() {
            if game.phase() == Phase::Rolling {
                game.roll(game.throw(&mut dice)).expect("the game's own dice");
                rolled(&game);
                continue;
            }
            let action = match self.bots[seat.index()] {
                Bot::Level(level) => {
                    choose(&game, seat, level, &Budget::new(self.time), &mut whims)
                }
                Bot::Baseline => baseline::choose(&game, seat),
            };
            game.play(seat, action).expect("a computer plays by the rules");
        }
        game
    }
}
