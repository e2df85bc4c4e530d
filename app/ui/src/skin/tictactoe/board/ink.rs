//! Black lines on white. A touch leaves a blot that soon fades.

use crisscross_engine::tictactoe::Mode;
use iced::{Color, color};

use super::{Board, Colours, Grid, Touch};
use crate::skin::marks::Inks;
use crate::skin::sketch::{MIDDLE, Sketch};
use crate::sound;
use crate::words::tr;

pub(crate) const SKIN: Board = Board {
    name: "Ink",
    sound: sound::board::PAPER,
    rule: Mode::Classic,
    about_rule: || tr!("skin-board-ink-rule"),
    colours: Colours {
        margin: Color::WHITE,
        names: Color::BLACK,
        cell: Color::WHITE,
        last: color!(0xFFF3A0),
        line: color!(0xFFE14D),
    },
    inks: Inks::DEEP,
    roundness: 0.04,
    draw,
    touch,
};

fn draw(sketch: &mut Sketch<'_>, grid: &Grid) {
    grid.draw_card(sketch, grid.radius / 2.0, Color::WHITE, color!(0x8A8A8A));
    let ((centre, size), width) = (grid.field(), (0.04 * grid.pitch).max(1.5));
    grid.dividers().for_each(|(from, to)| sketch.line([from, to], width, Color::BLACK));
    sketch.frame(centre, size, 2.0, width, Color::BLACK);
}

fn touch(sketch: &mut Sketch<'_>, touch: Touch) {
    let radius = if touch.is_press { 0.25 } else { 0.07 };
    sketch.disc(MIDDLE, radius, Color::BLACK.scale_alpha(0.4 * (1.0 - touch.age)));
}
