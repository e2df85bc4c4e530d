//! Nothing but moves, as players paste them: `h8i9` for five in a row, `4453` for four in a row.

use super::{RecordError, board, mark, new_table, play, words};
use crate::input::is_number;
use crate::record::{Line, Parsed};
use crate::tictactoe::{Cell, Mode, Size};

/// Moves that all fit on a board with this side are more likely a smaller game without its header.
const SMALL_SIDE: u8 = 7;

/// The game, if the lines are a list of either kind.
pub(super) fn read(lines: &[Line<'_>]) -> Option<Parsed> {
    five_in_a_row(lines).or_else(|| four_in_a_row(lines))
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
fn four_in_a_row(lines: &[Line<'_>]) -> Option<Parsed> {
    let texts: Vec<_> = lines.iter().map(|line| (line, line.plain())).collect();
    let words = texts.iter().flat_map(|(line, text)| text.split(' ').map(move |word| (line, word)));
    let words: Vec<_> = words.collect();
    let is_columns = |word: &str| word.bytes().all(|column| matches!(column, b'1'..=b'7'));
    let is_list = words.iter().all(|(_, it)| is_columns(it) && (it.len() == 1 || words.len() == 1));
    if !is_list || words.is_empty() {
        return None;
    }
    let mut table = new_table(Size::new(7, 6, 4).ok()?, Mode::Gravity, [""; 2]);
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
