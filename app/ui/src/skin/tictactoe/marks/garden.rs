//! A butterfly, whose wings make an X, and a round flower.

use iced::color;

use super::{Ink, Marks, popping};
use crate::skin::sketch::{MIDDLE, Sketch, polar};
use crate::sound;

pub(crate) const SKIN: Marks = Marks { name: "Wings and petals", sound: sound::mark::PENCIL, x, o };

fn x(cell: &mut Sketch<'_>, ink: Ink, progress: f32) {
    let fly = &mut popping(cell, progress);
    for (turn, length) in [(0.14, 0.19), (0.36, 0.19), (-0.11, 0.23), (0.61, 0.23)] {
        let wing = &mut fly.at((0.0, 0.02), 1.0).turned(turn);
        wing.oval((length, 0.0), (length, 0.58 * length), ink.shade);
        wing.oval((length + 0.01, 0.0), (length - 0.025, 0.58 * length - 0.02), ink.main);
        wing.disc((1.35 * length, 0.0), 0.2 * length, color!(0xFFF9EC));
    }
    fly.line([(-0.07, -0.27), (0.0, -0.1), (0.07, -0.27)], 0.018, ink.main);
    fly.line([(0.0, -0.1), (0.0, 0.17)], 0.07, color!(0x4A2530));
}

fn o(cell: &mut Sketch<'_>, ink: Ink, progress: f32) {
    const PETALS: u8 = 7;
    let flower = &mut popping(cell, progress);
    flower.disc((0.0, 0.01), 0.3, ink.shade);
    for petal in 0..PETALS {
        let turn = (f32::from(petal) + progress) / f32::from(PETALS) - 0.25;
        flower.disc(polar(turn, 0.245), 0.103, ink.main);
    }
    flower.disc(MIDDLE, 0.125, color!(0xFFC83D));
    flower.disc((-0.035, -0.035), 0.035, color!(0xFFEDB5));
}
