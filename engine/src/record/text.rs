//! From what any editor or keyboard types to plain, numbered lines.

use std::fmt::Display;

use super::ReadError;
use crate::excerpt::excerpt;

/// A line, or the part of one that is still to be read.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

/// The lines that hold more than a comment.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.split(['\n', '\u{85}', '\u{2028}', '\u{2029}']);
    (1..)
        .zip(lines)
        .map(|(number, text)| Line { number, text })
        .filter(|line| !line.plain().is_empty())
}

impl Line<'_> {
    /// The text without its comment, with single spaces, and with what a word processor or another
    /// keyboard makes of a character turned back into ASCII. Names are not read from this.
    pub(super) fn plain(self) -> String {
        let text: String = self.text.chars().filter_map(plain).take_while(|&c| c != '#').collect();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The plain text, without a number such as `12.` in front.
    pub(super) fn moves(self) -> String {
        let text = self.plain();
        let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
        match after_digits.strip_prefix(". ") {
            Some(moves) if after_digits.len() < text.len() => moves.to_owned(),
            _ => text,
        }
    }

    pub(super) fn error(self, cause: impl Display) -> ReadError {
        ReadError::Line { number: self.number, cause: cause.to_string() }
    }

    /// An error that quotes the `word` at fault.
    pub(super) fn error_at(self, word: &str, cause: impl Display) -> ReadError {
        self.error(format_args!("\"{}\": {cause}", excerpt(word)))
    }
}

fn plain(c: char) -> Option<char> {
    /// The full-width forms of East Asian keyboards lie this far above ASCII.
    const FULL_WIDTH: u32 = 0xFEE0;
    match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{D7}' => Some('x'),
        '\u{A6}' => Some('|'),
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - FULL_WIDTH),
        _ => (!is_invisible(c)).then_some(c),
    }
}

/// Marks of direction and line breaking, and the padding of old editors, which no one can see.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}
