//! Where a board's cells lie on screen. Drawing and clicking both go by this, so they always agree.

use crisscross_engine::tictactoe::{Cell, Size as Shape};
use iced::{Point, Rectangle, Size};

/// The room for the letters below and the numbers to the left.
const NAMES: f32 = 18.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Grid {
    shape: Shape,
    /// The whole card, lip included.
    pub(super) card: Rectangle,
    pub(super) lip: f32,
    pub(super) radius: f32,
    /// The top left corner of the first cell's square, before its gap is taken off.
    origin: Point,
    /// From one cell to the next.
    pub(super) pitch: f32,
}

impl Grid {
    /// The largest grid that fits in `room`, in its middle.
    pub(super) fn new(shape: Shape, room: Rectangle, has_names: bool) -> Self {
        let scale = (room.width.min(room.height) / 500.0).min(1.0);
        let names = if has_names { NAMES } else { 0.0 };
        let (edge, lip) = (if has_names { 12.0 } else { 18.0 } * scale, 8.0 * scale);
        let frame = Size::new(2.0 * edge + names, 2.0 * edge + names + lip);
        let (columns, rows) = (f32::from(shape.width()), f32::from(shape.height()));
        let pitch = ((room.width - frame.width) / columns)
            .min((room.height - frame.height) / rows)
            .max(0.1);
        let size = Size::new(columns * pitch + frame.width, rows * pitch + frame.height);
        let corner =
            Point::new(room.center_x() - size.width / 2.0, room.center_y() - size.height / 2.0);
        let origin = Point::new(corner.x + edge + names, corner.y + edge);
        Self { shape, card: Rectangle::new(corner, size), lip, radius: 28.0 * scale, origin, pitch }
    }

    pub(super) fn square(&self, cell: Cell) -> Rectangle {
        let corner = Point::new(
            self.origin.x + f32::from(cell.x) * self.pitch,
            self.origin.y + f32::from(cell.y) * self.pitch,
        );
        Rectangle::new(corner, Size::new(self.pitch, self.pitch))
            .shrink((self.pitch * 0.03).max(1.0).min(self.pitch / 8.0))
    }

    pub(super) fn cell_radius(&self) -> f32 {
        (self.pitch * 0.14).min(20.0)
    }

    /// The cell under a point. The gaps belong to their nearest cell.
    pub(super) fn cell_at(&self, point: Point) -> Option<Cell> {
        let (x, y) =
            ((point.x - self.origin.x) / self.pitch, (point.y - self.origin.y) / self.pitch);
        let cell = Cell { x: x as u8, y: y as u8 };
        (x >= 0.0 && y >= 0.0 && self.shape.contains(cell)).then_some(cell)
    }

    /// Each column's letter and each row's number, with the middle of its place.
    pub(super) fn names(&self) -> impl Iterator<Item = (String, Point)> {
        let (shape, inset) = (self.shape, NAMES * 0.7);
        let bottom = self.origin.y + f32::from(shape.height()) * self.pitch;
        let columns = (0..shape.width()).map(move |x| {
            let cell = Cell { x, y: 0 };
            (
                shape.name(cell).replace(char::is_numeric, ""),
                Point::new(self.square(cell).center_x(), bottom + inset),
            )
        });
        let rows = (0..shape.height()).map(move |y| {
            let cell = Cell { x: 0, y };
            (
                shape.name(cell).replace(char::is_alphabetic, ""),
                Point::new(self.origin.x - inset, self.square(cell).center_y()),
            )
        });
        columns.chain(rows)
    }
}
