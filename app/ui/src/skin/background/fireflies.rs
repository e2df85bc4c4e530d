//! Reeds at dusk, with fireflies above them.

use iced::color;

use super::{Background, HEIGHT, Scene};
use crate::skin::sketch::{MIDDLE, Sketch, curve, noise, polar, swing};

pub(crate) const SKIN: Background = Background { name: "Fireflies", quiet, bright };

fn quiet(sketch: &mut Sketch<'_>, scene: Scene) {
    const REEDS: usize = 26;
    for (_, spot, own) in (Scene { seconds: 0.0, ..scene }).falling(22, 0.0) {
        sketch.twinkle(spot, 11.0 + 5.0 * swing(own + scene.seconds / 4.0), scene.pattern);
    }
    for index in 0..REEDS {
        let [aside, height, lean] = noise(index);
        let root = ((index as f32 + aside) / REEDS as f32 * scene.width, HEIGHT);
        let bend = 0.4 * (lean - 0.5) + 0.09 * swing(root.0 / 900.0 - scene.seconds / 5.0);
        let reed = &mut sketch.at(root, 70.0 + 110.0 * height);
        let edge = |side: f32, t: f32| (bend * t * t + side * 0.035 * (1.0 - t), -t);
        let blade = curve(5, |t| edge(-1.0, t)).chain(curve(5, |t| edge(1.0, 1.0 - t)));
        reed.shape(blade, scene.pattern);
        if index % 3 == 0 {
            reed.line([edge(0.0, 0.72), edge(0.0, 0.9)], 0.085, scene.pattern);
        }
    }
}

fn bright(sketch: &mut Sketch<'_>, scene: Scene) {
    let crescent = curve(14, |t| polar(0.125 + 0.5 * t, 1.0)).chain(curve(10, |t| {
        let (x, y) = polar(0.567 - 0.384 * t, 1.07);
        (x + 0.27, y - 0.27)
    }));
    sketch.at((scene.width * 0.9, 66.0), 40.0).shape(crescent, color!(0xFFEDB5));
    for (index, (across, down), own) in scene.falling(14, -16.0) {
        let time = scene.seconds + 20.0 * own;
        let spot = (across + 26.0 * swing(time / 7.0), down + 16.0 * swing(time / 4.3));
        let glow = 0.65 + 0.35 * swing(time / 2.6);
        let fly = &mut sketch.at(spot, 5.0 + (index % 3) as f32);
        fly.disc(MIDDLE, 3.2 * glow, color!(0xFFE66B, 0.14));
        fly.disc(MIDDLE, 1.9 * glow, color!(0xFFE66B, 0.25));
        for side in [-0.8, 0.8] {
            fly.oval((side, -1.0), (0.8, 0.45), color!(0xD5ECFF, 0.7));
        }
        fly.disc(MIDDLE, 0.85, color!(0xFFF3A8));
    }
}
