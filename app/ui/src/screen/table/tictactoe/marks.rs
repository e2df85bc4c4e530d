//! How X, O, rocks and the winning strike are drawn.

use std::f32::consts::{FRAC_PI_2, TAU};

use crisscross_engine::tictactoe::Mark;
use iced::widget::canvas::path::Arc;
use iced::widget::canvas::{Frame, LineCap, LineJoin, Path, Stroke};
use iced::{Color, Point, Radians, Rectangle, Vector};

use crate::Look;
use crate::art::Icon;
use crate::look::{BLUE, BLUE_DARK, INK, MUTED, Paint, RED, RED_DARK, SAND, WHITE, mix};

pub(crate) const fn paint(mark: Mark) -> Paint {
    match mark {
        Mark::X => RED,
        Mark::O => BLUE,
    }
}

pub(crate) const fn icon(mark: Mark) -> Icon {
    match mark {
        Mark::X => Icon::Cross,
        Mark::O => Icon::Ring,
    }
}

fn pen(colour: Color, width: f32) -> Stroke<'static> {
    Stroke::default()
        .with_color(colour)
        .with_width(width)
        .with_line_cap(LineCap::Round)
        .with_line_join(LineJoin::Round)
}

/// Draws `mark` in `cell` as far as `progress`, as a hand would. A `faint` one is yet to come, or
/// about to go.
pub(super) fn draw(
    frame: &mut Frame,
    look: &Look,
    mark: Mark,
    cell: Rectangle,
    progress: f32,
    faint: bool,
) {
    let (width, lip) = (cell.width * 0.16, cell.width * 0.035);
    let shape = |drop: f32| {
        let centre = cell.center() + Vector::new(0.0, drop - lip / 2.0);
        Path::new(|path| match mark {
            Mark::X => {
                let reach = cell.width * 0.235;
                for (across, part) in [(reach, 2.0 * progress), (-reach, 2.0 * progress - 1.0)] {
                    if part > 0.0 {
                        let (start, arm) =
                            (centre - Vector::new(across, reach), Vector::new(across, reach) * 2.0);
                        path.move_to(start);
                        path.line_to(start + arm * part.min(1.0));
                    }
                }
            }
            Mark::O => path.arc(Arc {
                center: centre,
                radius: cell.width * 0.26,
                start_angle: Radians(-FRAC_PI_2),
                end_angle: Radians(TAU * progress - FRAC_PI_2),
            }),
        })
    };
    let colour = look.colour(paint(mark));
    if faint {
        frame.stroke(&shape(0.0), pen(mix(look.colour(SAND), colour, 0.35), width));
    } else if progress > 0.0 {
        frame.stroke(
            &shape(lip),
            pen(look.colour(if mark == Mark::X { RED_DARK } else { BLUE_DARK }), width),
        );
        frame.stroke(&shape(0.0), pen(colour, width));
    }
}

pub(super) fn draw_rock(frame: &mut Frame, look: &Look, cell: Rectangle) {
    let outline = |corners: &[(f32, f32)]| {
        Path::new(|path| {
            let mut points =
                corners.iter().map(|(x, y)| cell.position() + Vector::new(*x, *y) * cell.width);
            path.move_to(points.next().unwrap_or(cell.center()));
            points.for_each(|point| path.line_to(point));
            path.close();
        })
    };
    let stone = look.colour(MUTED);
    for (corners, colour) in [
        (
            &[
                (0.2, 0.7),
                (0.27, 0.38),
                (0.5, 0.25),
                (0.74, 0.36),
                (0.81, 0.68),
                (0.66, 0.76),
                (0.32, 0.77),
            ][..],
            stone,
        ),
        (
            &[(0.3, 0.54), (0.34, 0.41), (0.5, 0.32), (0.65, 0.39), (0.52, 0.52)][..],
            mix(stone, Color::WHITE, 0.35),
        ),
    ] {
        frame.fill(&outline(corners), colour);
        frame.stroke(&outline(corners), pen(colour, cell.width * 0.08));
    }
}

/// The bar through a line whose end cells are `from` and `to`, as far as `progress`.
pub(super) fn draw_strike(
    frame: &mut Frame,
    look: &Look,
    from: Rectangle,
    to: Rectangle,
    progress: f32,
) {
    let along = to.center() - from.center();
    let overshoot = along * (0.36 * from.width / along.x.hypot(along.y));
    let start: Point = from.center() - overshoot;
    let bar = Path::line(start, start + (along + overshoot * 2.0) * progress);
    frame.stroke(&bar, pen(look.colour(INK), from.width * 0.15));
    frame.stroke(&bar, pen(look.colour(WHITE), from.width * 0.09));
}
