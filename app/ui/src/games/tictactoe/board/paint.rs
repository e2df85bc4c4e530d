//! Drawing the board in the player's skins.

use std::f32::consts::TAU;

use crisscross_engine::tictactoe::{Board, Cell, Line, Mark, SmallBoards};
use iced::advanced::Renderer as _;
use iced::advanced::text::{self, Renderer as _};
use iced::{Color, Rectangle, Renderer, Size, Vector};

use super::small_boards::Painter;
use super::{Animation, BoardView, Notes, State};
use crate::palette::{RED, VIOLET, VIOLET_PALE, mix};
use crate::skin::Skins;
use crate::skin::board::{Grid, draw_rock};
use crate::skin::marks::Inks;
use crate::skin::sketch::{self, Cached, MIDDLE, Sketch, swing};
use crate::widget::{Focus, Look, TextStyle};

/// How far a mark that is yet to come, or about to go, has faded into its cell.
const FAINT: f32 = 0.65;

/// The parts that stand still, so that the software renderer need not paint them again.
#[derive(Default)]
pub(super) struct Caches {
    ground: Cached<(Grid, Skins)>,
    marks: Cached<(Grid, Skins, Board, Dressing)>,
    previewed: Cached<(Grid, Skins, Board, Cell, bool)>,
    advised: Cached<(Grid, Skins, Cell, Mark, bool)>,
    destinations: Cached<(Grid, Skins, Board, Cell, bool)>,
    win: Cached<(Grid, Skins, Vec<Line>, f32, f32)>,
}

/// What is left out as moving, whether no line is struck, whether colours are swapped, and notes.
type Dressing = (Moving, bool, bool, Option<Notes>);

/// The mark that is arriving, and the one that is being shaken.
type Moving = [Option<Cell>; 2];

impl<Message> BoardView<'_, Message> {
    pub(super) fn paint(
        &self,
        renderer: &mut Renderer,
        look: &Look,
        grid: &Grid,
        state: &State,
        room: Rectangle,
    ) {
        let (skins, board, caches) = (look.skins, &*self.board, &state.caches);
        let last = board.moves().last().copied();
        let is_arriving = self.animation.mark < 1.0 || self.animation.height > 0.0;
        let shaken = self.shake.map(|(cell, _)| cell);
        let moving = [last.filter(|_| is_arriving && last != shaken), shaken];
        let is_struck = self.animation.strike > 0.0 && self.notes.is_none();
        let (is_swapped, inks) = (self.is_swapped, self.inks(skins));
        let small_boards = self.small_boards(grid, skins);
        let (lines, struck_grid) = match board.small_boards() {
            _ if !is_struck => (Vec::new(), *grid),
            Some(boards) => (boards.lines().collect(), grid.of_small_boards()),
            None => (board.lines(), *grid),
        };

        caches.ground.draw(renderer, grid.card, (*grid, skins), |sketch| {
            (skins.board.draw)(sketch, grid);
            let radius = (0.1 * grid.pitch).max(2.0) / grid.pitch;
            grid.star_points().for_each(|cell| {
                grid.cell(sketch, cell).disc(MIDDLE, radius, skins.board.colours.names)
            });
        });
        let key = (
            *grid,
            skins,
            board.clone(),
            (moving, lines.is_empty(), is_swapped, self.notes.clone()),
        );
        caches.marks.draw(renderer, grid.card, key, |sketch| {
            let is_plain = self.notes.is_none();
            small_boards.iter().for_each(|it| it.draw_ground(sketch, board.turn()));
            if is_plain {
                self.highlight_cells(
                    sketch,
                    look,
                    grid,
                    if small_boards.is_some() { &[] } else { &lines },
                );
            }
            let is_drawn =
                |&cell: &Cell| !moving.contains(&Some(cell)) && (is_plain || board.is_rock(cell));
            for cell in grid.cells().filter(is_drawn) {
                self.draw_cell(grid.cell(sketch, cell), skins, cell, 1.0);
            }
            self.notes
                .iter()
                .for_each(|notes| notes.draw_tiles(sketch, look, grid, board, is_swapped));
            if let Some(small_boards) = small_boards {
                let arriving = moving[0].map(|cell| SmallBoards::locate(cell).0);
                for index in (0..9).filter(|&index| arriving != Some(index)) {
                    small_boards.cover(sketch, index, 1.0);
                }
            }
            match &self.notes {
                Some(notes) => notes.draw_pointers(sketch, look, grid, board),
                None => self.frame_last_move(sketch, skins, grid),
            }
        });
        self.notes
            .iter()
            .for_each(|notes| notes.draw_text(renderer, look, grid, board, is_swapped));
        if let Some((cell, mark)) = self.advised {
            let (room, key) =
                (grid.square(cell).expand(grid.pitch), (*grid, skins, cell, mark, is_swapped));
            caches
                .advised
                .draw(renderer, room, key, |it| draw_advice(it, look, grid, cell, mark, inks));
        }
        let advised = self.advised.map(|(cell, _)| cell);
        let is_noted = |cell: &Cell| {
            self.notes.iter().any(|it| it.candidates.contains(cell) || it.line.contains(cell))
        };
        if let Some(cell) =
            self.previewed(state).filter(|cell| advised != Some(*cell) && !is_noted(cell))
        {
            let key = (*grid, skins, board.clone(), cell, is_swapped);
            caches.previewed.draw(renderer, grid.square(cell), key, |sketch| {
                let faint = &mut grid.cell(sketch, cell).washed(skins.board.colours.cell, FAINT);
                skins.marks.draw(faint, board.turn(), inks, 1.0);
            });
        }
        if let Some((small_boards, cell)) = small_boards.zip(self.previewed(state).or(advised)) {
            let key = (*grid, skins, board.clone(), cell, is_swapped);
            caches.destinations.draw(renderer, grid.card, key, |sketch| {
                small_boards.draw_destinations(sketch, cell, board.turn().other());
            });
        }
        if moving != [None; 2] {
            sketch::draw(renderer, grid.card, |it| self.draw_moving(it, skins, grid, moving));
        }
        if !state.trail.is_empty() {
            sketch::draw(renderer, grid.card, |sketch| {
                let reach = (grid.card.width.max(grid.card.height) * 0.14).min(70.0);
                for (place, touch) in state.trail.touches() {
                    let reach = if touch.is_press { reach } else { reach / 2.0 };
                    (skins.board.touch)(&mut sketch.at((place.x, place.y), reach), touch);
                }
            });
        }
        if !lines.is_empty() {
            let Animation { strike, celebration, .. } = self.animation;
            let key = (*grid, skins, lines.clone(), strike, celebration);
            let bounds = room.expand(self.celebration_room.unwrap_or(0.0));
            caches.win.draw(renderer, bounds, key, |sketch| {
                lines
                    .iter()
                    .for_each(|&line| draw_strike(sketch, skins, &struck_grid, line, strike));
                if self.celebration_room.is_some() && celebration > 0.0 {
                    skins.win.celebrate(sketch, grid.card, room, celebration);
                }
            });
        }
        if self.has_names {
            draw_names(renderer, look, grid);
        }
        if state.focus == Focus::Visible {
            let square = grid.square(self.focused(state));
            let (radius, is_light) = (square.width * skins.board.roundness, skins.board.is_light());
            // Within one layer, the ring would lie under the board.
            renderer.with_layer(grid.card, |renderer| {
                state.focus.draw_ring(renderer, look, square, radius, -1.0, is_light);
            });
        }
    }

    fn inks(&self, skins: Skins) -> Inks {
        skins.board.inks.swapped_if(self.is_swapped)
    }

    fn small_boards<'a>(&'a self, grid: &'a Grid, skins: Skins) -> Option<Painter<'a>> {
        Some(Painter { boards: self.board.small_boards()?, grid, skins, inks: self.inks(skins) })
    }

    fn highlight_cells(&self, sketch: &mut Sketch<'_>, look: &Look, grid: &Grid, lines: &[Line]) {
        let (colours, roundness) = (&look.skins.board.colours, look.skins.board.roundness);
        let last = self.board.moves().last().copied();
        let lit = (last.map(|cell| (cell, colours.last)).into_iter())
            .chain(lines.iter().flat_map(|line| line.cells()).map(|cell| (cell, colours.line)))
            .chain(self.shake.map(|(cell, _)| (cell, mix(colours.cell, look.colour(RED), 0.25))));
        // A star point would show through a mark.
        let covered = grid.star_points().filter(|&cell| self.board.get(cell).is_some());
        covered.for_each(|cell| grid.cell(sketch, cell).disc(MIDDLE, 0.2, colours.cell));
        for (cell, colour) in lit {
            grid.cell(sketch, cell).rect(MIDDLE, (0.98, 0.98), roundness, colour);
        }
    }

    fn frame_last_move(&self, sketch: &mut Sketch<'_>, skins: Skins, grid: &Grid) {
        if let Some(&last) = self.board.moves().last() {
            let width = (2.5 / grid.pitch).clamp(0.018, 0.14);
            let (size, colour) = ((1.0 - width, 1.0 - width), skins.board.last_frame());
            grid.cell(sketch, last).frame(MIDDLE, size, skins.board.roundness, width, colour);
        }
    }

    fn draw_cell(&self, mut place: Sketch<'_>, skins: Skins, cell: Cell, progress: f32) {
        match self.board.get(cell) {
            Some(mark) => {
                let fade = if self.board.fading() == Some(cell) { FAINT } else { 0.0 };
                let place = &mut place.washed(skins.board.colours.cell, fade);
                skins.marks.draw(place, mark, self.inks(skins), progress);
            }
            None if self.board.is_rock(cell) => draw_rock(&mut place),
            None => {}
        }
    }

    fn draw_moving(&self, sketch: &mut Sketch<'_>, skins: Skins, grid: &Grid, moving: Moving) {
        if let [Some(cell), _] = moving {
            let height = self.animation.height * (f32::from(cell.y) + 1.0) * grid.pitch;
            let raised = &mut sketch.at((0.0, -height), 1.0);
            self.draw_cell(grid.cell(raised, cell), skins, cell, self.animation.mark);
            if let Some(small_boards) = self.small_boards(grid, skins) {
                small_boards.cover(sketch, SmallBoards::locate(cell).0, self.animation.mark);
            }
        }
        if let Some((cell, time)) = self.shake {
            let aside =
                &mut sketch.at((0.07 * grid.pitch * swing(3.0 * time) * (1.0 - time), 0.0), 1.0);
            self.draw_cell(grid.cell(aside, cell), skins, cell, 1.0);
        }
    }
}

/// A pale mark in a violet frame, with a twinkle for eyes that mix colours up.
fn draw_advice(
    sketch: &mut Sketch<'_>,
    look: &Look,
    grid: &Grid,
    cell: Cell,
    mark: Mark,
    inks: Inks,
) {
    let (skins, violet) = (look.skins, look.colour(VIOLET));
    let (ground, roundness) =
        (mix(skins.board.colours.cell, look.colour(VIOLET_PALE), 0.7), skins.board.roundness);
    let place = &mut grid.cell(sketch, cell);
    let (width, twinkle) = (place.at_least(0.05, 2.5), place.at_least(0.17, 7.0));
    place.rect(MIDDLE, (0.98, 0.98), roundness, ground);
    skins.marks.draw(&mut place.at(MIDDLE, 1.0).washed(ground, 0.5), mark, inks, 1.0);
    place.frame(MIDDLE, (1.0 - width, 1.0 - width), roundness, width, violet);
    place.disc((0.42, -0.42), 0.8 * twinkle, violet);
    place.twinkle((0.42, -0.42), 0.65 * twinkle, Color::WHITE);
}

fn draw_strike(sketch: &mut Sketch<'_>, skins: Skins, grid: &Grid, line: Line, progress: f32) {
    /// How far, in cells, a strike goes past the middle of its end cells.
    const OVERSHOOT: f32 = 0.34;
    let from = grid.square(line.from).center();
    let Vector { x, y } = (grid.square(line.to).center() - from) * (1.0 / grid.pitch);
    let along = &mut sketch.at((from.x, from.y), grid.pitch).turned(y.atan2(x) / TAU);
    let length = (x.hypot(y) + 2.0 * OVERSHOOT) * progress;
    (skins.win.strike)(&mut along.at((-OVERSHOOT, 0.0), 1.0), length);
}

fn draw_names(renderer: &mut Renderer, look: &Look, grid: &Grid) {
    for (name, centre) in grid.names() {
        let line = text::Text {
            align_x: text::Alignment::Center,
            align_y: iced::Center.into(),
            bounds: Size::new(30.0, 30.0),
            ..TextStyle::BADGE.sized((grid.pitch * 0.62).min(15.0)).line(name)
        };
        renderer.fill_text(line, centre, look.skins.board.colours.names, grid.card);
    }
}
