//! The intro: dice tumble in, the name drops between them, and the cast comes on to wave.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use iced::widget::{bottom_center, canvas};
use iced::{Event, Point, Size, keyboard, mouse, touch};

use crate::art::DieColour;
use crate::component::prelude::*;
use crate::skin::sketch::ease_out;

/// The times below are in seconds, and `sound::interface::INTRO` keeps to them.
const LENGTH: f32 = 3.6;
const DICE_TIME: f32 = 1.1;
const LOGO_START: f32 = 0.75;
const LOGO_TIME: f32 = 0.35;
const CAST_START: f32 = 1.35;
/// A window that is slow to open must not use the intro up.
const LONGEST_STEP: Duration = Duration::from_millis(100);
/// The picture is composed for this size, and scaled to fit.
const CANVAS: Size = Size::new(1280.0, 800.0);

const CAST: [Character; 7] = {
    use Character::*;
    [Bo, Pip, Marlo, Fae, Vera, Bolt, NanaMax]
};

#[derive(Debug, Default)]
pub(crate) struct Screen {
    played: Duration,
}

/// A key or a click has come.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Skipped;

impl Screen {
    /// Lets time pass. Returns whether this was the beginning.
    pub(crate) fn advance(&mut self, elapsed: Duration) -> bool {
        let begins = self.played.is_zero() && !elapsed.is_zero();
        self.played += elapsed.min(LONGEST_STEP);
        begins
    }

    pub(crate) fn is_over(&self) -> bool {
        self.played.as_secs_f32() >= LENGTH
    }

    pub(crate) fn view(&self, context: Context) -> Layer<'static, Skipped> {
        let time = if context.reduced_motion { LENGTH } else { self.played.as_secs_f32() };
        let picture = drawing(Fill, Fill, move |renderer, look, bounds| {
            let scale = (bounds.width / CANVAS.width).min(bounds.height / CANVAS.height);
            for Piece { art, x, y, height, turn, opacity } in pieces(time) {
                let size = Size::new(height * art.aspect(), height) * scale;
                let left = bounds.center_x() + x * scale - size.width / 2.0;
                let top = bounds.center_y() + y * scale - size.height / 2.0;
                if opacity > 0.0 {
                    let place = Rectangle::new(Point::new(left, top), size);
                    draw_art(renderer, look, art, place, Radians(turn), opacity);
                }
            }
        });
        let hint = label(tr!("intro-skip"), TextStyle::LABEL).paint(MINT).live();
        let any_input = canvas(AnyInput).width(Fill).height(Fill);
        Layer::new("intro", stack![picture, bottom_center(hint).padding(20), any_input])
    }
}

/// A picture, placed from the middle of the canvas.
struct Piece {
    art: Art,
    x: f32,
    y: f32,
    height: f32,
    turn: f32,
    opacity: f32,
}

fn pieces(time: f32) -> impl Iterator<Item = Piece> {
    let part = move |start: f32, length: f32| ((time - start) / length).clamp(0.0, 1.0);
    let upright = |art, x, y, height, opacity| Piece { art, x, y, height, turn: 0.0, opacity };

    let dice =
        [(DieColour::White, 5, -1.0), (DieColour::Red, 3, 1.0)].map(|(colour, face, side)| {
            let rolled = part(0.0, DICE_TIME);
            let left = (1.0 - rolled).powi(2);
            let bounce = (2.5 * PI * (1.0 - rolled)).sin().abs() * (1.0 - rolled);
            // It shows another face after each bounce.
            let face = (face + (3.0 * (1.0 - rolled)) as u8 * 2 - 1) % 6 + 1;
            let (x, y) = (side * (78.0 + 560.0 * left), -255.0 - 90.0 * bounce + 200.0 * left);
            let die = upright(Art::Die(colour, face), x, y, 170.0, part(0.0, 0.15));
            Piece { turn: side * (0.22 + 1.5 * TAU * left), ..die }
        });

    let landed = part(LOGO_START, LOGO_TIME);
    let rebound = 14.0 * (PI * part(LOGO_START + LOGO_TIME, 0.25)).sin();
    let logo = upright(Art::Logo, 0.0, -170.0 + 110.0 * landed.powi(2) - rebound, 200.0, landed);

    let marks = [(Art::MarkX, -1.0), (Art::MarkO, 1.0)].map(|(art, side)| {
        let out = ease_out(part(LOGO_START + LOGO_TIME, 0.5));
        let mark = upright(art, side * (150.0 + 110.0 * out), -190.0 - 45.0 * out, 84.0, out);
        Piece { turn: side * 0.3 * out, ..mark }
    });

    let cast = (-3_i8..).zip(CAST).map(move |(place, character)| {
        let start = CAST_START + 0.16 * f32::from(3 - place.abs());
        let (entered, cheer) = (part(start, 0.3), part(2.35, 0.4));
        let mood = if cheer > 0.0 { Mood::Cheer } else { Mood::Wave };
        let height = if place == 0 { 270.0 } else { 185.0 };
        let x = 160.0 * f32::from(place) + 45.0 * f32::from(place.signum());
        let y = 315.0 - height / 2.0 + 50.0 * (1.0 - entered).powi(2) - 26.0 * (PI * cheer).sin();
        upright(Art::Chibi(character, mood), x, y, height, entered)
    });
    marks.into_iter().chain([logo]).chain(dice).chain(cast)
}

/// Catches every key and click, even those that would only move the focus.
struct AnyInput;

impl canvas::Program<Skipped, Look> for AnyInput {
    type State = ();

    fn update(
        &self,
        (): &mut (),
        event: &Event,
        _bounds: Rectangle,
        _cursor: mouse::Cursor,
    ) -> Option<canvas::Action<Skipped>> {
        matches!(
            event,
            Event::Keyboard(keyboard::Event::KeyPressed { .. })
                | Event::Mouse(mouse::Event::ButtonPressed(_))
                | Event::Touch(touch::Event::FingerPressed { .. })
        )
        .then(|| canvas::Action::publish(Skipped))
    }

    fn draw(
        &self,
        (): &(),
        _renderer: &Renderer,
        _look: &Look,
        _bounds: Rectangle,
        _cursor: mouse::Cursor,
    ) -> Vec<canvas::Geometry> {
        Vec::new()
    }
}
