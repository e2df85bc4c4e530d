//! Autumn leaves that sway as they fall.

use iced::{Color, color};

use super::{Background, Particle, Scene};
use crate::palette::mix;
use crate::skin::sketch::{Sketch, curve, polar, swing};

pub(crate) const SKIN: Background = Background { name: "Autumn leaves", quiet, bright };

fn quiet(sketch: &mut Sketch<'_>, scene: Scene) {
    for falling in scene.falling(18, 20.0) {
        leaf(sketch, falling, scene.seconds, scene.pattern);
    }
}

fn bright(sketch: &mut Sketch<'_>, scene: Scene) {
    const COLOURS: [Color; 3] = [color!(0xF08A2C), color!(0xF4BB2A), color!(0xDB5340)];
    for falling in scene.entering(9, 36.0) {
        leaf(sketch, falling, scene.seconds, COLOURS[falling.0 % COLOURS.len()]);
    }
}

fn leaf(sketch: &mut Sketch<'_>, (index, spot, noise): Particle, seconds: f32, colour: Color) {
    let sway = swing(noise + seconds / (4.0 + 2.0 * noise));
    let spot = (spot.0 + 24.0 * sway, spot.1 - 8.0 * sway * sway);
    let leaf = &mut sketch.at(spot, 24.0 + 12.0 * noise).turned(3.0 * noise - 0.09 * sway);
    if index % 2 == 0 {
        leaf.shape(curve(16, |t| (0.55 * swing(t), 1.0 - 4.0 * (t - 0.5).abs())), colour);
    } else {
        let lobes = [0.45, 0.8, 0.5, 1.0, 0.55, 1.15, 0.55, 1.0, 0.5, 0.8, 0.45];
        let corner = |(step, reach): (u8, f32)| polar(0.35 + 0.08 * f32::from(step), reach);
        leaf.shape((0..).zip(lobes).map(corner), colour);
    }
    let vein = mix(colour, Color::BLACK, 0.25);
    leaf.line([(0.0, -0.6), (0.0, 1.1)], 0.07, vein);
    leaf.line([(-0.32, -0.15), (0.0, 0.2), (0.32, -0.15)], 0.06, vein);
}
