//! The colours that a card is printed in. Each has a shape too, for eyes that mix colours up.

use crisscross_engine::qwixx::Colour;

use crate::art::{DieColour, Icon};
use crate::palette::{BLUE_PALE, GOLD_PALE, PAPER, Paint, RED_PALE};

#[derive(Debug, Clone, Copy)]
pub(crate) struct RowColours {
    pub(crate) shape: Icon,
    pub(crate) die: DieColour,
    /// The strip that the boxes lie on, and what is written on it. These three pairs are the skin's.
    pub(crate) band: Paint,
    pub(crate) on_band: Paint,
    pub(crate) open: Paint,
    pub(crate) on_open: Paint,
    pub(crate) crossed: Paint,
    pub(crate) on_crossed: Paint,
    /// A pale ground, in any skin.
    pub(crate) tint: Paint,
    /// What is written on that, on white or on paper.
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
            Some(Colour::Red) => [0x7E1822, 0xFF7A7F],
            Some(Colour::Yellow) => [0x7F5200, 0xFFC83D],
            Some(Colour::Green) => [0x0D4A28, 0x5FD28C],
            Some(Colour::Blue) => [0x143A7A, 0x7FB0FF],
            None => [0x4A5160, 0xFFFFFF],
        };
        let [dark, bright] = shades.map(Paint::hex);
        Self {
            shape,
            die,
            band: Paint::Row(die, |row| row.band),
            on_band: Paint::Row(die, |row| row.on_band),
            open: Paint::Row(die, |row| row.open),
            on_open: Paint::Row(die, |row| row.on_open),
            crossed: Paint::Row(die, |row| row.crossed),
            on_crossed: Paint::Row(die, |row| row.on_crossed),
            tint,
            dark,
            bright,
        }
    }
}
