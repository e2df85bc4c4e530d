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
pub(crate) struct Held<Target>(Option<(Target, Option<touch::Finger>)>);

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
        let finger = touch(event).map(|(finger, _)| finger);
        // Several people may be touching the screen, each on a card of their own.
        let is_another = |&(_, own): &(Target, _)| finger.is_some() && own != finger;
        match Contact::of(event) {
            Some(Contact::Down) if under.is_some() => self.0 = under.map(|it| (it, finger)),
            _ if self.0.as_ref().is_some_and(is_another) => {}
            Some(Contact::Down) => self.0 = None,
            Some(Contact::Up) => {
                return self
                    .0
                    .take()
                    .map(|(held, _)| held)
                    .filter(|held| under.as_ref() == Some(held));
            }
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

/// The finger that `event` is about, and where it is.
pub(super) const fn touch(event: &Event) -> Option<(touch::Finger, Point)> {
    use touch::Event::{FingerLifted, FingerLost, FingerMoved, FingerPressed};
    match *event {
        Event::Touch(
            FingerPressed { id, position }
            | FingerMoved { id, position }
            | FingerLifted { id, position }
            | FingerLost { id, position },
        ) => Some((id, position)),
        _ => None,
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
        let fraction = |Point { x, y }| Point::new(x / window.width, y / window.height);
        match *event {
            Event::Mouse(mouse::Event::CursorMoved { position }) => {
                self.place = Some(fraction(position))
            }
            Event::Mouse(mouse::Event::CursorLeft) => self.place = None,
            _ => self.place = touch(event).map(|(_, position)| fraction(position)).or(self.place),
        }
        let position = cursor.position().and(self.position(window));
        position.map_or(cursor, mouse::Cursor::Available)
    }

    pub(super) fn position(self, window: Size) -> Option<Point> {
        self.place.map(|Point { x, y }| Point::new(x * window.width, y * window.height))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_fingers_that_are_down_at_once_each_click_their_own_target() {
        let place = |finger| Point::new(100.0 * finger as f32, 0.0);
        let down = |it| touch::Event::FingerPressed { id: touch::Finger(it), position: place(it) };
        let up = |it| touch::Event::FingerLifted { id: touch::Finger(it), position: place(it) };
        let (mut pointer, mut held) = (Pointer::default(), [Held::default(), Held::default()]);
        let mut clicked = Vec::new();
        for event in [down(0), down(1), up(0), up(1)].map(Event::Touch) {
            let cursor =
                pointer.update(&event, mouse::Cursor::Available(place(1)), Size::new(200.0, 200.0));
            for (target, held) in (0..).zip(&mut held) {
                let under = (cursor.position() == Some(place(target))).then_some(target);
                clicked.extend(held.update(&event, cursor, under));
            }
        }
        assert_eq!(clicked, [0, 1]);
    }
}
