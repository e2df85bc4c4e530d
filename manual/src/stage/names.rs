//! Checks that the text names only buttons and keys that the app has.

use std::collections::BTreeSet;

use crate::error::Error;
use crate::source::{Chapter, Role, Span};

/// Keys that work on every screen, or only together with another.
const COMMON_KEYS: [&str; 12] = [
    "Tab",
    "Shift+Tab",
    "Enter",
    "Space",
    "Esc",
    "Backspace",
    "Left",
    "Right",
    "Up",
    "Down",
    "Ctrl",
    "Cmd",
];

/// What the scripts have shown to exist.
#[derive(Default)]
pub(super) struct Names {
    labels: BTreeSet<String>,
    keys: BTreeSet<String>,
}

impl Names {
    pub(super) fn saw(&mut self, labels: &[String]) {
        self.labels.extend(labels.iter().cloned());
    }

    pub(super) fn key_worked(&mut self, key: &str) {
        self.keys.insert(key.to_owned());
    }

    pub(super) fn check(&self, chapters: &[Chapter]) -> Result<(), Error> {
        for (place, block) in chapters.iter().flat_map(|chapter| &chapter.blocks) {
            if let Some(what) =
                block.texts().into_iter().flatten().find_map(|span| self.doubt(span))
            {
                return Err(place.error(what));
            }
        }
        Ok(())
    }

    fn doubt(&self, Span { role, words }: &Span) -> Option<String> {
        match role {
            Role::Button if !self.labels.contains(words) => {
                Some(format!("no script reaches a screen that shows [{words}]"))
            }
            Role::Key if !self.keys.contains(words) && !COMMON_KEYS.contains(&words.as_str()) => {
                Some(format!("no script presses {{{words}}} to any effect"))
            }
            _ => None,
        }
    }
}
