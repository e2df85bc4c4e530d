//! The graph of a round, which is also the slider that moves through it.

use crisscross_engine::coach::Grade;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::keyboard::key::Named;
use iced::{Event, Size, keyboard, mouse, touch};

use crate::component::prelude::*;
use crate::component::review::comment::grade_style;
use crate::skin::sketch::{Cached, Sketch, Spot};
use crate::widget::{Contact, Description, Focus};

pub(crate) fn name() -> Phrase {
    phrase!("review-graph")
}

/// The radius of the slider's knob, and the room that it needs at the sides.
const KNOB: f32 = 9.0;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Plot {
    /// One for each moment, once it is known.
    pub(super) points: Vec<Option<Point>>,
    pub(super) mistakes: Vec<(usize, Grade)>,
    /// Whether each of two players has a half of it.
    pub(super) is_two_sided: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Point {
    /// From 0 at the bottom to 1.
    pub(super) height: f32,
    pub(super) is_proven: bool,
}

/// Moments in a row that are all known.
type Run = [(f32, Point)];

pub(super) struct Graph {
    pub(super) plot: Plot,
    pub(super) moment: usize,
}

#[derive(Default)]
struct State {
    focus: Focus,
    is_dragging: bool,
    picture: Cached<(Plot, usize)>,
}

impl Graph {
    const fn last(&self) -> usize {
        self.plot.points.len().saturating_sub(1)
    }

    /// Where the curve is drawn, above the slider's track.
    fn area(bounds: Rectangle) -> Rectangle {
        let (width, height) =
            (bounds.width - 2.0 * KNOB, (bounds.height - 3.0 * KNOB - 4.0).max(1.0));
        Rectangle { x: bounds.x + KNOB, y: bounds.y + KNOB - 2.0, width, height }
    }

    fn spot(&self, area: Rectangle, moment: f32, height: f32) -> Spot {
        let across = moment / self.last().max(1) as f32;
        (area.x + across * area.width, area.y + (1.0 - height) * area.height)
    }

    fn moment_at(&self, bounds: Rectangle, x: f32) -> usize {
        let area = Self::area(bounds);
        (((x - area.x) / area.width).clamp(0.0, 1.0) * self.last() as f32).round() as usize
    }

    fn paint(&self, sketch: &mut Sketch<'_>, look: &Look, bounds: Rectangle) {
        let area = Self::area(bounds);
        let (centre, size) = ((area.center_x(), area.center_y()), (area.width, area.height));
        sketch.rect(centre, size, 3.0, look.colour(SAND));
        let known: Vec<_> = (0..).map(|moment| moment as f32).zip(&self.plot.points).collect();
        for run in known.split(|(_, point)| point.is_none()) {
            let run: Vec<_> = run.iter().filter_map(|&(at, point)| Some((at, (*point)?))).collect();
            self.paint_run(sketch, look, area, &run);
        }

        let (x, _) = self.spot(area, self.moment as f32, 0.0);
        let (track, end) = (bounds.y + bounds.height - KNOB, area.x + area.width);
        sketch.line([(area.x, track), (end, track)], 6.0, look.colour(PAPER_LIP));
        sketch.line([(area.x, track), (x, track)], 6.0, look.colour(BLUE));
        sketch.line([(x, area.y), (x, track)], 2.0, look.colour(BLUE));
        sketch.disc((x, track), KNOB, look.colour(BLUE));
        sketch.disc((x, track), KNOB - 3.5, look.colour(WHITE));
        for &(moment, grade) in &self.plot.mistakes {
            let Some(&Some(point)) = self.plot.points.get(moment) else { continue };
            let spot = self.spot(area, moment as f32, point.height);
            let radius = if grade == Grade::Blunder { 7.0 } else { 5.5 };
            sketch.disc(spot, radius, look.colour(INK));
            sketch.disc(spot, radius - 1.5, look.colour(grade_style(grade).1));
        }
    }

    /// The line is bold where it is proven.
    fn paint_run(&self, sketch: &mut Sketch<'_>, look: &Look, area: Rectangle, run: &Run) {
        let (Some(&(first, _)), Some(&(last, _))) = (run.first(), run.last()) else { return };
        let base = if self.plot.is_two_sided { 0.5 } else { 0.0 };
        let mut outline = vec![(first, base)];
        for &(at, Point { height, .. }) in run {
            // A corner where the line crosses the base lets each side be filled by itself.
            if let Some(&(from, before)) = outline.last()
                && (before - base) * (height - base) < 0.0
            {
                outline.push((from + (at - from) * (base - before) / (height - before), base));
            }
            outline.push((at, height));
        }
        outline.push((last, base));
        let above = if self.plot.is_two_sided { RED } else { GOLD };
        for (paint, low, high) in [(above, base, 1.0), (BLUE, 0.0, base)] {
            let side =
                outline.iter().map(|&(at, height)| self.spot(area, at, height.clamp(low, high)));
            sketch.shape(side, mix(look.colour(SAND), look.colour(paint), 0.5));
        }
        for pair in run.windows(2) {
            let is_proven = pair.iter().all(|(_, point)| point.is_proven);
            let (width, paint) = if is_proven { (3.0, INK) } else { (1.6, MUTED) };
            let ends = pair.iter().map(|&(at, point)| self.spot(area, at, point.height));
            sketch.line(ends, width, look.colour(paint));
        }
    }
}

/// Its message is the moment to go to.
impl Widget<usize, Look, Renderer> for Graph {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Fill, Fill)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        _renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let mut description = Description::new(Role::Slider, name());
        description.value = Some(self.moment.to_string());
        let state = tree.state.downcast_mut::<State>();
        state.focus.offer(&mut description, layout.bounds(), operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _renderer: &Renderer,
        _clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, usize>,
        _viewport: &Rectangle,
    ) {
        let (state, bounds) = (tree.state.downcast_mut::<State>(), layout.bounds());
        let pointed = cursor.position().map(|point| self.moment_at(bounds, point.x));
        let wanted = match event {
            _ if Contact::of(event) == Some(Contact::Down) => {
                state.is_dragging = cursor.is_over(bounds);
                pointed.filter(|_| state.is_dragging)
            }
            Event::Mouse(mouse::Event::CursorMoved { .. })
            | Event::Touch(touch::Event::FingerMoved { .. }) => {
                pointed.filter(|_| state.is_dragging)
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerLifted { .. } | touch::Event::FingerLost { .. }) => {
                state.is_dragging = false;
                None
            }
            Event::Keyboard(keyboard::Event::KeyPressed {
                key: keyboard::Key::Named(key), ..
            }) if state.focus.is_here() => match key {
                Named::ArrowLeft => Some(self.moment.saturating_sub(1)),
                Named::ArrowRight => Some(self.last().min(self.moment + 1)),
                Named::Home => Some(0),
                Named::End => Some(self.last()),
                _ => None,
            },
            _ => None,
        };
        if let Some(moment) = wanted {
            shell.capture_event();
            if moment != self.moment {
                shell.publish(moment);
            }
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        look: &Look,
        _style: &renderer::Style,
        layout: Layout<'_>,
        _cursor: mouse::Cursor,
        _viewport: &Rectangle,
    ) {
        let (state, bounds) = (tree.state.downcast_ref::<State>(), layout.bounds());
        let key = (self.plot.clone(), self.moment);
        state.picture.draw(renderer, bounds, key, |sketch| self.paint(sketch, look, bounds));
        let (x, _) = self.spot(Self::area(bounds), self.moment as f32, 0.0);
        let corner = iced::Point::new(x - KNOB, bounds.y + bounds.height - 2.0 * KNOB);
        let knob = Rectangle::new(corner, Size::new(2.0 * KNOB, 2.0 * KNOB));
        state.focus.draw_ring(renderer, look, knob, KNOB, 1.5, true);
    }

    fn mouse_interaction(
        &self,
        _tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _viewport: &Rectangle,
        _renderer: &Renderer,
    ) -> mouse::Interaction {
        let is_over = cursor.is_over(layout.bounds());
        if is_over { mouse::Interaction::Pointer } else { mouse::Interaction::None }
    }
}
