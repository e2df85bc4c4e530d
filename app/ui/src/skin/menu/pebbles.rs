//! Wet pebbles, round and shining.

use iced::color;

use super::{Menu, Plate, face};
use crate::palette::{GOLD, GOLD_LIP, INK, Paint};
use crate::skin::sketch::{MIDDLE, Sketch, curve, polar};

pub(crate) const SKIN: Menu = Menu {
    name: "Pebbles",
    faces: [
        face(GOLD, GOLD_LIP, INK, 40.0),
        face(Paint::hex(0xE6F1F2), Paint::hex(0x8FA9B4), INK, 40.0),
        face(Paint::hex(0xB4DDC4), Paint::hex(0x5E9579), INK, 40.0),
    ],
    shape: Some(shape),
};

fn shape(sketch: &mut Sketch<'_>, plate: Plate) {
    let (right, bottom) = (plate.size.0 / 2.0, plate.size.1 / 2.0);
    let radius = bottom.min(36.0);
    plate.raise(sketch, |sketch, colour| sketch.rect(MIDDLE, plate.size, radius, colour));
    let shine = curve(6, |t| polar(0.76 + 0.14 * t, radius - 6.0));
    sketch.at((right - radius, radius - bottom), 1.0).line(shine, 3.5, color!(0xFFFFFF, 0.8));
    for (back, up, size) in [(0.0, 7.0, 2.2), (9.0, 5.0, 1.5), (-7.0, 11.0, 1.3)] {
        sketch.disc((right - radius - back, bottom - up), size, plate.lip);
    }
}
