//! A striped stick of rock, and balloons that float up past the board.

use iced::{Color, color};

use super::{Celebration, INK, Win, colour};
use crate::skin::sketch::{MIDDLE, Sketch, curve, ease_out, noise, swing};
use crate::sound;

pub(crate) const SKIN: Win =
    Win { name: "Balloons", sound: sound::win::BUBBLES, strike, celebrate };

fn strike(sketch: &mut Sketch<'_>, length: f32) {
    const STRIPE: f32 = 0.2;
    sketch.line([MIDDLE, (length, 0.0)], 0.16, INK);
    sketch.line([MIDDLE, (length, 0.0)], 0.11, Color::WHITE);
    for stripe in 0..(length / STRIPE) as u16 {
        let slant = [(0.06, -0.055), (0.15, -0.055), (0.09, 0.055), (0.0, 0.055)];
        sketch.at((f32::from(stripe) * STRIPE + 0.03, 0.0), 1.0).shape(slant, color!(0xFF6B9A));
    }
}

fn celebrate(sketch: &mut Sketch<'_>, celebration: Celebration) {
    let (wide, high) = celebration.half;
    for index in 0..12 {
        let ([size], start) = (noise(index + 70), (0.618 * index as f32).fract());
        let risen = celebration.during(0.35 * start, 0.65);
        let spot = (wide * (index as f32 / 5.5 - 1.0), high * (1.1 - 2.4 * risen));
        let sketch = &mut sketch.at(spot, 24.0 + 10.0 * size).faded(6.0 * risen.min(1.0 - risen));
        balloon(sketch, index, start + 2.0 * risen);
    }
    for (index, (x, y)) in celebration.places(6) {
        let risen = ease_out(celebration.during(0.05 * index as f32, 0.7));
        let spot = (x, y - 20.0 + (high - y) * (1.0 - risen));
        balloon(&mut sketch.at(spot, 20.0).faded(4.0 * risen), index, index as f32 * 0.3 + risen);
    }
}

fn balloon(sketch: &mut Sketch<'_>, index: usize, sway: f32) {
    let balloon = &mut sketch.at(MIDDLE, 1.0).turned(0.025 * swing(sway));
    balloon.line(curve(8, |t| (0.14 * swing(t), 1.2 + 1.7 * t)), 0.07, color!(0xFFF9EC));
    balloon.shape([(0.0, 1.0), (0.2, 1.36), (-0.2, 1.36)], colour(index));
    balloon.oval(MIDDLE, (0.95, 1.15), colour(index));
    balloon.oval((-0.38, -0.45), (0.17, 0.28), color!(0xFFFFFF, 0.65));
}
