//! What a screen reader does in place of a hand. It becomes the same events, so no control has
//! code for it.

use iced::keyboard::key::{Named, NativeCode, Physical};
use iced::keyboard::{self, Key, Location, Modifiers};
use iced::{Event, Point, touch};

/// More than any field takes.
const MOST_LETTERS: usize = 1000;

#[derive(Debug, Clone)]
pub(crate) enum Gesture {
    Focus,
    Tap,
    Key(Named),
    /// Types `text` in place of so many `erased` letters.
    Retype {
        erased: usize,
        text: String,
    },
}

/// A stage offers this to operations, after its controls. One may fill in a gesture and its place.
#[derive(Debug, Default)]
pub(crate) struct PendingGesture(pub(crate) Option<(Point, Gesture)>);

impl Gesture {
    /// What follows once the control at `position` has the focus.
    pub(super) fn events(self, position: Point) -> Vec<Event> {
        let id = touch::Finger(u64::MAX);
        match self {
            Self::Focus => Vec::new(),
            Self::Tap => vec![
                Event::Touch(touch::Event::FingerPressed { id, position }),
                Event::Touch(touch::Event::FingerLifted { id, position }),
            ],
            Self::Key(key) => vec![pressed(key.into())],
            Self::Retype { erased, text } => {
                let erasing = std::iter::repeat_n(Named::Backspace.into(), erased);
                let typing = text.chars().map(|letter| Key::Character(letter.to_string().into()));
                let keys = [Named::End.into()].into_iter().chain(erasing);
                keys.chain(typing.take(MOST_LETTERS)).map(pressed).collect()
            }
        }
    }
}

fn pressed(key: Key) -> Event {
    Event::Keyboard(keyboard::Event::KeyPressed {
        text: if let Key::Character(letter) = &key { Some(letter.clone()) } else { None },
        modified_key: key.clone(),
        key,
        physical_key: Physical::Unidentified(NativeCode::Unidentified),
        location: Location::Standard,
        modifiers: Modifiers::empty(),
        repeat: false,
    })
}
