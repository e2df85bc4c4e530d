//! What never changes during a search: the cells, and the places where a line fits.

use crate::tictactoe::computer::{Properties, Spot};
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
        let number = self.windows.len();
        let (from, to) = (self.size.index(line.from), self.size.index(line.to));
        let stride = from.abs_diff(to) / (self.line() - 1);
        self.windows.push(Window { first: from.min(to) as u16, stride: stride as u16 });
        for spot in self.spots_of(number) {
            self.through[spot].push(number as u16);
        }
        if exact {
            let step = (line.to.x.cmp(&line.from.x) as i8, line.to.y.cmp(&line.from.y) as i8);
            let ends = [line.from.moved(step, -1), line.to.moved(step, 1)];
            let size = self.size;
            for cell in ends.into_iter().flatten().filter(|&cell| size.contains(cell)) {
                self.beside[size.index(cell)].push(number as u16);
            }
        }
    }

    pub(crate) const fn size(&self) -> Size {
        self.size
    }

    pub(crate) const fn line(&self) -> usize {
        self.size.line() as usize
    }

    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        self.cells[spot]
    }

    /// The cell that `spot` becomes when the board is given half a turn.
    pub(crate) const fn opposite(&self, spot: Spot) -> Spot {
        self.size.area() - 1 - spot
    }

    pub(super) const fn above(&self, spot: Spot) -> Option<Spot> {
        spot.checked_sub(self.size.width() as usize)
    }

    /// How far `spot` is from the centre, in half steps along rows and columns.
    pub(super) fn remoteness(&self, spot: Spot) -> u8 {
        let Cell { x, y } = self.cell(spot);
        (2 * x + 1).abs_diff(self.size.width()) + (2 * y + 1).abs_diff(self.size.height())
    }

    pub(super) const fn window_count(&self) -> usize {
        self.windows.len()
    }

    pub(super) fn spots_of(&self, window: usize) -> impl Iterator<Item = Spot> + use<> {
        let Window { first, stride } = self.windows[window];
        (0..self.line()).map(move |count| usize::from(first) + count * usize::from(stride))
    }

    pub(super) fn windows_through(&self, spot: Spot) -> impl Iterator<Item = usize> {
        self.through[spot].iter().map(|&window| window.into())
    }

    pub(super) fn windows_beside(&self, spot: Spot) -> impl Iterator<Item = usize> {
        self.beside[spot].iter().map(|&window| window.into())
    }
}
