//! What a pointer leaves on the board. None of it reaches the game.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use iced::Point;

use crate::skin::board::Touch;

const LIFE: Duration = Duration::from_millis(900);
/// How far a pointer brushes from one touch to the next.
const STRIDE: f32 = 24.0;
const MOST_TOUCHES: usize = 20;

#[derive(Default)]
pub(super) struct Trail {
    /// The oldest first. Events carry no time, so a touch is dated by its first frame.
    touches: VecDeque<(Point, Option<Instant>, Touch)>,
    last_place: Option<Point>,
    made: usize,
}

impl Trail {
    /// Returns whether that left anything new to draw.
    pub(super) fn touch(&mut self, place: Point, is_press: bool) -> bool {
        if !is_press && self.last_place.is_some_and(|last| last.distance(place) < STRIDE) {
            return false;
        }
        if self.touches.len() == MOST_TOUCHES {
            self.touches.pop_front();
        }
        (self.last_place, self.made) = (Some(place), (self.made + 1) % 1000);
        self.touches.push_back((place, None, Touch { age: 0.0, is_press, seed: self.made }));
        true
    }

    pub(super) fn age(&mut self, now: Instant) {
        self.touches.retain_mut(|(_, made, touch)| {
            touch.age =
                now.saturating_duration_since(*made.get_or_insert(now)).div_duration_f32(LIFE);
            touch.age < 1.0
        });
    }

    pub(super) fn is_empty(&self) -> bool {
        self.touches.is_empty()
    }

    pub(super) fn touches(&self) -> impl Iterator<Item = (Point, Touch)> {
        self.touches.iter().map(|&(place, _, touch)| (place, touch))
    }
}
