//! What moves on the felt, behind every page.

use iced::{Color, Rectangle};

use super::sketch::{Sketch, Spot, luck};
use crate::look::Felt;

super::skins! { Background:
    dice,
    doodles,
    waves,
    fireflies,
    leaves,
}

pub(crate) struct Background {
    name: &'static str,
    /// Draws in the scene's pattern colour only, since text may lie on it.
    quiet: fn(&mut Sketch<'_>, Scene),
    /// Draws what is added on the home screen, in any colour, clear of the menu.
    bright: fn(&mut Sketch<'_>, Scene),
}

/// A page, with the origin at its top left corner.
#[derive(Clone, Copy)]
struct Scene {
    width: f32,
    seconds: f32,
    pattern: Color,
}

/// The height of every scene.
const HEIGHT: f32 = 768.0;
/// The part of the home screen's width that lies to the left of its menu.
const OPEN: f32 = 0.62;

/// How much of a background is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Presence {
    Quiet,
    Bright,
}

impl Background {
    pub(crate) fn draw(
        &self,
        sketch: &mut Sketch<'_>,
        bounds: Rectangle,
        felt: &Felt,
        presence: Presence,
        seconds: f32,
    ) {
        let scale = bounds.height / HEIGHT;
        let scene = Scene { width: bounds.width / scale, seconds, pattern: felt.pattern() };
        let sketch = &mut sketch.at((bounds.x, bounds.y), scale);
        (self.quiet)(sketch, scene);
        if presence == Presence::Bright {
            (self.bright)(sketch, Scene { width: scene.width * OPEN, ..scene });
        }
    }
}

impl Scene {
    /// `count` things, each in a lane of its own, that fall at about `speed` and come round again.
    /// Each comes with its number, its place, and a luck from 0 to 1.
    fn falling(self, count: usize, speed: f32) -> impl Iterator<Item = (usize, Spot, f32)> {
        const BEYOND: f32 = 110.0;
        /// Steps of the golden ratio keep neighbours far apart.
        const STAGGER: f32 = 0.618;
        (0..count).map(move |index| {
            let [aside, pace, own] = luck(index + count);
            let across = (index as f32 + 0.3 + 0.4 * aside) / count as f32 * self.width;
            let fall = HEIGHT + 2.0 * BEYOND;
            let down =
                (0.2 + index as f32 * STAGGER) * fall + self.seconds * speed * (0.7 + 0.6 * pace);
            (index, (across, down.rem_euclid(fall) - BEYOND), own)
        })
    }
}
