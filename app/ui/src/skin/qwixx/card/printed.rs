//! Bright bands on cream card.

use super::{Card, Strip, shades};
use crate::palette::{Print, hex};

pub(crate) const SKIN: Card = Card {
    name: "Printed",
    print: Print {
        paper: hex(0xFFF9EC),
        lip: hex(0xC9B78F),
        fresh: hex(0x1F2A3C),
        rows: [
            shades([0xDDD0B2, 0xDDD0B2, 0x1F2A3C], [0xFFF9EC, 0x4A5160], [0x4A5160, 0xFFFFFF]),
            shades([0xC9343F, 0xC9343F, 0xFFFFFF], [0xFAD4D2, 0x7E1822], [0x7E1822, 0xFFFFFF]),
            shades([0xF4BB2A, 0xF4BB2A, 0x1F2A3C], [0xFFEDB5, 0x7F5200], [0x7F5200, 0xFFFFFF]),
            shades([0x1E8049, 0x1E8049, 0xFFFFFF], [0xCDEBD3, 0x0D4A28], [0x0D4A28, 0xFFFFFF]),
            shades([0x2565C7, 0x2565C7, 0xFFFFFF], [0xD3E3FB, 0x143A7A], [0x143A7A, 0xFFFFFF]),
        ],
    },
    edge: None,
    roundness: 1.0,
    corners: [1.0; 4],
    band,
};

fn band(strip: &mut Strip<'_>) {
    strip.cover(strip.shades.band);
}
