//! An upright wooden rack with round holes. A touch knocks off shavings.

use crisscross_engine::tictactoe::Mode;
use iced::{Color, color};

use super::{Board, Colours, Grid, Touch};
use crate::skin::marks::Inks;
use crate::skin::sketch::{MIDDLE, Sketch, curve, noise, polar, swing};
use crate::sound;
use crate::words::tr;

pub(crate) const SKIN: Board = Board {
    name: "Wooden rack",
    sound: sound::board::RACK,
    rule: Mode::Gravity,
    about_rule: || tr!("skin-board-rack-rule"),
    colours: Colours {
        margin: WOOD,
        names: color!(0x40260F),
        cell: color!(0xFBEFD6),
        last: color!(0xFFE49A),
        line: color!(0xFFC83D),
    },
    inks: Inks::ON_LIGHT,
    roundness: 0.5,
    draw,
    touch,
};

const WOOD: Color = color!(0xD9A362);
const DARK: Color = color!(0x94642F);

fn draw(sketch: &mut Sketch<'_>, grid: &Grid) {
    const GRAINS: usize = 12;
    let (centre, (width, height)) = grid.top();
    grid.draw_card(sketch, 0.5 * grid.radius, WOOD, DARK);
    for grain in 0..GRAINS {
        let [phase] = noise(grain);
        let down = centre.1 + height * ((grain as f32 + 0.5) / GRAINS as f32 - 0.5);
        let along = |t: f32| {
            (centre.0 + 0.97 * width * (t - 0.5), down + 0.008 * height * swing(phase + 1.5 * t))
        };
        sketch.line(curve(10, along), 0.11 * grid.edge, color!(0xC88F4D));
    }
    for cell in grid.cells() {
        let hole = &mut grid.cell(sketch, cell);
        hole.disc((0.0, -0.015), 0.505, DARK);
        hole.disc((0.0, 0.012), 0.48, SKIN.colours.cell);
    }
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
        let spot =
            (centre.0 + x * (width / 2.0 - grid.edge), centre.1 + y * (height / 2.0 - grid.edge));
        let screw = &mut sketch.at(spot, 0.42 * grid.edge).turned(0.1 * x + 0.2 * y);
        screw.disc(MIDDLE, 1.0, DARK);
        screw.line([(-0.55, 0.0), (0.55, 0.0)], 0.3, WOOD);
    }
}

fn touch(sketch: &mut Sketch<'_>, touch: Touch) {
    for ((x, y), noise) in touch.spray(7) {
        let spot = (0.8 * x, 0.6 * y + 0.5 * touch.age * touch.age);
        let shaving =
            &mut sketch.at(spot, 0.14).turned(noise + touch.age).faded(2.0 * (1.0 - touch.age));
        shaving.line(curve(12, |t| polar(1.4 * t, 0.3 + 0.7 * t)), 0.36, color!(0x7C5128));
    }
}
