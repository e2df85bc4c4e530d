//! The list of players: names between commas, in double quotes where they need them.

use super::HeaderError;
use crate::Name;

/// Each kind of opening quote, with its closing one.
const QUOTES: [(char, char); 3] = [('"', '"'), ('“', '”'), ('„', '“')];
const COMMAS: [char; 2] = [',', '，'];
const COMMENT: char = '#';
/// What people write instead of a comma, between spaces.
const CONJUNCTIONS: [&str; 8] = ["and", "&", "vs", "vs.", "v", "-", "/", ";"];

pub(super) fn join<'a>(names: impl Iterator<Item = &'a Name>) -> String {
    let is_special =
        |c| c == COMMENT || COMMAS.contains(&c) || QUOTES.iter().any(|&(open, _)| c == open);
    let written = |name: &Name| match name.as_str() {
        name if name.contains(is_special) || parts(name) != [name] => {
            format!("\"{}\"", name.replace('"', "\"\""))
        }
        name => name.to_owned(),
    };
    names.map(written).collect::<Vec<_>>().join(", ")
}

/// The names in `list`, up to any comment. `Tom and Jerry` is two if that fills the `seats`.
pub(super) fn split(mut list: &str, seats: Option<usize>) -> Result<Vec<String>, HeaderError> {
    let (mut by_commas, mut by_conjunctions) = (Vec::new(), Vec::new());
    loop {
        list = list.trim_start();
        let quoted = quoted(list)?;
        let is_quoted = quoted.is_some();
        let (name, rest) = quoted.unwrap_or_else(|| unquoted(list));
        if name.trim().is_empty() {
            return Err(HeaderError::MissingName);
        }
        by_conjunctions.extend(if is_quoted { vec![name.clone()] } else { parts(&name) });
        by_commas.push(name);
        let rest = rest.trim_start();
        if rest.is_empty() || rest.starts_with(COMMENT) {
            let is_filled = Some(by_conjunctions.len()) == seats;
            return Ok(if is_filled { by_conjunctions } else { by_commas });
        }
        list = rest.strip_prefix(COMMAS).ok_or(HeaderError::Quotes)?;
    }
}

/// The name in quotes at the start of `list`, if there is one, and what follows it.
fn quoted(list: &str) -> Result<Option<(String, &str)>, HeaderError> {
    let quote = QUOTES.iter().find_map(|&(open, close)| Some((list.strip_prefix(open)?, close)));
    let Some((mut rest, close)) = quote else { return Ok(None) };
    let mut name = String::new();
    loop {
        let (part, after) = rest.split_once(close).ok_or(HeaderError::Quotes)?;
        name.push_str(part);
        let Some(more) = after.strip_prefix(close) else { return Ok(Some((name, after))) };
        name.push(close);
        rest = more;
    }
}

/// The text up to a comma or a comment, and what follows it. `C#` starts no comment.
fn unquoted(list: &str) -> (String, &str) {
    let is_end = |&(index, c): &(usize, char)| {
        COMMAS.contains(&c)
            || (c == COMMENT && list[..index].chars().next_back().is_none_or(char::is_whitespace))
    };
    let end = list.char_indices().find(is_end).map_or(list.len(), |(index, _)| index);
    (list[..end].to_owned(), &list[end..])
}

/// `text`, parted at each conjunction between two words, and without the "and" of `A, B, and C`.
fn parts(text: &str) -> Vec<String> {
    let spaced = text.strip_prefix("and ").unwrap_or(text).replace(';', " ; ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    let is_conjunction = |word: &&str| CONJUNCTIONS.iter().any(|it| it.eq_ignore_ascii_case(word));
    let parts: Vec<_> = words.split(is_conjunction).map(|part| part.join(" ")).collect();
    if parts.iter().any(String::is_empty) { vec![text.to_owned()] } else { parts }
}
