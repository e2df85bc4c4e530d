//! Successive elimination, which tells close choices apart with as little work as that takes.
//!
//! There are three stages, and a choice that is clearly behind drops out after each: static
//! evaluation, expectimax over the next turn, and truncated rollouts from there.

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{CrossPairs, Evaluator, State, TurnEnd};
use crate::Budget;

/// A choice that is this far behind in the static evaluation hardly ever turns out best.
const STATIC_MARGIN: f32 = 0.015;
/// The same, after expectimax.
const EXPECTIMAX_MARGIN: f32 = 0.006;
/// A gain that is not worth any more thought.
const INDIFFERENCE: f32 = 0.0005;
/// How many standard errors a choice may be behind and stay active.
const STANDARD_ERRORS: f32 = 1.5;
/// The rollouts for each choice, before the results are looked at again.
const ROUND_SIZE: usize = 8;
/// How many turns a rollout lasts.
const ROLLOUT_TURNS: usize = 8;
/// With less time than this, not even one round would be finished.
const SHORTEST_ROUND: Duration = Duration::from_millis(5);
/// The most [work](Evaluator::work) for one decision, which ends the rollouts at the same point on
/// every machine that has the time.
const WORK_LIMIT: usize = 4_000_000;

/// What each of `turn_ends` is worth to `seat`.
pub(super) fn refine(
    evaluator: Evaluator,
    seat: usize,
    turn_ends: &[TurnEnd],
    budget: &Budget,
    seed: u64,
) -> Vec<f32> {
    let candidate = |turn_end: &TurnEnd| Candidate {
        state: turn_end.state,
        value: turn_end.values[seat],
        is_active: true,
        corrections: Vec::new(),
    };
    let candidates = turn_ends.iter().map(candidate).collect();
    let mut selection =
        Selection { evaluator, seat, candidates, budget, expectimax_time: Duration::ZERO };
    // A stage that runs out of time leaves the values as they were.
    let _ = selection.run(seed);
    selection.candidates.iter().map(|candidate| candidate.value).collect()
}

struct Selection<'a> {
    evaluator: Evaluator<'a>,
    seat: usize,
    candidates: Vec<Candidate>,
    budget: &'a Budget,
    /// How long the latest expectimax took.
    expectimax_time: Duration,
}

/// One choice.
#[derive(Clone)]
struct Candidate {
    state: State,
    value: f32,
    is_active: bool,
    /// What each rollout adds to the expectimax value.
    corrections: Vec<f32>,
}

struct OutOfTime;

impl Selection<'_> {
    fn run(&mut self, seed: u64) -> Result<(), OutOfTime> {
        if self.eliminate(|_, _| STATIC_MARGIN) {
            return Ok(());
        }
        let active: Vec<_> = self.active().map(|candidate| candidate.state).collect();
        let searched: Vec<_> =
            active.iter().map(|state| self.timed_expectimax(state)).collect::<Result<_, _>>()?;
        self.update_values(searched);
        if self.eliminate(|_, _| EXPECTIMAX_MARGIN) || self.budget.left() < SHORTEST_ROUND {
            return Ok(());
        }
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
        loop {
            self.play_round(&mut seeds)?;
            if self.eliminate(Candidate::margin) || self.evaluator.work > WORK_LIMIT {
                return Ok(());
            }
        }
    }

    fn active(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().filter(|candidate| candidate.is_active)
    }

    /// Drops the choices that are further behind the leader than `margin`, and says whether all
    /// that are left come to the same.
    fn eliminate(&mut self, margin: impl Fn(&Candidate, &Candidate) -> f32) -> bool {
        let Some(leader) = self.active().max_by(|a, b| a.value.total_cmp(&b.value)) else {
            return true;
        };
        let leader = leader.clone();
        for candidate in self.candidates.iter_mut().filter(|other| other.state != leader.state) {
            candidate.is_active &= leader.value - candidate.value <= margin(&leader, candidate);
        }
        self.active().all(|candidate| candidate.state == leader.state)
    }

    /// Gives the active choices new `values`. The others stay as far behind as they were.
    fn update_values(&mut self, values: Vec<f32>) {
        let before = self.active().map(|candidate| candidate.value).fold(f32::MIN, f32::max);
        let shift = values.iter().copied().fold(f32::MIN, f32::max) - before;
        let mut values = values.into_iter();
        for candidate in &mut self.candidates {
            let revised = if candidate.is_active { values.next() } else { None };
            candidate.value = revised.unwrap_or(candidate.value + shift);
        }
    }

    /// Common random numbers: every choice gets the same dice, so their luck cancels out.
    fn play_round(&mut self, seeds: &mut Xoshiro256PlusPlus) -> Result<(), OutOfTime> {
        let dice: [_; ROUND_SIZE] = std::array::from_fn(|_| Xoshiro256PlusPlus::from_rng(seeds));
        let mut values = Vec::new();
        for index in 0..self.candidates.len() {
            let Candidate { state, value, is_active: true, ref corrections } =
                self.candidates[index]
            else {
                continue;
            };
            let searched = value - mean(corrections);
            for dice in dice.clone() {
                let correction = self.rollout(state, dice)?;
                self.candidates[index].corrections.push(correction);
            }
            values.push(searched + mean(&self.candidates[index].corrections));
        }
        self.update_values(values);
        Ok(())
    }

    /// A rollout with variance reduction: it adds up what expectimax changes in each state.
    ///
    /// On average that is what the game gains over the first expectimax, but it has none of the
    /// luck of the dice in it, so that a few rollouts tell as much as thousands of plain ones.
    fn rollout(&mut self, mut state: State, mut dice: impl Rng) -> Result<f32, OutOfTime> {
        let mut correction = 0.0;
        for _ in 0..ROLLOUT_TURNS {
            if state.is_over() {
                break;
            }
            let next = self.evaluator.play_turn(&state, &mut dice);
            state = next.state;
            correction += self.timed_expectimax(&state)? - next.values[self.seat];
        }
        Ok(correction)
    }

    /// Expectimax, unless that would overrun the budget.
    fn timed_expectimax(&mut self, state: &State) -> Result<f32, OutOfTime> {
        if self.budget.left() <= self.expectimax_time {
            return Err(OutOfTime);
        }
        let started = Instant::now();
        let value = self.evaluator.expectimax(state, CrossPairs::Promising)[self.seat];
        self.expectimax_time = started.elapsed();
        Ok(value)
    }
}

impl Candidate {
    /// A paired confidence bound: how far the rollouts may understate `other` against this choice.
    fn margin(&self, other: &Self) -> f32 {
        let gaps: Vec<f32> =
            self.corrections.iter().zip(&other.corrections).map(|(a, b)| a - b).collect();
        let (mean, count) = (mean(&gaps), gaps.len() as f32);
        let variance = gaps.iter().map(|gap| (gap - mean).powi(2)).sum::<f32>() / (count - 1.0);
        STANDARD_ERRORS * (variance / count).sqrt() - INDIFFERENCE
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

    /// The values of solo `cards`, each of which is said to be worth what stands beside it.
    fn refined(cards: &[(&str, f32)], budget: &Budget) -> Vec<f32> {
        let turn_end = |&(text, value)| TurnEnd {
            state: State::new(Sheet::Classic, [card(text)].into_iter(), 0),
            values: [value, 0.0, 0.0, 0.0, 0.0],
        };
        let turn_ends: Vec<_> = cards.iter().map(turn_end).collect();
        refine(Evaluator::new(Network::trained(Sheet::Classic, 1)), 0, &turn_ends, budget, 1)
    }

    fn card(text: &str) -> Card {
        Card::parse(Sheet::Classic, text).unwrap()
    }

    #[test]
    fn a_clear_choice_gets_no_thought() {
        assert_eq!(refined(&[("R2", 0.5), ("R7", 0.7)], &Budget::new(Duration::MAX)), [0.5, 0.7]);
    }

    #[test]
    fn a_cancelled_budget_leaves_the_static_values() {
        let budget = Budget::new(Duration::MAX);
        drop(budget.cancel_on_drop());
        assert_eq!(refined(&[("R2", 0.5), ("R7", 0.501)], &budget), [0.5, 0.501]);
    }

    #[test]
    fn thought_corrects_a_close_call_and_keeps_the_rest_behind() {
        let cards = [
            ("R3 4 6 7 8 Y3 5 6 G11 10 9 8 7 4 B11 9 8 7 P2", 0.5),
            ("R3 4 6 7 8 Y3 5 6 G11 10 9 8 7 4 B11 9 8 7 P3", 0.501),
            ("R7", 0.401),
        ];
        let values = refined(&cards, &Budget::new(Duration::MAX));
        let exact = Solo::new().value(&card(cards[0].0)).unwrap();
        assert!((100.0 * values[0] - exact).abs() < 1.0, "{values:?} for {exact}");
        assert!(values[0] > values[1] && (values[0] - values[2] - 0.1).abs() < 1e-5);
    }
}
