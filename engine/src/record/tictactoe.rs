//! The settings and moves of a Tic Tac Toe record.

use super::ReadError;
use super::header::{Header, Key};
use super::text::{Line, is_number};
use crate::tictactoe::{Board, Cell, Mode, Rules, Size};
use crate::{Move, Refusal, Table};

/// Only a vanishing game can go on for so long.
const MOST_MOVES: usize = 20_000;

pub(super) fn settings(rules: &Rules) -> Vec<(Key, String)> {
    let mut settings =
        vec![(Key::Board, rules.size().to_string()), (Key::Mode, rules.mode().to_string())];
    if !rules.rocks().is_empty() {
        settings.push((Key::Rocks, spaced(rules.rocks())));
    }
    settings
}

/// One line for each move by X and its answer.
pub(super) fn moves(board: &Board) -> Vec<String> {
    board.moves().chunks(2).map(spaced).collect()
}

fn spaced(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

pub(super) fn read(header: &Header<'_>, lines: &[Line<'_>]) -> Result<Table, ReadError> {
    let rules = rules(header)?;
    let size = rules.size();
    play(header.table(crate::Rules::TicTacToe(rules), Some(2))?, size, lines)
}

/// `table`, after the moves in `lines` on its board of that `size`.
pub(super) fn play(mut table: Table, size: Size, lines: &[Line<'_>]) -> Result<Table, ReadError> {
    for &line in lines {
        for word in words(line) {
            if table.position().progress() == MOST_MOVES {
                return Err(line.error(format_args!("A record can have up to {MOST_MOVES} moves")));
            }
            let cell = size.parse_cell(&word).map_err(|why| line.error_at(&word, why))?;
            mark(&mut table, cell).map_err(|why| line.error_at(&word, why))?;
        }
    }
    Ok(table)
}

/// Plays `cell` for whoever is to move.
pub(super) fn mark(table: &mut Table, cell: Cell) -> Result<(), Refusal> {
    table.play(table.waiting().iter().next().unwrap_or_default(), Move::Mark(cell))
}

pub(super) fn is_like_moves(line: Line<'_>) -> bool {
    let largest = Size::new(Size::MAX_SIDE, Size::MAX_SIDE, Size::MIN_SIDE).unwrap_or_default();
    let words = words(line);
    !words.is_empty() && words.iter().all(|word| largest.parse_cell(word).is_ok())
}

fn rules(header: &Header<'_>) -> Result<Rules, ReadError> {
    let size: Size = header.parse(Key::Board)?.unwrap_or_default();
    let mode = header.parse(Key::Mode)?;
    let line = header.value(Key::Rocks).unwrap_or(Line { number: 0, text: "" });
    let rock = |word: &String| size.parse_cell(word).map_err(|why| line.error_at(word, why));
    let rocks = words(line).iter().map(rock).collect::<Result<Vec<_>, _>>()?;
    let implied = if rocks.is_empty() { Mode::Classic } else { Mode::Rocks };
    Rules::new(size, mode.unwrap_or(implied), &rocks).map_err(|why| line.error(why))
}

/// One word for each cell. A comma joins two bare numbers, even across spaces; any other comma or
/// semicolon only parts cells. A letter starts a new one, as in `h8i9`.
pub(super) fn words(line: Line<'_>) -> Vec<String> {
    let mut text = String::new();
    for c in line.moves().replace(" ,", ",").chars() {
        if c.is_ascii_alphabetic()
            && text.ends_with(|last: char| last.is_ascii_digit() || last == ',')
        {
            text.push(' ');
        }
        text.push(c);
    }
    let mut words: Vec<String> = Vec::new();
    for word in text.split([' ', ';']).filter(|word| !word.is_empty()) {
        match words.last_mut() {
            Some(last) if last.strip_suffix(',').is_some_and(is_number) => last.push_str(word),
            _ => words.push(word.to_owned()),
        }
    }
    words.iter().map(|word| word.strip_suffix(',').unwrap_or(word).to_owned()).collect()
}
