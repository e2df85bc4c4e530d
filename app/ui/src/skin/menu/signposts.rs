//! Wooden signs that point the way.

use super::{Menu, Plate, face};
use crate::palette::{GOLD, GOLD_LIP, INK, Paint, mix};
use crate::skin::sketch::{Sketch, curve, swing};

pub(crate) const SKIN: Menu = Menu {
    name: "Signposts",
    faces: [
        face(GOLD, GOLD_LIP, INK, 8.0),
        face(Paint::hex(0xF3D9AC), Paint::hex(0xB0824A), INK, 8.0),
        face(Paint::hex(0xDDAE70), Paint::hex(0x94642F), INK, 8.0),
    ],
    shape: Some(shape),
};

fn shape(sketch: &mut Sketch<'_>, plate: Plate) {
    const ROUND: f32 = 3.0;
    let (right, bottom) = (plate.size.0 / 2.0 - ROUND, plate.size.1 / 2.0 - ROUND);
    let neck = right - bottom * 0.5;
    let outline =
        [(-right, -bottom), (neck, -bottom), (right, 0.0), (neck, bottom), (-right, bottom)];
    plate.raise(sketch, |sketch, colour| sketch.dilated(outline, ROUND, colour));
    let grain = mix(plate.fill, plate.lip, 0.35);
    for (from, to, down) in [(-0.5, 0.5, -0.8), (0.1, 0.9, 0.8), (-0.7, -0.1, 0.84)] {
        let along =
            |t: f32| (neck * (from + (to - from) * t), bottom * down + 1.2 * swing(t + from));
        sketch.line(curve(8, along), 1.6, grain);
    }
    for side in [-1.0, 1.0] {
        sketch.disc((3.5 - right, side * (bottom - 4.0)), 2.2, plate.lip);
    }
}
