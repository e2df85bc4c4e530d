//! The board of the analysis: numbered tiles, a line still to be played, and the best moves.

use crisscross_engine::tictactoe::{Board, Cell, Line, Mark, SmallBoards, Status};
use iced::advanced::text::{self, Renderer as _};
use iced::{Color, Point, Renderer, Size};

use crate::component::prelude::Seat;
use crate::games::tictactoe::marks;
use crate::palette::{GOLD, INK, Paint, VIOLET, VIOLET_PALE, mix};
use crate::skin::board::Grid;
use crate::skin::sketch::{MIDDLE, Sketch};
use crate::widget::{Look, TextStyle};

/// On smaller squares a tile has no room for its number.
const LEAST_NUMBERED: f32 = 24.0;
/// Where a badge sits on its square.
const CORNER: f32 = 0.4;

/// What is drawn on a board besides its position.
#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct Notes {
    /// The marks of a position that is being set up, which need be no game's.
    pub(crate) placed: Vec<(Cell, Mark)>,
    /// So many of the first moves only set the position up, and get no number.
    pub(crate) unnumbered: usize,
    /// Moves that would follow.
    pub(crate) line: Vec<Cell>,
    /// The best moves, which are lettered in this order.
    pub(crate) candidates: Vec<Cell>,
    /// Whether the last move was a mistake.
    pub(crate) is_mistake: bool,
}

struct Tile {
    cell: Cell,
    mark: Mark,
    number: Option<usize>,
    is_faint: bool,
}

pub(crate) fn letter(rank: usize) -> String {
    ('A'..='Z').nth(rank).map(String::from).unwrap_or_default()
}

impl Notes {
    /// The tiles on `board`, and the board at the end of the line.
    fn tiles(&self, board: &Board) -> (Vec<Tile>, Board) {
        let placed = self.placed.iter().map(|&(cell, mark)| Tile {
            cell,
            mark,
            number: None,
            is_faint: false,
        });
        let mut tiles: Vec<Tile> = placed.collect();
        // Where marks vanish, only the last move on a square is still there.
        for (index, &cell) in
            board.moves().iter().enumerate().rev().take(board.rules().size().cells().count())
        {
            if let Some(mark) =
                board.get(cell).filter(|_| tiles.iter().all(|tile| tile.cell != cell))
            {
                let is_covered = board.small_boards().is_some_and(|boards| {
                    boards.status(SmallBoards::locate(cell).0) != Status::Playing
                });
                let number = (index >= self.unnumbered && !is_covered).then_some(index + 1);
                tiles.push(Tile { cell, mark, number, is_faint: board.fading() == Some(cell) });
            }
        }
        let mut end = board.clone();
        for &cell in &self.line {
            let mark = end.turn();
            if end.play(cell).is_ok() && tiles.iter().all(|tile| tile.cell != cell) {
                tiles.push(Tile { cell, mark, number: Some(end.moves().len()), is_faint: true });
            }
        }
        (tiles, end)
    }

    pub(super) fn draw_tiles(
        &self,
        sketch: &mut Sketch<'_>,
        look: &Look,
        grid: &Grid,
        board: &Board,
        is_swapped: bool,
    ) {
        let (tiles, end) = self.tiles(board);
        for line in end.lines().into_iter().filter(|_| !board.rules().is_ultimate()) {
            draw_line(sketch, look, grid, line);
            line.cells().for_each(|cell| {
                grid.cell(sketch, cell).rect(MIDDLE, (1.04, 1.04), 0.24, look.colour(GOLD))
            });
        }
        for tile in &tiles {
            draw_tile(
                &mut grid.cell(sketch, tile.cell),
                tile,
                look.colour(paint(tile.mark, is_swapped)),
                has_numbers(grid),
            );
        }
    }

    /// What lies over the tiles, and over the finished boards of Ultimate.
    pub(super) fn draw_pointers(
        &self,
        sketch: &mut Sketch<'_>,
        look: &Look,
        grid: &Grid,
        board: &Board,
    ) {
        for line in board.lines().into_iter().filter(|_| board.rules().is_ultimate()) {
            draw_line(sketch, look, grid, line);
        }
        if let Some(&last) = board.moves().get(self.unnumbered..).and_then(<[_]>::last) {
            let place = &mut grid.cell(sketch, last);
            place.frame(
                MIDDLE,
                (0.96, 0.96),
                0.2,
                place.at_least(0.04, 2.5),
                look.skins.board.last_frame(),
            );
            if self.is_mistake {
                place.disc((-CORNER, CORNER), badge_radius(grid) / grid.pitch, look.colour(INK));
            }
        }
        for &cell in &self.candidates {
            let (place, is_tile) = (&mut grid.cell(sketch, cell), self.line.contains(&cell));
            if !is_tile {
                place.rect(MIDDLE, (0.9, 0.9), 0.2, look.colour(VIOLET_PALE));
            }
            place.frame(MIDDLE, (0.9, 0.9), 0.2, place.at_least(0.035, 2.5), look.colour(VIOLET));
            if is_tile {
                place.disc((CORNER, -CORNER), badge_radius(grid) / grid.pitch, look.colour(VIOLET));
            }
        }
    }

    pub(super) fn draw_text(
        &self,
        renderer: &mut Renderer,
        look: &Look,
        grid: &Grid,
        board: &Board,
        is_swapped: bool,
    ) {
        let mut write = |words: String, cell, (across, down): (f32, f32), size: f32, colour| {
            let square = grid.square(cell);
            let centre = Point::new(
                square.center_x() + across * square.width,
                square.center_y() + down * square.width,
            );
            let line = text::Text {
                align_x: text::Alignment::Center,
                align_y: iced::Center.into(),
                bounds: Size::new(4.0 * size, 2.0 * size),
                ..TextStyle::BADGE.sized(size.max(1.0)).line(words)
            };
            renderer.fill_text(line, centre, colour, grid.card);
        };
        for Tile { cell, mark, number, is_faint } in self.tiles(board).0 {
            let Some(number) = number.filter(|&number| has_numbers(grid) && number < 1000) else {
                continue;
            };
            let colour = if is_faint { look.colour(paint(mark, is_swapped)) } else { Color::WHITE };
            let size = (0.33 * grid.pitch).min(12.0 + 0.07 * grid.pitch);
            let across = (0.3 * size * number.to_string().len() as f32 + 0.05 * grid.pitch)
                / grid.pitch
                - 0.42;
            write(
                number.to_string(),
                cell,
                (across, 0.62 * size / grid.pitch - 0.42),
                size,
                colour,
            );
        }
        let badge = 1.4 * badge_radius(grid);
        for (rank, &cell) in self.candidates.iter().enumerate() {
            match self.line.contains(&cell) {
                true => write(letter(rank), cell, (CORNER, -CORNER), badge, Color::WHITE),
                false => write(
                    letter(rank),
                    cell,
                    MIDDLE,
                    (0.5 * grid.pitch).min(44.0),
                    look.colour(VIOLET),
                ),
            }
        }
        if let Some(&last) = board.moves().last().filter(|_| self.is_mistake) {
            write("?".to_owned(), last, (-CORNER, CORNER), badge, Color::WHITE);
        }
    }
}

const fn paint(mark: Mark, is_swapped: bool) -> Paint {
    marks::paint(if matches!(mark, Mark::X) != is_swapped { Seat::FIRST } else { Seat::SECOND })
}

fn draw_line(sketch: &mut Sketch<'_>, look: &Look, grid: &Grid, line: Line) {
    let centre = |cell| (grid.square(cell).center_x(), grid.square(cell).center_y());
    sketch.line([centre(line.from), centre(line.to)], 0.3 * grid.pitch, look.colour(GOLD));
}

fn has_numbers(grid: &Grid) -> bool {
    grid.pitch >= LEAST_NUMBERED
}

fn badge_radius(grid: &Grid) -> f32 {
    (0.22 * grid.pitch).min(15.0)
}

fn draw_tile(place: &mut Sketch<'_>, tile: &Tile, colour: Color, has_numbers: bool) {
    let (ground, ink) = match tile.is_faint {
        true => (mix(Color::WHITE, colour, 0.06), mix(Color::WHITE, colour, 0.6)),
        false => (colour, Color::WHITE),
    };
    place.rect(MIDDLE, (0.92, 0.92), 0.2, ground);
    if tile.is_faint {
        place.frame(MIDDLE, (0.88, 0.88), 0.18, place.at_least(0.015, 1.0), ink);
    }
    // On a small tile the letter makes way for the number.
    let shift = if has_numbers && tile.number.is_some() {
        place.at_least(0.09, 5.0).min(0.14)
    } else {
        0.0
    };
    let letter = &mut place.at((shift, shift), 1.0 - 2.4 * shift);
    match tile.mark {
        Mark::X => [1.0, -1.0]
            .into_iter()
            .for_each(|side| letter.line([(-0.19 * side, -0.19), (0.19 * side, 0.19)], 0.13, ink)),
        Mark::O => letter.ring(MIDDLE, 0.21, 0.13, ink),
    }
}
