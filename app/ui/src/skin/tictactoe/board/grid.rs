//! Where a board's cells lie on screen. Drawing and clicking both go by this, so they always agree.

use crisscross_engine::tictactoe::{Cell, Size as Shape};
use iced::{Color, Point, Rectangle, Size, Vector};

use crate::skin::sketch::{Sketch, Spot};

/// The room for the letters below and the numbers to the left.
const NAMES: f32 = 18.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Grid {
    shape: Shape,
    /// The whole card, lip included.
    pub(crate) card: Rectangle,
    lip: f32,
    pub(super) radius: f32,
    /// From the top of the card to the first row.
    pub(super) edge: f32,
    /// The top left corner of the first cell's square, before its gap is taken off.
    origin: Point,
    /// From one cell to the next.
    pub(crate) pitch: f32,
}

impl Grid {
    /// The largest grid that fits in `room`, in its middle.
    pub(crate) fn new(shape: Shape, room: Rectangle, has_names: bool) -> Self {
        let scale = (room.width.min(room.height) / 500.0).min(1.0);
        let names = if has_names { NAMES } else { 0.0 };
        let (edge, lip) = (if has_names { 12.0 } else { 18.0 } * scale, 8.0 * scale);
        let frame = Size::new(2.0 * edge + names, 2.0 * edge + names + lip);
        let (columns, rows) = (f32::from(shape.width()), f32::from(shape.height()));
        let free = room.size() - frame;
        let pitch = (free.width / columns).min(free.height / rows).max(0.1);
        let size = Size::new(columns * pitch + frame.width, rows * pitch + frame.height);
        let corner =
            Point::new(room.center_x() - size.width / 2.0, room.center_y() - size.height / 2.0);
        let origin = Point::new(corner.x + edge + names, corner.y + edge);
        let card = Rectangle::new(corner, size);
        Self { shape, card, lip, radius: 28.0 * scale, edge, origin, pitch }
    }

    /// In Ultimate, the 3 × 3 whose cells are the small boards.
    pub(crate) fn of_small_boards(&self) -> Self {
        Self { shape: Shape::default(), pitch: 3.0 * self.pitch, ..*self }
    }

    pub(crate) fn square(&self, cell: Cell) -> Rectangle {
        let corner = self.origin + Vector::new(f32::from(cell.x), f32::from(cell.y)) * self.pitch;
        let gap = (self.pitch * 0.03).max(1.0).min(self.pitch / 8.0);
        Rectangle::new(corner, Size::new(self.pitch, self.pitch)).shrink(gap)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.shape.cells()
    }

    /// Whether there are so many cells that lines part them better than gaps do.
    pub(super) fn is_large(&self) -> bool {
        self.shape.width().min(self.shape.height()) >= 9
    }

    /// The cells by which the eye finds its way on a large board, as on one for Go.
    pub(crate) fn star_points(&self) -> impl Iterator<Item = Cell> + use<> {
        let (width, height) = (self.shape.width(), self.shape.height());
        let inset = if width.min(height) < 13 { 2 } else { 3 };
        let corners =
            [inset, width - 1 - inset].map(|x| [inset, height - 1 - inset].map(|y| Cell { x, y }));
        let centre =
            (width % 2 == 1 && height % 2 == 1).then_some(Cell { x: width / 2, y: height / 2 });
        let is_large = self.is_large() && !self.shape.is_ultimate();
        corners.into_iter().flatten().chain(centre).filter(move |_| is_large)
    }

    /// The middle and the size of all the cells together.
    pub(super) fn field(&self) -> (Spot, Spot) {
        let size = (
            f32::from(self.shape.width()) * self.pitch,
            f32::from(self.shape.height()) * self.pitch,
        );
        ((self.origin.x + size.0 / 2.0, self.origin.y + size.1 / 2.0), size)
    }

    /// A sketch in which `cell` is one unit wide around the origin.
    pub(crate) fn cell<'a>(&self, sketch: &'a mut Sketch<'_>, cell: Cell) -> Sketch<'a> {
        let square = self.square(cell);
        sketch.at((square.center_x(), square.center_y()), square.width)
    }

    /// The middle and the size of the card without its lip.
    pub(super) fn top(&self) -> (Spot, Spot) {
        let card = self.card;
        ((card.center_x(), card.center_y() - self.lip / 2.0), (card.width, card.height - self.lip))
    }

    pub(super) fn draw_card(&self, sketch: &mut Sketch<'_>, radius: f32, top: Color, lip: Color) {
        let (centre, size) = self.top();
        // Only the strip that shows is filled: big cards are costly to paint twice in software.
        let strip = (2.0 * radius + self.lip).min(size.1);
        let bottom = self.card.y + self.card.height;
        sketch.rect((centre.0, bottom - strip / 2.0), (size.0, strip), radius, lip);
        sketch.rect(centre, size, radius, top);
    }

    /// The ends of the lines between the columns, and between the rows.
    pub(crate) fn dividers(&self) -> impl Iterator<Item = (Spot, Spot)> {
        let (columns, rows) = (self.shape.width(), self.shape.height());
        let corner = |x: u8, y: u8| {
            (self.origin.x + f32::from(x) * self.pitch, self.origin.y + f32::from(y) * self.pitch)
        };
        let upright = (1..columns).map(move |x| (corner(x, 0), corner(x, rows)));
        upright.chain((1..rows).map(move |y| (corner(0, y), corner(columns, y))))
    }

    /// The cell under a point. The gaps belong to their nearest cell.
    pub(crate) fn cell_at(&self, point: Point) -> Option<Cell> {
        let (x, y) =
            ((point.x - self.origin.x) / self.pitch, (point.y - self.origin.y) / self.pitch);
        let cell = Cell { x: x as u8, y: y as u8 };
        (x >= 0.0 && y >= 0.0 && self.shape.contains(cell)).then_some(cell)
    }

    /// Each column's letter and each row's number, with the middle of its place.
    pub(crate) fn names(&self) -> impl Iterator<Item = (String, Point)> {
        let (shape, inset) = (self.shape, NAMES * 0.7);
        let bottom = self.origin.y + f32::from(shape.height()) * self.pitch;
        let columns = (0..shape.width()).map(move |x| {
            let cell = Cell { x, y: 0 };
            let letter = shape.name(cell).replace(char::is_numeric, "");
            (letter, Point::new(self.square(cell).center_x(), bottom + inset))
        });
        let rows = (0..shape.height()).map(move |y| {
            let cell = Cell { x: 0, y };
            let number = shape.name(cell).replace(char::is_alphabetic, "");
            (number, Point::new(self.origin.x - inset, self.square(cell).center_y()))
        });
        columns.chain(rows)
    }
}
