//! The shapes of the main menu's buttons.

use iced::Color;

use super::Face;
use super::sketch::{Sketch, Spot};
use crate::palette::Paint;

super::skins! { Menu:
    cards => "skin-menu-cards",
    slates => "skin-menu-slates",
    tickets => "skin-menu-tickets",
    pebbles => "skin-menu-pebbles",
    signposts => "skin-menu-signposts",
}

pub(crate) struct Menu {
    name: &'static str,
    /// The colours and the corners for the leading game, the other games and the small buttons.
    pub(crate) faces: [Face; 3],
    /// Draws a button in place of its plain face, with the origin in its middle.
    pub(crate) shape: Option<fn(&mut Sketch<'_>, Plate)>,
}

/// How much a button stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rank {
    Leading,
    Game,
    Small,
}

/// A button to draw. Its lip hangs below its size.
#[derive(Clone, Copy)]
pub(crate) struct Plate {
    pub(crate) size: Spot,
    pub(crate) fill: Color,
    pub(crate) lip: Color,
    pub(crate) lip_height: f32,
}

impl Plate {
    /// Draws `outline` as the lip, and again as the top.
    fn raise(self, sketch: &mut Sketch<'_>, outline: impl Fn(&mut Sketch<'_>, Color)) {
        outline(&mut sketch.at((0.0, self.lip_height), 1.0), self.lip);
        outline(sketch, self.fill);
    }
}

const fn face(fill: Paint, lip: Paint, text: Paint, radius: f32) -> Face {
    Face::flat(fill, text, radius).lip(lip, 5.0)
}
