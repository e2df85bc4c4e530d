//! A comet's trail, and rockets that burst over the board.

use iced::{Color, color};

use super::{COLOURS, Celebration, INK, Win, colour};
use crate::skin::sketch::{MIDDLE, Sketch, between, ease_out, noise, polar};
use crate::sound;

pub(crate) const SKIN: Win =
    Win { name: "Fireworks", sound: sound::win::FIREWORKS, strike, celebrate };

fn strike(sketch: &mut Sketch<'_>, length: f32) {
    let tail = [MIDDLE, (length, -0.045), (length, 0.045)];
    sketch.dilated(tail, 0.04, INK);
    sketch.dilated(tail, 0.015, color!(0xFFEDB5));
    sketch.twinkle((length, 0.0), 0.27, INK);
    sketch.twinkle((length, 0.0), 0.2, COLOURS[0]);
}

fn celebrate(sketch: &mut Sketch<'_>, celebration: Celebration) {
    let (wide, high) = celebration.half;
    for index in 0..7 {
        let [height, size] = noise(index + 20);
        let start = 0.085 * index as f32;
        let top =
            (wide * (2.0 * (0.1 + 0.618 * index as f32).fract() - 1.0), high * (height - 0.85));
        let (climb, bloom) =
            (celebration.during(start, 0.12), celebration.during(start + 0.12, 0.36));
        if climb > 0.0 && climb < 1.0 {
            let at = |climb| between((top.0 / 2.0, high), top, climb);
            sketch.line([at(0.8 * climb), at(climb)], 4.0, COLOURS[0]);
        }
        let spot = (top.0, top.1 + 30.0 * bloom * bloom);
        let sketch = &mut sketch.at(spot, (80.0 + 50.0 * size) * ease_out(bloom));
        burst(&mut sketch.at(MIDDLE, 1.0).faded(2.5 * (1.0 - bloom)), 16, 0.04, colour(index));
    }
    for (index, place) in celebration.places(8) {
        let bloom = ease_out(celebration.during(0.5 + 0.04 * index as f32, 0.2));
        burst(&mut sketch.at(place, 17.0 * bloom), 8, 0.16, colour(index));
    }
}

fn burst(sketch: &mut Sketch<'_>, rays: u8, width: f32, colour: Color) {
    for ray in 0..rays {
        let turn = f32::from(ray) / f32::from(rays);
        let reach = if ray % 2 == 0 { 1.0 } else { 0.78 };
        sketch.line([polar(turn, 0.5 * reach), polar(turn, reach)], width, colour);
    }
}
