//! Rate limits that read no clock.

use std::time::Duration;

use crate::limits::Rate;

/// What has been used of a [`Rate`]. Times are counted from any fixed moment.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Throttle {
    /// When the whole burst is available again.
    refilled_at: Duration,
}

impl Throttle {
    pub(crate) fn has_capacity(self, rate: Rate, now: Duration) -> bool {
        self.refilled_at.saturating_sub(now) + rate.interval <= rate.interval * rate.burst
    }

    /// Uses up one go, if there is one.
    pub(crate) fn take(&mut self, rate: Rate, now: Duration) -> bool {
        let has_capacity = self.has_capacity(rate, now);
        if has_capacity {
            self.refilled_at = self.refilled_at.max(now) + rate.interval;
        }
        has_capacity
    }

    pub(crate) fn is_refilled(self, now: Duration) -> bool {
        self.refilled_at <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_one_in_each_interval() {
        let rate = Rate { burst: 3, interval: Duration::from_secs(2) };
        let mut throttle = Throttle::default();
        let mut allowed =
            |at| (0..9).filter(|_| throttle.take(rate, Duration::from_secs(at))).count();
        assert_eq!([0, 1, 2, 3, 6, 100].map(&mut allowed), [3, 0, 1, 0, 2, 3]);
    }
}
