//! The look of everything: the iced theme, and the palette that screens paint with.

use iced::widget::{container, text, text_input};
use iced::{Border, Color, color, theme};

use crate::art::Rgb;
use crate::skin::Skins;
use crate::widget::PictureCache;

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
    /// Counted up to have the whole window painted once; see [`theme::Base::base`] below.
    pub(crate) repaints: u8,
}

/// The colours of the table. Paper, ink and gold lie on any of them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Felt {
    pub(crate) top: Color,
    pub(crate) bottom: Color,
    pub(crate) bar: Color,
    pub(crate) button: Color,
    pub(crate) lip: Color,
    pub(crate) text: Color,
}

impl Felt {
    /// For a background's shapes: just enough to be seen, and dark enough to lie behind text.
    pub(crate) fn pattern(&self) -> Color {
        mix(self.top, self.button, 0.45)
    }
}

/// A colour, either fixed or one of the table's.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Paint {
    Fixed(Color),
    Felt(fn(&Felt) -> Color),
}

impl Paint {
    pub(crate) const fn hex(rgb: u32) -> Self {
        Self::Fixed(Color::from_rgb8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8))
    }
}

impl From<Rgb> for Paint {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::Fixed(Color::from_rgb8(red, green, blue))
    }
}

pub(crate) const BAR: Paint = Paint::Felt(|felt| felt.bar);
pub(crate) const BUTTON: Paint = Paint::Felt(|felt| felt.button);
pub(crate) const BUTTON_LIP: Paint = Paint::Felt(|felt| felt.lip);
pub(crate) const MINT: Paint = Paint::Felt(|felt| felt.text);
pub(crate) const CLEAR: Paint = Paint::Fixed(Color::TRANSPARENT);
pub(crate) const WHITE: Paint = Paint::hex(0xFFFFFF);
pub(crate) const PAPER: Paint = Paint::hex(0xFFF9EC);
pub(crate) const PAPER_LIP: Paint = Paint::hex(0xC9B78F);
pub(crate) const SAND: Paint = Paint::hex(0xF1E7D0);
pub(crate) const INK: Paint = Paint::hex(0x1F2A3C);
pub(crate) const MUTED: Paint = Paint::hex(0x596070);
pub(crate) const GOLD: Paint = Paint::hex(0xFFC83D);
pub(crate) const GOLD_LIGHT: Paint = Paint::hex(0xFFD766);
pub(crate) const GOLD_PALE: Paint = Paint::hex(0xFFEDB5);
pub(crate) const GOLD_LIP: Paint = Paint::hex(0xC4870F);
pub(crate) const RED: Paint = Paint::hex(0xD13A45);
pub(crate) const RED_DARK: Paint = Paint::hex(0x9C222D);
pub(crate) const RED_PALE: Paint = Paint::hex(0xFAD4D2);
pub(crate) const GREEN: Paint = Paint::hex(0x1E8049);
/// The coach's colour, which no mark and no row of Qwixx has.
pub(crate) const VIOLET: Paint = Paint::hex(0x7436D1);
pub(crate) const VIOLET_PALE: Paint = Paint::hex(0xDFC4FF);
pub(crate) const BLUE: Paint = Paint::hex(0x1F6BCB);
pub(crate) const BLUE_PALE: Paint = Paint::hex(0xD3E3FB);
pub(crate) const SKY: Paint = Paint::hex(0x8FD8FF);

impl Look {
    pub(crate) fn wearing(self, skins: Skins) -> Self {
        Self { skins, felt: skins.theme.felt, ..self }
    }

    pub(crate) fn colour(&self, paint: Paint) -> Color {
        match paint {
            Paint::Fixed(colour) => colour,
            Paint::Felt(pick) => pick(&self.felt),
        }
    }
}

/// The colour that is `amount` of the way from `from` to `to`.
pub(crate) fn mix(from: Color, to: Color, amount: f32) -> Color {
    let part = |from: f32, to: f32| from + (to - from) * amount;
    Color::from_rgba(part(from.r, to.r), part(from.g, to.g), part(from.b, to.b), part(from.a, to.a))
}

impl theme::Base for Look {
    fn default(_: theme::Mode) -> Self {
        Self {
            skins: Skins::default(),
            felt: Skins::default().theme.felt,
            fades_pages: false,
            density: 1.0,
            pictures: PictureCache::default(),
            repaints: 0,
        }
    }

    fn mode(&self) -> theme::Mode {
        theme::Mode::Dark
    }

    fn base(&self) -> theme::Style {
        // The software renderer paints each changed rectangle separately, which for a new page is
        // many times the work of painting everything once. It does the latter when the background
        // colour changes, so that colour, hidden behind the felt, is changed by a hair.
        let hair = f32::from(self.repaints) * 1e-5;
        theme::Style {
            background_color: mix(self.felt.bottom, Color::WHITE, hair),
            text_color: self.colour(PAPER),
        }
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
pub struct TextPaint(pub(crate) Option<Paint>);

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
