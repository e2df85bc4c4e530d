//! Tells close choices apart, with as little thought as that takes.
//!
//! There are three stages, and a choice that is clearly behind drops out after each: the model's
//! glance, an exact look at the next turn, and games played on from there.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Model, Outcome, Pairs, State};
use crate::Budget;

/// A choice that is this far behind at a glance hardly ever turns out best.
const GLANCE_DOUBT: f32 = 0.015;
/// The same, after looking a turn ahead.
const LOOK_DOUBT: f32 = 0.006;
/// A gain that is not worth any more thought.
const TRIFLE: f32 = 0.0005;
/// How many standard errors a choice may be behind and stay in the race.
const ERRORS: f32 = 1.5;
/// The games that are played on for each choice, before the results are looked at again.
const ROUND: usize = 8;
/// How many turns such a game is followed for.
const TURNS: usize = 8;
/// With less time than this, not even one round would be finished.
const SHORTEST_ROUND: Duration = Duration::from_millis(5);
/// The most [work](Model::work) for one decision, which ends the race at the same point on every
/// machine that has the time.
const WORK_LIMIT: usize = 4_000_000;

/// What each of `outcomes` is worth to `seat`.
pub(super) fn worths(
    model: Model,
    seat: usize,
    outcomes: &[Outcome],
    budget: &Budget,
    seed: u64,
) -> Vec<f32> {
    let runner = |outcome: &Outcome| Runner {
        state: outcome.state,
        worth: outcome.worths[seat],
        is_running: true,
        gains: Vec::new(),
    };
    let runners = outcomes.iter().map(runner).collect();
    let mut race = Race { model, seat, runners, budget, last_look: Duration::ZERO };
    // A stage that runs out of time leaves the worths as they were.
    let _ = race.run(seed);
    race.runners.iter().map(|runner| runner.worth).collect()
}

struct Race<'a> {
    model: Model<'a>,
    seat: usize,
    runners: Vec<Runner>,
    budget: &'a Budget,
    /// How long the latest look ahead took.
    last_look: Duration,
}

/// One choice.
#[derive(Clone)]
struct Runner {
    state: State,
    worth: f32,
    is_running: bool,
    /// What each game that was played on adds to the look ahead.
    gains: Vec<f32>,
}

struct OutOfTime;

impl Race<'_> {
    fn run(&mut self, seed: u64) -> Result<(), OutOfTime> {
        if self.is_settled(|_, _| GLANCE_DOUBT) {
            return Ok(());
        }
        let running: Vec<_> = self.running().map(|runner| runner.state).collect();
        let looks: Vec<_> =
            running.iter().map(|state| self.look(state)).collect::<Result<_, _>>()?;
        self.revise(looks);
        if self.is_settled(|_, _| LOOK_DOUBT) || self.budget.left() < SHORTEST_ROUND {
            return Ok(());
        }
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
        loop {
            self.play_round(&mut seeds)?;
            if self.is_settled(Runner::doubt) || self.model.work() > WORK_LIMIT {
                return Ok(());
            }
        }
    }

    fn running(&self) -> impl Iterator<Item = &Runner> {
        self.runners.iter().filter(|runner| runner.is_running)
    }

    /// Drops the choices that are further behind the leader than there is `doubt` between the two,
    /// and says whether all that are left come to the same.
    fn is_settled(&mut self, doubt: impl Fn(&Runner, &Runner) -> f32) -> bool {
        let Some(leader) = self.running().max_by(|a, b| a.worth.total_cmp(&b.worth)) else {
            return true;
        };
        let leader = leader.clone();
        for runner in self.runners.iter_mut().filter(|runner| runner.state != leader.state) {
            runner.is_running &= leader.worth - runner.worth <= doubt(&leader, runner);
        }
        self.running().all(|runner| runner.state == leader.state)
    }

    /// Gives the running choices new `worths`. The others stay as far behind as they were.
    fn revise(&mut self, worths: Vec<f32>) {
        let before = self.running().map(|runner| runner.worth).fold(f32::MIN, f32::max);
        let shift = worths.iter().copied().fold(f32::MIN, f32::max) - before;
        let mut worths = worths.into_iter();
        for runner in &mut self.runners {
            let revised = if runner.is_running { worths.next() } else { None };
            runner.worth = revised.unwrap_or(runner.worth + shift);
        }
    }

    fn play_round(&mut self, seeds: &mut Xoshiro256PlusPlus) -> Result<(), OutOfTime> {
        let dice: [_; ROUND] = std::array::from_fn(|_| Xoshiro256PlusPlus::from_rng(seeds));
        let mut worths = Vec::new();
        for index in 0..self.runners.len() {
            let Runner { state, worth, is_running: true, ref gains } = self.runners[index] else {
                continue;
            };
            let look = worth - mean(gains);
            for dice in dice.clone() {
                let gain = self.play_on(state, dice)?;
                self.runners[index].gains.push(gain);
            }
            worths.push(look + mean(&self.runners[index].gains));
        }
        self.revise(worths);
        Ok(())
    }

    /// Plays on from `state`, and adds up what looking ahead changes in each state on the way.
    ///
    /// On average that is what the game gains over the first look, but it has none of the luck of
    /// the dice in it, so that a few games tell as much as thousands of plain ones.
    fn play_on(
        &mut self,
        mut state: State,
        mut dice: Xoshiro256PlusPlus,
    ) -> Result<f32, OutOfTime> {
        let mut gain = 0.0;
        for _ in 0..TURNS {
            if state.is_over() {
                break;
            }
            let next = self.model.play_turn(&state, &mut dice);
            state = next.state;
            gain += self.look(&state)? - next.worths[self.seat];
        }
        Ok(gain)
    }

    /// Looks a turn ahead, unless that would overrun the budget.
    fn look(&mut self, state: &State) -> Result<f32, OutOfTime> {
        if self.budget.left() <= self.last_look {
            return Err(OutOfTime);
        }
        let started = Instant::now();
        let worth = self.model.look_ahead(state, Pairs::Promising)[self.seat];
        self.last_look = started.elapsed();
        Ok(worth)
    }
}

impl Runner {
    /// By how much the games so far may understate `other` against this choice, trifles aside.
    fn doubt(&self, other: &Self) -> f32 {
        let gaps: Vec<f32> = self.gains.iter().zip(&other.gains).map(|(a, b)| a - b).collect();
        let (mean, count) = (mean(&gaps), gaps.len() as f32);
        let variance = gaps.iter().map(|gap| (gap - mean).powi(2)).sum::<f32>() / (count - 1.0);
        ERRORS * (variance / count).sqrt() - TRIFLE
    }
}

/// The mean of `values`, or 0 if there are none.
fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len().max(1) as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::qwixx::computer::mastermind::Network;
    use crate::qwixx::{Card, Sheet, Solo};

    /// The worths of solo `cards`, each of which is said to be worth what stands beside it.
    fn raced(cards: &[(&str, f32)], budget: &Budget) -> Vec<f32> {
        let outcome = |&(text, worth)| Outcome {
            state: State::new(Sheet::Classic, [card(text)].into_iter(), 0),
            worths: [worth, 0.0, 0.0, 0.0, 0.0],
        };
        let outcomes: Vec<_> = cards.iter().map(outcome).collect();
        worths(Model::new(Network::trained(Sheet::Classic, 1)), 0, &outcomes, budget, 1)
    }

    fn card(text: &str) -> Card {
        Card::parse(Sheet::Classic, text).unwrap()
    }

    #[test]
    fn a_clear_choice_gets_no_thought() {
        assert_eq!(raced(&[("R2", 0.5), ("R7", 0.7)], &Budget::new(Duration::MAX)), [0.5, 0.7]);
    }

    #[test]
    fn a_cancelled_budget_leaves_the_first_glance() {
        let budget = Budget::new(Duration::MAX);
        drop(budget.cancel_on_drop());
        assert_eq!(raced(&[("R2", 0.5), ("R7", 0.501)], &budget), [0.5, 0.501]);
    }

    #[test]
    fn thought_corrects_a_close_call_and_keeps_the_rest_behind() {
        let cards = [
            ("R3 4 6 7 8 Y3 5 6 G11 10 9 8 7 4 B11 9 8 7 P2", 0.5),
            ("R3 4 6 7 8 Y3 5 6 G11 10 9 8 7 4 B11 9 8 7 P3", 0.501),
            ("R7", 0.401),
        ];
        let worths = raced(&cards, &Budget::new(Duration::MAX));
        let exact = Solo::new().value(&card(cards[0].0)).unwrap();
        assert!((100.0 * worths[0] - exact).abs() < 1.0, "{worths:?} for {exact}");
        assert!(worths[0] > worths[1] && (worths[0] - worths[2] - 0.1).abs() < 1e-5);
    }
}
