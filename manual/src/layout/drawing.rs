//! What can be on a page. Lengths are in points, from the top left.

use crisscross_ui::art::{Art, Rgb};
use iced::{Point, Rectangle, Size, Vector};

use crate::fonts::Font;
use crate::stage::Shot;

pub(super) const WHITE: Rgb = Rgb([0xFF, 0xFF, 0xFF]);
pub(super) const PAPER: Rgb = Rgb([0xFF, 0xF9, 0xEC]);
pub(super) const SAND: Rgb = Rgb([0xF1, 0xE7, 0xD0]);
pub(super) const LIP: Rgb = Rgb([0xC9, 0xB7, 0x8F]);
pub(super) const INK: Rgb = Rgb([0x1F, 0x2A, 0x3C]);
pub(super) const MUTED: Rgb = Rgb([0x59, 0x60, 0x70]);
pub(super) const FELT: Rgb = Rgb([0x12, 0x5A, 0x45]);
pub(super) const GOLD: Rgb = Rgb([0xFF, 0xC8, 0x3D]);
pub(super) const BLUE: Rgb = Rgb([0x16, 0x4C, 0x96]);
pub(super) const SKY: Rgb = Rgb([0xE9, 0xF4, 0xFE]);

/// How letters look.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Style {
    pub(crate) font: Font,
    pub(crate) size: f32,
    pub(crate) colour: Rgb,
}

impl Style {
    pub(super) const BODY: Self = Self { font: Font::Medium, size: 12.0, colour: INK };
    pub(super) const STRONG: Self = Self { font: Font::ExtraBold, ..Self::BODY };
    pub(super) const SMALL: Self = Self { size: 9.0, colour: MUTED, ..Self::BODY };
    pub(super) const HEADING: Self = Self { font: Font::Black, size: 17.0, colour: FELT };
    pub(super) const TITLE: Self = Self { size: 28.0, ..Self::HEADING };

    pub(super) fn width(self, words: &str) -> f32 {
        self.font.width(words, self.size)
    }

    /// The distance from one line to the next.
    pub(super) fn leading(self) -> f32 {
        self.size * 1.42
    }

    /// How far below the middle of a capital letter its foot is.
    pub(super) fn baseline(self) -> f32 {
        self.size * 0.353
    }
}

/// A line's colour and thickness.
pub(crate) type Pen = (Rgb, f32);

#[derive(Debug, Clone)]
pub(crate) enum Shape<'a> {
    /// One line, which stands on the bottom of its bounds.
    Words(String, Style),
    Panel {
        radius: f32,
        fill: Option<Rgb>,
        edge: Option<Pen>,
    },
    /// From the corner of its bounds by their size, which may be negative.
    Line(Pen),
    /// Mirrored where a side of its bounds is negative.
    Art(Art),
    /// Moved down by `shift`, and cut off at its bounds.
    Shot {
        shot: &'a Shot,
        radius: f32,
        shift: f32,
    },
    /// Leads to the heading with this title.
    Link(String),
}

/// Shapes and their bounds, from back to front.
#[derive(Debug, Clone, Default)]
pub(crate) struct Drawing<'a> {
    pub(crate) shapes: Vec<(Rectangle, Shape<'a>)>,
    /// The room that it takes in a column.
    pub(super) height: f32,
}

pub(super) fn rectangle(x: f32, y: f32, width: f32, height: f32) -> Rectangle {
    Rectangle { x, y, width, height }
}

pub(super) fn square(centre: Point, side: f32) -> Rectangle {
    rectangle(centre.x - side / 2.0, centre.y - side / 2.0, side, side)
}

impl<'a> Drawing<'a> {
    pub(super) fn with_height(height: f32) -> Self {
        Self { shapes: Vec::new(), height }
    }

    pub(super) fn add(&mut self, bounds: Rectangle, shape: Shape<'a>) {
        self.shapes.push((bounds, shape));
    }

    pub(super) fn place(&mut self, other: Self, x: f32, y: f32) {
        let moved = |(bounds, shape)| (bounds + Vector::new(x, y), shape);
        self.shapes.extend(other.shapes.into_iter().map(moved));
    }

    pub(super) fn panel(&mut self, bounds: Rectangle, radius: f32, fill: Rgb, edge: Option<Pen>) {
        self.add(bounds, Shape::Panel { radius, fill: Some(fill), edge });
    }

    pub(super) fn disc(&mut self, centre: Point, side: f32, fill: Rgb, edge: Option<Pen>) {
        self.panel(square(centre, side), side / 2.0, fill, edge);
    }

    pub(super) fn outline(&mut self, bounds: Rectangle, radius: f32, edge: Pen) {
        self.add(bounds, Shape::Panel { radius, fill: None, edge: Some(edge) });
    }

    pub(super) fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.add(Rectangle::new(from, Size::from(to - from)), Shape::Line(pen));
    }

    /// Words that start at `x`, with their capitals centred on `y`.
    pub(super) fn words(&mut self, words: &str, style: Style, x: f32, y: f32) {
        let bounds =
            rectangle(x, y + style.baseline() - style.size, style.width(words), style.size);
        self.add(bounds, Shape::Words(words.to_owned(), style));
    }

    pub(super) fn centred(&mut self, words: &str, style: Style, centre: Point) {
        self.words(words, style, centre.x - style.width(words) / 2.0, centre.y);
    }

    /// A number on a gold disc.
    pub(super) fn badge(&mut self, number: usize, centre: Point, side: f32) {
        self.disc(centre, side, GOLD, Some((INK, 1.2)));
        let style = Style { font: Font::Black, size: side * 0.6, colour: INK };
        self.centred(&number.to_string(), style, centre);
    }
}
