//! Takes one picture: chooses the part of the window, and finds what to point at.

use std::time::Duration;

use crisscross_ui::{Rig, Screenshot};
use iced::{Rectangle, Size};

use super::located;
use crate::error::Result;
use crate::layout::picture_width;
use crate::source::{Command, Pointer, Step, Strip};

/// Long enough for marks and dice to come to rest.
const SETTLING: Duration = Duration::from_millis(700);
/// 144 dots an inch: clear in print, and light enough to carry in the app.
const PIXELS_A_POINT: f32 = 2.0;
/// The whole window is drawn even for a small part of it, so this bounds the time.
const LARGEST_SCALE: f32 = 1.5;
/// Smaller than this, a button's words cannot be made out.
const SMALLEST_SCALE: f32 = 0.5;
/// The room left around what a script crops to, as a part of the window's width.
const MARGIN: f32 = 0.025;
/// A square picture is of a board, whose neighbours would show as slivers.
const SQUARE_MARGIN: f32 = 0.008;

/// A part of the window.
#[derive(Debug)]
pub(crate) struct Shot {
    pub(crate) size: Size<usize>,
    pub(crate) rgb: Vec<u8>,
    /// Their places are in the pixels of this picture.
    pub(crate) pointers: Vec<Pointer<Rectangle>>,
}

pub(super) fn shoot(rig: &mut Rig, window: Size, strip: &Strip, step: &Step) -> Result<Shot> {
    rig.wait(SETTLING);
    let margin = window.width * if strip.aspect == 1.0 { SQUARE_MARGIN } else { MARGIN };
    let (mut subject, mut pointers) = (None, Vec::new());
    for (location, command) in &step.script {
        let mut find = |labels: &[String]| located(location, || bounds_of(rig, labels));
        match command {
            Command::Crop(labels) => subject = Some(find(labels)?.expand(margin)),
            Command::Draw(pointer) => pointers.push(match pointer {
                Pointer::Hand(labels) => Pointer::Hand(find(labels)?),
                Pointer::Ring(labels) => Pointer::Ring(find(labels)?),
                Pointer::Line(from, to) => Pointer::Line(find(from)?, find(to)?),
                Pointer::CloseButton => Pointer::CloseButton,
            }),
            _ => {}
        }
    }
    let part = frame(subject.unwrap_or(Rectangle::with_size(window)), strip.aspect, window);
    if pointers.iter_mut().flat_map(targets).any(|target| !part.contains(target.center())) {
        return Err(step
            .location
            .error("this picture points at something that its crop leaves out"));
    }

    let scale = (PIXELS_A_POINT * picture_width(strip) / part.width).min(LARGEST_SCALE);
    if scale < SMALLEST_SCALE {
        return Err(step.location.error("this picture is too small: crop it, or put fewer across"));
    }
    let screenshot = rig.resize(window, scale).screenshot();
    rig.resize(window, 1.0);
    let (size, rgb) = crop(&screenshot, part * scale);
    for target in pointers.iter_mut().flat_map(targets) {
        *target = Rectangle { x: target.x - part.x, y: target.y - part.y, ..*target } * scale;
    }
    Ok(Shot { size, rgb, pointers })
}

fn bounds_of(rig: &mut Rig, labels: &[String]) -> Result<Rectangle, String> {
    let places = labels.iter().map(|label| rig.place(label));
    places.reduce(|all, one| all.union(&one)).ok_or_else(|| "name a label".into())
}

fn targets(pointer: &mut Pointer<Rectangle>) -> Vec<&mut Rectangle> {
    match pointer {
        Pointer::Hand(target) | Pointer::Ring(target) => vec![target],
        Pointer::Line(from, to) => vec![from, to],
        Pointer::CloseButton => Vec::new(),
    }
}

/// The smallest part of the window around `subject` with that aspect, or as near as it allows.
fn frame(subject: Rectangle, aspect: f32, window: Size) -> Rectangle {
    let width = subject.width.max(subject.height * aspect).min(window.width);
    let height = subject.height.max(width / aspect).min(window.height);
    Rectangle {
        x: (subject.center_x() - width / 2.0).clamp(0.0, window.width - width),
        y: (subject.center_y() - height / 2.0).clamp(0.0, window.height - height),
        width,
        height,
    }
}

fn crop(screenshot: &Screenshot, part: Rectangle) -> (Size<usize>, Vec<u8>) {
    let (left, top) = (part.x as usize, part.y as usize);
    let width = (part.width as usize).min(screenshot.width as usize - left);
    let height = (part.height as usize).min(screenshot.height as usize - top);
    let mut rgb = Vec::with_capacity(3 * width * height);
    let rows = screenshot.rgba.as_chunks::<4>().0.chunks(screenshot.width as usize);
    for row in rows.skip(top).take(height) {
        for pixel in &row[left..left + width] {
            rgb.extend_from_slice(&pixel[..3]);
        }
    }
    (Size::new(width, height), rgb)
}

#[cfg(test)]
mod tests {
    use iced::Point;

    use super::*;

    const WINDOW: Size = Size::new(1280.0, 800.0);

    #[test]
    fn a_frame_grows_around_its_subject_but_stays_in_the_window() {
        let square = |x, y| Rectangle::new(Point::new(x, y), Size::new(100.0, 100.0));
        let wide = |x, y| Rectangle::new(Point::new(x, y), Size::new(200.0, 100.0));
        assert_eq!(frame(square(500.0, 300.0), 2.0, WINDOW), wide(450.0, 300.0));
        assert_eq!(frame(square(-20.0, 750.0), 2.0, WINDOW), wide(0.0, 700.0));
    }

    #[test]
    fn a_field_being_typed_in_looks_the_same_at_any_moment() {
        crate::stage::forget_system_fonts();
        let scene = crate::source::Opening::Scene("two-players".into());
        let mut rig = crate::stage::openings::open(&scene, 1).unwrap();
        rig.type_text("Ann").wait(10 * SETTLING);
        let field = rig.place("Player 1 name").shrink(6.0);
        let [first, second] =
            [(); 2].map(|()| crop(&rig.wait(Duration::from_millis(500)).screenshot(), field));
        assert!(first == second, "the text cursor blinks");
    }

    #[test]
    fn a_frame_gives_up_its_aspect_rather_than_its_subject() {
        let whole = Rectangle::with_size(WINDOW);
        assert_eq!([1.0, 3.0].map(|aspect| frame(whole, aspect, WINDOW)), [whole; 2]);
    }
}
