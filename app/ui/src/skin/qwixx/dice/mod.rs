//! The dice.

use crate::art::{Art, DieColour, Parts};

crate::skin::skins! { Dice:
    classic => "skin-dice-classic",
    blocks => "skin-dice-blocks",
    sea_glass => "skin-dice-sea-glass",
    jewels => "skin-dice-jewels",
    wooden => "skin-dice-wooden",
}

pub(crate) struct Dice {
    name: &'static str,
    /// SVG whose parts replace those of `art/pieces.svg` with the same ids.
    parts: &'static str,
}

impl Dice {
    pub(crate) const fn art(&self, colour: DieColour, face: u8) -> Art {
        Art::SkinnedDie(Parts(self.parts), colour, face)
    }
}
