//! Nothing but moves, as players paste them: `h8i9` for five in a row, `4453` for four in a row.

use super::text::{Line, is_number};
use super::{ReadError, tictactoe};
use crate::tictactoe::{Board, Cell, Mode, Rules, Size};
use crate::{Player, Position, Seat, Setup, Table};

/// Moves that all fit on a board with this side are more likely a smaller game without its header.
const SMALL_SIDE: u8 = 7;

/// The game, if the lines are a list of either kind.
pub(super) fn read(lines: &[Line<'_>]) -> Option<Result<Table, ReadError>> {
    five_in_a_row(lines).or_else(|| four_in_a_row(lines))
}

fn five_in_a_row(lines: &[Line<'_>]) -> Option<Result<Table, ReadError>> {
    let (size, small) = (Size::new(15, 15, 5).ok()?, Size::new(SMALL_SIDE, SMALL_SIDE, 3).ok()?);
    let is_name =
        |word: &String| word.strip_prefix(|c: char| c.is_ascii_alphabetic()).is_some_and(is_number);
    let names: Vec<_> =
        lines.iter().flat_map(|&line| tictactoe::words(line)).take_while(is_name).collect();
    // A single one is more likely a word, such as x86.
    if names.len() < 2 || names.iter().all(|name| small.parse_cell(name).is_ok()) {
        return None;
    }
    Some(tictactoe::play(table(size, Mode::Classic)?, size, lines))
}

/// Columns count from 1, and stand all together or all apart: other numbers mean something else.
fn four_in_a_row(lines: &[Line<'_>]) -> Option<Result<Table, ReadError>> {
    let texts: Vec<_> = lines.iter().map(|line| (line, line.plain())).collect();
    let words = texts.iter().flat_map(|(line, text)| text.split(' ').map(move |word| (line, word)));
    let words: Vec<_> = words.collect();
    let is_columns = |word: &str| word.bytes().all(|column| matches!(column, b'1'..=b'7'));
    let is_list = words.iter().all(|(_, it)| is_columns(it) && (it.len() == 1 || words.len() == 1));
    if !is_list || words.is_empty() {
        return None;
    }
    let mut table = table(Size::new(7, 6, 4).ok()?, Mode::Gravity)?;
    let mut columns = words.iter().flat_map(|(line, word)| word.bytes().map(move |it| (line, it)));
    let played = columns.try_for_each(|(line, column)| {
        let top = Cell { x: column - b'1', y: 0 };
        let cell = board(&table).map_or(top, |board| board.landing(top));
        let number = table.position().progress() + 1;
        tictactoe::mark(&mut table, cell)
            .map_err(|why| line.error(format_args!("Move {number}: {why}")))
    });
    Some(played.map(|()| table))
}

fn table(size: Size, mode: Mode) -> Option<Table> {
    let rules = crate::Rules::TicTacToe(Rules::new(size, mode, &[]).ok()?);
    let players = [Seat::FIRST, Seat::SECOND].map(|seat| Player::human("", seat));
    Setup::new(rules, players.into()).ok().map(Table::new)
}

fn board(table: &Table) -> Option<&Board> {
    match table.position() {
        Position::TicTacToe(duel) => Some(duel.board()),
        Position::Qwixx(_) => None,
    }
}
