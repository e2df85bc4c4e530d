//! Nothing but moves, as players paste them: `h8i9` for five in a row, `4453` for four in a row.

use super::{RecordError, board, mark, new_table, play, table_for, words};
use crate::input::is_number;
use crate::record::{self, Line, ParseError, Parsed};
use crate::tictactoe::{Board, Cell, Mode, Rules, Size};

/// Moves that all fit on a board with this side are more likely a smaller game without its header.
const SMALL_SIDE: u8 = 7;

/// The game, if the lines are a list of either kind.
pub(super) fn read(lines: &[Line<'_>]) -> Option<Parsed> {
    let four_in_a_row = Rules::new(Size::new(7, 6, 4).ok()?, Mode::Gravity, &[]).ok()?;
    five_in_a_row(lines).or_else(|| columns(four_in_a_row, lines))
}

/// The board after the moves in `text`, under these `rules` or else as a record of any kind.
///
/// # Errors
/// If it is neither. The error is about the first move that these rules do not allow.
pub fn read_moves(rules: &Rules, text: &str) -> Result<Board, ParseError> {
    let lines: Vec<_> = record::lines(text).collect();
    let dropped = (rules.mode() == Mode::Gravity).then(|| columns(rules.clone(), &lines)).flatten();
    let table =
        dropped.unwrap_or_else(|| play(table_for(rules.clone(), [""; 2]), rules.size(), &lines));
    let table = table.or_else(|why| record::parse(text.as_bytes()).map_err(|_| why))?;
    board(&table).cloned().ok_or(ParseError::NoGame)
}

fn five_in_a_row(lines: &[Line<'_>]) -> Option<Parsed> {
    let (size, small) = (Size::new(15, 15, 5).ok()?, Size::new(SMALL_SIDE, SMALL_SIDE, 3).ok()?);
    let is_name =
        |word: &String| word.strip_prefix(|c: char| c.is_ascii_alphabetic()).is_some_and(is_number);
    let names: Vec<_> = lines.iter().flat_map(|&line| words(line)).take_while(is_name).collect();
    // A single one is more likely a word, such as x86.
    if names.len() < 2 || names.iter().all(|name| small.parse_cell(name).is_ok()) {
        return None;
    }
    Some(play(new_table(size, Mode::Classic, [""; 2]), size, lines))
}

/// Columns count from 1, and stand all together or all apart: other numbers mean something else.
fn columns(rules: Rules, lines: &[Line<'_>]) -> Option<Parsed> {
    let texts: Vec<_> = lines.iter().map(|line| (line, line.plain())).collect();
    let words = texts.iter().flat_map(|(line, text)| text.split(' ').map(move |word| (line, word)));
    let words: Vec<_> = words.collect();
    let digits = b'1'..=b'0' + rules.size().width().min(9);
    let is_columns = |word: &str| word.bytes().all(|column| digits.contains(&column));
    let is_list = words.iter().all(|(_, it)| is_columns(it) && (it.len() == 1 || words.len() == 1));
    if !is_list || words.is_empty() {
        return None;
    }
    let mut table = table_for(rules, [""; 2]);
    let mut columns = words.iter().flat_map(|(line, word)| word.bytes().map(move |it| (line, it)));
    let played = columns.try_for_each(|(line, column)| {
        let top = Cell { x: column - b'1', y: 0 };
        let cell = board(&table).map_or(top, |board| board.landing(top));
        let number = table.position().progress() + 1;
        mark(&mut table, cell)
            .map_err(|refusal| line.error(RecordError::ColumnRefused { number, refusal }))
    });
    Some(played.map(|()| table))
}
