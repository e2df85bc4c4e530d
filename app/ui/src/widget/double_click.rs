//! Makes a double click count as one click.
//!
//! The first half usually changes what is under the pointer, so the second would act on something
//! that nobody has seen yet. It is dropped, except on the few controls that are made for clicking
//! again and again.

use std::time::{Duration, Instant};

use iced::advanced::widget::{Id, Operation};
use iced::advanced::{Clipboard, Layout, Overlay, Shell, layout, overlay, renderer};
use iced::{Event, Renderer, Size, keyboard, mouse, window};

use super::Look;
use super::focus::Stop;
use super::pointer::{Contact, Pointer};

/// From the first release to the second press. Systems allow half a second from press to press.
const PAUSE: Duration = Duration::from_millis(400);
/// How far an unsteady hand strays between the halves. The smallest squares are further apart.
const DRIFT: f32 = 12.0;

/// What a widget offers to operations if every click on it is to count.
pub(crate) struct Repeats;

#[derive(Debug, Default)]
pub(super) struct DoubleClick {
    pointer: Pointer,
    last: Option<Click>,
}

/// A click that the next may yet be the second half of.
#[derive(Debug)]
struct Click {
    pointer: Pointer,
    repeating: Option<Id>,
    age: Age,
}

/// Events carry no time, so it is counted in frames, from the one that shows what the click did.
#[derive(Debug, Clone, Copy)]
enum Age {
    Held,
    Released,
    RunningUntil(Instant),
    /// It lasts one more frame, since iced hands over the presses from before a frame after it.
    Due,
}

/// An overlay, because those get events first: before the page, or a notice above it.
pub(super) struct Filter<'a, Message> {
    pub(super) state: &'a mut DoubleClick,
    pub(super) repeating: &'a [Stop],
    /// The open list, if any, which is an overlay too and so has to be filtered here.
    pub(super) list: Option<overlay::Element<'a, Message, Look, Renderer>>,
}

impl<Message> Filter<'_, Message> {
    /// Takes note of a press, and says whether to drop it.
    fn press(&mut self, cursor: mouse::Cursor, window: Size) -> bool {
        let under = self.repeating.iter().rfind(|stop| cursor.is_over(stop.bounds));
        let under = under.filter(|_| self.list.is_none());
        let repeating = under.map(|stop| stop.id.clone());
        let is_second_half = self.state.last.as_ref().is_some_and(|last| {
            let places = last.pointer.position(window).zip(cursor.position());
            places.is_some_and(|(then, now)| then.distance(now) < DRIFT)
                && (repeating.is_none() || repeating != last.repeating)
        });
        // A third click must not pass for a repeat of one that was dropped.
        let repeating = repeating.filter(|_| !is_second_half);
        self.state.last = Some(Click { pointer: self.state.pointer, repeating, age: Age::Held });
        is_second_half
    }
}

impl DoubleClick {
    fn frame(&mut self, now: Instant, shell: &mut Shell<'_, impl Sized>) {
        let Some(Click { age, .. }) = &mut self.last else { return };
        *age = match *age {
            Age::Released => Age::RunningUntil(now + PAUSE),
            Age::RunningUntil(end) if now >= end => Age::Due,
            Age::Due => return self.last = None,
            other => other,
        };
        match *age {
            Age::RunningUntil(end) => shell.request_redraw_at(end),
            Age::Due => shell.request_redraw(),
            Age::Held | Age::Released => {}
        }
    }
}

impl<Message> Overlay<Message, Look, Renderer> for Filter<'_, Message> {
    fn layout(&mut self, renderer: &Renderer, window: Size) -> layout::Node {
        let list = self.list.iter_mut().map(|list| list.as_overlay_mut().layout(renderer, window));
        layout::Node::with_children(window, list.collect())
    }

    fn operate(&mut self, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        if let Some((list, layout)) = self.list.as_mut().zip(layout.children().next()) {
            list.as_overlay_mut().operate(layout, renderer, operation);
        }
    }

    fn update(
        &mut self,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
    ) {
        let window = layout.bounds().size();
        let cursor = self.state.pointer.update(event, cursor, window);
        match (Contact::of(event), event) {
            // Without its press, the release does nothing either.
            (Some(Contact::Down), _) if self.press(cursor, window) => return shell.capture_event(),
            (Some(Contact::Up), _) => {
                self.state.last.iter_mut().for_each(|last| last.age = Age::Released);
                shell.request_redraw();
            }
            (_, Event::Window(window::Event::RedrawRequested(now))) => {
                self.state.frame(*now, shell)
            }
            (_, Event::Mouse(mouse::Event::CursorLeft))
            | (_, Event::Keyboard(keyboard::Event::KeyPressed { .. })) => self.state.last = None,
            _ => {}
        }
        if let Some((list, layout)) = self.list.as_mut().zip(layout.children().next()) {
            list.as_overlay_mut().update(event, layout, cursor, renderer, clipboard, shell);
        }
    }

    fn draw(
        &self,
        renderer: &mut Renderer,
        look: &Look,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
    ) {
        if let Some((list, layout)) = self.list.as_ref().zip(layout.children().next()) {
            list.as_overlay().draw(renderer, look, style, layout, cursor);
        }
    }

    fn mouse_interaction(
        &self,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        let list = self.list.as_ref().zip(layout.children().next());
        list.map(|(list, layout)| list.as_overlay().mouse_interaction(layout, cursor, renderer))
            .unwrap_or_default()
    }
}
