//! Sharing a budget between the stages of a decision, and between threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crate::Budget;

/// A search has used up its share.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Spent;

/// A limit on one search, in time and in positions visited.
#[derive(Debug, Clone)]
pub(super) struct Clock {
    budget: Budget,
    /// The part of the budget that this search must leave.
    reserve: Duration,
    positions_left: u64,
    /// Set when another thread has finished the same search.
    is_overtaken: Arc<AtomicBool>,
}

impl Clock {
    /// Reading the time costs little beside visiting this many positions.
    const POSITIONS_PER_READING: u64 = 64;

    /// Nearly all of `budget`. The rest is for freeing tables and handing over the answer.
    pub(super) fn new(budget: &Budget) -> Self {
        let margin = (budget.left() / 16).min(Duration::from_millis(50)) + Duration::from_millis(1);
        Self {
            budget: budget.clone(),
            reserve: margin,
            positions_left: u64::MAX,
            is_overtaken: Arc::default(),
        }
    }

    /// A clock that never runs out.
    pub(super) fn endless() -> Self {
        Self::new(&Budget::new(Duration::MAX))
    }

    /// A clock for `percent` of what is left on this one.
    pub(super) fn share(&self, percent: u32) -> Self {
        Self {
            reserve: self.reserve + self.time_left() / 100 * (100 - percent),
            positions_left: self.positions_left / 100 * u64::from(percent),
            ..self.clone()
        }
    }

    /// This clock, but running out after `positions` at the latest.
    pub(super) fn at_most(&self, positions: u64) -> Self {
        Self { positions_left: self.positions_left.min(positions), ..self.clone() }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.positions_left == 0
            || self.is_overtaken.load(Ordering::Relaxed)
            || self.time_left().is_zero()
    }

    /// Roughly how many positions a search on this clock will want to remember.
    pub(super) fn positions_to_remember(&self) -> usize {
        const PER_MILLISECOND: u128 = 4000;
        let in_time = self.time_left().as_millis() * PER_MILLISECOND;
        usize::try_from(in_time.min(self.positions_left.into())).unwrap_or(usize::MAX)
    }

    fn time_left(&self) -> Duration {
        self.budget.left().saturating_sub(self.reserve)
    }

    /// Runs `work` on so many `threads`, numbered from this one's 0, until any of them returns.
    /// The others then find their clocks spent. It gives all their results, this thread's first.
    pub(super) fn race<T: Send>(
        &self,
        threads: usize,
        work: impl Fn(usize, Self) -> T + Sync,
    ) -> Vec<T> {
        let clock = Self { is_overtaken: Arc::default(), ..self.clone() };
        let run = |number| {
            let result = work(number, clock.clone());
            clock.is_overtaken.store(true, Ordering::Relaxed);
            result
        };
        thread::scope(|scope| {
            // If the system refuses a thread, the others do the work.
            let spawn = |number| thread::Builder::new().spawn_scoped(scope, move || run(number));
            let others: Vec<_> = (1..threads).flat_map(spawn).collect();
            let first = run(0);
            std::iter::once(first)
                .chain(others.into_iter().flat_map(|other| other.join()))
                .collect()
        })
    }

    /// Counts one position.
    pub(super) fn tick(&mut self) -> Result<(), Spent> {
        if self.positions_left.is_multiple_of(Self::POSITIONS_PER_READING) && self.is_spent() {
            return Err(Spent);
        }
        self.positions_left -= 1;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(mut clock: Clock) -> usize {
        (0..10_000).take_while(|_| clock.tick().is_ok()).count()
    }

    #[test]
    fn a_share_gets_its_part_of_the_positions() {
        let clock = Clock::endless().at_most(1000);
        assert_eq!(ticks(clock.share(30)), 300);
        assert_eq!(ticks(clock.share(30).at_most(7)), 7);
        assert_eq!(ticks(clock), 1000);
    }

    #[test]
    fn a_share_leaves_the_rest_of_the_time() {
        let hour = Duration::from_secs(3600);
        let reserve = Clock::new(&Budget::new(400 * hour)).share(25).reserve;
        assert!((299 * hour..301 * hour).contains(&reserve));
    }

    #[test]
    fn the_first_thread_to_finish_stops_the_others_but_not_the_clock() {
        let clock = Clock::endless();
        let numbers = clock.race(3, |number, mut clock| {
            while number != 1 && clock.tick().is_ok() {}
            number
        });
        assert_eq!((numbers, ticks(clock)), (vec![0, 1, 2], 10_000));
    }

    #[test]
    fn a_cancelled_budget_stops_the_clock_within_one_reading() {
        let budget = Budget::new(Duration::MAX);
        let clock = Clock::new(&budget).share(50);
        assert_eq!(ticks(clock.clone()), 10_000);
        drop(budget.cancel_on_drop());
        assert!(ticks(clock) < Clock::POSITIONS_PER_READING as usize);
    }
}
