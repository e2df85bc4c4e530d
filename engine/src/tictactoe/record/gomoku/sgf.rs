//! Five-in-a-row games in SGF.

use super::sgf_syntax::{self, Property};
use super::{Game, RecordError, Rule, number};
use crate::record::{Line, Parsed};
use crate::storage;
use crate::tictactoe::Cell;

/// Five in a row is game 4, but most programs leave the 1 that stands for Go, and ZJRenju writes 5.
const GAMES: [&str; 3] = ["1", "4", "5"];

/// The sides of a board that is not given: Go's, as the format says.
const USUAL_SIDE: u8 = 19;

/// On boards up to 19x19, old files write a pass as this cell.
const OLD_PASS: Cell = Cell { x: 19, y: 19 };

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Colour {
    Black,
    White,
}

/// Whether the first thing in `text` is a game.
pub(crate) fn is_sgf(text: &str) -> bool {
    sgf_syntax::start(text).is_some_and(|start| text[..start].trim().is_empty())
}

/// The name of the encoding in `CA`, which has to be found before there is any text.
fn encoding_label(bytes: &[u8]) -> Option<&[u8]> {
    const KEY: &[u8] = b"CA[";
    let start = bytes.windows(KEY.len()).position(|window| window == KEY)? + KEY.len();
    bytes[start..].split(|&byte| byte == b']').next()
}

/// Reads the first game in `bytes`.
pub(crate) fn read(bytes: &[u8]) -> Parsed {
    let text = storage::labelled_text(bytes, encoding_label(bytes).unwrap_or_default());
    let properties = sgf_syntax::main_line(&text)?;
    let find = |name| properties.iter().find(|property| property.name == name);
    if let Some(game) = find("GM").filter(|game| !GAMES.contains(&game.value.trim())) {
        return Err(game.source.error(RecordError::SgfOtherGame));
    }
    let (width, height) = find("SZ").map_or(Ok((USUAL_SIDE, USUAL_SIDE)), sides)?;
    let stones = stones(&properties, width.max(height))?;

    let name = |key, colour| {
        let given = find(key).map(|name| name.value.trim());
        given.filter(|name| !name.is_empty()).unwrap_or(colour)
    };
    let mut names = [name("PB", "Black"), name("PW", "White")];
    if stones.first().is_some_and(|stone| stone.colour == Colour::White) {
        names.reverse();
    }
    Game {
        header: find("SZ").map_or(Line { number: 1, text: "" }, |size| size.source),
        width,
        height,
        rule: find("RU").and_then(|rule| Rule::named_in(rule.source)),
        names,
        moves: stones.iter().map(|stone| (stone.cell, stone.source)).collect(),
    }
    .table()
}

/// `15`, or `20:15`.
fn sides(size: &Property<'_>) -> Parsed<(u8, u8)> {
    let (width, height) = size.value.split_once(':').unwrap_or((&size.value, &size.value));
    let cause = RecordError::SgfSize;
    number(width).zip(number(height)).ok_or_else(|| size.source.error_at(&size.value, cause))
}

#[derive(Debug, Clone, Copy)]
struct Stone<'a> {
    colour: Colour,
    cell: Cell,
    source: Line<'a>,
}

/// Every stone in the order of play. An opening that is set up counts as played turn by turn.
fn stones<'a>(properties: &[Property<'a>], side: u8) -> Parsed<Vec<Stone<'a>>> {
    let (mut black, mut white, mut played) = (Vec::new(), Vec::new(), Vec::new());
    for property in properties {
        let (colour, list) = match property.name.as_str() {
            "B" => (Colour::Black, &mut played),
            "W" => (Colour::White, &mut played),
            "AB" if played.is_empty() => (Colour::Black, &mut black),
            "AW" if played.is_empty() => (Colour::White, &mut white),
            "AB" | "AW" | "AE" => return Err(property.source.error(RecordError::SgfSetupInPlay)),
            _ => continue,
        };
        let cell = cell(property)?.filter(|&cell| cell != OLD_PASS || side > USUAL_SIDE);
        list.extend(cell.map(|cell| Stone { colour, cell, source: property.source }));
    }

    let turns = 0..black.len().max(white.len());
    let opening = turns.flat_map(|turn| [black.get(turn), white.get(turn)]).flatten();
    let stones: Vec<_> = opening.copied().chain(played).collect();
    if let Some([_, again]) = stones.array_windows().find(|[one, next]| one.colour == next.colour) {
        return Err(again.source.error_at(again.source.text, RecordError::SgfOutOfTurn));
    }
    Ok(stones)
}

/// The cell that two letters name, or none for a pass or a resignation.
fn cell(property: &Property<'_>) -> Parsed<Option<Cell>> {
    match property.value.trim().to_ascii_lowercase().as_bytes() {
        b"" | b"pass" | b"resign" => Ok(None),
        &[x @ b'a'..=b'z', y @ b'a'..=b'z'] => Ok(Some(Cell { x: x - b'a', y: y - b'a' })),
        _ => Err(property.source.error_at(&property.value, RecordError::SgfMove)),
    }
}
