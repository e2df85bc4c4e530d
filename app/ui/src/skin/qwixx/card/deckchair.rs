//! Striped canvas on the sand, with boxes as round as pebbles.

use iced::Rectangle;

use super::{Card, Strip, shades};
use crate::palette::{Paint, Print, hex};

pub(crate) const SKIN: Card = Card {
    name: "Deckchair",
    print: Print {
        paper: hex(0xFBEBC8),
        lip: hex(0xCFA862),
        fresh: hex(0xFFFFFF),
        rows: [
            shades([0xE3D2A8, 0xEFE2C2, 0x3A3524], [0xFFF8E6, 0x4A5160], [0x4A5160, 0xFFFFFF]),
            shades([0xFF7F78, 0xFFA9A0, 0x4D0A10], [0xFFE2DC, 0x8E1E29], [0xB5222F, 0xFFFFFF]),
            shades([0xFFC933, 0xFFE07D, 0x473000], [0xFFF4C9, 0x7A4E00], [0x8A5A00, 0xFFFFFF]),
            shades([0x45C78F, 0x8BE0B8, 0x06331F], [0xD6F7E6, 0x0B5636], [0x0B6B45, 0xFFFFFF]),
            shades([0x5AB2FA, 0x9AD2FF, 0x082A5C], [0xDCEFFF, 0x12458F], [0x1558B8, 0xFFFFFF]),
        ],
    },
    edge: Some((Paint::hex(0xFFFFFF), 3.0)),
    roundness: 2.0,
    corners: [1.9; 4],
    band,
};

fn band(strip: &mut Strip<'_>) {
    strip.cover(strip.shades.band);
    for (cell, _) in strip.cells() {
        let width = (cell.width / 4.0).round();
        for part in [0.125, 0.625] {
            let stripe = Rectangle { x: (cell.x + part * cell.width).round(), width, ..cell };
            strip.patch(stripe, 0.0, strip.shades.pattern);
        }
    }
}
