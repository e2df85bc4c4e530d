//! Drawing a card: its rows' coloured bands, the shape before them and the lock after them. Each
//! box, and the cross in it, is drawn by [`square`].

pub(super) mod colours;
pub(super) mod square;

use crisscross_engine::qwixx::{BoxState, Card, Choice, Colour, Cross, Crosses, Game, Row, Sheet};
use iced::advanced::Renderer as _;
use iced::border::Radius;

use crate::component::prelude::*;
use crate::skin::card::Strip;
use colours::RowColours;
use square::{Square, State, around, box_face, draw_advice, draw_cross, write};

/// The paper that a card lies on. [`INK`] and [`MUTED`] can be read on it in every skin.
pub(crate) const PAPER: Face = Face::flat(Paint::Print(|print| print.paper), INK, 20.0)
    .lip(Paint::Print(|print| print.lip), 6.0)
    .skinned(|face, skins| skins.card().paper(face));

/// A smaller lock has no room to count the crosses that it needs.
const LEAST_LOCK_FOR_WORDS: f32 = 28.0;
/// A row's shape, its eleven boxes and its lock are equally wide.
const CELLS: f32 = 13.0;
const LOCK: usize = 12;

/// One player's card, with nothing pencilled in.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CardPicture {
    card: Card,
    locked: [bool; Row::COLOURED.len()],
    fresh: Crosses,
}

/// A row, and the place of its strip of colour.
pub(super) type Band = (Row, Rectangle);

/// A row's share of the height.
pub(super) const fn portion(row: Row) -> u16 {
    if row.is_bonus() { 2 } else { 3 }
}

/// The boxes of a choice, in the order in which they are crossed.
pub(super) fn crosses(choice: Choice) -> impl Iterator<Item = Cross> {
    [choice.white, choice.colour].into_iter().flatten()
}

/// The open boxes of `card` that `choice` would pass over.
pub(super) fn given_up_by(card: &Card, choice: Choice) -> Crosses {
    let passed = crosses(choice).flat_map(|cross| card.given_up_by(cross).iter());
    passed.filter(|&cross| Some(cross) != choice.white).collect()
}

fn cell(band: Rectangle, index: usize) -> Rectangle {
    let width = band.width / CELLS;
    Rectangle { x: band.x + index as f32 * width, width, ..band }
}

/// Draws a band whose equally wide cells have these `colours`. `seed` varies its pattern.
pub(super) fn draw_strips(
    renderer: &mut Renderer,
    look: &Look,
    band: Rectangle,
    colours: &[Option<Colour>],
    seed: usize,
) {
    let (skin, cell) = (look.skins.card(), band.width / colours.len() as f32);
    let round = 0.24 * skin.roundness * cell.min(band.height);
    let mut start = 0;
    for run in colours.chunk_by(PartialEq::eq) {
        let end = start + run.len();
        let corner = |is_end: bool| if is_end { round } else { 0.0 };
        let (x, width) = (band.x + start as f32 * cell, run.len() as f32 * cell);
        (skin.band)(&mut Strip {
            bounds: Rectangle { x, width, ..band },
            radius: Radius::default().left(corner(start == 0)).right(corner(end == colours.len())),
            cell,
            shades: *skin.print.row(RowColours::of(run[0]).die),
            seed: seed * colours.len() + start,
            fill: &mut |bounds, radius, colour| fill(renderer, bounds, radius, colour),
        });
        start = end;
    }
}

impl CardPicture {
    /// A blank card of `sheet`, for choosing by.
    pub(crate) fn preview<'a, Message: 'a>(sheet: Sheet, fit: Fit) -> Element<'a, Message> {
        let blank = Self::alone(Card::new(sheet));
        center(container(blank.view()).max_height(fit.pick(200, 150))).into()
    }

    pub(crate) fn of(game: &Game, seat: Seat) -> Self {
        let locked = Row::COLOURED.map(|row| game.is_locked(row));
        Self { card: *game.card(seat), locked, fresh: Crosses::default() }
    }

    /// A card that is in no game.
    pub(super) fn alone(card: Card) -> Self {
        let locked = Row::COLOURED.map(|row| card.has_lock(row));
        Self { card, locked, fresh: Crosses::default() }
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
            self.bands(bounds, 2.0).for_each(|band| self.draw_small_row(renderer, look, band));
        })
    }

    /// The same at full size, with the crosses just `played`, the boxes that they `skipped`, and
    /// the crosses that were `advised`.
    pub(crate) fn large<'a, Message: 'a>(
        self,
        played: Choice,
        skipped: Crosses,
        advised: Choice,
    ) -> Element<'a, Message> {
        let card = self.with_fresh(crosses(played).collect());
        drawing(Fill, Fill, move |renderer, look, bounds| {
            for band in card.bands(bounds, (bounds.height / 40.0).clamp(2.0, 5.0)) {
                card.draw_large_row(renderer, look, band, skipped, advised);
            }
        })
    }

    /// Each row with its place, when they share `bounds`.
    fn bands(&self, bounds: Rectangle, gap: f32) -> impl Iterator<Item = Band> {
        let rows = self.card.sheet().rows();
        let portions: u16 = rows.iter().copied().map(portion).sum();
        let unit = (bounds.height - gap * (rows.len() - 1) as f32) / f32::from(portions);
        rows.iter().scan(bounds.y, move |y, &row| {
            let band = Rectangle { y: *y, height: unit * f32::from(portion(row)), ..bounds };
            *y += band.height + gap;
            Some((row, band))
        })
    }

    fn draw_large_row(
        &self,
        renderer: &mut Renderer,
        look: &Look,
        (row, band): Band,
        skipped: Crosses,
        advised: Choice,
    ) {
        let inset = Vector::new((band.width / 300.0).clamp(1.0, 2.0), (0.14 * band.height).floor());
        self.draw_band(renderer, look, (row, band));
        for (index, cross) in (1..).zip(row.boxes()) {
            let mut square = self.square(cross);
            let place = cell(band, index).shrink([inset.y, inset.x]);
            let is_advised = crosses(advised).any(|own| own == cross);
            if is_advised && square.state != State::Fresh {
                square.state =
                    if advised.white == Some(cross) { State::LitWhite } else { State::LitColour };
            } else if skipped.contains(cross) {
                square.state = State::AtRisk;
            }
            let face = square.face((0.25 * place.width.min(place.height)).min(8.0), is_advised);
            face.draw(renderer, look, place, 0.0);
            let top = Rectangle { height: place.height - face.lip_height, ..place };
            square.draw(renderer, look, top);
            if is_advised {
                // A layer of its own keeps it above the next box.
                renderer
                    .with_layer(place.expand(16.0), |renderer| draw_advice(renderer, look, place));
            }
        }
        if !row.is_bonus() {
            self.draw_lock(renderer, look, (row, band), inset);
        }
    }

    fn draw_small_row(&self, renderer: &mut Renderer, look: &Look, (row, band): Band) {
        self.draw_band(renderer, look, (row, band));
        let place = |index| cell(band, index).shrink([(0.09 * band.height).floor().max(1.0), 1.0]);
        for (index, cross) in (1..).zip(row.boxes()) {
            self.square(cross).draw_small(renderer, look, place(index));
        }
        if !row.is_bonus() {
            let (colours, place) = (self.colours(row), place(LOCK));
            let is_own = self.card.has_lock(row);
            if is_own {
                box_face(colours.crossed, colours.on_crossed, 4.0).draw(renderer, look, place, 0.0);
            }
            let paint = if is_own { colours.on_crossed } else { colours.on_band };
            let side = 0.76 * place.width.min(place.height);
            draw_icon(renderer, look, self.padlock(row), paint, around(place.center(), side));
        }
    }

    fn colours(&self, row: Row) -> RowColours {
        RowColours::of(self.card.sheet().lock_colour(row))
    }

    /// It hangs open once the row has enough crosses to be locked.
    fn padlock(&self, row: Row) -> Icon {
        let is_ready = self.card.crosses_in(row) >= Card::CROSSES_TO_LOCK && !self.is_locked(row);
        if is_ready { Icon::Unlock } else { Icon::Lock }
    }

    /// Draws the strip of colour that a row's boxes lie on, and its shape.
    pub(super) fn draw_band(&self, renderer: &mut Renderer, look: &Look, (row, band): Band) {
        let sheet = self.card.sheet();
        let own = sheet.lock_colour(row);
        let boxes = row.boxes().map(|cross| sheet.colour(cross));
        let colours: Vec<_> = [own].into_iter().chain(boxes).chain([own]).collect();
        draw_strips(renderer, look, band, &colours, row.index());

        let (colours, side) = (RowColours::of(own), (band.width / CELLS).min(band.height));
        let shape = around(cell(band, 0).center(), (0.52 * side).max(13.0).min(side));
        draw_icon(renderer, look, colours.shape, colours.on_band, shape);
    }

    /// Draws the lock of a row of the large card, `inset` from its cell.
    pub(super) fn draw_lock(
        &self,
        renderer: &mut Renderer,
        look: &Look,
        (row, band): Band,
        inset: Vector,
    ) {
        let place = cell(band, LOCK).shrink([inset.y, inset.x]);
        let place = Rectangle { width: place.width - 3.0, ..place };
        let (colours, symbol, side) =
            (self.colours(row), self.padlock(row), place.width.min(place.height));
        let count = self.card.crosses_in(row).min(Card::CROSSES_TO_LOCK);
        let (is_own, is_locked) = (self.card.has_lock(row), self.is_locked(row));
        let (ground, paint) = match (is_own, is_locked) {
            (true, _) => (colours.crossed, colours.on_crossed),
            (false, true) => (colours.band, colours.on_band),
            (false, false) => (colours.open, colours.on_open),
        };
        box_face(ground, paint, 0.32 * side).draw(renderer, look, place, 0.0);
        if side < LEAST_LOCK_FOR_WORDS {
            return draw_icon(renderer, look, symbol, paint, around(place.center(), 0.7 * side));
        }
        let below = |part: f32| place.center() + Vector::new(0.0, part * side);
        draw_icon(renderer, look, symbol, paint, around(below(-0.15), 0.46 * side));
        let note = around(below(0.27), 0.8 * side);
        if is_own {
            draw_cross(renderer, look, paint, around(note.center(), 0.28 * side));
        } else {
            let progress = format!("{count}/{}", Card::CROSSES_TO_LOCK);
            let words = if is_locked { tr!("qwixx-row-shut") } else { progress };
            write(renderer, look, words, (0.34 * side).min(12.0).max(0.23 * side), paint, note);
        }
    }
}
