//! School slates in wooden frames.

use iced::color;

use super::{Menu, Plate, face};
use crate::palette::{GOLD, GOLD_LIP, INK, PAPER, Paint};
use crate::skin::sketch::{MIDDLE, Sketch};

const SLATE: Paint = Paint::hex(0x2B4640);
const EDGE: Paint = Paint::hex(0x7C5128);

pub(crate) const SKIN: Menu = Menu {
    name: "Slates",
    faces: [
        face(GOLD, GOLD_LIP, INK, 8.0),
        face(SLATE, EDGE, PAPER, 8.0),
        face(SLATE, EDGE, PAPER, 8.0),
    ],
    shape: Some(shape),
};

fn shape(sketch: &mut Sketch<'_>, plate: Plate) {
    const RIM: f32 = 5.0;
    let (width, height) = plate.size;
    let wood = Plate { fill: color!(0xC8935A), ..plate };
    wood.raise(sketch, |sketch, colour| sketch.rect(MIDDLE, plate.size, 8.0, colour));
    sketch.rect(MIDDLE, (width - 2.0 * RIM, height - 2.0 * RIM), 4.0, plate.fill);
    let ledge = height / 2.0 - RIM - 2.0;
    sketch.rect((width / 2.0 - 26.0, ledge), (22.0, 4.0), 1.5, color!(0xFFF9EC));
    sketch.rect((width / 2.0 - 46.0, ledge), (11.0, 4.0), 1.5, color!(0xFF9AA0));
}
