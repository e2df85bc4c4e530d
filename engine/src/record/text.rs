//! From what any editor or keyboard types to plain, numbered lines.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Cause, ParseError};
use crate::input::{excerpt, is_number};

/// A line, or the part of one that is still to be read.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

/// The lines that hold more than a comment.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.split(['\n', '\u{85}', '\u{2028}', '\u{2029}']);
    let numbered = (1..).zip(lines).map(|(number, text)| Line { number, text });
    numbered.filter(|line| !line.plain().is_empty())
}

impl Line<'_> {
    /// The text without its comment, with single spaces, and with what a word processor or another
    /// keyboard makes of a character turned back into ASCII. Names are not read from this.
    pub(crate) fn plain(self) -> String {
        let text: String = self.text.chars().filter_map(plain).take_while(|&c| c != '#').collect();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The plain text in small letters without accents, to compare with keywords.
    pub(crate) fn folded(self) -> String {
        self.plain().to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect()
    }

    /// The runs of letters and digits in the folded text.
    pub(crate) fn words(self) -> Vec<String> {
        let text = self.folded();
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(str::to_owned).collect()
    }

    /// What stands before the first colon, folded, and the rest of the line.
    pub(crate) fn labelled(self) -> Option<(String, Self)> {
        let (label, text) = self.text.split_once([':', '：'])?;
        let label = Self { text: label, ..self }.folded();
        self.plain().contains(':').then_some((label, Self { text, ..self }))
    }

    /// The plain text, without move numbers such as `12.` and `12)`.
    pub(crate) fn moves(self) -> String {
        fn unnumbered(word: &str) -> &str {
            // `1.1` may be a square, mistyped.
            let is_move = |rest: &str| !is_number(rest.trim_end_matches([',', ';']));
            let is_numbered = |&(number, rest): &(&str, &str)| is_number(number) && is_move(rest);
            word.split_once(['.', ')']).filter(is_numbered).map_or(word, |(_, rest)| rest)
        }
        self.plain().split(' ').map(unnumbered).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn error(self, cause: impl Into<Cause>) -> ParseError {
        ParseError::Line { number: self.number, quote: None, cause: cause.into() }
    }

    /// An error that quotes the `word` at fault.
    pub(crate) fn error_at(self, word: &str, cause: impl Into<Cause>) -> ParseError {
        ParseError::Line { number: self.number, quote: Some(excerpt(word)), cause: cause.into() }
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
        // Nobody can see the padding of old editors, or marks of direction and line breaking.
        '\u{1A}' => None,
        _ => (!crate::name::is_ignorable(c)).then_some(c),
    }
}
