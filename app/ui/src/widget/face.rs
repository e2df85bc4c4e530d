//! Drawing a [`Face`], and the rounded rectangles that it is made of.

use iced::advanced::Renderer as _;
use iced::advanced::renderer::Quad;
use iced::border::Radius;
use iced::gradient::Linear;
use iced::{Background, Border, Color, Radians, Rectangle, Renderer};

use super::Look;
use crate::palette::{self, Paint};
use crate::skin::Face;

impl Face {
    /// The face of a control that cannot be pressed: a lipless outline, or only dim text.
    pub(super) fn disabled(self, look: &Look) -> Self {
        let base = look.colour(if self.on_paper { palette::MUTED } else { palette::MINT });
        let outline = (self.lip_height > 0.0).then(|| (Paint::Fixed(base.scale_alpha(0.35)), 2.0));
        let text = Paint::Fixed(base.scale_alpha(0.6));
        Self { fill: palette::CLEAR, sheen: None, text, lip_height: 0.0, outline, ..self }
    }

    /// Draws the surface in `bounds`, which include the lip, with the top raised by `lift`.
    pub(crate) fn draw(&self, renderer: &mut Renderer, look: &Look, bounds: Rectangle, lift: f32) {
        if let Some(skin) = self.skinning {
            let face = Self { skinning: None, ..skin(*self, look.skins) };
            return face.draw(renderer, look, bounds, lift);
        }
        // Sides that lie between pixels cost the software renderer a blend in every row.
        let (left, right) = (look.snap(bounds.x), look.snap(bounds.x + bounds.width));
        let bounds = Rectangle { x: left, width: right - left, ..bounds };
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
        let needs_edge = look.felt.is_high_contrast && self.lip_height > 0.0 && colour.a > 0.0;
        let (color, width) = (self.outline.or(needs_edge.then_some((self.text, 2.0))))
            .map_or((Color::TRANSPARENT, 0.0), |(paint, width)| (look.colour(paint), width));
        if colour.a > 0.0 || width > 0.0 {
            let border = Border { color, width, radius: self.radius };
            quad(renderer, top, border, background);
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

fn quad(renderer: &mut Renderer, bounds: Rectangle, border: Border, fill: impl Into<Background>) {
    // The software renderer panics on a shape with no area, which a squeezed window can produce.
    if bounds.width > 0.0 && bounds.height > 0.0 {
        renderer.fill_quad(Quad { bounds, border, ..Quad::default() }, fill);
    }
}
