//! The pen that skins draw with: flat shapes, in units of their own choosing.

use std::cell::RefCell;
use std::f32::consts::TAU;

use iced::advanced::graphics::geometry::Renderer as _;
use iced::widget::canvas::{Cache, Frame, LineCap, LineJoin, Path, Stroke};
use iced::{Color, Point, Rectangle, Renderer, Vector};

use crate::palette::mix;

/// Across and down, in a sketch's units.
pub(crate) type Spot = (f32, f32);

pub(crate) const MIDDLE: Spot = (0.0, 0.0);

/// A place to draw, with an origin, a scale and a turn.
pub(crate) struct Sketch<'a> {
    frame: &'a mut Frame,
    origin: Point,
    /// Where one unit across leads.
    across: Vector,
    scale: f32,
    opacity: f32,
    wash: (Color, f32),
}

/// Draws in the window's coordinates, clipped to `bounds`.
pub(crate) fn draw(renderer: &mut Renderer, bounds: Rectangle, draw: impl FnOnce(&mut Sketch<'_>)) {
    // Even a cache that is not kept has the software renderer repaint one area, not one per shape.
    Cached::default().draw(renderer, bounds, (), draw);
}

/// A sketch that is drawn again, and so repainted, only when its key or its place changes.
pub(crate) struct Cached<Key> {
    shapes: Cache,
    drawn_for: RefCell<Option<(Key, Rectangle)>>,
}

impl<Key> Default for Cached<Key> {
    fn default() -> Self {
        Self { shapes: Cache::new(), drawn_for: RefCell::new(None) }
    }
}

impl<Key: PartialEq> Cached<Key> {
    pub(crate) fn draw(
        &self,
        renderer: &mut Renderer,
        bounds: Rectangle,
        key: Key,
        draw: impl FnOnce(&mut Sketch<'_>),
    ) {
        if bounds.width < 1.0 || bounds.height < 1.0 {
            return;
        }
        if self.drawn_for.replace(Some((key, bounds))) != *self.drawn_for.borrow() {
            self.shapes.clear();
        }
        let shapes = self.shapes.draw_with_bounds(renderer, bounds, |frame| {
            draw(&mut Sketch {
                frame,
                origin: Point::ORIGIN,
                across: Vector::new(1.0, 0.0),
                scale: 1.0,
                opacity: 1.0,
                wash: (Color::BLACK, 0.0),
            });
        });
        renderer.draw_geometry(shapes);
    }
}

impl Sketch<'_> {
    /// A sketch with its origin at `spot`, whose unit is `scale` of this one's.
    pub(crate) fn at(&mut self, spot: Spot, scale: f32) -> Sketch<'_> {
        Sketch {
            origin: self.point(spot),
            across: self.across * scale,
            scale: self.scale * scale,
            frame: self.frame,
            ..*self
        }
    }

    /// Turned clockwise about its origin by `turns` of a full circle.
    pub(crate) fn turned(self, turns: f32) -> Self {
        Self { across: self.point(polar(turns, 1.0)) - self.origin, ..self }
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.clamp(0.0, 1.0), ..self }
    }

    /// Takes every colour `amount` of the way to `colour`. Unlike fading, this hides overlaps.
    pub(crate) fn washed(self, colour: Color, amount: f32) -> Self {
        Self { wash: (colour, amount), ..self }
    }

    /// `width`, or as much as is needed to be `least` wide in the window.
    pub(crate) fn at_least(&self, width: f32, least: f32) -> f32 {
        width.max(least / self.scale.max(f32::EPSILON))
    }

    pub(crate) fn disc(&mut self, centre: Spot, radius: f32, colour: Color) {
        self.oval(centre, (radius, radius), colour);
    }

    pub(crate) fn oval(&mut self, centre: Spot, radii: Spot, colour: Color) {
        self.fill(&self.rounded(centre, radii, radii), colour);
    }

    pub(crate) fn ring(&mut self, centre: Spot, radius: f32, width: f32, colour: Color) {
        self.frame(centre, (2.0 * radius, 2.0 * radius), radius, width, colour);
    }

    /// A rectangle with round corners.
    pub(crate) fn rect(&mut self, centre: Spot, size: Spot, radius: f32, colour: Color) {
        self.fill(&self.rounded(centre, (size.0 / 2.0, size.1 / 2.0), (radius, radius)), colour);
    }

    /// The edge of a [`rect`](Self::rect).
    pub(crate) fn frame(&mut self, centre: Spot, size: Spot, radius: f32, width: f32, ink: Color) {
        let edge = self.rounded(centre, (size.0 / 2.0, size.1 / 2.0), (radius, radius));
        self.stroke(&edge, width, ink);
    }

    /// A line through `spots`, with round ends and corners.
    pub(crate) fn line(&mut self, spots: impl IntoIterator<Item = Spot>, width: f32, ink: Color) {
        self.stroke(&self.joined(spots, false), width, ink);
    }

    /// The area within `spots`.
    pub(crate) fn shape(&mut self, spots: impl IntoIterator<Item = Spot>, colour: Color) {
        self.fill(&self.joined(spots, true), colour);
    }

    /// A shape that is grown by `radius`, which rounds its corners.
    pub(crate) fn dilated(
        &mut self,
        spots: impl IntoIterator<Item = Spot>,
        radius: f32,
        ink: Color,
    ) {
        let path = self.joined(spots, true);
        self.fill(&path, ink);
        self.stroke(&path, 2.0 * radius, ink);
    }

    /// A four-pointed twinkle.
    pub(crate) fn twinkle(&mut self, centre: Spot, radius: f32, colour: Color) {
        self.at(centre, radius).shape(star(4, 0.3), colour);
    }

    fn point(&self, (x, y): Spot) -> Point {
        self.origin + self.across * x + Vector::new(-self.across.y, self.across.x) * y
    }

    fn joined(&self, spots: impl IntoIterator<Item = Spot>, is_closed: bool) -> Path {
        Path::new(|path| {
            let mut points = spots.into_iter().map(|spot| self.point(spot));
            path.move_to(points.next().unwrap_or(self.origin));
            points.for_each(|point| path.line_to(point));
            if is_closed {
                path.close();
            }
        })
    }

    fn rounded(&self, centre: Spot, half: Spot, radii: Spot) -> Path {
        /// How far from the corner a cubic's handles lie when it follows a quarter circle.
        const HANDLE: f32 = 0.4477;
        let radii = (radii.0.min(half.0), radii.1.min(half.1));
        Path::new(|path| {
            for (x, y) in [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)] {
                let insets = [(1.0, 0.0), (HANDLE, 0.0), (0.0, HANDLE), (0.0, 1.0)];
                let mut points = insets.map(|(across, down)| {
                    let across = centre.0 + x * (half.0 - across * radii.0);
                    self.point((across, centre.1 + y * (half.1 - down * radii.1)))
                });
                if x == y {
                    points.reverse();
                }
                if x > y {
                    path.move_to(points[0]);
                } else {
                    path.line_to(points[0]);
                }
                path.bezier_curve_to(points[1], points[2], points[3]);
            }
            path.close();
        })
    }

    fn tinted(&self, colour: Color) -> Option<Color> {
        let washed = mix(colour, self.wash.0, self.wash.1);
        Some(Color { a: colour.a * self.opacity, ..washed })
            .filter(|colour| colour.a > 0.01 && self.scale > 0.0)
    }

    fn fill(&mut self, path: &Path, colour: Color) {
        if let Some(colour) = self.tinted(colour) {
            self.frame.fill(path, colour);
        }
    }

    fn stroke(&mut self, path: &Path, width: f32, colour: Color) {
        if let Some(colour) = self.tinted(colour).filter(|_| width > 0.0) {
            let pen = Stroke::default().with_color(colour).with_width(width * self.scale);
            self.frame
                .stroke(path, pen.with_line_cap(LineCap::Round).with_line_join(LineJoin::Round));
        }
    }
}

/// The spot `radius` from the origin, `turns` of a full circle clockwise from the right.
pub(crate) fn polar(turns: f32, radius: f32) -> Spot {
    let (sin, cos) = (TAU * turns).sin_cos();
    (radius * cos, radius * sin)
}

/// A swing between -1 and 1, once for each whole number of `turns`.
pub(crate) fn swing(turns: f32) -> f32 {
    (TAU * turns).sin()
}

/// Cubic easing: fast at first, and gentle at the end.
pub(crate) fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// The spot `amount` of the way from one to another.
pub(crate) fn between(from: Spot, to: Spot, amount: f32) -> Spot {
    (from.0 + (to.0 - from.0) * amount, from.1 + (to.1 - from.1) * amount)
}

/// A curve from 0 to 1, in `steps` straight pieces.
pub(crate) fn curve(steps: u16, spot: impl Fn(f32) -> Spot) -> impl Iterator<Item = Spot> {
    (0..=steps).map(move |step| spot(f32::from(step) / f32::from(steps)))
}

/// The corners of an upright star whose tips are 1 from the origin.
pub(crate) fn star(tips: u8, waist: f32) -> impl Iterator<Item = Spot> + Clone {
    (0..2 * tips).map(move |corner| {
        let radius = if corner % 2 == 0 { 1.0 } else { waist };
        polar(f32::from(corner) / f32::from(2 * tips) - 0.25, radius)
    })
}

/// Numbers from 0 to 1 that look random, but are always the same for one `seed`.
pub(crate) fn noise<const COUNT: usize>(seed: usize) -> [f32; COUNT] {
    std::array::from_fn(|index| {
        let start = (seed as u32).wrapping_mul(16).wrapping_add(index as u32 + 1);
        let stirred = (0..3).fold(start, |bits, _| (bits ^ (bits >> 15)).wrapping_mul(0x9E37_79B1));
        f32::from((stirred >> 16) as u16) / 65536.0
    })
}
