//! A cream card. A touch leaves pencil strokes that soon fade.

use crisscross_engine::tictactoe::Mode;
use iced::color;

use super::{Board, Colours, Grid, Touch};
use crate::skin::marks::Inks;
use crate::skin::sketch::{MIDDLE, Sketch, curve, noise, polar};
use crate::sound;
use crate::words::tr;

pub(crate) const SKIN: Board = Board {
    name: "Paper",
    sound: sound::board::PAPER,
    rule: Mode::Exact,
    about_rule: || tr!("skin-board-paper-rule"),
    colours: Colours {
        margin: color!(0xFFF9EC),
        names: color!(0x596070),
        cell: color!(0xF1E7D0),
        last: color!(0xFFEDB5),
        line: color!(0xFFC83D),
    },
    inks: Inks::ON_LIGHT,
    roundness: 0.14,
    draw,
    touch,
};

fn draw(sketch: &mut Sketch<'_>, grid: &Grid) {
    grid.draw_card(sketch, grid.radius, SKIN.colours.margin, color!(0xC9B78F));
    if grid.is_large() {
        let (centre, size) = grid.field();
        sketch.rect(centre, size, 4.0, SKIN.colours.cell);
        grid.dividers().for_each(|(from, to)| sketch.line([from, to], 1.0, color!(0xC9B78F)));
        return sketch.frame(centre, size, 4.0, 1.5, color!(0xA8956A));
    }
    for cell in grid.cells() {
        grid.cell(sketch, cell).rect(MIDDLE, (1.0, 1.0), SKIN.roundness, SKIN.colours.cell);
    }
}

fn touch(sketch: &mut Sketch<'_>, touch: Touch) {
    let pencil = color!(0x8A7B5C).scale_alpha(0.8 * (1.0 - touch.age));
    if touch.is_press {
        let drawn = (3.0 * touch.age).min(1.0);
        let [turn] = noise(touch.seed);
        sketch.line(curve(40, |t| polar(turn + 2.5 * t * drawn, 0.5 * t * drawn)), 0.035, pencil);
    } else {
        sketch.disc(MIDDLE, 0.07, pencil);
    }
}
