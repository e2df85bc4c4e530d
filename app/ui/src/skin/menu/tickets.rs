//! Tickets for the pier, with bitten corners and a stub.

use super::{Menu, Plate, face};
use crate::palette::{GOLD, GOLD_LIP, INK, PAPER, PAPER_LIP, Paint};
use crate::skin::sketch::{Sketch, curve, polar};

pub(crate) const SKIN: Menu = Menu {
    name: "Tickets",
    faces: [
        face(GOLD, GOLD_LIP, INK, 8.0),
        face(PAPER, PAPER_LIP, INK, 8.0),
        face(Paint::hex(0xFFC2B4), Paint::hex(0xC9705F), INK, 8.0),
    ],
    shape: Some(shape),
};

fn shape(sketch: &mut Sketch<'_>, plate: Plate) {
    let (right, bottom) = (plate.size.0 / 2.0, plate.size.1 / 2.0);
    let bite = (bottom * 0.3).min(11.0);
    let corners = [
        (-right, -bottom, 0.25),
        (right, -bottom, 0.5),
        (right, bottom, 0.75),
        (-right, bottom, 1.0),
    ];
    let outline = corners.into_iter().flat_map(|(x, y, start)| {
        curve(5, move |t| polar(start - t / 4.0, bite)).map(move |spot| (x + spot.0, y + spot.1))
    });
    let outline: Vec<_> = outline.collect();
    plate.raise(sketch, |sketch, colour| sketch.shape(outline.iter().copied(), colour));
    let tear = right - bite - 2.0;
    for hole in curve((bottom / 4.5) as u16 + 1, |t| (tear, (bottom - 5.0) * (2.0 * t - 1.0))) {
        sketch.disc(hole, 1.7, plate.lip);
    }
}
