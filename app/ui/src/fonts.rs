//! The bundled typeface, Nunito, which has Latin and Cyrillic letters. Other scripts are drawn
//! with the system's fonts.

use iced::Font;
use iced::font::Weight;

/// Nunito at weight 700, as a TrueType file.
pub const BOLD: &[u8] = include_bytes!("../fonts/Nunito_700Bold.ttf");
/// Nunito at weight 800, as a TrueType file.
pub const EXTRA_BOLD: &[u8] = include_bytes!("../fonts/Nunito_800ExtraBold.ttf");
/// Nunito at weight 900, as a TrueType file.
pub const BLACK: &[u8] = include_bytes!("../fonts/Nunito_900Black.ttf");

/// Every font file that the screens need.
pub const FILES: &[&[u8]] = &[BOLD, EXTRA_BOLD, BLACK];
/// The font of text that asks for no other.
pub const DEFAULT: Font = nunito(Weight::Bold);

pub(crate) const fn nunito(weight: Weight) -> Font {
    Font { weight, ..Font::with_name("Nunito") }
}
