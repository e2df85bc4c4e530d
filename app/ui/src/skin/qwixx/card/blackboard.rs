//! Coloured chalk on strips of blackboard, in a wooden frame.

use iced::Rectangle;

use super::{Card, Strip, shades};
use crate::palette::{Paint, Print, hex};

pub(crate) const SKIN: Card = Card {
    name: "Blackboard",
    print: Print {
        paper: hex(0xF7F4EC),
        lip: hex(0x7C5128),
        fresh: hex(0xFFFFFF),
        rows: [
            shades([0x2B4640, 0x2B4640, 0xE4E9E2], [0xD5DBD2, 0x1B2E2A], [0x1B2E2A, 0xFFFFFF]),
            shades([0x2B4640, 0x2B4640, 0xFFA9AC], [0xFF8C8F, 0x47090F], [0x1B2E2A, 0xFFA9AC]),
            shades([0x2B4640, 0x2B4640, 0xFFE27A], [0xFFDF6B, 0x453200], [0x1B2E2A, 0xFFE27A]),
            shades([0x2B4640, 0x2B4640, 0x98E6AE], [0x86DB9F, 0x0A3319], [0x1B2E2A, 0x98E6AE]),
            shades([0x2B4640, 0x2B4640, 0xA5CDFF], [0x8FBEFF, 0x0C2557], [0x1B2E2A, 0xA5CDFF]),
        ],
    },
    edge: Some((Paint::hex(0xC8935A), 4.0)),
    roundness: 0.4,
    corners: [0.3; 4],
    band,
};

fn band(strip: &mut Strip<'_>) {
    strip.cover(strip.shades.band);
    // A line of chalk along each edge keeps the row's colour when its boxes are gone.
    let (bounds, height) = (strip.bounds, strip.hairline());
    let length = bounds.width - 4.0 * height;
    for y in [bounds.y + height, bounds.y + bounds.height - 2.0 * height] {
        let line = Rectangle { x: bounds.x + 2.0 * height, y: y.round(), width: length, height };
        strip.patch(line, 0.0, strip.shades.on_band);
    }
}
