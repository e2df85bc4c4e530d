//! What never changes during a search: the cells, and the places where a line fits.

use crate::tictactoe::computer::{Properties, Square};
use crate::tictactoe::{Cell, Line, Rules, Size};

/// A place where a line fits, clear of rocks.
#[derive(Debug, Clone, Copy)]
struct Window {
    first: u16,
    stride: u16,
}

/// A board's windows, and which of them each cell belongs to.
#[derive(Debug, Clone)]
pub(crate) struct Grid {
    size: Size,
    cells: Vec<Cell>,
    windows: Vec<Window>,
    through: Vec<Vec<u16>>,
    /// The windows that a mark on each cell would make too long. Only the exact mode has any.
    beside: Vec<Vec<u16>>,
}

impl Grid {
    pub(super) fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let mut grid = Self {
            size,
            cells: size.cells().collect(),
            windows: Vec::new(),
            through: vec![Vec::new(); size.area()],
            beside: vec![Vec::new(); size.area()],
        };
        for line in size.lines().filter(|line| !line.cells().any(|cell| rules.is_rock(cell))) {
            grid.add(line, !Properties::of(rules).overlines_count);
        }
        grid
    }

    fn add(&mut self, line: Line, exact: bool) {
        let window = self.windows.len();
        let (from, to) = (self.size.index(line.from), self.size.index(line.to));
        let stride = from.abs_diff(to) / (self.line() - 1);
        self.windows.push(Window { first: from.min(to) as u16, stride: stride as u16 });
        for square in self.squares_of(window) {
            self.through[square].push(window as u16);
        }
        if exact {
            let direction = (line.to.x.cmp(&line.from.x) as i8, line.to.y.cmp(&line.from.y) as i8);
            let ends = [line.from.moved(direction, -1), line.to.moved(direction, 1)];
            let size = self.size;
            for cell in ends.into_iter().flatten().filter(|&cell| size.contains(cell)) {
                self.beside[size.index(cell)].push(window as u16);
            }
        }
    }

    pub(crate) const fn size(&self) -> Size {
        self.size
    }

    pub(crate) const fn line(&self) -> usize {
        self.size.line() as usize
    }

    pub(crate) fn cell(&self, square: Square) -> Cell {
        self.cells[square]
    }

    /// The cell that `square` becomes when the board is given half a turn.
    pub(crate) const fn opposite(&self, square: Square) -> Square {
        self.size.area() - 1 - square
    }

    pub(super) const fn above(&self, square: Square) -> Option<Square> {
        square.checked_sub(self.size.width() as usize)
    }

    /// How far `square` is from the centre, in half steps along rows and columns.
    pub(crate) fn centre_distance(&self, square: Square) -> u8 {
        let Cell { x, y } = self.cell(square);
        (2 * x + 1).abs_diff(self.size.width()) + (2 * y + 1).abs_diff(self.size.height())
    }

    pub(super) const fn window_count(&self) -> usize {
        self.windows.len()
    }

    pub(super) fn squares_of(&self, window: usize) -> impl Iterator<Item = Square> + use<> {
        let Window { first, stride } = self.windows[window];
        (0..self.line()).map(move |count| usize::from(first) + count * usize::from(stride))
    }

    pub(super) fn windows_through(&self, square: Square) -> impl Iterator<Item = usize> {
        self.through[square].iter().map(|&window| window.into())
    }

    pub(super) fn windows_beside(&self, square: Square) -> impl Iterator<Item = usize> {
        self.beside[square].iter().map(|&window| window.into())
    }
}
