//! The clock of everything that moves in a loop. It runs only while somebody may be watching.

use std::time::{Duration, Instant};

use iced::{Event, Subscription, event, mouse, window};

use crate::motion::TickRate;

/// How long loops go on in a window that has lost the focus.
const UNWATCHED_AFTER: Duration = Duration::from_secs(10);
/// Loops slow down for this long before they stop.
const BRAKING: Duration = Duration::from_secs(1);

/// How long the page in view keeps its loops going.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Looping {
    Never,
    Briefly,
    /// The loops are what there is to look at.
    Long,
}

impl Looping {
    /// How long after the last input the loops come to rest.
    const fn lasts(self) -> Duration {
        Duration::from_secs(match self {
            Self::Never => 0,
            Self::Briefly => 5,
            Self::Long => 60,
        })
    }
}

/// What tells whether somebody is watching.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum WindowEvent {
    PointerMoved,
    Focused(bool),
    Minimised(bool),
}

#[derive(Debug)]
pub(super) struct IdleClock {
    run_for: Duration,
    last_input: Instant,
    unfocused_since: Option<Instant>,
    is_minimised: bool,
}

impl IdleClock {
    pub(super) const fn new(now: Instant) -> Self {
        let run_for = Duration::ZERO;
        Self { run_for, last_input: now, unfocused_since: None, is_minimised: false }
    }

    pub(super) const fn seconds(&self) -> f32 {
        self.run_for.as_secs_f32()
    }

    pub(super) const fn is_focused(&self) -> bool {
        self.unfocused_since.is_none() && !self.is_minimised
    }

    pub(super) const fn on_input(&mut self, now: Instant) {
        self.last_input = now;
    }

    pub(super) fn on_window_event(&mut self, event: WindowEvent, now: Instant) {
        match event {
            WindowEvent::PointerMoved => {}
            WindowEvent::Focused(true) => (self.unfocused_since, self.is_minimised) = (None, false),
            WindowEvent::Focused(false) => _ = self.unfocused_since.get_or_insert(now),
            WindowEvent::Minimised(is_minimised) => self.is_minimised = is_minimised,
        }
    }

    /// Counts the time that has `elapsed` up to `now`.
    pub(super) fn advance(&mut self, elapsed: Duration, looping: Looping, now: Instant) {
        self.run_for += elapsed.mul_f32(self.speed(looping, now));
    }

    pub(super) fn tick_rate(&self, looping: Looping, now: Instant) -> TickRate {
        if self.speed(looping, now) > 0.0 { TickRate::Looping } else { TickRate::Still }
    }

    /// `tick_rate`, or only enough to keep the game's clocks going in a window that cannot be seen.
    pub(super) fn limit(&self, tick_rate: TickRate) -> TickRate {
        if self.is_minimised { tick_rate.min(TickRate::Ticking) } else { tick_rate }
    }

    /// The events that matter. Each one rebuilds the view, so the pointer counts only while a
    /// page is coming to rest.
    pub(super) fn subscription(&self, looping: Looping, now: Instant) -> Subscription<WindowEvent> {
        let window = event::listen_with(|event, _, _| match event {
            Event::Window(window::Event::Focused) => Some(WindowEvent::Focused(true)),
            Event::Window(window::Event::Unfocused) => Some(WindowEvent::Focused(false)),
            _ => None,
        });
        let is_stopping =
            looping != Looping::Never && now + BRAKING > self.last_input + looping.lasts();
        let pointer = is_stopping.then(|| {
            event::listen_with(|event, _, _| {
                matches!(event, Event::Mouse(mouse::Event::CursorMoved { .. }))
                    .then_some(WindowEvent::PointerMoved)
            })
        });
        Subscription::batch([window].into_iter().chain(pointer))
    }

    /// From 0 at rest to 1.
    fn speed(&self, looping: Looping, now: Instant) -> f32 {
        if looping == Looping::Never || self.is_minimised {
            return 0.0;
        }
        let settled = self.last_input + looping.lasts();
        let stop =
            self.unfocused_since.map_or(settled, |since| settled.min(since + UNWATCHED_AFTER));
        stop.saturating_duration_since(now).div_duration_f32(BRAKING).min(1.0)
    }
}
