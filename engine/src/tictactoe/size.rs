//! The shape of a board.

use std::str::FromStr;

use super::cell::{DIRECTIONS, coordinate};
use super::{Cell, Line, ParseCellError, RulesError};
use crate::input;

/// A board's width and height, and the length of a line on it, written `WIDTHxHEIGHTxLINE`.
///
/// ```
/// use crisscross_engine::tictactoe::{Cell, Size};
///
/// let size: Size = "7x6x4".parse()?;
/// assert_eq!(size.name(Cell { x: 3, y: 5 }), "d1");
/// assert!("3x3x4".parse::<Size>().is_err());
/// # Ok::<(), crisscross_engine::tictactoe::RulesError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{width}x{height}x{line}")]
pub struct Size {
    width: u8,
    height: u8,
    line: u8,
    is_ultimate: bool,
}

impl Size {
    /// The shortest side, and the shortest line.
    pub const MIN_SIDE: u8 = 3;
    /// The longest side.
    pub const MAX_SIDE: u8 = 25;
    /// The nine small boards of Ultimate. It is written `9x9x3`, but is not the board that this text
    /// is read as.
    pub const ULTIMATE: Self = Self { width: 9, height: 9, line: 3, is_ultimate: true };

    /// A board on which `line` marks in a row make a line.
    ///
    /// # Errors
    /// If a side is out of range, or the line is too short or does not fit the longer side.
    pub fn new(width: u8, height: u8, line: u8) -> Result<Self, RulesError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        let longest = width.max(height);
        if !sides.contains(&width) || !sides.contains(&height) {
            Err(RulesError::Side)
        } else if !(Self::MIN_SIDE..=longest).contains(&line) {
            Err(RulesError::Line { longest })
        } else {
            Ok(Self { width, height, line, is_ultimate: false })
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of marks in a line.
    pub const fn line(self) -> u8 {
        self.line
    }

    /// Whether it is [`Size::ULTIMATE`].
    pub const fn is_ultimate(self) -> bool {
        self.is_ultimate
    }

    /// The same cells, as one board.
    pub(super) const fn flattened(self) -> Self {
        Self { is_ultimate: false, ..self }
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell { x, y }))
    }

    /// The cell's name on screen, such as `b2`: a letter for its column, and its row counted
    /// from 1 at the bottom. A cell that is not on the board is named `x,y`.
    pub fn name(self, cell: Cell) -> String {
        if self.contains(cell) {
            format!("{}{}", char::from(b'a' + cell.x), self.height - cell.y)
        } else {
            cell.to_string()
        }
    }

    /// Reads a cell of this board, written as `x,y` or by its [name](Self::name).
    ///
    /// # Errors
    /// If `text` is neither, or the cell is not on the board.
    pub fn parse_cell(self, text: &str) -> Result<Cell, ParseCellError> {
        let text = text.trim();
        let cell = match text.bytes().next() {
            Some(letter) if letter.is_ascii_alphabetic() => {
                let row = coordinate(&text[1..])?;
                let y = self.height.checked_sub(row).ok_or(ParseCellError::OffBoard)?;
                Cell { x: letter.to_ascii_lowercase() - b'a', y }
            }
            _ => text.parse()?,
        };
        if self.contains(cell) { Ok(cell) } else { Err(ParseCellError::OffBoard) }
    }

    /// The number of cells.
    pub(super) const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The cell's number in reading order.
    pub(super) const fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The cell that has this number in reading order.
    pub(super) const fn cell(self, index: usize) -> Cell {
        Cell { x: (index % self.width as usize) as u8, y: (index / self.width as usize) as u8 }
    }

    /// Every place where a line of exactly the set length fits.
    pub(super) fn lines(self) -> impl Iterator<Item = Line> {
        self.cells().flat_map(move |from| {
            DIRECTIONS.into_iter().filter_map(move |direction| {
                let to = from.moved(direction, self.line as i8 - 1)?;
                self.contains(to).then_some(Line { from, to })
            })
        })
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { width: 3, height: 3, line: 3, is_ultimate: false }
    }
}

impl FromStr for Size {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |digits| input::number(digits).ok_or(RulesError::Notation);
        match text.trim().split(['x', 'X']).collect::<Vec<_>>()[..] {
            [width, height, line] => Self::new(number(width)?, number(height)?, number(line)?),
            _ => Err(RulesError::Notation),
        }
    }
}
