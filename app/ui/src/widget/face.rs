//! The surfaces of cards and buttons: a flat shape on a hard lip.

use iced::advanced::Renderer as _;
use iced::advanced::renderer::Quad;
use iced::border::Radius;
use iced::gradient::Linear;
use iced::{Background, Border, Color, Radians, Rectangle, Renderer};

use crate::Look;
use crate::look::{self, Paint};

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
}

impl Face {
    /// The one button of a screen that leads on.
    pub(crate) const GOLD: Self = Self {
        sheen: Some(look::GOLD_LIGHT),
        ..Self::flat(look::GOLD, look::INK, 14.0).lip(look::GOLD_LIP, 5.0)
    };
    /// A button on paper that throws something away.
    pub(crate) const DANGER: Self =
        Self::flat(look::RED, look::WHITE, 14.0).lip(look::RED_DARK, 5.0).on_paper();
    /// A button on felt.
    pub(crate) const GREEN: Self =
        Self::flat(look::BUTTON, look::PAPER, 14.0).lip(look::BUTTON_LIP, 5.0);
    /// A button on paper.
    pub(crate) const SAND: Self =
        Self::flat(look::SAND, look::INK, 14.0).lip(look::PAPER_LIP, 5.0).on_paper();
    /// A small button in a well.
    pub(crate) const KEY: Self =
        Self::flat(look::WHITE, look::INK, 10.0).lip(look::PAPER_LIP, 3.0).on_paper();
    pub(crate) const CARD: Self =
        Self::flat(look::PAPER, look::INK, 20.0).lip(look::PAPER_LIP, 6.0);
    /// A hollow in a card.
    pub(crate) const WELL: Self = Self::flat(look::SAND, look::INK, 12.0).on_paper();
    /// A dark panel on felt.
    pub(crate) const BAR: Self = Self::flat(look::BAR, look::PAPER, 20.0);
    /// An option on paper that is not chosen.
    pub(crate) const OPTION: Self = Self::flat(look::CLEAR, look::INK, 10.0).on_paper();
    /// The chosen one of a few short options.
    pub(crate) const CHOSEN: Self = Self::flat(look::INK, look::PAPER, 10.0).on_paper();
    /// The chosen row of a list.
    pub(crate) const CHOSEN_ROW: Self =
        Self::flat(look::GOLD_PALE, look::INK, 14.0).outline(look::INK, 2.5).on_paper();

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
            lip: look::CLEAR,
            lip_height: 0.0,
            radius,
            outline: None,
            on_paper: false,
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

    pub(crate) fn radius(self, radius: impl Into<Radius>) -> Self {
        Self { radius: radius.into(), ..self }
    }

    /// The face of a control that cannot be pressed: a lipless outline, or only dim text.
    pub(super) fn disabled(self, look: &Look) -> Self {
        let base = look.colour(if self.on_paper { look::MUTED } else { look::MINT });
        let outline = (self.lip_height > 0.0).then(|| (Paint::Fixed(base.scale_alpha(0.35)), 2.0));
        let text = Paint::Fixed(base.scale_alpha(0.6));
        Self { fill: look::CLEAR, sheen: None, text, lip_height: 0.0, outline, ..self }
    }

    /// Draws the surface in `bounds`, which include the lip, with the top raised by `lift`.
    pub(crate) fn draw(&self, renderer: &mut Renderer, look: &Look, bounds: Rectangle, lift: f32) {
        let top =
            Rectangle { y: bounds.y - lift, height: bounds.height - self.lip_height, ..bounds };
        if self.lip_height > 0.0 {
            // Only the strip that shows is filled: big cards are costly to paint twice in software.
            let height = (2.0 * self.radius.bottom_left + self.lip_height).min(top.height);
            let lip = Rectangle { y: bounds.y + bounds.height - height, height, ..bounds };
            fill(renderer, lip, self.radius, look.colour(self.lip));
        }
        let colour = look.colour(self.fill);
        let background = self.sheen.map_or(Background::Color(colour), |sheen| {
            Linear::new(Radians::PI).add_stop(0.0, look.colour(sheen)).add_stop(1.0, colour).into()
        });
        let (color, width) = self
            .outline
            .map_or((Color::TRANSPARENT, 0.0), |(paint, width)| (look.colour(paint), width));
        if colour.a > 0.0 || width > 0.0 {
            let border = Border { color, width, radius: self.radius };
            renderer.fill_quad(Quad { bounds: top, border, ..Quad::default() }, background);
        }
    }
}

/// Fills a rounded rectangle.
pub(crate) fn fill(
    renderer: &mut Renderer,
    bounds: Rectangle,
    radius: impl Into<Radius>,
    colour: Color,
) {
    quad(renderer, bounds, Border::default().rounded(radius), colour);
}

/// Draws the edge of a rounded rectangle, inside its bounds.
pub(crate) fn outline(
    renderer: &mut Renderer,
    bounds: Rectangle,
    radius: f32,
    width: f32,
    color: Color,
) {
    quad(renderer, bounds, Border { color, width, radius: radius.into() }, Color::TRANSPARENT);
}

fn quad(renderer: &mut Renderer, bounds: Rectangle, border: Border, colour: Color) {
    // The software renderer panics on a shape with no area, which a squeezed window can produce.
    if bounds.width > 0.0 && bounds.height > 0.0 {
        renderer.fill_quad(Quad { bounds, border, ..Quad::default() }, colour);
    }
}
