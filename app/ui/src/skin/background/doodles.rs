//! Doodles from the margin of an exercise book, and paper aeroplanes.

use iced::{Color, color};

use super::{Background, HEIGHT, Scene};
use crate::skin::sketch::{MIDDLE, Sketch, curve, polar, swing};

pub(crate) const SKIN: Background = Background { name: "Doodles", quiet, bright };

fn quiet(sketch: &mut Sketch<'_>, scene: Scene) {
    for (index, spot, noise) in scene.falling(18, -14.0) {
        let turn = 0.06 * swing(noise + scene.seconds / 7.0);
        doodle(&mut sketch.at(spot, 28.0 + 14.0 * noise).turned(turn), index, scene.pattern);
    }
}

fn doodle(sketch: &mut Sketch<'_>, index: usize, chalk: Color) {
    const PEN: f32 = 0.13;
    match index % 4 {
        0 => sketch.line(curve(5, |t| polar(2.0 * t - 0.25, 1.0)), PEN, chalk),
        1 => sketch.line(curve(30, |t| polar(2.3 * t, 0.1 + 0.8 * t)), PEN, chalk),
        2 => {
            for side in [-0.33, 0.33] {
                sketch.line([(side, -1.0), (side + 0.06, 1.0)], PEN, chalk);
                sketch.line([(-1.0, side), (1.0, side - 0.06)], PEN, chalk);
            }
        }
        _ => {
            sketch.ring(MIDDLE, 0.8, PEN, chalk);
            sketch.line(curve(6, |t| polar(0.08 + 0.34 * t, 0.45)), PEN, chalk);
            sketch.disc((-0.28, -0.22), 0.11, chalk);
            sketch.disc((0.28, -0.22), 0.11, chalk);
        }
    }
}

fn bright(sketch: &mut Sketch<'_>, scene: Scene) {
    const CHALKS: [Color; 4] =
        [color!(0xFFE08A), color!(0x8FD8FF), color!(0xFF9AA0), color!(0xA8E6B8)];
    for (index, spot, noise) in scene.entering(6, -24.0) {
        let turn = 0.06 * swing(noise + scene.seconds / 5.0);
        doodle(&mut sketch.at(spot, 26.0).turned(turn), index, CHALKS[(index + index / 4) % 4]);
    }
    for (height, start) in [(0.09, 0.45), (0.9, 0.7)] {
        let flown = (start + scene.seconds / 16.0).fract();
        let route =
            |t: f32| (t * (scene.width + 60.0) - 60.0, HEIGHT * height + 26.0 * swing(2.0 * t));
        let sketch = &mut sketch.at(MIDDLE, 1.0).faded(10.0 * (1.0 - flown));
        for dash in 1..7_u8 {
            let back = flown - 0.025 - 0.026 * f32::from(dash);
            sketch.line([route(back), route(back + 0.012)], 3.0, color!(0xFFFFFF, 0.35));
        }
        let plane = &mut sketch.at(route(flown), 36.0).turned(0.06 * swing(2.0 * flown + 0.25));
        plane.shape([(1.0, 0.0), (-0.6, 0.0), (-0.65, 0.55)], color!(0xC9B78F));
        plane.shape([(1.0, 0.0), (-1.0, -0.6), (-0.6, 0.02)], color!(0xFFF9EC));
        plane.shape([(1.0, 0.0), (-0.5, 0.16), (-0.3, 0.7)], color!(0xF1E7D0));
    }
}
