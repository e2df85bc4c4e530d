//! How X and O are drawn. Whatever its shape, a mark is red or blue, as its player's card is.

use crisscross_engine::tictactoe::Mark;
use iced::{Color, color};

use crate::skin::sketch::{MIDDLE, Sketch, between};
use crate::sound::Sound;

crate::skin::skins! { Marks:
    bold => "skin-marks-bold",
    scribbles => "skin-marks-scribbles",
    seaside => "skin-marks-seaside",
    garden => "skin-marks-garden",
    counters => "skin-marks-counters",
}

/// Draws a mark in a cell one unit wide around the origin, as far as a progress from 0 to 1.
type Draw = fn(&mut Sketch<'_>, Ink, f32);

pub(crate) struct Marks {
    name: &'static str,
    /// Heard as a mark is made.
    pub(crate) sound: Sound,
    x: Draw,
    o: Draw,
}

/// A mark's colour, and that of its shaded side.
#[derive(Clone, Copy)]
pub(crate) struct Ink {
    pub(in crate::skin) main: Color,
    shade: Color,
}

/// The inks of X and O that show on a board.
#[derive(Clone, Copy)]
pub(crate) struct Inks(pub(in crate::skin) [Ink; 2]);

impl Inks {
    pub(in crate::skin) const ON_LIGHT: Self = Self([
        Ink { main: color!(0xD13A45), shade: color!(0x9C222D) },
        Ink { main: color!(0x1F6BCB), shade: color!(0x164C96) },
    ]);
    pub(in crate::skin) const DEEP: Self = Self([
        Ink { main: color!(0xA8101E), shade: color!(0x5C0810) },
        Ink { main: color!(0x0A45B5), shade: color!(0x052561) },
    ]);
    pub(in crate::skin) const ON_DARK: Self = Self([
        Ink { main: color!(0xFF9096), shade: color!(0xC9505A) },
        Ink { main: color!(0x8FD8FF), shade: color!(0x3F8FD6) },
    ]);

    pub(crate) const fn main(self, mark: Mark) -> Color {
        self.0[mark as usize].main
    }

    pub(crate) const fn swapped_if(self, is_swapped: bool) -> Self {
        let Self([x, o]) = self;
        if is_swapped { Self([o, x]) } else { self }
    }
}

impl Marks {
    pub(crate) fn draw(&self, cell: &mut Sketch<'_>, mark: Mark, inks: Inks, progress: f32) {
        let Inks([x, o]) = inks;
        match mark {
            _ if progress <= 0.0 => {}
            Mark::X => (self.x)(cell, x, progress),
            Mark::O => (self.o)(cell, o, progress),
        }
    }
}

/// The two strokes of an X, one after the other.
fn cross(sketch: &mut Sketch<'_>, reach: f32, width: f32, colour: Color, progress: f32) {
    for (side, part) in [(reach, 2.0 * progress), (-reach, 2.0 * progress - 1.0)] {
        if part > 0.0 {
            let start = (-side, -reach);
            sketch.line([start, between(start, (side, reach), part.min(1.0))], width, colour);
        }
    }
}

/// The cell for a mark that springs up, a little too far at first.
fn popping<'a>(cell: &'a mut Sketch<'_>, progress: f32) -> Sketch<'a> {
    cell.at(MIDDLE, progress * (1.0 + 1.6 * progress * (1.0 - progress)))
}
