//! A fat X and O, drawn as a hand would.

use super::{Ink, Marks, cross};
use crate::skin::sketch::{Sketch, curve, polar};
use crate::sound;

pub(crate) const SKIN: Marks = Marks { name: "Bold", sound: sound::mark::POP, x, o };

const WIDTH: f32 = 0.16;
const LIP: f32 = 0.018;

fn x(cell: &mut Sketch<'_>, ink: Ink, progress: f32) {
    for (down, colour) in [(LIP, ink.shade), (-LIP, ink.main)] {
        cross(&mut cell.at((0.0, down), 1.0), 0.235, WIDTH, colour, progress);
    }
}

fn o(cell: &mut Sketch<'_>, ink: Ink, progress: f32) {
    const RADIUS: f32 = 0.26;
    for (down, colour) in [(LIP, ink.shade), (-LIP, ink.main)] {
        if progress < 1.0 {
            let arc = curve(32, |t| polar(t * progress - 0.25, RADIUS));
            cell.at((0.0, down), 1.0).line(arc, WIDTH, colour);
        } else {
            cell.ring((0.0, down), RADIUS, WIDTH, colour);
        }
    }
}
