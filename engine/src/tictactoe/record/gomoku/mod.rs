//! The five-in-a-row games that other programs save.

pub(super) mod psq;
pub(super) mod sgf;
mod sgf_syntax;
pub(super) mod write;

use super::{RecordError, board, mark, new_table};
use crate::record::{Line, Parsed};
use crate::tictactoe::{Board, Cell, Mode, Size};

const LINE: u8 = 5;

/// What either format says of a game.
#[derive(Debug)]
struct Game<'a> {
    /// Where the board is given.
    header: Line<'a>,
    width: u8,
    height: u8,
    rule: Option<Rule>,
    /// The starter first. An empty one gets its seat's name.
    names: [&'a str; 2],
    /// Each move, and how the file writes it.
    moves: Vec<(Cell, Line<'a>)>,
}

/// A rule by which not every line of five or more wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Rule {
    /// Six in a row does not.
    Standard,
    /// The starter's six in a row does not.
    Renju,
    /// Five in a row with both ends blocked does not.
    Caro,
}

impl Rule {
    fn named_in(line: Line<'_>) -> Option<Self> {
        let text = line.folded();
        let rules = [("standard", Self::Standard), ("renju", Self::Renju), ("caro", Self::Caro)];
        rules.into_iter().find(|(name, _)| text.contains(name)).map(|(_, rule)| rule)
    }
}

impl Game<'_> {
    fn table(&self) -> Parsed {
        let starter_moved_last = self.moves.len() % 2 == 1;
        match self.rule {
            Some(Rule::Standard) => self.played(Mode::Exact),
            Some(Rule::Renju) if starter_moved_last => self.played(Mode::Exact),
            // Most files name no rule. If play went on after six in a row, it did not win.
            _ => {
                self.played(Mode::Classic).or_else(|why| self.played(Mode::Exact).map_err(|_| why))
            }
        }
    }

    fn played(&self, mode: Mode) -> Parsed {
        let size = Size::new(self.width, self.height, LINE)
            .map_err(|why| self.header.error(RecordError::Rules(why)))?;
        let mut table = new_table(size, mode, self.names);
        for &(cell, line) in &self.moves {
            mark(&mut table, cell)
                .map_err(|why| line.error_at(line.text, RecordError::Refused(why)))?;
            if self.rule == Some(Rule::Caro) && board(&table).is_some_and(is_blocked) {
                return Err(line.error_at(line.text, RecordError::CaroBlocked));
            }
        }
        Ok(table)
    }
}

/// Whether the last move made lines, but only ones with the opponent's marks at both ends.
fn is_blocked(board: &Board) -> bool {
    let is_capped = |end: Cell, start: Cell| {
        let onwards = |end: u8, start: u8| end.wrapping_add_signed(end.cmp(&start) as i8);
        board.get(Cell { x: onwards(end.x, start.x), y: onwards(end.y, start.y) }).is_some()
    };
    let lines = board.lines();
    !lines.is_empty()
        && lines.iter().all(|it| is_capped(it.from, it.to) && is_capped(it.to, it.from))
}

/// A side or a coordinate.
fn number(text: &str) -> Option<u8> {
    crate::input::number(text.trim())
}
