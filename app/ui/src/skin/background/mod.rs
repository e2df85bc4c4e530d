//! What moves on the felt, behind every page.

use iced::{Color, Rectangle};

use super::sketch::{Sketch, Spot, noise};
use crate::palette::Felt;

super::skins! { Background:
    dice => "skin-background-dice",
    doodles => "skin-background-doodles",
    waves => "skin-background-waves",
    fireflies => "skin-background-fireflies",
    leaves => "skin-background-leaves",
    plain => "skin-background-plain",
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

/// A falling thing's number, its place, and a random number from 0 to 1.
type Particle = (usize, Spot, f32);

/// The height of every scene.
const HEIGHT: f32 = 768.0;
/// How far out of sight things go, and so how far they fall before they come round again.
const BEYOND: f32 = 110.0;
const ROUND: f32 = HEIGHT + 2.0 * BEYOND;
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
    /// Like [`falling`](Self::falling), but at first all are above or below the home screen's logo
    /// and fairy. That is the picture that greets the player, and the one that reduced motion keeps.
    fn entering(self, count: usize, speed: f32) -> impl Iterator<Item = Particle> {
        let first = Self { seconds: 0.0, ..self }.falling(count, speed);
        self.falling(count, speed).zip(first).map(
            |((index, (across, down), own), (_, start, _))| {
                let edge = if index % 2 == 0 { 45.0 } else { HEIGHT - 105.0 };
                (index, (across, wrapped(down - start.1 + edge + 65.0 * own)), own)
            },
        )
    }

    /// `count` things, each in a lane of its own, that fall at about `speed` and come round again.
    fn falling(self, count: usize, speed: f32) -> impl Iterator<Item = Particle> {
        /// Steps of the golden ratio keep neighbours far apart.
        const STAGGER: f32 = 0.618;
        (0..count).map(move |index| {
            let [aside, pace, own] = noise(index + count);
            let across = (index as f32 + 0.3 + 0.4 * aside) / count as f32 * self.width;
            let down =
                (0.2 + index as f32 * STAGGER) * ROUND + self.seconds * speed * (0.55 + 0.7 * pace);
            (index, (across, wrapped(down)), own)
        })
    }
}

fn wrapped(down: f32) -> f32 {
    (down + BEYOND).rem_euclid(ROUND) - BEYOND
}
