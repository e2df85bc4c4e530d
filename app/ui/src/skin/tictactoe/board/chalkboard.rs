//! A blackboard in a wooden frame. A touch raises chalk dust.

use crisscross_engine::tictactoe::Mode;
use iced::{Color, color};

use super::{Board, Colours, Grid, Touch};
use crate::palette::mix;
use crate::skin::marks::Inks;
use crate::skin::sketch::{MIDDLE, Sketch, between, curve, noise, swing};
use crate::sound;
use crate::words::tr;

pub(crate) const SKIN: Board = Board {
    name: "Chalkboard",
    sound: sound::board::CHALKBOARD,
    rule: Mode::Misere,
    about_rule: || tr!("skin-board-chalkboard-rule"),
    colours: Colours {
        margin: SLATE,
        names: CHALK,
        cell: SLATE,
        last: color!(0x375650),
        line: color!(0x4F5F34),
    },
    inks: Inks::ON_DARK,
    roundness: 0.1,
    draw,
    touch,
};

const SLATE: Color = color!(0x27403B);
const CHALK: Color = color!(0xE4EDE6);

fn draw(sketch: &mut Sketch<'_>, grid: &Grid) {
    let (centre, (width, height)) = grid.top();
    let rim = 0.6 * grid.edge;
    grid.draw_card(sketch, 0.4 * grid.radius, color!(0xC8935A), color!(0x7C5128));
    sketch.rect(centre, (width - 2.0 * rim, height - 2.0 * rim), 0.15 * grid.radius, SLATE);
    for smudge in 0..4 {
        let [x, y, turn] = noise(smudge + 3);
        let spot = (centre.0 + 0.5 * width * (x - 0.5), centre.1 + 0.6 * height * (y - 0.5));
        let wipe = &mut sketch.at(spot, width.min(height)).turned(0.1 * turn - 0.08);
        wipe.rect(MIDDLE, (0.3, 0.07), 0.035, color!(0x2C4741));
    }
    let pen = (0.028 * grid.pitch).max(1.0);
    // Many lines in full white would outshine the marks.
    let chalk = mix(SLATE, CHALK, (grid.pitch / 140.0).clamp(0.3, 0.8));
    for (index, (from, to)) in grid.dividers().enumerate() {
        let [phase] = noise(index);
        let unsteady = curve(8, |t| {
            let ((x, y), wobble) = (between(from, to, 0.02 + 0.96 * t), swing(phase + 1.3 * t));
            (x + 0.4 * pen * wobble, y + 0.4 * pen * wobble)
        });
        sketch.line(unsteady, pen, chalk);
    }
    let ledge = &mut sketch.at((centre.0 + 0.3 * width, centre.1 + height / 2.0 - rim / 2.0), rim);
    ledge.rect(MIDDLE, (4.5, 0.8), 0.3, CHALK);
    ledge.rect((4.2, 0.0), (2.4, 0.8), 0.3, color!(0xFF9096));
}

fn touch(sketch: &mut Sketch<'_>, touch: Touch) {
    let dust = &mut sketch.at((0.0, 0.3 * touch.age * touch.age), 1.0).faded(1.0 - touch.age);
    dust.disc(MIDDLE, 0.15 + 0.4 * touch.age, CHALK.scale_alpha(0.14));
    for (spot, noise) in touch.spray(24) {
        dust.disc(spot, 0.018 + 0.035 * noise, CHALK);
    }
}
