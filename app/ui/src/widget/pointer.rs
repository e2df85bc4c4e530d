//! The mouse or a finger: what it has just done, and where it was at the time.

use iced::{Event, Point, Size, mouse, touch};

/// What the left button or a finger does to whatever is under it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contact {
    Down,
    Up,
}

impl Contact {
    pub(crate) const fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => Some(Self::Down),
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerLifted { .. }) => Some(Self::Up),
            _ => None,
        }
    }
}

/// Whether any button or a finger has gone down.
pub(super) fn is_press(event: &Event) -> bool {
    matches!(event, Event::Mouse(mouse::Event::ButtonPressed(_)))
        || Contact::of(event) == Some(Contact::Down)
}

/// A press that is being held on some target. It acts when it is released on that same target, so
/// sliding off calls it off, and so does another target taking its place.
#[derive(Debug)]
pub(crate) struct Held<Target>(Option<Target>);

impl<Target> Default for Held<Target> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Target: PartialEq> Held<Target> {
    /// Gives the target that `event` completes a click on. `under` is the one under the `cursor`.
    pub(crate) fn update(
        &mut self,
        event: &Event,
        cursor: mouse::Cursor,
        under: Option<Target>,
    ) -> Option<Target> {
        match Contact::of(event) {
            Some(Contact::Down) => self.0 = under,
            Some(Contact::Up) => return self.0.take().filter(|held| under.as_ref() == Some(held)),
            // A widget that has been covered will not hear the release.
            None if cursor.position().is_none() => self.0 = None,
            None if matches!(event, Event::Touch(touch::Event::FingerLost { .. })) => self.0 = None,
            None => {}
        }
        None
    }

    pub(crate) const fn is_held(&self) -> bool {
        self.0.is_some()
    }
}

/// Follows the pointer event by event. iced gives all the events of a frame its last position,
/// which on a slow frame would move a click to wherever the pointer went next.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Pointer {
    /// As fractions of the window, which a change of zoom leaves as they are.
    place: Option<Point>,
}

impl Pointer {
    /// The cursor as it was at `event`.
    pub(super) fn update(
        &mut self,
        event: &Event,
        cursor: mouse::Cursor,
        window: Size,
    ) -> mouse::Cursor {
        match event {
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(
                touch::Event::FingerPressed { position, .. }
                | touch::Event::FingerMoved { position, .. },
            ) => {
                self.place =
                    Some(Point::new(position.x / window.width, position.y / window.height));
            }
            Event::Mouse(mouse::Event::CursorLeft) => self.place = None,
            _ => {}
        }
        let position = cursor.position().and(self.position(window));
        position.map_or(cursor, mouse::Cursor::Available)
    }

    pub(super) fn position(self, window: Size) -> Option<Point> {
        self.place.map(|Point { x, y }| Point::new(x * window.width, y * window.height))
    }
}
