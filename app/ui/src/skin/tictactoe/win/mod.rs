//! How a line is struck through, and how that is celebrated.

use iced::{Color, Rectangle, color};

use crate::skin::sketch::{Sketch, Spot, noise};
use crate::sound::Sound;

crate::skin::skins! { Win:
    confetti => "skin-win-confetti",
    stars => "skin-win-stars",
    balloons => "skin-win-balloons",
    fireworks => "skin-win-fireworks",
    bunting => "skin-win-bunting",
}

pub(crate) struct Win {
    name: &'static str,
    /// Heard as the round is won.
    pub(crate) sound: Sound,
    /// Draws the strike from the origin to a length along the x axis, a cell being one unit.
    pub(crate) strike: fn(&mut Sketch<'_>, f32),
    /// Draws around the board. The last picture stays, so it leaves the cells in sight.
    celebrate: fn(&mut Sketch<'_>, Celebration),
}

/// A celebration, with the origin in the middle of the board.
#[derive(Clone, Copy)]
struct Celebration {
    /// From 0 to 1.
    progress: f32,
    /// Half the board's width and height.
    half: Spot,
    /// The free room on each side of the board.
    beside: f32,
}

const COLOURS: [Color; 5] =
    [color!(0xFFC83D), color!(0x8FD8FF), color!(0xFF7B82), color!(0xA8E6B8), color!(0xD7A8FF)];
const INK: Color = color!(0x1F2A3C);

impl Win {
    /// Celebrates around `card`, which lies in the middle of `room`.
    pub(crate) fn celebrate(
        &self,
        sketch: &mut Sketch<'_>,
        card: Rectangle,
        room: Rectangle,
        progress: f32,
    ) {
        let scale = card.width.max(card.height) / 500.0;
        let half = (card.width / 2.0 / scale, card.height / 2.0 / scale);
        let beside = ((room.width - card.width) / 2.0 / scale).min(70.0);
        let sketch = &mut sketch.at((card.center_x(), card.center_y()), scale);
        (self.celebrate)(sketch, Celebration { progress, half, beside });
    }
}

impl Celebration {
    /// How far something has come that starts at `from` and takes `length`, as parts of the whole.
    fn during(self, from: f32, length: f32) -> f32 {
        ((self.progress - from) / length).clamp(0.0, 1.0)
    }

    /// `count` places down both sides of the board, where things can come to rest.
    fn places(self, count: usize) -> impl Iterator<Item = (usize, Spot)> {
        (0..count).map(move |index| {
            let ([out], side) = (noise(index), if index % 2 == 0 { -1.0 } else { 1.0 });
            let down = 1.9 * (index as f32 + 0.5) / count as f32 - 0.95;
            (index, (side * (self.half.0 + self.beside * (0.3 + 0.6 * out)), down * self.half.1))
        })
    }
}

const fn colour(index: usize) -> Color {
    COLOURS[index % COLOURS.len()]
}
