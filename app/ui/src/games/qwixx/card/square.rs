//! How one box of a card is drawn, at any size.

use crisscross_engine::qwixx::{Cross, Row, Sheet};
use iced::advanced::text::{self, Renderer as _};
use iced::{Point, Size, alignment};

use super::colours::RowColours;
use crate::component::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    Open,
    /// It may be crossed with the white sum.
    LitWhite,
    /// It may be crossed with a coloured die.
    LitColour,
    Picked,
    /// The pick, or the box under the pointer, would give it up.
    AtRisk,
    Skipped,
    Crossed,
    /// It was crossed with the latest roll.
    Fresh,
}

impl State {
    pub(crate) const fn is_lit(self) -> bool {
        matches!(self, Self::LitWhite | Self::LitColour)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Square {
    pub(crate) sheet: Sheet,
    pub(crate) cross: Cross,
    pub(crate) state: State,
}

impl Square {
    fn colours(self) -> RowColours {
        RowColours::of(self.sheet.colour(self.cross))
    }

    /// A lit box that the coach advises is tinted.
    pub(crate) fn face(self, radius: f32, is_advised: bool) -> Face {
        let colours = self.colours();
        let radius = if Row::of(self.cross).is_bonus() { 1.8 * radius } else { radius };
        let flat = |fill, text| Face::flat(fill, text, radius);
        match self.state {
            State::Open => flat(colours.tint, colours.dark),
            State::LitWhite | State::LitColour => {
                let fill = if is_advised { VIOLET_PALE } else { WHITE };
                flat(fill, INK).lip(INK, 4.0).outline(INK, 2.0)
            }
            State::Picked => flat(WHITE, colours.dark).outline(INK, 2.5),
            State::AtRisk => flat(CLEAR, colours.on_band).outline(colours.tint, 2.0),
            State::Skipped => flat(CLEAR, colours.on_band),
            State::Crossed => flat(colours.dark, WHITE),
            State::Fresh => flat(INK, GOLD),
        }
    }

    fn number(self) -> String {
        self.sheet.number(self.cross).to_string()
    }

    pub(crate) const fn is_crossed(self) -> bool {
        matches!(self.state, State::Picked | State::Crossed | State::Fresh)
    }

    /// Draws the whole box on a small card, where it has room for one thing only.
    pub(crate) fn draw_small(self, renderer: &mut Renderer, look: &Look, bounds: Rectangle) {
        const LEAST_LEGIBLE: f32 = 9.0;
        let face = self.face(4.0, false);
        face.draw(renderer, look, bounds, 0.0);
        let mark = around(bounds.center(), 0.74 * bounds.width.min(bounds.height));
        if self.is_crossed() {
            draw_icon(renderer, look, Icon::Cross, face.text, mark);
        } else if self.state == State::Skipped {
            draw_icon(renderer, look, Icon::Dash, face.text, mark);
        } else if bounds.height >= LEAST_LEGIBLE {
            let size = (0.85 * bounds.height).min(0.58 * bounds.width);
            write(renderer, look, self.number(), size, face.text, bounds);
        }
    }

    /// Draws what lies on the face of a box of the large card.
    pub(crate) fn draw(self, renderer: &mut Renderer, look: &Look, bounds: Rectangle) {
        let (paint, centre, number) = (self.face(0.0, false).text, bounds.center(), self.number());
        let side = bounds.width.min(1.15 * bounds.height);
        if self.is_crossed() {
            let corner = bounds.position() + Vector::new(0.22, 0.2) * side;
            let is_round = Row::of(self.cross).is_bonus();
            let shift = if is_round { Vector::ZERO } else { Vector::new(0.07, 0.08) * side };
            if !is_round {
                write(renderer, look, number, 0.24 * side, paint, around(corner, 0.4 * side));
            }
            draw_icon(renderer, look, Icon::Cross, paint, around(centre + shift, 0.58 * side));
        } else if matches!(self.state, State::AtRisk | State::Skipped) {
            let size = side * if self.state == State::AtRisk { 0.4 } else { 0.3 };
            write(renderer, look, number, size, paint, bounds);
            let strike = centred(centre, Size::new(0.58 * side, 2.0));
            fill(renderer, strike, 1.0, look.colour(paint));
        } else {
            let size = side * if self.state.is_lit() { 0.56 } else { 0.44 };
            write(renderer, look, number, size, paint, bounds);
        }
        self.draw_badges(renderer, look, bounds, side);
    }

    fn draw_badges(self, renderer: &mut Renderer, look: &Look, bounds: Rectangle, side: f32) {
        let colours = self.colours();
        if self.sheet == Sheet::MixedColours && self.state != State::Skipped {
            let corner = Point::new(bounds.x + 0.17 * side, bounds.y + bounds.height - 0.17 * side);
            let paint = if self.state.is_lit() { colours.band } else { self.face(0.0, false).text };
            draw_icon(renderer, look, colours.shape, paint, around(corner, 0.22 * side));
        }
        // A little die on the edge tells which dice make the number.
        let mut die = |paint| {
            let die = around(Point::new(bounds.center_x(), bounds.y), 14.0);
            fill(renderer, die, 4.0, look.colour(paint));
            outline(renderer, die, 4.0, 2.0, look.colour(INK));
            fill(renderer, around(die.center(), 4.0), 2.0, look.colour(INK));
        };
        match self.state {
            State::LitWhite => die(WHITE),
            State::LitColour if Row::of(self.cross).is_bonus() => die(GOLD),
            State::LitColour => die(colours.bright),
            State::Picked => {
                draw_dashes(renderer, look, bounds);
                let badge = around(Point::new(bounds.x + bounds.width - 3.0, bounds.y + 3.0), 20.0);
                fill(renderer, badge, 10.0, look.colour(GOLD));
                outline(renderer, badge, 10.0, 2.0, look.colour(INK));
                draw_icon(renderer, look, Icon::Check, INK, badge.shrink(4.0));
            }
            _ => {}
        }
    }
}

/// Cuts gaps into the outline of a picked box.
fn draw_dashes(renderer: &mut Renderer, look: &Look, bounds: Rectangle) {
    const GAP: f32 = 4.0;
    const THICKNESS: f32 = 3.0;
    let inner = bounds.shrink(THICKNESS / 2.0);
    for part in [0.27, 0.5, 0.73] {
        let (x, y) = (inner.x + part * inner.width, inner.y + part * inner.height);
        let across = [inner.y, inner.y + inner.height].map(|y| (x, y, GAP, THICKNESS));
        let down = [inner.x, inner.x + inner.width].map(|x| (x, y, THICKNESS, GAP));
        for (x, y, width, height) in across.into_iter().chain(down) {
            let gap = centred(Point::new(x, y), Size::new(width, height));
            fill(renderer, gap, 0.0, look.colour(WHITE));
        }
    }
}

/// Pins the coach's light bulb to a box.
pub(crate) fn draw_advice(renderer: &mut Renderer, look: &Look, bounds: Rectangle) {
    let badge = around(Point::new(bounds.x + bounds.width - 3.0, bounds.y + 3.0), 26.0);
    fill(renderer, badge, 13.0, look.colour(VIOLET));
    outline(renderer, badge, 13.0, 2.0, look.colour(WHITE));
    draw_icon(renderer, look, Icon::Bulb, WHITE, badge.shrink(5.0));
}

pub(crate) fn centred(centre: Point, size: Size) -> Rectangle {
    Rectangle::new(centre - Vector::from(size) * 0.5, size)
}

pub(crate) fn around(centre: Point, side: f32) -> Rectangle {
    centred(centre, Size::new(side, side))
}

/// Writes a few letters in the middle of `bounds`.
pub(crate) fn write(
    renderer: &mut Renderer,
    look: &Look,
    words: String,
    size: f32,
    paint: Paint,
    bounds: Rectangle,
) {
    // Whole sizes keep the renderer's store of letters small while the window is resized.
    let line = text::Text {
        bounds: Size::new(8.0 * size, 2.0 * size),
        align_x: text::Alignment::Center,
        align_y: alignment::Vertical::Center,
        ..TextStyle::TITLE.sized(size.round().max(1.0)).line(words)
    };
    renderer.fill_text(line, bounds.center(), look.colour(paint), bounds.expand(2.0));
}
