//! Straight runs of cells.

use super::Cell;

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
