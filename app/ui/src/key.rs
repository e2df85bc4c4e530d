//! Keys that no focused control has a use for, in the terms that screens care about.

use iced::Vector;
use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Modifiers};

/// A key press.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Escape,
    /// F1 to F10.
    Function(u8),
    Backspace,
    /// A letter in lower case. See [`Key::is`].
    Letter(char),
    /// A digit of the top row.
    Digit(u8),
    /// A digit of the number pad.
    Pad(u8),
    /// A letter with Ctrl, or Cmd on macOS.
    Command(char),
    /// A letter with Shift and Ctrl, or Cmd on macOS.
    ShiftCommand(char),
    Other,
}

pub(crate) const DIGITS: [Code; 10] = {
    use Code::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};
pub(crate) const PAD: [Code; 10] = {
    use Code::*;
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};

pub(crate) const FUNCTIONS: [Named; 10] = {
    use Named::*;
    [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10]
};

/// The letters that have a job in every language. In another alphabet they go by their place.
const LATIN_KEYS: &str = "bceghmnpry";

impl Key {
    /// Whether it is the letter that does some job in every language, or its `own` in this one.
    pub(crate) fn is(self, everywhere: char, own: &str) -> bool {
        debug_assert!(LATIN_KEYS.contains(everywhere));
        matches!(self, Self::Letter(letter) if letter == everywhere || own.to_lowercase().contains(letter))
    }

    /// Nothing for a key that only modifies others.
    pub(crate) fn new(
        key: &keyboard::Key,
        physical: Physical,
        modifiers: Modifiers,
    ) -> Option<Self> {
        // Digits go by position, since some layouts need Shift for them.
        let digit = |codes: [Code; 10]| {
            (0..).zip(codes).find(|&(_, code)| physical == code).map(|(n, _)| n)
        };
        let letter = key.to_latin(physical).map(|letter| letter.to_ascii_lowercase());
        let typed = match key {
            keyboard::Key::Character(text) => text.to_lowercase().parse().ok(),
            _ => None,
        };
        Some(match (key, letter) {
            (
                keyboard::Key::Named(
                    Named::Shift | Named::Control | Named::Alt | Named::Super | Named::Meta,
                ),
                _,
            ) => {
                return None;
            }
            (keyboard::Key::Named(Named::Escape), _) => Self::Escape,
            (keyboard::Key::Named(key), _)
                if let Some(index) = FUNCTIONS.iter().position(|own| own == key) =>
            {
                Self::Function(index as u8 + 1)
            }
            (keyboard::Key::Named(Named::Backspace), _) => Self::Backspace,
            (_, Some(letter)) if modifiers.command() && modifiers.shift() => {
                Self::ShiftCommand(letter)
            }
            (_, Some(letter)) if modifiers.command() => Self::Command(letter),
            _ if modifiers.alt() => Self::Other,
            _ => (digit(PAD).map(Self::Pad))
                .or(digit(DIGITS).map(Self::Digit))
                .or(letter.filter(|&it| LATIN_KEYS.contains(it)).or(typed).map(Self::Letter))
                .unwrap_or(Self::Other),
        })
    }
}

/// The direction of an arrow key.
pub(crate) fn arrow(key: &keyboard::Key) -> Option<Vector> {
    match key {
        keyboard::Key::Named(Named::ArrowLeft) => Some(Vector::new(-1.0, 0.0)),
        keyboard::Key::Named(Named::ArrowRight) => Some(Vector::new(1.0, 0.0)),
        keyboard::Key::Named(Named::ArrowUp) => Some(Vector::new(0.0, -1.0)),
        keyboard::Key::Named(Named::ArrowDown) => Some(Vector::new(0.0, 1.0)),
        _ => None,
    }
}

/// Whether a key presses the focused control.
pub(crate) fn presses(key: &keyboard::Key) -> bool {
    matches!(key, keyboard::Key::Named(Named::Enter | Named::Space))
}

/// Whether a key goes on working while it is held down. It may move, step or type, but never commit.
pub(crate) fn may_repeat(short: Key, key: &keyboard::Key, is_typing: bool) -> bool {
    match (short, key) {
        (Key::Command('z' | 'y') | Key::ShiftCommand('z'), _) => true,
        (Key::Command(_) | Key::ShiftCommand(_) | Key::Escape | Key::Function(_), _) => false,
        (_, keyboard::Key::Named(Named::Enter)) => false,
        _ if is_typing => true,
        // Without Num Lock, the number pad's digits arrive as arrows.
        (Key::Pad(_), _) => false,
        _ => arrow(key).is_some() || *key == Named::Tab.into(),
    }
}
