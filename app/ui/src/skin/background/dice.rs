//! Dice and marks that tumble down the felt.

use iced::{Color, color};

use super::{Background, Scene};
use crate::palette::mix;
use crate::skin::sketch::{MIDDLE, Sketch, swing};

pub(crate) const SKIN: Background = Background { name: "Falling dice", quiet, bright };

const DARK_PIPS: Color = color!(0x1F2A3C);

#[derive(Clone, Copy)]
enum Piece {
    Die(u8, Color),
    Cross,
    Ring,
}

fn quiet(sketch: &mut Sketch<'_>, scene: Scene) {
    let pips = mix(scene.pattern, Color::BLACK, 0.25);
    for (index, spot, noise) in scene.falling(20, 22.0) {
        let piece = [Piece::Die(index as u8 % 5 + 2, pips), Piece::Cross, Piece::Ring][index % 3];
        let turn = noise + scene.seconds * (noise - 0.5) * 0.06;
        piece.draw(&mut sketch.at(spot, 32.0 + 16.0 * noise).turned(turn), scene.pattern);
    }
}

fn bright(sketch: &mut Sketch<'_>, scene: Scene) {
    const PIECES: [(Piece, Color, f32); 8] = [
        (Piece::Ring, color!(0x8FD8FF), 46.0),
        (Piece::Die(4, Color::WHITE), color!(0x2B9A59), 40.0),
        (Piece::Die(5, Color::WHITE), color!(0xDB4450), 56.0),
        (Piece::Die(2, Color::WHITE), color!(0x3577DD), 46.0),
        (Piece::Cross, color!(0xFF6B72), 50.0),
        (Piece::Die(3, DARK_PIPS), Color::WHITE, 58.0),
        (Piece::Die(1, DARK_PIPS), Color::WHITE, 38.0),
        (Piece::Die(6, DARK_PIPS), color!(0xF4BB2A), 60.0),
    ];
    for ((_, spot, noise), (piece, colour, side)) in scene.entering(PIECES.len(), 40.0).zip(PIECES)
    {
        let sketch = &mut sketch.at(spot, side);
        for (across, length) in [(-0.26, 0.4), (0.0, 0.7), (0.26, 0.4)] {
            let centre = (across, -0.8 - length / 2.0);
            sketch.rect(centre, (0.07, length), 0.035, color!(0xFFFFFF, 0.14));
        }
        let turn = 0.09 * swing(noise + scene.seconds / 9.0);
        let lip = mix(colour, DARK_PIPS, 0.35);
        piece.body(&mut sketch.at((0.0, 0.08), 1.0).turned(turn), lip);
        piece.draw(&mut sketch.at(MIDDLE, 1.0).turned(turn), colour);
    }
}

impl Piece {
    fn body(self, sketch: &mut Sketch<'_>, colour: Color) {
        match self {
            Self::Die(..) => sketch.rect(MIDDLE, (1.0, 1.0), 0.24, colour),
            Self::Ring => sketch.ring(MIDDLE, 0.34, 0.22, colour),
            Self::Cross => {
                for side in [-0.32, 0.32] {
                    sketch.line([(side, -0.32), (-side, 0.32)], 0.22, colour);
                }
            }
        }
    }

    fn draw(self, sketch: &mut Sketch<'_>, colour: Color) {
        self.body(sketch, colour);
        let Self::Die(face, pips) = self else { return };
        for &(x, y) in &[(0.24, 0.24), (0.24, -0.24), (0.24, 0.0)][..usize::from(face / 2)] {
            sketch.disc((x, y), 0.088, pips);
            sketch.disc((-x, -y), 0.088, pips);
        }
        if face % 2 == 1 {
            sketch.disc(MIDDLE, 0.088, pips);
        }
    }
}
