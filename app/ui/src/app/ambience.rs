//! The clock of everything that moves in a loop. It runs only while somebody may be watching.

use std::time::{Duration, Instant};

use iced::{Event, Subscription, event, mouse, window};

use crate::motion::Tempo;

/// How long loops go on in a window that has lost the focus.
const UNWATCHED_AFTER: Duration = Duration::from_secs(10);
/// Loops slow down for this long before they stop.
const BRAKING: Duration = Duration::from_secs(1);

/// How long the page in view keeps its loops going.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Liveliness {
    Calm,
    Settling,
    /// The loops are what there is to look at.
    Lively,
}

impl Liveliness {
    /// How long after the last input the loops come to rest.
    const fn lasts(self) -> Duration {
        Duration::from_secs(match self {
            Self::Calm => 0,
            Self::Settling => 5,
            Self::Lively => 60,
        })
    }
}

/// A sign of whether somebody is watching.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    PointerMoved,
    Focused(bool),
    Minimised(bool),
}

#[derive(Debug)]
pub(super) struct Ambience {
    run_for: Duration,
    last_input: Instant,
    unfocused_since: Option<Instant>,
    is_minimised: bool,
}

impl Ambience {
    pub(super) const fn new(now: Instant) -> Self {
        Self {
            run_for: Duration::ZERO,
            last_input: now,
            unfocused_since: None,
            is_minimised: false,
        }
    }

    pub(super) const fn seconds(&self) -> f32 {
        self.run_for.as_secs_f32()
    }

    pub(super) const fn is_focused(&self) -> bool {
        self.unfocused_since.is_none() && !self.is_minimised
    }

    pub(super) const fn stir(&mut self, now: Instant) {
        self.last_input = now;
    }

    pub(super) fn notice(&mut self, sign: Sign, now: Instant) {
        match sign {
            Sign::PointerMoved => {}
            Sign::Focused(true) => (self.unfocused_since, self.is_minimised) = (None, false),
            Sign::Focused(false) => self.unfocused_since = self.unfocused_since.or(Some(now)),
            Sign::Minimised(is_minimised) => self.is_minimised = is_minimised,
        }
    }

    /// Counts the time that has `elapsed` up to `now`.
    pub(super) fn advance(&mut self, elapsed: Duration, liveliness: Liveliness, now: Instant) {
        self.run_for += elapsed.mul_f32(self.speed(liveliness, now));
    }

    pub(super) fn tempo(&self, liveliness: Liveliness, now: Instant) -> Tempo {
        if self.speed(liveliness, now) > 0.0 { Tempo::Looping } else { Tempo::Still }
    }

    /// `tempo`, or only enough to keep the game's clocks going in a window that cannot be seen.
    pub(super) fn limit(&self, tempo: Tempo) -> Tempo {
        if self.is_minimised { tempo.min(Tempo::Ticking) } else { tempo }
    }

    /// The signs worth hearing. Each one rebuilds the view, so the pointer counts only while a
    /// page is coming to rest.
    pub(super) fn signs(&self, liveliness: Liveliness, now: Instant) -> Subscription<Sign> {
        let window = event::listen_with(|event, _, _| match event {
            Event::Window(window::Event::Focused) => Some(Sign::Focused(true)),
            Event::Window(window::Event::Unfocused) => Some(Sign::Focused(false)),
            _ => None,
        });
        let is_drowsy =
            liveliness != Liveliness::Calm && now + BRAKING > self.last_input + liveliness.lasts();
        let pointer = is_drowsy.then(|| {
            event::listen_with(|event, _, _| {
                matches!(event, Event::Mouse(mouse::Event::CursorMoved { .. }))
                    .then_some(Sign::PointerMoved)
            })
        });
        Subscription::batch([window].into_iter().chain(pointer))
    }

    /// From 0 at rest to 1.
    fn speed(&self, liveliness: Liveliness, now: Instant) -> f32 {
        if liveliness == Liveliness::Calm || self.is_minimised {
            return 0.0;
        }
        let settled = self.last_input + liveliness.lasts();
        let stop =
            self.unfocused_since.map_or(settled, |since| settled.min(since + UNWATCHED_AFTER));
        stop.saturating_duration_since(now).div_duration_f32(BRAKING).min(1.0)
    }
}
