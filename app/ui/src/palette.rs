//! The colours that screens paint with.

use iced::Color;

use crate::art::{DieColour, Rgb};

/// The colours of the table. Paper, ink and gold lie on any of them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Felt {
    pub(crate) top: Color,
    pub(crate) bottom: Color,
    pub(crate) bar: Color,
    pub(crate) button: Color,
    pub(crate) lip: Color,
    pub(crate) text: Color,
    /// Whether quiet colours give way to strong ones, and every button gets an edge.
    pub(crate) is_high_contrast: bool,
}

impl Felt {
    /// For a background's shapes: just enough to be seen, and dark enough to lie behind text.
    pub(crate) fn pattern(&self) -> Color {
        mix(self.top, self.button, 0.45)
    }

    const fn pick(&self, usual: u32, high_contrast: u32) -> Color {
        hex(if self.is_high_contrast { high_contrast } else { usual })
    }
}

/// The colours of a score card.
#[derive(Debug)]
pub(crate) struct Print {
    /// Light enough for [`INK`] and [`MUTED`].
    pub(crate) paper: Color,
    pub(crate) lip: Color,
    /// The line round a box that was crossed with the latest roll, which is filled with [`INK`].
    pub(crate) fresh: Color,
    /// In the order of [`DieColour::ALL`]. White stands for a row without a colour.
    pub(crate) rows: [Shades; 5],
}

/// The colours of one row of a score card.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shades {
    /// The strip that the boxes lie on, the pattern on it, and what is written over both.
    pub(crate) band: Color,
    pub(crate) pattern: Color,
    pub(crate) on_band: Color,
    pub(crate) open: Color,
    pub(crate) on_open: Color,
    pub(crate) crossed: Color,
    pub(crate) on_crossed: Color,
}

impl Print {
    pub(crate) const fn row(&self, colour: DieColour) -> &Shades {
        &self.rows[colour as usize]
    }
}

/// A colour: fixed, the table's, or the score card's.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Paint {
    Fixed(Color),
    Felt(fn(&Felt) -> Color),
    Print(fn(&Print) -> Color),
    Row(DieColour, fn(&Shades) -> Color),
}

impl Paint {
    pub(crate) const fn hex(rgb: u32) -> Self {
        Self::Fixed(hex(rgb))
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
pub(crate) const PAPER: Paint = Paint::Felt(|felt| felt.pick(0xFFF9EC, 0xFFFFFF));
pub(crate) const PAPER_LIP: Paint = Paint::Felt(|felt| felt.pick(0xC9B78F, 0x8A8A8A));
pub(crate) const SAND: Paint = Paint::Felt(|felt| felt.pick(0xF1E7D0, 0xEBEBEB));
pub(crate) const INK: Paint = Paint::Felt(|felt| felt.pick(0x1F2A3C, 0x000000));
pub(crate) const MUTED: Paint = Paint::Felt(|felt| felt.pick(0x596070, 0x1A1A1A));
pub(crate) const GOLD: Paint = Paint::hex(0xFFC83D);
pub(crate) const GOLD_LIGHT: Paint = Paint::hex(0xFFD766);
pub(crate) const GOLD_PALE: Paint = Paint::hex(0xFFEDB5);
pub(crate) const GOLD_LIP: Paint = Paint::hex(0xC4870F);
pub(crate) const RED: Paint = Paint::Felt(|felt| felt.pick(0xD13A45, 0xA8101E));
pub(crate) const RED_DARK: Paint = Paint::hex(0x9C222D);
pub(crate) const RED_PALE: Paint = Paint::hex(0xFAD4D2);
pub(crate) const GREEN: Paint = Paint::Felt(|felt| felt.pick(0x1E8049, 0x00612E));
/// The coach's colour, which no mark and no row of Qwixx has.
pub(crate) const VIOLET: Paint = Paint::Felt(|felt| felt.pick(0x7436D1, 0x5A1DB5));
pub(crate) const VIOLET_PALE: Paint = Paint::hex(0xDFC4FF);
pub(crate) const VIOLET_WASH: Paint = Paint::hex(0xF1E6FF);
pub(crate) const BLUE: Paint = Paint::Felt(|felt| felt.pick(0x1F6BCB, 0x0A45B5));
pub(crate) const BLUE_PALE: Paint = Paint::hex(0xD3E3FB);
pub(crate) const SKY: Paint = Paint::hex(0x8FD8FF);

pub(crate) const fn hex(rgb: u32) -> Color {
    Color::from_rgb8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// `colour` as art takes it, without its opacity.
pub(crate) fn rgb(colour: Color) -> Rgb {
    let [red, green, blue, _] = colour.into_rgba8();
    Rgb([red, green, blue])
}

/// The colour that is `amount` of the way from `from` to `to`.
pub(crate) fn mix(from: Color, to: Color, amount: f32) -> Color {
    let part = |from: f32, to: f32| from + (to - from) * amount;
    Color::from_rgba(part(from.r, to.r), part(from.g, to.g), part(from.b, to.b), part(from.a, to.a))
}
