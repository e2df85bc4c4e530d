//! The keyboard focus: finding what can take it, and where each key sends it.

use std::any::Any;

use iced::advanced::Renderer as _;
use iced::advanced::widget::operation::Focusable;
use iced::advanced::widget::{Id, Operation};
use iced::{Point, Rectangle, Renderer, Vector, mouse};

use super::{Description, Look, Repeats, outline};
use crate::palette::{BLUE, SKY};

/// The focus of one widget. A widget joins in by keeping this in its state and calling
/// [`Focus::offer`] when it is operated on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Focus {
    #[default]
    Elsewhere,
    /// Keys come here, but the mouse was used last, so no ring is drawn.
    Quiet,
    Visible,
}

impl Focus {
    /// Offers the control that `description` is of as a stop for the focus, and describes it.
    pub(crate) fn offer(
        &mut self,
        description: &mut Description,
        bounds: Rectangle,
        operation: &mut dyn Operation,
    ) {
        operation.custom(Some(&description.id.clone().into()), bounds, self);
        description.state.is_focused = self.is_here();
        description.offer(bounds, operation);
    }

    pub(crate) fn is_here(self) -> bool {
        self != Self::Elsewhere
    }

    /// Draws the ring, `gap` clear of a shape whose corners have `radius`, if it is to be seen.
    pub(crate) fn draw_ring(
        self,
        renderer: &mut Renderer,
        look: &Look,
        around: Rectangle,
        radius: f32,
        gap: f32,
        on_paper: bool,
    ) {
        const WIDTH: f32 = 4.0;
        if self == Self::Visible {
            let (ring, colour) =
                (around.expand(gap + WIDTH), look.colour(if on_paper { BLUE } else { SKY }));
            // A layer of its own keeps the ring above neighbours that are drawn later.
            renderer.with_layer(ring.expand(1.0), |renderer| {
                outline(renderer, ring, radius + gap + WIDTH, WIDTH, colour)
            });
        }
    }
}

/// Something that can take the focus.
#[derive(Debug, Clone)]
pub(super) struct Stop {
    pub(super) id: Id,
    pub(super) bounds: Rectangle,
    pub(super) is_field: bool,
}

/// Lists the stops in reading order, giving the focus to one and taking it from the rest.
pub(super) struct FocusScan {
    pub(super) target: Option<Id>,
    pub(super) focus: Focus,
    pub(super) stops: Vec<Stop>,
    /// Those things, stops or not, on which every click counts.
    pub(super) repeating: Vec<Stop>,
}

impl FocusScan {
    fn visit(&mut self, id: &Id, bounds: Rectangle, is_field: bool) -> bool {
        let stop = Stop { id: id.clone(), bounds, is_field };
        // In a field, a double click selects a word.
        self.repeating.extend(is_field.then(|| stop.clone()));
        self.stops.push(stop);
        self.target.as_ref() == Some(id)
    }
}

impl Operation for FocusScan {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn custom(&mut self, id: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        let Some(id) = id else { return };
        if let Some(focus) = state.downcast_mut::<Focus>() {
            *focus = if self.visit(id, bounds, false) { self.focus } else { Focus::Elsewhere };
        } else if state.is::<Repeats>() {
            self.repeating.push(Stop { id: id.clone(), bounds, is_field: false });
        }
    }

    /// Text fields are iced's own, and have its kind of focus.
    fn focusable(&mut self, id: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        match id.is_some_and(|id| self.visit(id, bounds, true)) {
            // Focusing again would move the caret to the end.
            true if state.is_focused() => {}
            true => state.focus(),
            false => state.unfocus(),
        }
    }
}

/// Where the focus is in one layer.
#[derive(Default)]
pub(super) struct LayerFocus {
    pub(super) name: &'static str,
    preferred: Option<(Id, bool)>,
    pub(super) current: Option<Stop>,
    pub(super) stops: Vec<Stop>,
    pub(super) repeating: Vec<Stop>,
    /// The field in which the latest key went down, and so may repeat.
    pub(super) typing_in: Option<Id>,
}

impl LayerFocus {
    pub(super) fn new(name: &'static str) -> Self {
        Self { name, ..Self::default() }
    }

    /// Keeps the focus on something that exists, after the layer's content has changed.
    pub(super) fn revalidate(&mut self, preferred: Option<&Id>, refocus: bool) {
        let find = |id: &Id| self.stops.iter().find(|stop| stop.id == *id);
        let preferred = preferred.and_then(find);
        let newly_preferred =
            preferred.filter(|stop| Some((stop.id.clone(), refocus)) != self.preferred);
        let kept = self.current.as_ref().and_then(|stop| find(&stop.id));
        let was_at = self.current.as_ref().map_or(Point::ORIGIN, |stop| stop.bounds.center());
        let distance = |stop: &&Stop| stop.bounds.distance(was_at);
        let nearest = || self.stops.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.current = newly_preferred.or(kept).or(preferred).or_else(nearest).cloned();
        self.preferred = preferred.map(|stop| (stop.id.clone(), refocus));
    }

    /// The text field that has the focus, if one has.
    pub(super) fn field(&self) -> Option<Id> {
        self.current.as_ref().filter(|stop| stop.is_field).map(|stop| stop.id.clone())
    }

    pub(super) fn tab(&mut self, backwards: bool) {
        let count = self.stops.len();
        let current = self.current.as_ref().map(|stop| &stop.id);
        if let Some(index) = self.stops.iter().position(|stop| Some(&stop.id) == current) {
            self.current =
                Some(self.stops[(index + if backwards { count - 1 } else { 1 }) % count].clone());
        }
    }

    pub(super) fn arrow(&mut self, direction: Vector) {
        let Some(from) = &self.current else { return };
        self.current = Some(neighbour(&self.stops, from.bounds, direction).unwrap_or(from).clone());
    }

    pub(super) fn point_at(&mut self, cursor: mouse::Cursor) {
        let hit = self.stops.iter().rfind(|stop| cursor.is_over(stop.bounds));
        self.current = hit.or(self.current.as_ref()).cloned();
    }
}

/// The stop that an arrow key leads to: the nearest in that direction, preferring those in line.
fn neighbour(stops: &[Stop], from: Rectangle, direction: Vector) -> Option<&Stop> {
    // Start and end along the direction of travel, then across it.
    let spans = |bounds: Rectangle| {
        let (x, y) = ((bounds.x, bounds.x + bounds.width), (bounds.y, bounds.y + bounds.height));
        let (along, across) = if direction.x == 0.0 { (y, x) } else { (x, y) };
        (if direction.x + direction.y > 0.0 { along } else { (-along.1, -along.0) }, across)
    };
    let (here, here_across) = spans(from);
    let cost = |stop: &Stop| {
        let (there, across) = spans(stop.bounds);
        let ahead = there.0 - here.1;
        let aside = (across.0 - here_across.1).max(here_across.0 - across.1);
        let off_centre = ((across.0 + across.1) - (here_across.0 + here_across.1)).abs() / 2.0;
        let out_of_line = if aside < 0.0 { 0.0 } else { 100.0 + 3.0 * aside };
        (ahead > -4.0).then_some(ahead + out_of_line + off_centre / 50.0)
    };
    let ranked = stops.iter().filter_map(|stop| Some((cost(stop)?, stop)));
    ranked.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, stop)| stop)
}
