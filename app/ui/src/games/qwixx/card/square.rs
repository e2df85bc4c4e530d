//! How one box of a card is drawn, at any size.

use crisscross_engine::qwixx::{Cross, Row, Sheet};
use iced::advanced::text::{self, Renderer as _};
use iced::{Point, Size, alignment};

use super::colours::RowColours;
use crate::component::prelude::*;

/// The side of a box from which its badges have their full size.
const FULL_SIDE: f32 = 44.0;
/// A smaller box has no room for a number beside its cross.
const LEAST_SIDE_FOR_TWO: f32 = 34.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    Open,
    /// It may be crossed with the white sum.
    LitWhite,
    /// It may be crossed with a coloured die.
    LitColour,
    Picked,
    /// The pick could move here.
    Alternative,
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

    /// Whether it shows that it may be crossed.
    pub(crate) const fn is_offered(self) -> bool {
        self.is_lit() || matches!(self, Self::Alternative)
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

    /// A lit box that the coach advises is tinted. A small `radius` makes its lines thinner too.
    pub(crate) fn face(self, radius: f32, is_advised: bool) -> Face {
        let (colours, weight) = (self.colours(), (radius / 8.0).clamp(0.6, 1.0));
        let radius = if Row::of(self.cross).is_bonus() { 1.8 * radius } else { radius };
        let flat = |fill, text| box_face(fill, text, radius);
        let lit = if is_advised { VIOLET_PALE } else { WHITE };
        match self.state {
            State::Open => flat(colours.open, colours.on_open),
            State::LitWhite | State::LitColour => {
                flat(lit, INK).lip(INK, 4.0 * weight).outline(INK, 2.0 * weight)
            }
            State::Alternative => flat(lit, INK).outline(INK, 1.5),
            // Its dashes need straight sides.
            State::Picked => flat(WHITE, colours.dark)
                .outline(INK, 2.5 * weight)
                .skinned(|face, skins| skins.card().square(face, 1.0)),
            State::AtRisk => flat(CLEAR, colours.on_band).outline(colours.open, 2.0 * weight),
            State::Skipped => flat(CLEAR, colours.on_band),
            State::Crossed => flat(colours.crossed, colours.on_crossed),
            State::Fresh => flat(INK, GOLD).outline(Paint::Print(|it| it.fresh), 2.0 * weight),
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
            draw_cross(renderer, look, face.text, mark);
        } else if self.state == State::Skipped {
            draw_icon(renderer, look, Icon::Dash, face.text, mark);
        } else if bounds.height >= LEAST_LEGIBLE {
            let size = (0.85 * bounds.height).min(0.58 * bounds.width);
            write(renderer, look, self.number(), size, face.text, bounds);
        }
    }

    /// Draws what lies on the face of a box. The smaller it is, the more of it the number fills.
    pub(crate) fn draw(self, renderer: &mut Renderer, look: &Look, bounds: Rectangle) {
        let (paint, side) = (self.face(0.0, false).text, side(bounds));
        let size = |share: f32, least: f32| (share * side).max(least.min(1.4 * share * side));
        if self.is_crossed() {
            self.draw_crossed(renderer, look, bounds, paint);
        } else if matches!(self.state, State::AtRisk | State::Skipped) {
            let size = if self.state == State::AtRisk { size(0.4, 13.0) } else { size(0.3, 12.0) };
            write(renderer, look, self.number(), size, paint, bounds);
            let thickness = if side < LEAST_SIDE_FOR_TWO { 1.0 } else { 2.0 };
            let strike = Size::new((0.58 * side).max(1.5 * size), thickness);
            fill(renderer, centred(bounds.center(), strike), thickness / 2.0, look.colour(paint));
        } else {
            let size = if self.state.is_lit() { size(0.56, 16.0) } else { size(0.44, 15.0) };
            write(renderer, look, self.number(), size, paint, bounds);
        }
        self.draw_badges(renderer, look, bounds);
    }

    fn draw_crossed(self, renderer: &mut Renderer, look: &Look, bounds: Rectangle, paint: Paint) {
        let (centre, side) = (bounds.center(), side(bounds));
        if side < LEAST_SIDE_FOR_TWO {
            let mark = around(centre, 0.72 * bounds.width.min(bounds.height));
            return draw_cross(renderer, look, paint, mark);
        }
        if Row::of(self.cross).is_bonus() {
            return draw_cross(renderer, look, paint, around(centre, 0.58 * side));
        }
        // The number keeps clear of a round corner, and a large cross of the number.
        let inward = 0.06 * (look.skins.card().corners[0] - 1.0).max(0.0);
        let corner = bounds.position() + Vector::new(0.22 + inward, 0.2 + inward / 2.0) * side;
        let size = (0.24 * side).max(10.0);
        write(renderer, look, self.number(), size, paint, around(corner, 0.4 * side));
        let mark = 0.58 * side / look.skins.crosses().size.sqrt();
        draw_cross(renderer, look, paint, around(centre + Vector::new(0.07, 0.08) * side, mark));
    }

    fn draw_badges(self, renderer: &mut Renderer, look: &Look, bounds: Rectangle) {
        let (colours, side, scale) = (self.colours(), side(bounds), badge_scale(bounds));
        if self.sheet == Sheet::MixedColours && self.state != State::Skipped {
            let inset = side * if look.skins.card().corners[3] > 1.0 { 0.22 } else { 0.17 };
            let corner = Point::new(bounds.x + inset, bounds.y + bounds.height - inset);
            let paint =
                if self.state.is_offered() { colours.dark } else { self.face(0.0, false).text };
            draw_icon(renderer, look, colours.shape, paint, around(corner, (0.22 * side).max(6.0)));
        }
        // A little die on the edge tells which dice make the number.
        let mut die = |paint| {
            let die = around(Point::new(bounds.center_x(), bounds.y), 14.0 * scale);
            let face = Face::flat(paint, INK, 4.0 * scale).outline(INK, 2.0 * scale);
            face.draw(renderer, look, die, 0.0);
            fill(renderer, around(die.center(), 4.0 * scale), 2.0, look.colour(INK));
        };
        match self.state {
            State::LitWhite => die(WHITE),
            State::LitColour if Row::of(self.cross).is_bonus() => die(GOLD),
            State::LitColour => die(colours.bright),
            State::Picked => {
                draw_dashes(renderer, look, bounds);
                let face = Face::flat(GOLD, INK, 11.0).outline(INK, 1.6 * scale);
                pin(renderer, look, bounds, face, Icon::Pencil, 22.0);
            }
            _ => {}
        }
    }
}

/// The face of a box, whose corners are the skin's.
pub(super) const fn box_face(fill: Paint, text: Paint, radius: f32) -> Face {
    Face::flat(fill, text, radius).skinned(|face, skins| skins.card().square(face, f32::INFINITY))
}

/// What the things in a box are measured by. A flat box lends them a little of its width.
fn side(bounds: Rectangle) -> f32 {
    bounds.width.min(1.15 * bounds.height)
}

fn badge_scale(bounds: Rectangle) -> f32 {
    (side(bounds) / FULL_SIDE).clamp(0.6, 1.0)
}

/// Draws the skin's cross.
pub(crate) fn draw_cross(renderer: &mut Renderer, look: &Look, paint: Paint, bounds: Rectangle) {
    let (crosses, colour) = (look.skins.crosses(), look.colour(paint));
    let place = centred(bounds.center(), bounds.size() * crosses.size);
    draw_art(renderer, look, crosses.art(rgb(colour)), place, Radians(0.0), colour.a);
}

/// Cuts gaps into the outline of a picked box.
fn draw_dashes(renderer: &mut Renderer, look: &Look, bounds: Rectangle) {
    const THICKNESS: f32 = 3.0;
    let (inner, gap) = (bounds.shrink(THICKNESS / 2.0), 4.0 * badge_scale(bounds));
    let parts = |length: f32| -> &[f32] {
        if length < LEAST_SIDE_FOR_TWO { &[0.36, 0.64] } else { &[0.27, 0.5, 0.73] }
    };
    let across = parts(bounds.width).iter().flat_map(|part| {
        let x = inner.x + part * inner.width;
        [inner.y, inner.y + inner.height].map(|y| (Point::new(x, y), Size::new(gap, THICKNESS)))
    });
    let down = parts(bounds.height).iter().flat_map(|part| {
        let y = inner.y + part * inner.height;
        [inner.x, inner.x + inner.width].map(|x| (Point::new(x, y), Size::new(THICKNESS, gap)))
    });
    for (centre, size) in across.chain(down) {
        fill(renderer, centred(centre, size), 0.0, look.colour(WHITE));
    }
}

/// Pins the coach's light bulb to a box.
pub(crate) fn draw_advice(renderer: &mut Renderer, look: &Look, bounds: Rectangle) {
    let face = Face::flat(VIOLET, WHITE, 13.0).outline(WHITE, 2.0 * badge_scale(bounds));
    pin(renderer, look, bounds, face, Icon::Bulb, 26.0);
}

/// Draws a round badge on the top right corner of a box. It is `full` wide on a large one.
fn pin(renderer: &mut Renderer, look: &Look, on: Rectangle, face: Face, symbol: Icon, full: f32) {
    let badge = around(Point::new(on.x + on.width - 3.0, on.y + 3.0), full * badge_scale(on));
    face.draw(renderer, look, badge, 0.0);
    draw_icon(renderer, look, symbol, face.text, badge.shrink(0.19 * badge.width));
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
