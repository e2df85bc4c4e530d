//! A white bar, and a burst of confetti, some of which settles beside the board.

use iced::Color;

use super::{Celebration, INK, Win, colour};
use crate::skin::sketch::{MIDDLE, Sketch, Spot, between, ease_out, noise, polar, swing};
use crate::sound;

pub(crate) const SKIN: Win =
    Win { name: "Confetti", sound: sound::win::CONFETTI, strike, celebrate };

fn strike(sketch: &mut Sketch<'_>, length: f32) {
    sketch.line([MIDDLE, (length, 0.0)], 0.15, INK);
    sketch.line([MIDDLE, (length, 0.0)], 0.09, Color::WHITE);
}

fn celebrate(sketch: &mut Sketch<'_>, celebration: Celebration) {
    let (time, burst) = (celebration.progress, ease_out(celebration.during(0.0, 0.35)));
    for index in 100..160 {
        let [turn, reach, sway] = noise(index);
        let (x, y) = polar(turn, burst * (90.0 + 300.0 * reach));
        let spot = (x + 14.0 * swing(sway + 3.0 * time), y - 90.0 * burst + 260.0 * time * time);
        piece(&mut sketch.at(MIDDLE, 1.0).faded(4.0 * (1.0 - time)), index, spot, time);
    }
    for (index, place) in celebration.places(18) {
        let (x, y) = between(MIDDLE, place, burst);
        piece(sketch, index, (x, y - 70.0 * burst * (1.0 - time).powi(2)), ease_out(time));
    }
}

fn piece(sketch: &mut Sketch<'_>, index: usize, spot: Spot, time: f32) {
    let [turn, size] = noise(index + 500);
    if index.is_multiple_of(3) {
        sketch.twinkle(spot, 8.0 + 6.0 * size, colour(index));
    } else {
        let flutter = 5.0 + 2.0 * swing(4.0 * time + size);
        let turned = &mut sketch.at(spot, 1.0).turned(turn + 2.0 * time);
        turned.rect(MIDDLE, (15.0, flutter), 2.0, colour(index));
    }
}
