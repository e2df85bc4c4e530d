//! Quick strokes of chalk or crayon, each gone over twice.

use super::{Ink, Marks};
use crate::skin::sketch::{MIDDLE, Sketch, curve, polar, swing};
use crate::sound;

pub(crate) const SKIN: Marks = Marks { name: "Scribbles", sound: sound::mark::CHALK, x, o };

fn x(cell: &mut Sketch<'_>, ink: Ink, progress: f32) {
    let width = cell.at_least(0.08, 2.8);
    for (turn, part) in [(0.13, 2.0 * progress), (0.365, 2.0 * progress - 1.0)] {
        if part > 0.0 {
            let part = part.min(1.0);
            let stroke = &mut cell.at(MIDDLE, 1.0).turned(turn);
            let bowed = |t: f32| (0.76 * t - 0.38, 0.035 * swing(t / 2.0) - 0.035);
            stroke.line(curve(6, |t| bowed(t * part)), width, ink.main);
            stroke.line([(-0.33, 0.055), (0.62 * part - 0.33, 0.04)], 0.028, ink.main);
        }
    }
}

fn o(cell: &mut Sketch<'_>, ink: Ink, progress: f32) {
    let width = cell.at_least(0.08, 2.8);
    let spiral = |t: f32| polar(0.68 - t, 0.315 - 0.05 * t + 0.014 * swing(2.0 * t));
    cell.line(curve(24, |t| spiral(1.08 * t * progress)), width, ink.main);
    if progress > 0.6 {
        cell.line(curve(14, |t| spiral(1.08 + 1.5 * t * (progress - 0.6))), 0.028, ink.main);
    }
}
