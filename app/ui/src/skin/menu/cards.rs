//! Plain cards, like those on every other page.

use super::{Menu, face};
use crate::palette::{GOLD, GOLD_LIGHT, GOLD_LIP, INK};
use crate::skin::Face;

pub(crate) const SKIN: Menu = Menu {
    name: "Cards",
    faces: [
        Face { sheen: Some(GOLD_LIGHT), ..face(GOLD, GOLD_LIP, INK, 20.0) },
        Face::CARD,
        Face::GREEN,
    ],
    shape: None,
};
