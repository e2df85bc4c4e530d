//! A card's rows: their coloured bands, the shape before them and the lock after them.

use crisscross_engine::Seat;
use crisscross_engine::qwixx::{BoxState, Card, Cross, Crosses, Game, Row, Sheet};
use iced::border::Radius;
use iced::{Fill, Rectangle, Renderer, Vector};

use super::inks::Inks;
use super::square::{Square, State, around, write};
use crate::Look;
use crate::art::Icon;
use crate::look::WHITE;
use crate::widget::{Element, draw_icon, drawing, fill};

/// A row's shape, its eleven boxes and its lock are equally wide.
const CELLS: f32 = 13.0;

/// One player's card, with nothing pencilled in.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Paper {
    card: Card,
    locked: [bool; Row::COLOURED.len()],
    fresh: Crosses,
}

/// A row's share of the height.
pub(super) const fn portion(row: Row) -> u16 {
    if row.is_bonus() { 2 } else { 3 }
}

fn cell(band: Rectangle, index: usize) -> Rectangle {
    let width = band.width / CELLS;
    Rectangle { x: band.x + index as f32 * width, width, ..band }
}

impl Paper {
    pub(crate) fn blank(sheet: Sheet) -> Self {
        Self::of(&Game::new(sheet, 1, Seat::FIRST), Seat::FIRST)
    }

    pub(crate) fn of(game: &Game, seat: Seat) -> Self {
        let locked = Row::COLOURED.map(|row| game.is_locked(row));
        Self { card: *game.card(seat), locked, fresh: Crosses::default() }
    }

    /// Makes the latest crosses stand out.
    pub(super) const fn with_fresh(self, fresh: Crosses) -> Self {
        Self { fresh, ..self }
    }

    fn is_locked(&self, row: Row) -> bool {
        self.locked.get(row.index()) == Some(&true)
    }

    pub(super) fn square(&self, cross: Cross) -> Square {
        let state = match self.card.state(cross) {
            BoxState::Crossed if self.fresh.contains(cross) => State::Fresh,
            BoxState::Crossed => State::Crossed,
            BoxState::Open if !self.is_locked(Row::of(cross)) => State::Open,
            BoxState::Open | BoxState::Skipped => State::Skipped,
        };
        Square { sheet: self.card.sheet(), cross, state }
    }

    /// The whole card, to look at only, filling the room that it is given.
    pub(crate) fn view<'a, Message: 'a>(self) -> Element<'a, Message> {
        drawing(Fill, Fill, move |renderer, look, bounds| {
            const GAP: f32 = 2.0;
            let rows = self.card.sheet().rows();
            let portions: u16 = rows.iter().copied().map(portion).sum();
            let unit = (bounds.height - GAP * (rows.len() - 1) as f32) / f32::from(portions);
            let mut y = bounds.y;
            for &row in rows {
                let band = Rectangle { y, height: unit * f32::from(portion(row)), ..bounds };
                let inset = Vector::new(1.0, (0.09 * band.height).floor().max(1.0));
                self.draw_row(renderer, look, row, band, inset);
                for (index, cross) in (1..).zip(row.boxes()) {
                    let (square, place) = (self.square(cross), cell(band, index));
                    let place = place.shrink([inset.y, inset.x]);
                    square.face(4.0).draw(renderer, look, place, 0.0);
                    square.draw(renderer, look, place);
                }
                y += band.height + GAP;
            }
        })
    }

    /// Draws all of a row but its boxes, which are `inset` from their cells.
    pub(super) fn draw_row(
        &self,
        renderer: &mut Renderer,
        look: &Look,
        row: Row,
        band: Rectangle,
        inset: Vector,
    ) {
        let sheet = self.card.sheet();
        let own = sheet.lock_colour(row);
        let colours: Vec<_> = [own]
            .into_iter()
            .chain(row.boxes().map(|cross| sheet.colour(cross)))
            .chain([own])
            .collect();
        let side = (band.width / CELLS).min(band.height);
        let mut start = 0;
        for run in colours.chunk_by(PartialEq::eq) {
            let (first, end) = (cell(band, start), start + run.len());
            let corner = |is_end: bool| if is_end { 0.24 * side } else { 0.0 };
            let radius =
                Radius::default().left(corner(start == 0)).right(corner(end == colours.len()));
            let strip = Rectangle { width: first.width * run.len() as f32, ..first };
            fill(renderer, strip, radius, look.colour(Inks::of(run[0]).band));
            start = end;
        }

        let inks = Inks::of(own);
        let shape = around(cell(band, 0).center(), (0.52 * side).max(13.0).min(side));
        draw_icon(renderer, look, inks.shape, inks.on_band, shape);
        if !row.is_bonus() {
            let place = cell(band, colours.len() - 1).shrink([inset.y, inset.x]);
            self.draw_lock(renderer, look, row, place);
        }
    }

    fn draw_lock(&self, renderer: &mut Renderer, look: &Look, row: Row, place: Rectangle) {
        let inks = Inks::of(self.card.sheet().lock_colour(row));
        let count = self.card.crosses_in(row).min(Card::CROSSES_TO_LOCK);
        let (is_own, is_locked) = (self.card.has_lock(row), self.is_locked(row));
        let is_ready = count == Card::CROSSES_TO_LOCK && !is_locked;
        let symbol = if is_ready { Icon::Unlock } else { Icon::Lock };
        let side = place.width.min(place.height);
        let is_small = side < 29.0;
        let place = if is_small { place } else { Rectangle { width: place.width - 3.0, ..place } };
        let (ground, paint) = match (is_own, is_locked || is_small) {
            (true, _) => (Some(inks.dark), WHITE),
            (false, true) => (None, inks.on_band),
            (false, false) => (Some(inks.tint), inks.dark),
        };
        if let Some(ground) = ground {
            fill(renderer, place, 0.32 * side, look.colour(ground));
        }
        if is_small {
            return draw_icon(renderer, look, symbol, paint, around(place.center(), 0.76 * side));
        }
        let below = |part: f32| place.center() + Vector::new(0.0, part * side);
        draw_icon(renderer, look, symbol, paint, around(below(-0.15), 0.46 * side));
        let note = around(below(0.27), 0.8 * side);
        if is_own {
            draw_icon(renderer, look, Icon::Cross, paint, around(note.center(), 0.28 * side));
        } else {
            let words = if is_locked {
                "shut".to_owned()
            } else {
                format!("{count}/{}", Card::CROSSES_TO_LOCK)
            };
            write(renderer, look, words, (0.23 * side).max(12.0), paint, note);
        }
    }
}
