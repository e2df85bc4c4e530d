//! The brackets and properties of SGF.
//!
//! The `sgf-parse` crate does not fit: it gives no line numbers, and builds a tree with a level for
//! each move, which a long file can make deep enough to overflow the stack.

use super::RecordError;
use crate::record::{Line, ParseError, Parsed};

/// Some programs nest every move, and the largest board has 625.
const DEEPEST: usize = 1000;

/// The names that matter have up to two letters, so a third is enough to tell the rest from them.
const LONGEST_NAME: usize = 3;

/// One value of a property. `AB[aa][bb]` has two.
#[derive(Debug)]
pub(super) struct Property<'a> {
    pub(super) name: String,
    pub(super) value: String,
    /// The value as it is written, and where.
    pub(super) source: Line<'a>,
}

/// Where the first game starts. After other text it takes a property too, since `(;` alone turns
/// up in any large file.
pub(super) fn start(text: &str) -> Option<usize> {
    let is_start = |&index: &usize| {
        let Some(node) = text[index + 1..].trim_start().strip_prefix(';') else { return false };
        let name = node.trim_start_matches(|c: char| c == ';' || c.is_whitespace());
        let value = name.trim_start_matches(|c: char| c.is_ascii_alphabetic()).trim_start();
        text[..index].trim_end().is_empty()
            || (name.starts_with(|c: char| c.is_ascii_uppercase()) && value.starts_with('['))
    };
    text.match_indices('(').map(|(index, _)| index).find(is_start)
}

/// The properties along the first game's main line, which ends at its first closing bracket.
pub(super) fn main_line(text: &str) -> Parsed<Vec<Property<'_>>> {
    let mut cursor = Cursor { rest: text, line: 1 };
    cursor.take(start(text).ok_or(ParseError::NoGame)?);
    let mut properties = Vec::new();
    let mut name = String::new();
    let (mut depth, mut is_main_line, mut is_in_name) = (0, true, false);
    while let Some(next) = cursor.rest.chars().next() {
        let here = cursor.take(next.len_utf8());
        match next {
            '(' if depth == DEEPEST => {
                return Err(here.error(RecordError::SgfTooDeep { most: DEEPEST }));
            }
            '(' => depth += 1,
            ')' if depth == 1 && continues_the_game(cursor.rest) => {
                return Err(here.error(RecordError::SgfEarlyEnd));
            }
            ')' if depth == 1 => return Ok(properties),
            ')' => (depth, is_main_line) = (depth - 1, false),
            ';' => name.clear(),
            '[' if !name.is_empty() => {
                let (value, source) = cursor.value()?;
                if is_main_line {
                    properties.push(Property { name: name.clone(), value, source });
                }
            }
            'A'..='Z' | 'a'..='z' => {
                if !is_in_name {
                    name.clear();
                }
                // Old files spell names out, as in `PlayerBlack`; only the capitals count.
                if next.is_ascii_uppercase() && name.len() < LONGEST_NAME {
                    name.push(next);
                }
            }
            _ if next.is_whitespace() => {}
            _ => return Err(here.error_at(here.text, RecordError::SgfStrayCharacter)),
        }
        is_in_name = next.is_ascii_alphabetic();
    }
    Err(cursor.cut_short())
}

/// Whether what follows a game is the rest of it, cut off by a stray bracket.
fn continues_the_game(rest: &str) -> bool {
    let before_the_next = &rest[..start(rest).unwrap_or(rest.len())];
    let has_stray_bracket = before_the_next.split('[').next().is_some_and(|it| it.contains(']'));
    let has_moves = |text: &str| text.contains("B[") || text.contains("W[");
    has_moves(before_the_next) || (has_stray_bracket && has_moves(rest))
}

/// The text that is still to be read.
struct Cursor<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Cursor<'a> {
    fn take(&mut self, bytes: usize) -> Line<'a> {
        let (text, rest) = self.rest.split_at(bytes);
        let taken = Line { number: self.line, text };
        self.line += text.matches('\n').count();
        self.rest = rest;
        taken
    }

    /// Reads up to and past the next `]` that no backslash guards.
    fn value(&mut self) -> Parsed<(String, Line<'a>)> {
        let mut value = String::new();
        let mut letters = self.rest.char_indices();
        while let Some((index, letter)) = letters.next() {
            match letter {
                ']' => {
                    let source = self.take(index);
                    self.take(1);
                    return Ok((value, source));
                }
                '\\' => value.extend(letters.next().map(|(_, guarded)| guarded)),
                _ => value.push(letter),
            }
        }
        Err(self.cut_short())
    }

    fn cut_short(&self) -> ParseError {
        Line { number: self.line, text: "" }.error(RecordError::SgfCutShort)
    }
}
