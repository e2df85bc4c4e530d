//! Round counters, stamped with their letter.

use iced::Color;

use super::{Ink, Marks, cross, popping};
use crate::skin::sketch::{MIDDLE, Sketch};
use crate::sound;

pub(crate) const SKIN: Marks = Marks { name: "Counters", sound: sound::mark::COUNTER, x, o };

fn counter(cell: &mut Sketch<'_>, ink: Ink) {
    cell.disc((0.0, 0.022), 0.41, ink.shade);
    cell.disc((0.0, -0.012), 0.4, ink.main);
    cell.ring((0.0, -0.012), 0.31, 0.025, ink.shade);
}

fn x(cell: &mut Sketch<'_>, ink: Ink, progress: f32) {
    let cell = &mut popping(cell, progress);
    counter(cell, ink);
    cross(&mut cell.at((0.0, -0.012), 1.0), 0.125, 0.09, Color::WHITE, 1.0);
}

fn o(cell: &mut Sketch<'_>, ink: Ink, progress: f32) {
    let cell = &mut popping(cell, progress);
    counter(cell, ink);
    cell.at((0.0, -0.012), 1.0).ring(MIDDLE, 0.15, 0.085, Color::WHITE);
}
