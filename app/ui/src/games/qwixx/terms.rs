//! The everyday words for the engine's terms.

use crisscross_engine::qwixx::{Colour, Label, Sheet};

use crate::words::{Phrase, phrase, tr};

pub(super) fn sheet(sheet: Sheet) -> Phrase {
    match sheet {
        Sheet::Classic => phrase!("qwixx-sheet-classic"),
        Sheet::MixedColours => phrase!("qwixx-sheet-mixed-colours"),
        Sheet::MixedNumbers => phrase!("qwixx-sheet-mixed-numbers"),
        Sheet::Bonus => phrase!("qwixx-sheet-bonus"),
    }
}

/// What a message selects a colour by. A box without one is a bonus box.
pub(super) const fn selector(colour: Option<Colour>) -> &'static str {
    match colour {
        Some(Colour::Red) => "red",
        Some(Colour::Yellow) => "yellow",
        Some(Colour::Green) => "green",
        Some(Colour::Blue) => "blue",
        None => "bonus",
    }
}

/// A box within a sentence, such as "red 5".
pub(super) fn label(label: Label) -> String {
    tr!("qwixx-box", colour = selector(label.colour()), number = label.number())
}
