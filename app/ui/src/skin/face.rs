//! The surfaces of cards and buttons: a flat shape on a hard lip.

use iced::border::Radius;

use super::Skins;
use crate::palette::*;

/// How a surface is drawn, and what colour the text on it takes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Face {
    pub(crate) fill: Paint,
    /// The colour at the top, if the fill is a gradient.
    pub(crate) sheen: Option<Paint>,
    pub(crate) text: Paint,
    pub(crate) lip: Paint,
    pub(crate) lip_height: f32,
    pub(crate) radius: Radius,
    pub(crate) outline: Option<(Paint, f32)>,
    /// Whether it lies on paper rather than felt, which decides the colour of its focus ring.
    pub(crate) on_paper: bool,
    /// Gives it the corners and the edge of the skins that it is drawn in.
    pub(crate) skinning: Option<fn(Self, Skins) -> Self>,
}

impl Face {
    /// The one button of a screen that leads on.
    pub(crate) const GOLD: Self =
        Self { sheen: Some(GOLD_LIGHT), ..Self::flat(GOLD, INK, 14.0).lip(GOLD_LIP, 5.0) };
    /// A button on paper that throws something away.
    pub(crate) const DANGER: Self = Self::flat(RED, WHITE, 14.0).lip(RED_DARK, 5.0).on_paper();
    /// A button on felt.
    pub(crate) const GREEN: Self = Self::flat(BUTTON, PAPER, 14.0).lip(BUTTON_LIP, 5.0);
    /// A button on paper.
    pub(crate) const SAND: Self = Self::flat(SAND, INK, 14.0).lip(PAPER_LIP, 5.0).on_paper();
    /// A small button in a well.
    pub(crate) const KEY: Self = Self::flat(WHITE, INK, 10.0).lip(PAPER_LIP, 3.0).on_paper();
    pub(crate) const CARD: Self = Self::flat(PAPER, INK, 20.0).lip(PAPER_LIP, 6.0);
    /// A hollow in a card.
    pub(crate) const WELL: Self = Self::flat(SAND, INK, 12.0).on_paper();
    /// A dark panel on felt.
    pub(crate) const BAR: Self = Self::flat(BAR, PAPER, 20.0);
    /// An option on paper that is not chosen.
    pub(crate) const OPTION: Self = Self::flat(CLEAR, INK, 10.0).on_paper();
    /// The chosen one of a few short options.
    pub(crate) const CHOSEN: Self = Self::flat(INK, PAPER, 10.0).on_paper();
    /// The chosen row of a list.
    pub(crate) const CHOSEN_ROW: Self =
        Self::flat(GOLD_PALE, INK, 14.0).outline(INK, 2.5).on_paper();

    pub(crate) const fn flat(fill: Paint, text: Paint, radius: f32) -> Self {
        let radius = Radius {
            top_left: radius,
            top_right: radius,
            bottom_right: radius,
            bottom_left: radius,
        };
        Self {
            fill,
            sheen: None,
            text,
            lip: CLEAR,
            lip_height: 0.0,
            radius,
            outline: None,
            on_paper: false,
            skinning: None,
        }
    }

    pub(crate) const fn lip(self, lip: Paint, lip_height: f32) -> Self {
        Self { lip, lip_height, ..self }
    }

    pub(crate) const fn outline(self, paint: Paint, width: f32) -> Self {
        Self { outline: Some((paint, width)), ..self }
    }

    pub(crate) const fn on_paper(self) -> Self {
        Self { on_paper: true, ..self }
    }

    pub(crate) const fn skinned(self, skinning: fn(Self, Skins) -> Self) -> Self {
        Self { skinning: Some(skinning), ..self }
    }

    pub(crate) fn radius(self, radius: impl Into<Radius>) -> Self {
        Self { radius: radius.into(), ..self }
    }
}
