//! The colours that a card is printed in. Each has a shape too, for eyes that mix colours up.

use crisscross_engine::qwixx::Colour;

use crate::art::{DieColour, Icon};
use crate::palette::{BLUE_PALE, GOLD_PALE, INK, PAPER, Paint, RED_PALE, WHITE};

#[derive(Debug, Clone, Copy)]
pub(crate) struct RowColours {
    pub(crate) shape: Icon,
    pub(crate) die: DieColour,
    /// The strip that the boxes lie on, and what is written on it.
    pub(crate) band: Paint,
    pub(crate) on_band: Paint,
    /// An open box.
    pub(crate) tint: Paint,
    /// A crossed box, and the number in an open one.
    pub(crate) dark: Paint,
    /// The shape on a dark panel.
    pub(crate) bright: Paint,
}

impl RowColours {
    /// Without a colour, those of a bonus row.
    pub(crate) fn of(colour: Option<Colour>) -> Self {
        let (shape, die, tint) = match colour {
            Some(Colour::Red) => (Icon::Heart, DieColour::Red, RED_PALE),
            Some(Colour::Yellow) => (Icon::Star, DieColour::Yellow, GOLD_PALE),
            Some(Colour::Green) => (Icon::Triangle, DieColour::Green, Paint::hex(0xCDEBD3)),
            Some(Colour::Blue) => (Icon::Diamond, DieColour::Blue, BLUE_PALE),
            None => (Icon::Plus, DieColour::White, PAPER),
        };
        let shades = match colour {
            Some(Colour::Red) => [0xC9343F, 0x7E1822, 0xFF7A7F],
            Some(Colour::Yellow) => [0xF4BB2A, 0x7F5200, 0xFFC83D],
            Some(Colour::Green) => [0x1E8049, 0x0D4A28, 0x5FD28C],
            Some(Colour::Blue) => [0x2565C7, 0x143A7A, 0x7FB0FF],
            None => [0xDDD0B2, 0x4A5160, 0xFFFFFF],
        };
        let [band, dark, bright] = shades.map(Paint::hex);
        let on_band = if matches!(colour, None | Some(Colour::Yellow)) { INK } else { WHITE };
        Self { shape, die, band, on_band, tint, dark, bright }
    }
}
