//! A player's name, and which characters it may hold.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::Seat;

/// A player's name: one short line of text, with something to see in it.
///
/// ```
/// use crisscross_engine::Name;
///
/// assert_eq!(Name::new("  Ann \n Lee ")?.as_str(), "Ann Lee");
/// assert!(Name::new(" \u{200B}").is_err());
/// # Ok::<(), crisscross_engine::NameError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Name(String);

/// Why a text is not a [`Name`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Nothing is left after tidying.
    #[error("A name cannot be empty")]
    Empty,
    /// There are more than [`Name::MAX_LETTERS`].
    #[error("A name can have up to {} letters", Name::MAX_LETTERS)]
    TooLong,
}

impl Name {
    /// The most letters in a name, counted as a reader would count them.
    pub const MAX_LETTERS: usize = 24;
    /// One letter can join any number of emoji, so the bytes need a bound of their own.
    const MAX_BYTES: usize = 192;

    /// Tidies `text` into a name. Each run of blanks and control characters becomes one space,
    /// accents are composed (NFC) and a pile of them is cut down. Invisible characters, such as
    /// direction controls, are dropped unless they shape the letter before them.
    ///
    /// # Errors
    /// If the tidied text is empty or too long.
    pub fn new(text: &str) -> Result<Self, NameError> {
        let name = tidy(text);
        if name.is_empty() {
            Err(NameError::Empty)
        } else if name.len() > Self::MAX_BYTES || name.graphemes(true).count() > Self::MAX_LETTERS {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    /// As much of `text` as fits in a name, or `None` if it is empty once tidied.
    pub fn shortened(text: &str) -> Option<Self> {
        let mut name = String::new();
        for letter in tidy(text).graphemes(true).take(Self::MAX_LETTERS) {
            if name.len() + letter.len() > Self::MAX_BYTES {
                break;
            }
            name.push_str(letter);
        }
        Self::new(&name).ok()
    }

    /// The name of someone in `seat` who gave none, such as "Player 1".
    pub fn of_seat(seat: Seat) -> Self {
        Self(format!("Player {}", seat.index() + 1))
    }

    /// One of the engine's own names, which need no tidying.
    pub(crate) fn built_in(name: &'static str) -> Self {
        Self(name.to_owned())
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for two names that differ only in letter case and invisible characters.
    #[doc(hidden)]
    pub fn key(&self) -> String {
        let visible: String = self.0.chars().filter(|&c| !is_ignorable(c)).nfd().collect();
        // By way of capitals, so that ß meets ss and ς meets σ.
        visible.to_uppercase().to_lowercase().nfc().collect()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn tidy(text: &str) -> String {
    let words = text.split(is_blank).map(tidy_word).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

fn tidy_word(word: &str) -> String {
    /// Enough for a Burmese syllable, or for the tags that make the flag of Wales.
    const MAX_MARKS: u8 = 6;
    // At the start there is no room for a mark, which would land on the text before the name.
    let mut room = 0_u8;
    let fits = |&c: &char| {
        let is_mark = is_combining_mark(c) || is_shaping(c);
        let fits = !is_mark || room > 0;
        room = if is_mark { room.saturating_sub(1) } else { MAX_MARKS };
        fits
    };
    word.chars().filter(|&c| is_shaping(c) || !is_ignorable(c)).nfc().filter(fits).collect()
}

/// Spaces and control characters, and the fillers and empty patterns that are drawn as a space.
fn is_blank(c: char) -> bool {
    const FILLERS: &str = "\u{115F}\u{1160}\u{2800}\u{3164}\u{FFA0}\u{FFFC}\u{1D159}";
    c.is_whitespace() || c.is_control() || FILLERS.contains(c)
}

/// Joiners, variation selectors and tags, which emoji and scripts such as Persian are spelt with.
const fn is_shaping(c: char) -> bool {
    matches!(
        c as u32,
        0x180B..=0x180F | 0x200C | 0x200D | 0xFE00..=0xFE0F | 0xE0020..=0xE007F | 0xE0100..=0xE01EF
    )
}

/// What is never drawn: Unicode's default ignorable code points other than the fillers, and its
/// annotation controls. Every direction control is among them.
pub(crate) const fn is_ignorable(c: char) -> bool {
    matches!(c as u32, 0xAD | 0x34F | 0x61C | 0x17B4 | 0x17B5 | 0x180B..=0x180F | 0x200B..=0x200F)
        || matches!(c as u32, 0x202A..=0x202E | 0x2060..=0x206F | 0xFE00..=0xFE0F | 0xFEFF)
        || matches!(c as u32, 0xFFF0..=0xFFFB | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A)
        || matches!(c as u32, 0xE0000..=0xE0FFF)
}
