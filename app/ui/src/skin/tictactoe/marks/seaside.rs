//! A starfish and a lifebuoy.

use iced::{Color, color};

use super::{Ink, Marks, popping};
use crate::skin::sketch::{MIDDLE, Sketch, curve, polar, star};
use crate::sound;

pub(crate) const SKIN: Marks =
    Marks { name: "Starfish and buoys", sound: sound::mark::CLINK, x, o };

const CREAM: Color = color!(0xFFF9EC);

fn x(cell: &mut Sketch<'_>, ink: Ink, progress: f32) {
    let cell = &mut popping(cell, progress);
    let turn = 0.03 - 0.2 * (1.0 - progress);
    for (down, colour) in [(0.05, ink.shade), (0.02, ink.main)] {
        cell.at((0.0, down), 0.33).turned(turn).dilated(star(5, 0.36), 0.15, colour);
    }
    let body = &mut cell.at((0.0, 0.02), 1.0).turned(turn);
    for arm in 0..5_u8 {
        body.disc(polar(f32::from(arm) / 5.0 - 0.25, 0.23), 0.02, CREAM);
    }
    body.disc((-0.055, -0.025), 0.024, CREAM);
    body.disc((0.055, -0.025), 0.024, CREAM);
    body.line(curve(4, |t| polar(0.1 + 0.3 * t, 0.06)), 0.02, CREAM);
}

fn o(cell: &mut Sketch<'_>, ink: Ink, progress: f32) {
    const OUTER: f32 = 0.34;
    const INNER: f32 = 0.17;
    let buoy = &mut popping(cell, progress);
    for (down, colour) in [(0.03, ink.shade), (0.0, ink.main)] {
        buoy.ring((0.0, down), (OUTER + INNER) / 2.0, OUTER - INNER, colour);
    }
    for band in 0..4_u8 {
        let outer = curve(3, |t| polar(0.08 * t, OUTER - 0.015));
        let inner = curve(3, |t| polar(0.08 * (1.0 - t), INNER + 0.015));
        let turn = f32::from(band) / 4.0 + 0.085 + 0.25 * progress;
        buoy.at(MIDDLE, 1.0).turned(turn).shape(outer.chain(inner), CREAM);
    }
}
