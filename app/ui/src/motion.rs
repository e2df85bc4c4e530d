//! Time for things that move. Views read no clock: they are told the time.

use std::time::{Duration, Instant};

/// Something that moves once, for a fixed time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Motion {
    start: Instant,
    length: Duration,
}

impl Motion {
    pub(crate) const fn new(start: Instant, length: Duration) -> Self {
        Self { start, length }
    }

    pub(crate) const fn restarted(self, now: Instant) -> Self {
        Self { start: now, ..self }
    }

    /// A motion that starts when this one ends.
    pub(crate) fn then(self, length: Duration) -> Self {
        Self { start: self.start + self.length, length }
    }

    pub(crate) fn elapsed(self, now: Instant) -> Duration {
        now.saturating_duration_since(self.start)
    }

    /// How far it has come at an even speed, from 0 to 1.
    pub(crate) fn linear(self, now: Instant) -> f32 {
        self.elapsed(now).div_duration_f32(self.length).min(1.0)
    }

    /// How far it has come, from 0 to 1, starting fast and settling gently.
    pub(crate) fn eased(self, now: Instant) -> f32 {
        1.0 - (1.0 - self.linear(now)).powi(3)
    }

    pub(crate) fn is_over(self, now: Instant) -> bool {
        now >= self.start + self.length
    }
}

/// How often a screen needs to be told the time. The window sleeps while all is still.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TickRate {
    Still,
    /// Something is waited for, or counted down in whole seconds.
    Ticking,
    /// A roll, a computer's move or a time-out is due within a second.
    Due,
    /// Something idles in a loop. The app asks for this itself; see `Context::loop_time`.
    Looping,
    Moving,
}

impl TickRate {
    /// `Moving` until all of `motions` are over.
    pub(crate) fn of(motions: impl IntoIterator<Item = Motion>, now: Instant) -> Self {
        if motions.into_iter().all(|motion| motion.is_over(now)) {
            Self::Still
        } else {
            Self::Moving
        }
    }

    pub(crate) const fn ticking_if(is_waiting: bool) -> Self {
        if is_waiting { Self::Ticking } else { Self::Still }
    }

    pub(crate) const fn interval(self) -> Option<Duration> {
        match self {
            Self::Still => None,
            Self::Ticking => Some(Duration::from_millis(250)),
            Self::Due => Some(Duration::from_millis(100)),
            Self::Looping => Some(Duration::from_micros(33_333)),
            Self::Moving => Some(Duration::from_millis(16)),
        }
    }
}
