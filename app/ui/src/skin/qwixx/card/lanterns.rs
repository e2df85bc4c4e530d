//! Paper lanterns in the moonlight, with fireflies between them.

use iced::Rectangle;

use super::{Card, Strip, shades};
use crate::palette::{Paint, Print, hex};
use crate::skin::sketch::noise;

pub(crate) const SKIN: Card = Card {
    name: "Lanterns",
    print: Print {
        paper: hex(0xE6E4FA),
        lip: hex(0x8D89C9),
        fresh: hex(0xFFC83D),
        rows: [
            shades([0x2C3263, 0x2C3263, 0xE4E6FF], [0x565E9E, 0xFFFFFF], [0x12173A, 0xFFFFFF]),
            shades([0x621428, 0x621428, 0xFFC4CE], [0xCC2F4E, 0xFFFFFF], [0x12173A, 0xFF9AA8]),
            shades([0x5F430C, 0x5F430C, 0xFFE9A3], [0xF2B632, 0x3A2600], [0x12173A, 0xFFD95E]),
            shades([0x0C4039, 0x0C4039, 0xB5F5D3], [0x15805A, 0xFFFFFF], [0x12173A, 0x7DF0B4]),
            shades([0x1A2670, 0x1A2670, 0xC6D9FF], [0x3560DB, 0xFFFFFF], [0x12173A, 0x9CC4FF]),
        ],
    },
    edge: Some((Paint::hex(0xB9B5EC), 2.0)),
    roundness: 1.3,
    corners: [0.35, 1.9, 0.35, 1.9],
    band,
};

fn band(strip: &mut Strip<'_>) {
    strip.cover(strip.shades.band);
    let side = 1.5 * strip.hairline();
    for (cell, seed) in strip.cells() {
        // Each keeps to the top or the bottom, clear of the number.
        let [across, inward] = noise(seed);
        let from_edge = 0.03 + 0.1 * inward;
        let down = if seed.is_multiple_of(2) { from_edge } else { 1.0 - from_edge };
        let x = cell.x + across * (cell.width - side);
        let y = cell.y + down * (cell.height - side);
        let firefly = Rectangle { x, y, width: side, height: side };
        strip.patch(firefly, side / 2.0, strip.shades.on_band);
    }
}
