//! A rope through the line, and strings of flags that unfurl around the board.

use iced::color;

use super::{Celebration, INK, Win, colour};
use crate::skin::sketch::{MIDDLE, Sketch, curve, ease_out, swing};
use crate::sound;

pub(crate) const SKIN: Win = Win { name: "Bunting", sound: sound::win::RAINBOW, strike, celebrate };

fn strike(sketch: &mut Sketch<'_>, length: f32) {
    const TWIST: f32 = 0.13;
    sketch.line([MIDDLE, (length, 0.0)], 0.15, INK);
    sketch.line([MIDDLE, (length, 0.0)], 0.105, color!(0xF3D9AC));
    for twist in 0..(length / TWIST) as u16 {
        let along = f32::from(twist) * TWIST + 0.03;
        sketch.line([(along, 0.04), (along + 0.06, -0.04)], 0.022, color!(0x94642F));
    }
}

fn celebrate(sketch: &mut Sketch<'_>, celebration: Celebration) {
    let (wide, high) = celebration.half;
    string(&mut sketch.at((-wide, 2.0 - high), 1.0), 2.0 * wide, celebration, 0.0);
    let side = 2.0 * high - 30.0;
    string(&mut sketch.at((4.0 - wide, 12.0 - high), 1.0).turned(0.25), side, celebration, 0.15);
    string(&mut sketch.at((wide - 4.0, high - 18.0), 1.0).turned(0.75), side, celebration, 0.3);
}

/// Flags along the x axis, which begin to unfurl at `start`.
fn string(sketch: &mut Sketch<'_>, length: f32, celebration: Celebration, start: f32) {
    let (count, strung) = ((length / 34.0).max(1.0) as usize, celebration.during(start, 0.35));
    let sag = |t: f32| (length * t, 6.0 * swing(1.5 * t).abs());
    if strung > 0.0 {
        sketch.line(curve(24, |t| sag(t * strung)), 2.5, color!(0xFFF9EC));
    }
    for flag in 0..count {
        let along = (flag as f32 + 0.5) / count as f32;
        let open = celebration.during(start + 0.35 * along, 0.35);
        let flap = 0.1 * swing(3.0 * open) * (1.0 - open);
        let size = 13.0 * ease_out(open) * (1.0 + 4.0 * open * (1.0 - open));
        let cloth = &mut sketch.at(sag(along), size).turned(flap);
        cloth.shape([(-1.0, 0.0), (1.0, 0.0), (0.0, 1.6)], colour(flag));
    }
}
