//! The iced theme.

use iced::widget::{container, text, text_input};
use iced::{Border, Color, color, theme};

use super::picture::PictureCache;
use crate::palette::{BLUE, Felt, INK, MUTED, PAPER, PAPER_LIP, Paint, RED, SKY, WHITE};
use crate::skin::Skins;

/// The iced theme of Crisscross.
#[derive(Debug, Clone)]
pub struct Look {
    pub(crate) skins: Skins,
    /// That of the skins' theme.
    pub(crate) felt: Felt,
    /// Whether a new page fades in.
    pub(crate) fades_pages: bool,
    /// Pixels of the display for each unit of layout, so that art is rasterised at its true size.
    pub(crate) density: f32,
    pub(crate) pictures: PictureCache,
}

impl Look {
    pub(crate) fn wearing(self, skins: Skins) -> Self {
        Self { skins, felt: skins.theme.felt, ..self }
    }

    /// The nearest place that is on a whole pixel of the display.
    pub(super) fn snap(&self, place: f32) -> f32 {
        (place * self.density).round() / self.density
    }

    pub(crate) fn colour(&self, paint: Paint) -> Color {
        match paint {
            Paint::Fixed(colour) => colour,
            Paint::Felt(pick) => pick(&self.felt),
            Paint::Print(pick) => pick(&self.skins.card().print),
            Paint::Row(colour, pick) => pick(self.skins.card().print.row(colour)),
        }
    }
}

impl theme::Base for Look {
    fn default(_: theme::Mode) -> Self {
        Self {
            skins: Skins::default(),
            felt: Skins::default().theme.felt,
            fades_pages: false,
            density: 1.0,
            pictures: PictureCache::default(),
        }
    }

    fn mode(&self) -> theme::Mode {
        theme::Mode::Dark
    }

    fn base(&self) -> theme::Style {
        theme::Style { background_color: self.felt.bottom, text_color: self.colour(PAPER) }
    }

    fn palette(&self) -> Option<theme::Palette> {
        None
    }

    fn name(&self) -> &str {
        "Crisscross"
    }
}

/// The colour of a text, if not that of its surroundings.
#[derive(Debug, Clone, Copy, Default)]
pub struct TextPaint(Option<Paint>);

impl text::Catalog for Look {
    type Class<'a> = TextPaint;

    fn default<'a>() -> Self::Class<'a> {
        TextPaint(None)
    }

    fn style(&self, class: &TextPaint) -> text::Style {
        text::Style { color: class.0.map(|paint| self.colour(paint)) }
    }
}

/// Containers only arrange. Surfaces are drawn by `widget::Face`.
impl container::Catalog for Look {
    type Class<'a> = ();

    fn default<'a>() -> Self::Class<'a> {}

    fn style(&self, (): &()) -> container::Style {
        container::Style::default()
    }
}

impl text_input::Catalog for Look {
    /// Whether the field shows a failure.
    type Class<'a> = bool;

    fn default<'a>() -> Self::Class<'a> {
        false
    }

    fn style(&self, &has_failed: &bool, status: text_input::Status) -> text_input::Style {
        let is_focused = matches!(status, text_input::Status::Focused { .. });
        let edge = match (has_failed, is_focused) {
            (true, _) => RED,
            (false, true) => BLUE,
            (false, false) => PAPER_LIP,
        };
        let width = if is_focused { 3.0 } else { 2.0 };
        text_input::Style {
            background: self.colour(WHITE).into(),
            border: Border { color: self.colour(edge), width, radius: 12.0.into() },
            icon: self.colour(MUTED),
            placeholder: color!(0x6E7482),
            value: self.colour(INK),
            selection: self.colour(SKY),
        }
    }
}
