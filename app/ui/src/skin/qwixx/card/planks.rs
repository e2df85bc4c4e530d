//! Wooden tiles on painted planks.

use iced::Rectangle;

use super::{Card, Strip, shades};
use crate::palette::{Paint, Print, hex};
use crate::skin::sketch::noise;

pub(crate) const SKIN: Card = Card {
    name: "Planks",
    print: Print {
        paper: hex(0xF5E1BC),
        lip: hex(0x7A4B26),
        fresh: hex(0xFFC83D),
        rows: [
            shades([0xC9A06A, 0xB98E57, 0x2E1A0B], [0xF3DDB2, 0x4A2C14], [0x4A2C14, 0xF8E3B8]),
            shades([0xA3362C, 0x83261F, 0xFFF3DC], [0xEDCB94, 0x6E1712], [0x3F2410, 0xF8E3B8]),
            shades([0xE0A526, 0xC78C17, 0x2E1A0B], [0xF8E2B0, 0x5F3D00], [0x3F2410, 0xF8E3B8]),
            shades([0x30752F, 0x255925, 0xFFF3DC], [0xEDCB94, 0x1C4219], [0x3F2410, 0xF8E3B8]),
            shades([0x2F5F94, 0x224872, 0xFFF3DC], [0xEDCB94, 0x15365E], [0x3F2410, 0xF8E3B8]),
        ],
    },
    edge: Some((Paint::hex(0xA9713C), 4.0)),
    roundness: 0.45,
    corners: [0.45; 4],
    band,
};

fn band(strip: &mut Strip<'_>) {
    // The plank's thickness shows below it.
    let (bounds, height) = (strip.bounds, strip.hairline());
    strip.cover(strip.shades.pattern);
    let top = Rectangle { height: bounds.height - 2.0 * height, ..bounds };
    (strip.fill)(top, strip.radius, strip.shades.band);
    for (cell, seed) in strip.cells() {
        for (line, from) in [0.06, 0.68].into_iter().enumerate() {
            let [length, down] = noise(2 * seed + line);
            let width = cell.width * (0.5 + 0.5 * length);
            let y = (cell.y + cell.height * (from + 0.2 * down)).round();
            strip.patch(Rectangle { y, width, height, ..cell }, 0.0, strip.shades.pattern);
        }
    }
}
