//! Fae, the blue fairy, who believes in you.

use super::{Definition, Personality, Rgb};
use crate::sound::{Voice, Wave, hz};
use crate::words::{phrase, tr};

pub(super) const DEFINITION: Definition = Definition {
    name: "fairy",
    called: "Fae",
    title: "Fae the fairy",
    phrase: || phrase!("companion-fairy"),
    tint: Rgb([0xDC, 0xEE, 0xFD]),
    sheet: include_str!("../../../art/characters/fae.svg"),
    hello: "Hello! Let’s play!",
    personality: Personality {
        voice: Voice::new(Wave::Bell, hz("C6"), 72),
        lines: |occasion| tr!("chibi-fairy", occasion),
    },
};
