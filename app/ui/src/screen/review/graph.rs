//! The graph of a round, which is also the slider that moves through it.

use crisscross_engine::coach::Grade;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::keyboard::key::Named;
use iced::{Event, Length, Rectangle, Renderer, Size, keyboard, mouse, touch};

use crate::component::review::comment::looks;
use crate::palette::{BLUE, GOLD, INK, MUTED, PAPER_LIP, RED, SAND, WHITE, mix};
use crate::skin::sketch::{Cached, Sketch, Spot};
use crate::widget::{Description, Role};
use crate::widget::{Focus, Look};
use crate::words::{Phrase, phrase};

pub(super) fn name() -> Phrase {
    phrase!("review-graph")
}

/// The radius of the slider's knob, and the room that it needs at the sides.
const KNOB: f32 = 9.0;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Plot {
    /// One for each moment, once it is known.
    pub(super) points: Vec<Option<Point>>,
    pub(super) mistakes: Vec<(usize, Grade)>,
    /// Whether the upper half is X's and the lower half O's.
    pub(super) is_duel: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Point {
    /// From 0 at the bottom to 1.
    pub(super) height: f32,
    pub(super) is_proven: bool,
}

pub(super) struct Graph<Message> {
    plot: Plot,
    moment: usize,
    on_go: fn(usize) -> Message,
}

#[derive(Default)]
struct State {
    focus: Focus,
    is_dragging: bool,
    picture: Cached<(Plot, usize)>,
}

impl<Message> Graph<Message> {
    pub(super) const fn new(plot: Plot, moment: usize, on_go: fn(usize) -> Message) -> Self {
        Self { plot, moment, on_go }
    }

    const fn last(&self) -> usize {
        self.plot.points.len().saturating_sub(1)
    }

    /// Where the curve is drawn, above the slider's track.
    fn field(bounds: Rectangle) -> Rectangle {
        let height = (bounds.height - 3.0 * KNOB - 4.0).max(1.0);
        Rectangle {
            x: bounds.x + KNOB,
            y: bounds.y + KNOB - 2.0,
            width: bounds.width - 2.0 * KNOB,
            height,
        }
    }

    fn spot(&self, field: Rectangle, moment: f32, height: f32) -> Spot {
        let across = moment / self.last().max(1) as f32;
        (field.x + across * field.width, field.y + (1.0 - height) * field.height)
    }

    fn moment_at(&self, bounds: Rectangle, x: f32) -> usize {
        let field = Self::field(bounds);
        (((x - field.x) / field.width).clamp(0.0, 1.0) * self.last() as f32).round() as usize
    }

    fn paint(&self, sketch: &mut Sketch<'_>, look: &Look, bounds: Rectangle) {
        let field = Self::field(bounds);
        let (centre, size) = ((field.center_x(), field.center_y()), (field.width, field.height));
        sketch.slab(centre, size, 3.0, look.colour(SAND));
        let known: Vec<_> = (0..).map(|moment| moment as f32).zip(&self.plot.points).collect();
        for run in known.split(|(_, point)| point.is_none()) {
            let run: Vec<_> = run.iter().filter_map(|&(at, point)| Some((at, (*point)?))).collect();
            self.paint_run(sketch, look, field, &run);
        }

        let (x, _) = self.spot(field, self.moment as f32, 0.0);
        let track = bounds.y + bounds.height - KNOB;
        sketch.line(
            [(field.x, track), (field.x + field.width, track)],
            6.0,
            look.colour(PAPER_LIP),
        );
        sketch.line([(field.x, track), (x, track)], 6.0, look.colour(BLUE));
        sketch.line([(x, field.y), (x, track)], 2.0, look.colour(BLUE));
        sketch.disc((x, track), KNOB, look.colour(BLUE));
        sketch.disc((x, track), KNOB - 3.5, look.colour(WHITE));
        for &(moment, grade) in &self.plot.mistakes {
            let Some(&Some(point)) = self.plot.points.get(moment) else { continue };
            let spot = self.spot(field, moment as f32, point.height);
            let radius = if grade == Grade::Blunder { 7.0 } else { 5.5 };
            sketch.disc(spot, radius, look.colour(INK));
            sketch.disc(spot, radius - 1.5, look.colour(looks(grade).1));
        }
    }

    /// Draws moments in a row that are all known. The line is bold where it is proven.
    fn paint_run(
        &self,
        sketch: &mut Sketch<'_>,
        look: &Look,
        field: Rectangle,
        run: &[(f32, Point)],
    ) {
        let (Some(&(first, _)), Some(&(last, _))) = (run.first(), run.last()) else { return };
        let base = if self.plot.is_duel { 0.5 } else { 0.0 };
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
        let above = if self.plot.is_duel { RED } else { GOLD };
        for (paint, low, high) in [(above, base, 1.0), (BLUE, 0.0, base)] {
            let side =
                outline.iter().map(|&(at, height)| self.spot(field, at, height.clamp(low, high)));
            sketch.shape(side, mix(look.colour(SAND), look.colour(paint), 0.5));
        }
        for pair in run.windows(2) {
            let is_proven = pair.iter().all(|(_, point)| point.is_proven);
            let (width, paint) = if is_proven { (3.0, INK) } else { (1.6, MUTED) };
            let ends = pair.iter().map(|&(at, point)| self.spot(field, at, point.height));
            sketch.line(ends, width, look.colour(paint));
        }
    }
}

impl<Message> Widget<Message, Look, Renderer> for Graph<Message> {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Length::Fill, Length::Fill)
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
        tree.state.downcast_mut::<State>().focus.offer(
            &mut description,
            layout.bounds(),
            operation,
        );
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _renderer: &Renderer,
        _clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _viewport: &Rectangle,
    ) {
        let (state, bounds) = (tree.state.downcast_mut::<State>(), layout.bounds());
        let pointed = cursor.position().map(|point| self.moment_at(bounds, point.x));
        let wanted = match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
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
                shell.publish((self.on_go)(moment));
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
        let (x, _) = self.spot(Self::field(bounds), self.moment as f32, 0.0);
        let knob = Rectangle {
            x: x - KNOB,
            y: bounds.y + bounds.height - 2.0 * KNOB,
            width: 2.0 * KNOB,
            height: 2.0 * KNOB,
        };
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
        if cursor.is_over(layout.bounds()) {
            mouse::Interaction::Pointer
        } else {
            mouse::Interaction::None
        }
    }
}
