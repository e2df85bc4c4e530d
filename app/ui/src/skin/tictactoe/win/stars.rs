//! A teacher's zigzag, and gold stars that spiral out to be stuck beside the board.

use iced::color;

use super::{COLOURS, Celebration, INK, Win};
use crate::skin::sketch::{MIDDLE, Sketch, between, curve, ease_out, noise, star};
use crate::sound;

pub(crate) const SKIN: Win =
    Win { name: "Gold stars", sound: sound::win::STARS, strike, celebrate };

fn strike(sketch: &mut Sketch<'_>, length: f32) {
    const STEP: f32 = 0.16;
    let corners = (length / STEP) as u16;
    for (width, colour) in [(0.1, INK), (0.055, COLOURS[0])] {
        let zigzag =
            (0..=corners).map(|at| (f32::from(at) * STEP, if at % 2 == 0 { 0.06 } else { -0.06 }));
        sketch.line(zigzag, width, colour);
    }
}

fn celebrate(sketch: &mut Sketch<'_>, celebration: Celebration) {
    for (index, place) in celebration.places(10) {
        let flight = celebration.during(0.05 * index as f32, 0.5);
        let [size, tilt] = noise(index + 40);
        let flown = ease_out(flight);
        let orbit = &mut sketch.at(MIDDLE, 1.0).turned(0.6 * (flown - 1.0));
        for (back, _) in curve(3, |t| (0.06 + 0.18 * t, 0.0)).filter(|_| flight > 0.0) {
            let trail = &mut orbit.at(MIDDLE, 1.0).turned(-0.3 * back).faded(2.0 * (1.0 - flight));
            trail.twinkle(between(MIDDLE, place, flown * (1.0 - back)), 9.0, color!(0xFFEDB5));
        }
        let side = (14.0 + 7.0 * size) * flown * (1.0 + 4.0 * flight * (1.0 - flight));
        let sticker = &mut orbit.at(between(MIDDLE, place, flown), side);
        for (down, colour) in [(0.14, color!(0xC4870F)), (0.0, COLOURS[0])] {
            sticker.at((0.0, down), 1.0).turned(0.1 * tilt).dilated(star(5, 0.48), 0.1, colour);
        }
    }
}
