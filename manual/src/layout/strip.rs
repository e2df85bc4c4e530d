//! Strips of pictures, with their numbers, captions and pointing hands.

use crisscross_ui::art::Art;
use iced::{Point, Rectangle, Size, Vector};

use super::COLUMN;
use super::blocks::Piece;
use super::drawing::{Drawing, GOLD, INK, SAND, Shape, Style, rectangle, square};
use super::text::Typesetter;
use crate::source::{Pointer, Strip};
use crate::stage::{Shot, Shots};

const GUTTER: f32 = 16.0;
const RADIUS: f32 = 7.0;
const TALLEST: f32 = 290.0;
const HAND: f32 = 27.0;
const BADGE: f32 = 21.0;
const TITLE_BAR: f32 = 20.0;

/// The width of each picture in `strip`, in points.
pub(crate) fn picture_width(strip: &Strip) -> f32 {
    ((COLUMN + GUTTER) / strip.across as f32 - GUTTER).min(TALLEST * strip.aspect)
}

pub(super) fn rows<'a>(
    strip: &Strip,
    shots: &'a Shots,
    setter: Typesetter<'_>,
) -> Result<Vec<Piece<'a>>, String> {
    let width = picture_width(strip);
    let frame = Rectangle::with_size(Size::new(width, width / strip.aspect));
    let indent = (COLUMN + GUTTER - strip.across as f32 * (width + GUTTER)) / 2.0;
    let mut rows = Vec::new();
    for steps in strip.steps.chunks(strip.across) {
        let mut row = Drawing::default();
        for (index, step) in steps.iter().enumerate() {
            let mut cell = Drawing::default();
            match shots.get(&step.location) {
                Some(shot) => picture(&mut cell, shot, frame),
                None => cell.panel(frame, RADIUS, SAND, None),
            }
            if let Some(number) = step.number {
                cell.badge(number, Point::new(4.0, frame.height - 7.0), BADGE);
            }
            // Beside a picture that has no neighbour, the caption fills the gap.
            let caption = setter.set(&step.caption, Style::BODY, width)?;
            let (left, top) = if steps.len() == 1 && strip.across == 2 {
                (width + GUTTER, (frame.height - caption.height).max(0.0) / 2.0)
            } else {
                (0.0, frame.height + 5.0)
            };
            row.height = row.height.max(top + caption.height).max(frame.height + 5.0);
            cell.place(caption, left, top);
            row.place(cell, indent + index as f32 * (width + GUTTER), 0.0);
        }
        rows.push(Piece::new(row, 14.0));
    }
    Ok(rows)
}

fn picture<'a>(drawing: &mut Drawing<'a>, shot: &'a Shot, frame: Rectangle) {
    let pixels = Size::new(shot.size.width as f32, shot.size.height as f32);
    let scale = (frame.width / pixels.width).min(frame.height / pixels.height);
    let size = pixels * scale;
    let corner = Vector::new(frame.width - size.width, frame.height - size.height) * 0.5;
    let bounds = Rectangle::with_size(size) + corner;
    // A title bar pushes the window's contents down.
    let has_bar = shot.pointers.iter().any(|pointer| matches!(pointer, Pointer::CloseButton));
    let shift = if has_bar { TITLE_BAR } else { 0.0 };
    drawing.add(bounds, Shape::Shot { shot, radius: RADIUS, shift });
    drawing.outline(bounds, RADIUS, (INK, 0.7));

    let on_page = |target: &Rectangle| *target * scale + corner + Vector::new(0.0, shift);
    for pointer in &shot.pointers {
        match pointer {
            Pointer::Ring(target) => ring(drawing, on_page(target)),
            Pointer::Hand(target) => point(drawing, on_page(target), bounds),
            Pointer::Line(from, to) => line(drawing, on_page(from), on_page(to)),
            Pointer::CloseButton => close_button(drawing, bounds),
        }
    }
}

/// Light on dark, so that it shows on any screen and in greyscale.
fn ring(drawing: &mut Drawing<'_>, target: Rectangle) {
    for pen in [(INK, 3.4), (GOLD, 1.8)] {
        drawing.outline(target.expand(1.5), 4.5, pen);
    }
}

fn point(drawing: &mut Drawing<'_>, target: Rectangle, picture: Rectangle) {
    ring(drawing, target);
    // The fingertip goes in a corner, where it hides none of the target's words. The hand comes
    // from the lower right, unless it would then cover the caption or the next picture.
    let reach = |start: f32, length: f32, limit: f32| {
        let inset = (length * 0.2).min(12.0);
        let tip = start + length - inset;
        if tip + HAND <= limit { (tip, HAND) } else { (start + inset, -HAND) }
    };
    let (y, height) = reach(target.y, target.height, picture.y + picture.height + 7.0);
    let (x, width) = reach(target.x, target.width, picture.x + picture.width + GUTTER);
    drawing.add(rectangle(x, y, width, height), Shape::Art(Art::Hand));
}

/// It runs on past the middle of both, so that lines which meet can still be told apart.
fn line(drawing: &mut Drawing<'_>, from: Rectangle, to: Rectangle) {
    let (start, end) = (from.center(), to.center());
    let beyond =
        (end - start) * (0.36 * from.width.min(from.height) / start.distance(end).max(1.0));
    for pen in [(INK, 3.6), (GOLD, 2.0)] {
        drawing.line(start - beyond, end + beyond, pen);
    }
}

/// The system draws the real title bar, so no screenshot has one.
fn close_button(drawing: &mut Drawing<'_>, picture: Rectangle) {
    let bar = Rectangle { height: TITLE_BAR, ..picture };
    drawing.centred("Crisscross", Style { size: 9.0, ..Style::STRONG }, bar.center());
    let centre = Point::new(bar.x + bar.width - 16.0, bar.center_y());
    for arm in [Vector::new(3.0, 3.0), Vector::new(3.0, -3.0)] {
        drawing.line(centre - arm, centre + arm, (INK, 1.5));
    }
    ring(drawing, square(centre, 13.0));
    drawing.add(rectangle(centre.x + 3.0, centre.y + 3.0, HAND, HAND), Shape::Art(Art::Hand));
}
