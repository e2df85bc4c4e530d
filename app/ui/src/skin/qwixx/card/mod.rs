//! The score cards: their paper, the bands on it and the shape of the boxes.
//!
//! Five cards can be in view at once, so a card is made of plain rounded rectangles only.

use iced::border::Radius;
use iced::{Color, Rectangle};

use crate::palette::{Paint, Print, Shades, hex};
use crate::skin::Face;

crate::skin::skins! { Card:
    printed => "skin-card-printed",
    blackboard => "skin-card-blackboard",
    deckchair => "skin-card-deckchair",
    lanterns => "skin-card-lanterns",
    planks => "skin-card-planks",
    poster => "skin-card-poster",
}

/// The software renderer is slow to outline a corner that is sharper than this.
const SHARPEST: f32 = 2.0;

pub(crate) struct Card {
    name: &'static str,
    pub(crate) print: Print,
    /// The line round the paper, and its width.
    edge: Option<(Paint, f32)>,
    /// How round the paper and the ends of a band are, where 1 is usual.
    pub(crate) roundness: f32,
    /// The same for each corner of a box, clockwise from the top left.
    pub(crate) corners: [f32; 4],
    pub(crate) band: fn(&mut Strip<'_>),
}

/// A stretch of a band that has one colour, to be drawn.
pub(crate) struct Strip<'a> {
    pub(crate) bounds: Rectangle,
    /// It is round only where the band ends.
    pub(crate) radius: Radius,
    /// The width of a box with its margins. The strip is a whole number of these long.
    pub(crate) cell: f32,
    pub(crate) shades: Shades,
    /// Gives each row a pattern of its own.
    pub(crate) seed: usize,
    pub(crate) fill: &'a mut dyn FnMut(Rectangle, Radius, Color),
}

impl Card {
    /// `face` as this card's paper. An outline that it has already stays.
    pub(crate) fn paper(&self, face: Face) -> Face {
        let outline = face.outline.or(self.edge);
        Face { outline, ..rounded(face, [self.roundness.min(1.2); 4]) }
    }

    /// `face` as one of this card's boxes, with no corner more than `most` times as round as usual.
    pub(crate) fn square(&self, face: Face, most: f32) -> Face {
        rounded(face, self.corners.map(|corner| corner.min(most)))
    }
}

fn rounded(face: Face, corners: [f32; 4]) -> Face {
    let [top_left, top_right, bottom_right, bottom_left] =
        corners.map(|corner| (corner * face.radius.top_left).max(SHARPEST));
    face.radius(Radius { top_left, top_right, bottom_right, bottom_left })
}

impl Strip<'_> {
    /// Fills all of it.
    fn cover(&mut self, colour: Color) {
        (self.fill)(self.bounds, self.radius, colour);
    }

    /// Fills a rectangle on it.
    fn patch(&mut self, bounds: Rectangle, radius: f32, colour: Color) {
        (self.fill)(bounds, radius.into(), colour);
    }

    /// The place of each box, with a seed of its own. The round ends are left out.
    fn cells(&self) -> impl Iterator<Item = (Rectangle, usize)> + use<> {
        let Self { bounds, radius, cell, seed, .. } = *self;
        let count = (bounds.width / cell).round() as usize;
        let first = usize::from(radius.top_left > 0.0);
        let end = count.saturating_sub(usize::from(radius.top_right > 0.0));
        (first..end).map(move |index| {
            (Rectangle { x: bounds.x + index as f32 * cell, width: cell, ..bounds }, seed + index)
        })
    }

    /// The width of a fine line.
    fn hairline(&self) -> f32 {
        (self.bounds.height.min(self.cell) / 28.0).round().max(1.0)
    }
}

/// A row's colours: the band, its pattern and its numbers; an open box and its number; a crossed
/// box and its cross.
const fn shades(band: [u32; 3], open: [u32; 2], crossed: [u32; 2]) -> Shades {
    Shades {
        band: hex(band[0]),
        pattern: hex(band[1]),
        on_band: hex(band[2]),
        open: hex(open[0]),
        on_open: hex(open[1]),
        crossed: hex(crossed[0]),
        on_crossed: hex(crossed[1]),
    }
}
