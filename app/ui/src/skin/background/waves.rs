//! A rolling sea, with boats and gulls.

use iced::{Color, color};

use super::{Background, HEIGHT, Scene};
use crate::skin::sketch::{MIDDLE, Sketch, curve, noise, swing};

pub(crate) const SKIN: Background = Background { name: "Waves", quiet, bright };

/// The height of the nearest wave at `across`.
fn swell(across: f32, seconds: f32) -> f32 {
    HEIGHT - 44.0 + 11.0 * swing(across / 260.0 - seconds / 6.0)
}

fn quiet(sketch: &mut Sketch<'_>, scene: Scene) {
    for (index, (across, down), own) in (Scene { seconds: 0.0, ..scene }).falling(18, 0.0) {
        let drift = 26.0 * swing(own + scene.seconds / 11.0);
        let ripple =
            |t: f32| (80.0 * t, 5.0 * swing(2.0 * t + index as f32 / 3.0 - scene.seconds / 3.0));
        sketch.at((across + drift - 40.0, down), 1.0).line(curve(14, ripple), 5.0, scene.pattern);
    }
    let crest = curve(60, |t| (t * scene.width, swell(t * scene.width, scene.seconds)));
    sketch.shape(crest.chain([(scene.width, HEIGHT), (0.0, HEIGHT)]), scene.pattern);
}

fn bright(sketch: &mut Sketch<'_>, scene: Scene) {
    for index in 0..5 {
        let [height, pace, flap] = noise(index);
        let flown = (index as f32 / 5.0 + 0.1 + scene.seconds * (0.012 + 0.012 * pace)).fract();
        let spot = (flown * (scene.width + 40.0) - 40.0, 24.0 + 90.0 * height);
        let gull = &mut sketch.at(spot, 18.0 + 12.0 * pace).faded(10.0 * (1.0 - flown));
        let tip = 0.3 * swing(flap + scene.seconds / 1.4) - 0.15;
        for side in [-1.0, 1.0] {
            gull.line(curve(5, |t| (side * t, tip * t - 0.3 * swing(t / 2.0))), 0.16, Color::WHITE);
        }
    }
    for (place, side, hull) in [(0.58, 52.0, color!(0xDB4450)), (0.86, 70.0, color!(0xF4BB2A))] {
        let across = scene.width * place + 34.0 * swing(place + scene.seconds / 23.0);
        let level = |aside: f32| swell(across + aside, scene.seconds);
        let tilt = (level(20.0) - level(-20.0)) / 400.0;
        let boat = &mut sketch.at((across, level(0.0)), side).turned(tilt);
        boat.line([MIDDLE, (0.0, -1.35)], 0.05, color!(0xC9B78F));
        boat.dilated([(0.09, -1.25), (0.62, -0.34), (0.09, -0.34)], 0.025, color!(0xFFF9EC));
        boat.dilated([(-0.09, -1.0), (-0.48, -0.34), (-0.09, -0.34)], 0.025, color!(0x8FD8FF));
        boat.dilated([(-0.62, -0.18), (0.68, -0.18), (0.44, 0.08), (-0.46, 0.08)], 0.05, hull);
    }
}
