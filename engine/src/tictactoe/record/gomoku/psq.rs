//! Piskvork's `.psq` files: a header, one `x,y,milliseconds` to a line, then names and codes.

use super::{Game, RecordError, Rule, number};
use crate::input::is_number;
use crate::record::{HeaderError, Line, ParseError, Parsed, tells_of_a_result};
use crate::tictactoe::Cell;

const MAGIC: &str = "piskvorky";

/// A spreadsheet may swap commas for semicolons, and fills up short lines with them.
const SEPARATORS: [char; 2] = [',', ';'];

/// The game, if a line is this format's header.
pub(crate) fn read(lines: &[Line<'_>]) -> Option<Parsed> {
    let is_filled = |line: &Line<'_>| fields(&line.plain()).iter().any(|field| !field.is_empty());
    let lines: Vec<_> = lines.iter().copied().filter(is_filled).collect();
    let (start, header) =
        lines.iter().enumerate().find_map(|(index, &line)| Some((index, header(line)?)))?;
    Some(match lines[..start].iter().find(|&&title| cell(title).is_some()) {
        Some(early) => Err(early.error(HeaderError::MovesAboveHeader)),
        None => game(header, &lines[start + 1..]).and_then(|game| game.table()),
    })
}

/// What `Piskvorky 20x20, 11:11, 0` says.
struct Header<'a> {
    line: Line<'a>,
    width: u8,
    height: u8,
    second_starts: bool,
}

fn header(line: Line<'_>) -> Option<Header<'_>> {
    let text = line.folded().replace('"', "");
    let (width, rest) = text.strip_prefix(MAGIC)?.split_once('x')?;
    let fields = fields(rest);
    let second_starts = fields.get(2) == Some(&"1");
    Some(Header { line, width: number(width)?, height: number(fields.first()?)?, second_starts })
}

fn game<'a>(header: Header<'a>, lines: &[Line<'a>]) -> Parsed<Game<'a>> {
    let (moves, rest) = lines.split_at(lines.iter().take_while(|&&it| is_like_a_move(it)).count());
    let read = |&line| cell(line).map(|cell| (cell, line)).ok_or_else(|| unclear(line));
    let mut moves = moves.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    // Passing over a damaged line would lose every move after it.
    if rest.iter().any(|&line| cell(line).is_some()) {
        return Err(unclear(rest[0]));
    }

    // Tournament games have names, then a code for how the game ended, then its rule.
    let last = rest.iter().rposition(|&line| is_code(line));
    let end = last.map_or(rest.len(), |last| {
        // Some programs write several codes. Two lines before the last are names, whatever they say.
        let codes = rest[..last].iter().rev().take_while(|&&line| is_code(line)).count();
        if last == 2 { last } else { last - codes }
    });
    let rule = rest[end..].iter().find_map(|&line| Rule::named_in(line));
    let mut names = names(&rest[..end])?;
    // A program that answers with a taken square has lost, and that answer is written down too.
    if let [earlier @ .., (last, _)] = &moves[..]
        && names != [""; 2]
        && earlier.iter().any(|(cell, _)| cell == last)
    {
        moves.pop();
    }
    if header.second_starts {
        names.reverse();
    }
    let Header { line, width, height, .. } = header;
    Ok(Game { header: line, width, height, rule, names, moves })
}

/// Names come as a pair. An odd line with a digit in it may be the last move, mistyped.
fn names<'a>(lines: &[Line<'a>]) -> Parsed<[&'a str; 2]> {
    let lines: Vec<_> = lines.iter().filter(|&&line| !tells_of_a_result(line)).collect();
    let name = |line: &Line<'a>| line.text.trim().trim_end_matches(SEPARATORS).trim_matches('"');
    match lines[..] {
        [&odd, ..] if lines.len() != 2 && odd.plain().contains(char::is_numeric) => {
            Err(unclear(odd))
        }
        [one, two, ..] => Ok([name(one), name(two)]),
        _ => Ok([""; 2]),
    }
}

fn is_code(line: Line<'_>) -> bool {
    matches!(&line.words()[..], [code] if is_number(code))
}

fn fields(text: &str) -> Vec<&str> {
    let separators: &[char] = if text.contains(SEPARATORS) { &SEPARATORS } else { &[' '] };
    text.trim().split(separators).map(|field| field.trim_matches([' ', '"'])).collect()
}

/// A move, or several fields and mostly digits, so that a slip does not turn a move into a name.
fn is_like_a_move(line: Line<'_>) -> bool {
    let text = line.plain();
    let (digits, letters) = (text.matches(char::is_numeric), text.matches(char::is_alphabetic));
    let (digits, letters) = (digits.count(), letters.count());
    let has_fields = line.words().len() > 1 || text.strip_suffix(SEPARATORS).is_some_and(is_number);
    cell(line).is_some()
        || (has_fields && digits > letters && (letters == 0 || text.contains(SEPARATORS)))
}

/// Piskvork counts from 1.
fn cell(line: Line<'_>) -> Option<Cell> {
    let text = line.plain();
    let mut fields = fields(&text).into_iter().map(|field| Some(number(field)?.wrapping_sub(1)));
    Some(Cell { x: fields.next()??, y: fields.next()?? })
}

fn unclear(line: Line<'_>) -> ParseError {
    line.error_at(line.text, RecordError::PsqMove)
}
