//! What Ultimate adds to any skin: its nine boards, where to play, and where a move would send.

use crisscross_engine::tictactoe::{Cell, Mark, SmallBoards, Status};
use iced::Color;

use crate::palette::mix;
use crate::skin::Skins;
use crate::skin::board::Grid;
use crate::skin::marks::Inks;
use crate::skin::sketch::{MIDDLE, Sketch, between};

/// The small boards of one position, and how to draw them.
#[derive(Clone, Copy)]
pub(super) struct Painter<'a> {
    pub(super) boards: &'a SmallBoards,
    pub(super) grid: &'a Grid,
    pub(super) skins: Skins,
    pub(super) inks: Inks,
}

impl Painter<'_> {
    /// A sketch in which a small `board` is one unit wide around the origin.
    fn on_board<'a>(&self, sketch: &'a mut Sketch<'_>, board: usize) -> Sketch<'a> {
        let middle = self.grid.square(SmallBoards::cell(board, 4)).center();
        sketch.at((middle.x, middle.y), 3.0 * self.grid.pitch)
    }

    /// The lines between the boards, and a light on the squares that `mover` may mark.
    pub(super) fn draw_ground(&self, sketch: &mut Sketch<'_>, mover: Mark) {
        let skin = &self.skins.board;
        for (from, to) in self.grid.of_small_boards().dividers() {
            sketch.line([from, to], (0.07 * self.grid.pitch).max(1.5), skin.colours.names);
        }
        let light =
            if skin.is_light() { Color::WHITE } else { mix(skin.colours.cell, Color::WHITE, 0.18) };
        for board in self.boards.playable() {
            for place in 0..9 {
                let square = &mut self.grid.cell(sketch, SmallBoards::cell(board, place));
                square.rect(MIDDLE, (0.94, 0.94), skin.roundness, light);
            }
        }
        // Round each of several boards, frames would run together.
        if let Some(board) = self.boards.required() {
            let place = &mut self.on_board(sketch, board);
            place.frame(MIDDLE, (1.0, 1.0), 0.04, place.at_least(0.04, 2.5), self.inks.main(mover));
        }
    }

    /// Fades a `board` that is closed, and draws its winner's mark over it, as far as `progress`.
    pub(super) fn cover(&self, sketch: &mut Sketch<'_>, board: usize, progress: f32) {
        let (ground, place) = (self.skins.board.colours.cell, &mut self.on_board(sketch, board));
        let (tint, winner) = match self.boards.status(board) {
            Status::Playing => return,
            Status::Won(mark) => (mix(ground, self.inks.main(mark), 0.12), Some(mark)),
            Status::Drawn => (mix(ground, self.skins.board.colours.names, 0.25), None),
        };
        let opacity = if winner.is_none() { 0.6 } else { 0.8 };
        place.rect(MIDDLE, (0.96, 0.96), 0.04, tint.scale_alpha(opacity * progress));
        if let Some(mark) = winner {
            self.skins.marks.draw(place, mark, self.inks, progress);
        }
    }

    /// A dashed frame in each board to which a mark on `cell` would send `rival`.
    pub(super) fn draw_destinations(&self, sketch: &mut Sketch<'_>, cell: Cell, rival: Mark) {
        const DASHES: u8 = 5;
        const REACH: f32 = 0.455;
        for board in self.boards.after(cell).playable() {
            for side in 0..4_u8 {
                let edge = &mut self.on_board(sketch, board).turned(f32::from(side) / 4.0);
                let along = |dash: f32| {
                    between((-REACH, -REACH), (REACH, -REACH), dash / f32::from(DASHES))
                };
                for dash in (0..DASHES).map(f32::from) {
                    let ends = [along(dash + 0.2), along(dash + 0.8)];
                    edge.line(ends, edge.at_least(0.028, 2.0), self.inks.main(rival));
                }
            }
        }
    }
}
