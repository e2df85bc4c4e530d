//! Piskvork's `.psq` files: a header, one `x,y,milliseconds` to a line, then names and codes.

use super::{Game, number};
use crate::Table;
use crate::record::ReadError;
use crate::record::text::{self, Line};
use crate::tictactoe::Cell;

const MAGIC: &str = "piskvorky";

pub(in crate::record) fn is_psq(text: &str) -> bool {
    text::lines(text).next().is_some_and(|line| header(line).is_some())
}

pub(in crate::record) fn read(text: &str) -> Result<Table, ReadError> {
    let mut lines = text::lines(text).peekable();
    let first = lines.next().ok_or(ReadError::NoGame)?;
    let (width, height, second_starts) = header(first).ok_or(ReadError::NoGame)?;

    let mut moves = Vec::new();
    while let Some(line) = lines.next_if(|&line| is_like_a_move(line)) {
        let cell = cell(line).ok_or_else(|| unclear(line))?;
        moves.push((cell, line));
    }

    let rest: Vec<_> = lines.collect();
    // Passing over a damaged line would lose every move after it.
    if let [damaged, later @ ..] = rest.as_slice()
        && later.iter().any(|&line| cell(line).is_some())
    {
        return Err(unclear(*damaged));
    }
    // Only tournament games have names, which come before the code for how the game ended.
    let mut names = match rest.as_slice() {
        [one, two, ..] if one.plain().parse::<i32>().is_err() => [one.text, two.text],
        _ => [""; 2],
    };
    if second_starts {
        names.reverse();
    }
    Game { header: first, width, height, names, moves }.table()
}

/// The sides, and whether the second player starts, from `Piskvorky 20x20, 11:11, 0`.
fn header(line: Line<'_>) -> Option<(u8, u8, bool)> {
    let text = line.plain().to_lowercase();
    let mut fields = text.strip_prefix(MAGIC)?.split(',');
    let (width, height) = fields.next()?.split_once('x')?;
    Some((number(width)?, number(height)?, fields.nth(1).and_then(number) == Some(1)))
}

fn is_like_a_move(line: Line<'_>) -> bool {
    line.plain().split_once(',').is_some_and(|(x, _)| number(x).is_some())
}

/// Piskvork counts from 1.
fn cell(line: Line<'_>) -> Option<Cell> {
    let text = line.plain();
    let mut fields = text.split(',').map(|field| Some(number(field)?.wrapping_sub(1)));
    Some(Cell { x: fields.next()??, y: fields.next()?? })
}

fn unclear(line: Line<'_>) -> ReadError {
    line.error_at(line.text, "A move is a column, a row and a time, like 10,11,250")
}
