//! Furrows in the sand, with the tide at the top. A touch leaves a dent and kicks up grains.

use crisscross_engine::tictactoe::Mode;
use iced::{Color, color};

use super::{Board, Colours, Grid, Touch};
use crate::skin::marks::Inks;
use crate::skin::sketch::{MIDDLE, Sketch, between, curve, noise, polar, swing};
use crate::sound;
use crate::words::tr;

pub(crate) const SKIN: Board = Board {
    name: "Beach",
    sound: sound::board::BEACH,
    rule: Mode::Vanishing,
    about_rule: || tr!("skin-board-beach-rule"),
    colours: Colours {
        margin: SAND,
        names: color!(0x6B4A1E),
        cell: SAND,
        last: color!(0xFFF0CB),
        line: color!(0xBDEBEA),
    },
    inks: Inks::ON_LIGHT,
    roundness: 0.3,
    draw,
    touch,
};

const SAND: Color = color!(0xF6DFA8);
const WET: Color = color!(0xD3AE68);

fn draw(sketch: &mut Sketch<'_>, grid: &Grid) {
    let (centre, (width, height)) = grid.top();
    let (left, top, radius) = (centre.0 - width / 2.0, centre.1 - height / 2.0, 0.5 * grid.radius);
    grid.draw_card(sketch, radius, SAND, color!(0xC29A54));
    for grain in 0..50 {
        let [x, y, size] = noise(grain);
        let spot = (left + width * (0.03 + 0.94 * x), top + height * (0.03 + 0.94 * y));
        sketch.disc(spot, grid.edge * (0.05 + 0.07 * size), color!(0xE2C382));
    }
    let pen = (0.04 * grid.pitch).max(1.0);
    for (from, to) in grid.dividers() {
        let furrow = [between(from, to, 0.03), between(from, to, 0.97)];
        sketch.at((0.4 * pen, 0.4 * pen), 1.0).line(furrow, pen, color!(0xFFF3D2));
        sketch.line(furrow, pen, WET);
    }
    for (depth, colour) in [(1.25, Color::WHITE), (0.95, color!(0x56C2D6))] {
        let reach = |t: f32| {
            top + (depth * grid.edge).max(radius) + 0.2 * grid.edge * (1.0 + swing(6.0 * t + depth))
        };
        let corner = |x: f32, start: f32| {
            curve(4, move |t| polar(start + t / 4.0, radius))
                .map(move |at| (x + at.0, top + radius + at.1))
        };
        let shore = curve(54, |t| (left + width * (1.0 - t), reach(t)));
        let corners = corner(left + radius, 0.5).chain(corner(left + width - radius, 0.75));
        sketch.shape(corners.chain(shore), colour);
    }
    let shell =
        &mut sketch.at((left + width - 1.1 * grid.edge, top + height - 0.6 * grid.edge), grid.edge);
    for rib in curve(4, |t| polar(0.58 + 0.26 * t, 0.8)) {
        shell.line([MIDDLE, rib], 0.36, color!(0xE88F7E));
        shell.line([MIDDLE, rib], 0.2, color!(0xFFD5C8));
    }
}

fn touch(sketch: &mut Sketch<'_>, touch: Touch) {
    let sand = &mut sketch.at(MIDDLE, 1.0).faded(1.5 * (1.0 - touch.age));
    sand.disc((0.02, 0.04), 0.22, color!(0xFFF3D2));
    sand.disc(MIDDLE, 0.2, WET);
    for ((x, y), noise) in touch.spray(20) {
        let hop = 0.4 * noise * swing(touch.age.min(0.5));
        sand.disc((x, 0.7 * y - hop), 0.025 + 0.025 * noise, color!(0xB98B40));
    }
}
