//! Rounded dice with round pips, as `art/pieces.svg` has them.

use super::Dice;

pub(crate) const SKIN: Dice = Dice { name: "Classic", parts: "" };
