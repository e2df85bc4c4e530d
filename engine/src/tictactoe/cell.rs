//! Places on the board, and straight runs of them.

use std::str::FromStr;

use crate::input::is_number;

/// A place on the board, counted from 0 at the top left and written `x,y`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, derive_more::Display)]
#[display("{x},{y}")]
pub struct Cell {
    /// The column, from the left.
    pub x: u8,
    /// The row, from the top.
    pub y: u8,
}

/// Why a text names no cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCellError {
    /// It is not written as a cell is.
    #[error("A square is written like 1,2")]
    Notation,
    /// The board has no such cell.
    #[error("That square is not on the board")]
    OffBoard,
}

/// The way from a cell to one of its neighbours: columns to the right, and rows down.
pub(super) type Direction = (i8, i8);

/// The four ways that a line can run.
pub(super) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

impl Cell {
    /// The cell `count` steps away, unless that is above or left of every board.
    pub(super) fn moved(self, (right, down): Direction, count: i8) -> Option<Self> {
        Some(Self {
            x: self.x.checked_add_signed(right * count)?,
            y: self.y.checked_add_signed(down * count)?,
        })
    }
}

/// Reads a column or row number, which is nothing but digits.
pub(super) fn coordinate(digits: &str) -> Result<u8, ParseCellError> {
    if !is_number(digits) {
        return Err(ParseCellError::Notation);
    }
    digits.parse().map_err(|_| ParseCellError::OffBoard)
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (x, y) = text.split_once(',').ok_or(ParseCellError::Notation)?;
        Ok(Self { x: coordinate(x.trim())?, y: coordinate(y.trim())? })
    }
}

/// A run of cells along a row, a column or a diagonal, with both ends included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Line {
    /// The left end, or the top of a column.
    pub from: Cell,
    /// The other end.
    pub to: Cell,
}

impl Line {
    /// Every cell of the line, in order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let towards = |from: u8, to: u8| from.saturating_add_signed(to.cmp(&from) as i8);
        std::iter::successors(Some(self.from), move |&cell| {
            (cell != self.to)
                .then(|| Cell { x: towards(cell.x, self.to.x), y: towards(cell.y, self.to.y) })
        })
    }
}
