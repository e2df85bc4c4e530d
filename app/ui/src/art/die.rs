//! Dice.

use super::Rgb;
use super::drawing::{Drawing, Frame, sheet};

const DARK_PIPS: Rgb = Rgb([0x1F, 0x2A, 0x3C]);
const WHITE_PIPS: Rgb = Rgb([0xFF; 3]);

/// The colour of a die.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DieColour {
    /// White, with dark pips.
    White,
    /// Red, with white pips.
    Red,
    /// Yellow, with dark pips.
    Yellow,
    /// Green, with white pips.
    Green,
    /// Blue, with white pips.
    Blue,
}

impl DieColour {
    /// Every colour.
    pub const ALL: [Self; 5] = [Self::White, Self::Red, Self::Yellow, Self::Green, Self::Blue];

    pub(super) const FRAME: Frame = Frame::centred(84.0);

    pub(super) fn drawing(self, face: u8) -> Drawing {
        let (id, pips) = match self {
            Self::White => ("white-die", DARK_PIPS),
            Self::Red => ("red-die", WHITE_PIPS),
            Self::Yellow => ("yellow-die", DARK_PIPS),
            Self::Green => ("green-die", WHITE_PIPS),
            Self::Blue => ("blue-die", WHITE_PIPS),
        };
        let blank = Drawing::of(id, &[sheet!("pieces")]);
        match face {
            1..=6 => blank.under(format!("pips-{face}")).coloured(pips),
            _ => blank,
        }
    }
}
