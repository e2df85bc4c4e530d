//! Still water within a grassy bank. A touch sends out ripples.

use crisscross_engine::tictactoe::Mode;
use iced::{Color, color};

use super::{Board, Colours, Grid, Touch};
use crate::skin::marks::Inks;
use crate::skin::sketch::{MIDDLE, Sketch, curve, polar};
use crate::sound;
use crate::words::tr;

pub(crate) const SKIN: Board = Board {
    name: "Pond",
    sound: sound::board::POND,
    rule: Mode::Rocks,
    about_rule: || tr!("skin-board-pond-rule"),
    colours: Colours {
        margin: WATER,
        names: color!(0xD9F4F2),
        cell: color!(0x134A5C),
        last: color!(0x1B5F70),
        line: color!(0x24663F),
    },
    inks: Inks::ON_DARK,
    roundness: 0.36,
    draw,
    touch,
};

const WATER: Color = color!(0x1C6A7C);

fn draw(sketch: &mut Sketch<'_>, grid: &Grid) {
    let (centre, (width, height)) = grid.top();
    let bank = 0.45 * grid.edge;
    grid.draw_card(sketch, 1.4 * grid.radius, color!(0x5FAE62), color!(0x2F7040));
    sketch.rect(centre, (width - 2.0 * bank, height - 2.0 * bank), 1.4 * grid.radius - bank, WATER);
    for cell in grid.cells() {
        grid.cell(sketch, cell).rect(MIDDLE, (1.0, 1.0), SKIN.roundness, SKIN.colours.cell);
    }
    for (x, y, turn) in [(-1.0, -1.0, 0.1), (1.0, -1.0, 0.45), (1.0, 1.0, 0.7)] {
        let spot =
            (centre.0 + x * (width / 2.0 - grid.edge), centre.1 + y * (height / 2.0 - grid.edge));
        let pad = &mut sketch.at(spot, grid.edge);
        let leaf = || curve(14, |t| polar(turn + 0.88 * t, 1.0)).chain([MIDDLE]);
        pad.at((0.0, 0.14), 1.0).shape(leaf(), color!(0x2F7040));
        pad.shape(leaf(), color!(0x8BD17C));
        if x > y {
            for petal in curve(4, |t| polar(0.8 * t, 0.36)) {
                pad.disc(petal, 0.27, color!(0xFFD0E0));
            }
            pad.disc(MIDDLE, 0.2, color!(0xFFC83D));
        }
    }
}

fn touch(sketch: &mut Sketch<'_>, touch: Touch) {
    for ripple in 0..if touch.is_press { 3 } else { 1_u8 } {
        let spread = touch.age * 1.4 - 0.2 * f32::from(ripple);
        if (0.01..1.0).contains(&spread) {
            let foam = color!(0xD9F4F2).scale_alpha(0.8 * (1.0 - spread));
            sketch.ring(MIDDLE, spread.sqrt(), 0.04, foam);
        }
    }
}
