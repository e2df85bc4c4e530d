//! What Tic Tac Toe is played on. Each board has a rule of its own, and an answer to touch.

mod grid;

use crisscross_engine::tictactoe::Mode;
use iced::{Color, color};

pub(crate) use grid::Grid;

use super::marks::Inks;
use crate::skin::sketch::{MIDDLE, Sketch, Spot, ease_out, noise, polar};
use crate::sound::Sound;

crate::skin::skins! { Board:
    paper => "skin-board-paper",
    chalkboard => "skin-board-chalkboard",
    beach => "skin-board-beach",
    pond => "skin-board-pond",
    rack => "skin-board-rack",
    ink => "skin-board-ink",
}

pub(crate) struct Board {
    name: &'static str,
    /// Heard when the board is pressed without making a move.
    pub(crate) sound: Sound,
    pub(crate) rule: Mode,
    /// The rule in one line, as it comes about on this board.
    pub(crate) about_rule: fn() -> String,
    pub(crate) colours: Colours,
    pub(crate) inks: Inks,
    /// The radius of a cell's corners, as a part of its side.
    pub(crate) roundness: f32,
    /// Draws the frame and the empty cells, in the window's coordinates.
    pub(crate) draw: fn(&mut Sketch<'_>, &Grid),
    /// Draws what a touch leaves, within one unit of the origin.
    pub(crate) touch: fn(&mut Sketch<'_>, Touch),
}

pub(crate) struct Colours {
    /// What the columns' letters and the rows' numbers lie on, and their own colour.
    pub(crate) margin: Color,
    pub(crate) names: Color,
    pub(crate) cell: Color,
    /// The cell of the last move.
    pub(crate) last: Color,
    /// The cells of a line.
    pub(crate) line: Color,
}

/// A press, or one step of a pointer that brushes past.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Touch {
    /// From 0 when it is made to 1 when nothing is left of it.
    pub(crate) age: f32,
    pub(crate) is_press: bool,
    pub(crate) seed: usize,
}

impl Board {
    pub(crate) fn is_light(&self) -> bool {
        self.colours.cell.relative_luminance() > 0.4
    }

    /// The colour of the frame round the last move.
    pub(crate) fn last_frame(&self) -> Color {
        if self.is_light() { color!(0x1F2A3C) } else { color!(0xFFC83D) }
    }
}

impl Touch {
    /// Grains that fly apart and slow down: where each is, and a random number from 0 to 1.
    fn spray(self, if_pressed: usize) -> impl Iterator<Item = (Spot, f32)> {
        let flown = ease_out(self.age);
        (0..if self.is_press { if_pressed } else { if_pressed / 4 }).map(move |grain| {
            let [turn, reach, own] = noise(self.seed * if_pressed + grain);
            (polar(turn, flown * (0.25 + 0.6 * reach)), own)
        })
    }
}

/// Draws a rock in a cell one unit wide around the origin.
pub(crate) fn draw_rock(cell: &mut Sketch<'_>) {
    let stone = [
        (-0.3, 0.2),
        (-0.23, -0.12),
        (0.0, -0.25),
        (0.24, -0.14),
        (0.31, 0.18),
        (0.16, 0.26),
        (-0.18, 0.27),
    ];
    cell.at((0.0, 0.03), 1.0).dilated(stone, 0.05, color!(0x3F4553));
    cell.at(MIDDLE, 1.0).dilated(stone, 0.04, color!(0x7C8494));
    let highlight = [(-0.2, 0.04), (-0.16, -0.09), (0.0, -0.18), (0.15, -0.11), (0.02, 0.02)];
    cell.dilated(highlight, 0.04, color!(0xB0B6C2));
}
