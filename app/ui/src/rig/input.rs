//! The rig's mouse and keyboard.

use iced::keyboard::key::{Code, Named, NativeCode, Physical};
use iced::keyboard::{self, Key, Location, Modifiers};
use iced::{Event, Point, mouse};

use super::Rig;
use crate::key::{DIGITS, FUNCTIONS, PAD};

impl Rig {
    /// Moves the mouse over `label`.
    pub fn hover(&mut self, label: &str) -> &mut Self {
        let centre = self.place(label).center();
        self.point_at(centre)
    }

    /// Moves the mouse to a pixel.
    pub fn point_at(&mut self, pixel: Point) -> &mut Self {
        let position = Point::new(pixel.x / self.density(), pixel.y / self.density());
        self.pointer = Some(position);
        self.input(&[Event::Mouse(mouse::Event::CursorMoved { position })])
    }

    /// Clicks on `label`, and takes the mouse away again.
    pub fn click(&mut self, label: &str) -> &mut Self {
        let centre = self.place(label).center();
        self.click_at(centre)
    }

    /// Clicks on a pixel, and takes the mouse away again.
    pub fn click_at(&mut self, pixel: Point) -> &mut Self {
        let density = self.density();
        let is_doubled = self.is_unsteady
            && !self.survey().repeating.iter().any(|&place| (place * density).contains(pixel));
        self.click_times(pixel, 1 + usize::from(is_doubled))
    }

    /// Clicks on `label` twice in quick succession, and takes the mouse away again.
    #[doc(hidden)]
    pub fn double_click(&mut self, label: &str) -> &mut Self {
        let centre = self.place(label).center();
        self.click_times(centre, 2)
    }

    fn click_times(&mut self, pixel: Point, times: usize) -> &mut Self {
        for _ in 0..times {
            self.point_at(pixel).press_mouse().release_mouse();
        }
        self.pointer = None;
        self.input(&[Event::Mouse(mouse::Event::CursorLeft)])
    }

    /// Presses the mouse button, and keeps it down.
    #[doc(hidden)]
    pub fn press_mouse(&mut self) -> &mut Self {
        self.input(&[Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))])
    }

    /// Lets the mouse button go.
    #[doc(hidden)]
    pub fn release_mouse(&mut self) -> &mut Self {
        self.input(&[Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))])
    }

    /// Presses keys, separated by spaces, such as `"Ctrl+Q Enter"`, `"Shift+Tab"`, `"5"` or
    /// `"Pad7"`. They all arrive before the next frame, as from a very quick typist.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        if self.is_unsteady {
            keys.split_whitespace().for_each(|key| self.press_and_hold(key));
            return self;
        }
        self.input(&keys.split_whitespace().map(|key| key_event(key, false)).collect::<Vec<_>>())
    }

    fn press_and_hold(&mut self, key: &str) {
        const STEPS: [&str; 8] =
            ["Left", "Right", "Up", "Down", "Tab", "Ctrl+Z", "Ctrl+Y", "Shift+Z"];
        let may_type = self.survey().items.iter().any(|item| item.field().is_some())
            && !matches!(key, "Enter" | "Esc");
        self.input(&[key_event(key, false)]);
        if !may_type && !STEPS.iter().any(|step| key.ends_with(step)) {
            self.repeat_key(key).repeat_key(key);
        }
    }

    /// Has a key that is being held down repeat once.
    #[doc(hidden)]
    pub fn repeat_key(&mut self, key: &str) -> &mut Self {
        self.input(&[key_event(key, true)])
    }

    /// Types into the focused field.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        let keys = text.chars().map(|letter| key_event(&letter.to_string(), false));
        self.input(&keys.collect::<Vec<_>>())
    }

    fn input(&mut self, events: &[Event]) -> &mut Self {
        self.feed(events);
        self.settle()
    }
}

fn key_event(name: &str, repeat: bool) -> Event {
    let (mut modifiers, mut name) = (Modifiers::empty(), name);
    for (prefix, modifier) in [("Ctrl+", Modifiers::COMMAND), ("Shift+", Modifiers::SHIFT)] {
        if let Some(rest) = name.strip_prefix(prefix) {
            (modifiers, name) = (modifiers | modifier, rest);
        }
    }
    let (codes, name) = name.strip_prefix("Pad").map_or((DIGITS, name), |digit| (PAD, digit));
    let code: Option<Code> = name.parse().ok().and_then(|digit: usize| codes.get(digit).copied());
    let is_letter = name.chars().count() == 1;
    let key = match name {
        _ if is_letter => Key::Character(name.to_lowercase().into()),
        "Enter" => Named::Enter.into(),
        "Space" => Named::Space.into(),
        "Esc" => Named::Escape.into(),
        "Tab" => Named::Tab.into(),
        "Backspace" => Named::Backspace.into(),
        "Left" => Named::ArrowLeft.into(),
        "Right" => Named::ArrowRight.into(),
        "Up" => Named::ArrowUp.into(),
        "Down" => Named::ArrowDown.into(),
        "Home" => Named::Home.into(),
        "End" => Named::End.into(),
        _ if let Some(&key) = FUNCTIONS.iter().find(|key| format!("{key:?}") == name) => key.into(),
        _ => panic!("there is no key called {name:?}"),
    };
    Event::Keyboard(keyboard::Event::KeyPressed {
        modified_key: key.clone(),
        key,
        physical_key: code.map_or(Physical::Unidentified(NativeCode::Unidentified), Physical::Code),
        location: Location::Standard,
        modifiers,
        text: (is_letter && !modifiers.command()).then(|| name.into()),
        repeat,
    })
}
