//! Black numbers in white boxes, on deep bands.

use super::{Card, Strip, shades};
use crate::palette::{Print, hex};

const WHITE: u32 = 0xFFFFFF;
const BLACK: u32 = 0x000000;

pub(crate) const SKIN: Card = Card {
    name: "Poster",
    print: Print {
        paper: hex(WHITE),
        lip: hex(0x8A8A8A),
        fresh: hex(0xFFC83D),
        rows: [
            shades([0xB8B8B8, 0xB8B8B8, BLACK], [0xE6E6E6, BLACK], [BLACK, WHITE]),
            shades([0xA8101E, 0xA8101E, WHITE], [0xFFD9D6, BLACK], [BLACK, WHITE]),
            shades([0xFFC400, 0xFFC400, BLACK], [0xFFF0B8, BLACK], [BLACK, WHITE]),
            shades([0x00612E, 0x00612E, WHITE], [0xCFF0D6, BLACK], [BLACK, WHITE]),
            shades([0x0A45B5, 0x0A45B5, WHITE], [0xD6E6FF, BLACK], [BLACK, WHITE]),
        ],
    },
    edge: None,
    roundness: 0.6,
    corners: [0.6; 4],
    band,
};

fn band(strip: &mut Strip<'_>) {
    strip.cover(strip.shades.band);
}
