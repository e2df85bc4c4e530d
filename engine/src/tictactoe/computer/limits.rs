//! Time management: dividing a budget between the stages of a decision, and between threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crate::Budget;

/// A search has reached its limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Stopped;

/// A limit on one search, in time and in nodes.
#[derive(Debug, Clone)]
pub(super) struct Limits {
    budget: Budget,
    /// The part of the budget that this search must leave.
    reserve: Duration,
    nodes_left: u64,
    /// Set when another thread has finished the same search.
    stop: Arc<AtomicBool>,
}

impl Limits {
    /// Reading the time costs little beside visiting this many nodes.
    const NODES_PER_CHECK: u64 = 64;

    /// Nearly all of `budget`. The rest is for freeing tables and handing over the answer.
    pub(super) fn new(budget: &Budget) -> Self {
        let margin = (budget.left() / 16).min(Duration::from_millis(50)) + Duration::from_millis(1);
        Self { budget: budget.clone(), reserve: margin, nodes_left: u64::MAX, stop: Arc::default() }
    }

    /// Limits that are never reached.
    pub(super) fn unlimited() -> Self {
        Self::new(&Budget::new(Duration::MAX))
    }

    /// So many `percent` of what is left of these limits.
    pub(super) fn percent(&self, percent: u32) -> Self {
        Self {
            reserve: self.reserve + self.time_left() / 100 * (100 - percent),
            nodes_left: self.nodes_left / 100 * u64::from(percent),
            ..self.clone()
        }
    }

    /// These limits, but with at most so many `nodes`.
    pub(super) fn max_nodes(&self, nodes: u64) -> Self {
        Self { nodes_left: self.nodes_left.min(nodes), ..self.clone() }
    }

    pub(super) const fn nodes_left(&self) -> u64 {
        self.nodes_left
    }

    fn should_stop(&self) -> bool {
        self.nodes_left == 0 || self.stop.load(Ordering::Relaxed) || self.time_left().is_zero()
    }

    /// Roughly how many transposition table entries a search within these limits can use.
    pub(super) fn table_entries(&self) -> usize {
        const PER_MILLISECOND: u128 = 4000;
        let in_time = self.time_left().as_millis() * PER_MILLISECOND;
        usize::try_from(in_time.min(self.nodes_left.into())).unwrap_or(usize::MAX)
    }

    fn time_left(&self) -> Duration {
        self.budget.left().saturating_sub(self.reserve)
    }

    /// Runs `work` on so many `threads`, numbered from this one's 0, until any of them returns. The
    /// others are then stopped. It gives all their results, this thread's first.
    pub(super) fn run_in_parallel<T: Send>(
        &self,
        threads: usize,
        work: impl Fn(usize, Self) -> T + Sync,
    ) -> Vec<T> {
        let limits = Self { stop: Arc::default(), ..self.clone() };
        let run = |index| {
            let result = work(index, limits.clone());
            limits.stop.store(true, Ordering::Relaxed);
            result
        };
        thread::scope(|scope| {
            // If the system refuses a thread, the others do the work.
            let spawn = |index| thread::Builder::new().spawn_scoped(scope, move || run(index));
            let others: Vec<_> = (1..threads).flat_map(spawn).collect();
            let first = run(0);
            let others = others.into_iter().flat_map(|other| other.join());
            std::iter::once(first).chain(others).collect()
        })
    }

    /// Counts one node, and now and then checks the limits.
    pub(super) fn count_node(&mut self) -> Result<(), Stopped> {
        if self.nodes_left.is_multiple_of(Self::NODES_PER_CHECK) && self.should_stop() {
            return Err(Stopped);
        }
        self.nodes_left -= 1;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nodes_until_stopped(mut limits: Limits) -> usize {
        (0..10_000).take_while(|_| limits.count_node().is_ok()).count()
    }

    #[test]
    fn a_share_gets_its_part_of_the_nodes() {
        let limits = Limits::unlimited().max_nodes(1000);
        assert_eq!(nodes_until_stopped(limits.percent(30)), 300);
        assert_eq!(nodes_until_stopped(limits.percent(30).max_nodes(7)), 7);
        assert_eq!(nodes_until_stopped(limits), 1000);
    }

    #[test]
    fn a_share_leaves_the_rest_of_the_time() {
        let hour = Duration::from_secs(3600);
        let reserve = Limits::new(&Budget::new(400 * hour)).percent(25).reserve;
        assert!((299 * hour..301 * hour).contains(&reserve));
    }

    #[test]
    fn the_first_thread_to_finish_stops_the_others_but_not_a_later_search() {
        let limits = Limits::unlimited();
        let indices = limits.run_in_parallel(3, |index, mut limits| {
            while index != 1 && limits.count_node().is_ok() {}
            index
        });
        assert_eq!((indices, nodes_until_stopped(limits)), (vec![0, 1, 2], 10_000));
    }

    #[test]
    fn a_cancelled_budget_stops_the_search_within_one_reading() {
        let budget = Budget::new(Duration::MAX);
        let limits = Limits::new(&budget).percent(50);
        assert_eq!(nodes_until_stopped(limits.clone()), 10_000);
        drop(budget.cancel_on_drop());
        assert!(nodes_until_stopped(limits) < Limits::NODES_PER_CHECK as usize);
    }
}
