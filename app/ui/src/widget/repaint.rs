//! Has the software renderer paint the whole window once, whenever much of it may have changed.
//!
//! It compares two frames shape by shape, and paints each changed rectangle separately. One shape
//! more shifts all that follow, and at a Qwixx table painting those takes a second.

use std::time::{Duration, Instant};

use iced::advanced::widget::Operation;
use iced::advanced::{Layout, Shell, renderer};
use iced::{Event, Point, Rectangle, Renderer, window};

use super::decorator::{Decorator, Overlay, decorated};
use super::{Element, Look};
use crate::skin::sketch::Cached;

/// Longer than a control takes to answer the pointer, which it does without telling the app.
const AFTER_INPUT: Duration = Duration::from_millis(400);

/// All of a `window`. It is painted whole after input, when its widgets change in number, and when
/// the `generation` does.
pub(crate) fn repainted<'a, Message: 'a>(
    window: impl Into<Element<'a, Message>>,
    generation: u8,
) -> Element<'a, Message> {
    decorated(window, Repaint { generation })
}

struct Repaint {
    generation: u8,
}

#[derive(Default)]
struct State {
    has_input: bool,
    /// Events carry no time, so this is that of the frame after the last input.
    last_input: Option<Instant>,
    /// The latest frame that came soon after input.
    last_busy_frame: Option<Instant>,
    damage: Cached<(u8, usize, Option<Instant>)>,
}

impl<Message> Decorator<Message> for Repaint {
    type Inner = Message;
    type State = State;

    fn operate(&mut self, _: &mut State, _: Rectangle, _: &mut dyn Operation) {}

    fn observe(&self, state: &mut State, event: &Event) {
        match *event {
            Event::Mouse(_) | Event::Keyboard(_) | Event::Touch(_) => state.has_input = true,
            Event::Window(window::Event::RedrawRequested(now)) => {
                if std::mem::take(&mut state.has_input) {
                    state.last_input = Some(now);
                }
                if state.last_input.is_some_and(|then| now < then + AFTER_INPUT) {
                    state.last_busy_frame = Some(now);
                }
            }
            _ => {}
        }
    }

    fn update(
        &self,
        _: &mut State,
        shell: &mut Shell<'_, Message>,
        pass_on: impl FnOnce(&mut Shell<'_, Message>),
    ) {
        pass_on(shell);
    }

    fn draw(
        &self,
        state: &State,
        renderer: &mut Renderer,
        _: &Look,
        layout: Layout<'_>,
        _: &mut renderer::Style,
    ) {
        // Changed rectangles are merged in the order of their middles' distance from the origin. So
        // an empty drawing around the origin comes first, and takes in all the others.
        let size = layout.bounds().size();
        let everywhere = Rectangle::new(Point::new(-size.width, -size.height), size * 2.0);
        let key = (self.generation, widget_count(layout), state.last_busy_frame);
        state.damage.draw(renderer, everywhere, key, |_| ());
    }

    fn overlay<'a>(
        &'a mut self,
        _: &'a mut State,
        _: Rectangle,
        own: Overlay<'a, Message>,
    ) -> Overlay<'a, Message> {
        own
    }
}

fn widget_count(layout: Layout<'_>) -> usize {
    1 + layout.children().map(widget_count).sum::<usize>()
}
