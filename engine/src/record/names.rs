//! The list of players: names between commas, in double quotes where they need them.

use crate::Name;

/// Each kind of opening quote, with its closing one.
const QUOTES: [(char, char); 3] = [('"', '"'), ('“', '”'), ('„', '“')];
const COMMAS: [char; 2] = [',', '，'];
const COMMENT: char = '#';

/// Why a list of names cannot be taken apart.
#[derive(Debug, thiserror::Error)]
pub(super) enum NamesError {
    #[error("A name is missing; put one comma between each two names")]
    Empty,
    #[error("Double quotes go round a whole name, and one inside it is written twice")]
    Quotes,
}

pub(super) fn join<'a>(names: impl Iterator<Item = &'a Name>) -> String {
    let is_special =
        |c| c == COMMENT || COMMAS.contains(&c) || QUOTES.iter().any(|&(open, _)| c == open);
    let written = |name: &Name| match name.as_str() {
        name if name.contains(is_special) => format!("\"{}\"", name.replace('"', "\"\"")),
        name => name.to_owned(),
    };
    names.map(written).collect::<Vec<_>>().join(", ")
}

/// The names in `list`, up to any comment.
pub(super) fn split(mut list: &str) -> Result<Vec<Name>, NamesError> {
    let mut names = Vec::new();
    loop {
        let (name, rest) = first_name(list.trim_start())?;
        names.push(Name::shortened(&name).ok_or(NamesError::Empty)?);
        let rest = rest.trim_start();
        if rest.is_empty() || rest.starts_with(COMMENT) {
            return Ok(names);
        }
        list = rest.strip_prefix(COMMAS).ok_or(NamesError::Quotes)?;
    }
}

/// The name at the start of `list`, and what follows it.
fn first_name(list: &str) -> Result<(String, &str), NamesError> {
    let quoted = QUOTES.iter().find_map(|&(open, close)| Some((list.strip_prefix(open)?, close)));
    let Some((mut rest, close)) = quoted else {
        let end = list.find(|c| c == COMMENT || COMMAS.contains(&c)).unwrap_or(list.len());
        return Ok((list[..end].to_owned(), &list[end..]));
    };
    let mut name = String::new();
    loop {
        let (part, after) = rest.split_once(close).ok_or(NamesError::Quotes)?;
        name.push_str(part);
        let Some(more) = after.strip_prefix(close) else { return Ok((name, after)) };
        name.push(close);
        rest = more;
    }
}
