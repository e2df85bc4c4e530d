//! Checks that the text names only buttons and keys that the app has.

use std::collections::BTreeSet;

use crate::error::Result;
use crate::source::{Chapter, Markup, Span};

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
pub(super) struct KnownNames {
    pub(super) labels: BTreeSet<String>,
    pub(super) keys: BTreeSet<String>,
}

impl KnownNames {
    pub(super) fn check(&self, chapters: &[Chapter]) -> Result<()> {
        for (location, block) in chapters.iter().flat_map(|chapter| &chapter.blocks) {
            if let Some(what) = block.spans().find_map(|span| self.problem(span)) {
                return Err(location.error(what));
            }
        }
        Ok(())
    }

    fn problem(&self, Span { markup, words }: &Span) -> Option<String> {
        match markup {
            Markup::Button if !self.labels.contains(words) => {
                Some(format!("no script reaches a screen that shows [{words}]"))
            }
            Markup::Key if !self.keys.contains(words) && !COMMON_KEYS.contains(&words.as_str()) => {
                Some(format!("no script presses {{{words}}} to any effect"))
            }
            _ => None,
        }
    }
}
