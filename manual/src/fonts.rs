//! The manual's typeface, and the width of words in it.

use std::sync::LazyLock;

use crisscross_ui::fonts::{BLACK, EXTRA_BOLD};
use printpdf::ParsedFont;

const MEDIUM: &[u8] = include_bytes!("../fonts/Nunito_500Medium.ttf");

/// One weight of Nunito.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Font {
    Medium,
    ExtraBold,
    Black,
}

impl Font {
    pub(crate) const ALL: [Self; 3] = [Self::Medium, Self::ExtraBold, Self::Black];

    pub(crate) fn parsed(self) -> &'static ParsedFont {
        static PARSED: LazyLock<[ParsedFont; 3]> = LazyLock::new(|| {
            [MEDIUM, EXTRA_BOLD, BLACK].map(|file| {
                ParsedFont::from_bytes(file, 0, &mut Vec::new()).expect("a bundled font is sound")
            })
        });
        &PARSED[self as usize]
    }

    pub(crate) fn has(self, letter: char) -> bool {
        self.parsed().lookup_glyph_index(letter.into()).is_some()
    }

    /// In points, for letters of `size` points.
    pub(crate) fn width(self, words: &str, size: f32) -> f32 {
        let font = self.parsed();
        let advance = |letter: char| font.get_glyph_width(font.lookup_glyph_index(letter.into())?);
        let units: f32 = words.chars().filter_map(advance).map(f32::from).sum();
        units * size / f32::from(font.units_per_em)
    }
}
