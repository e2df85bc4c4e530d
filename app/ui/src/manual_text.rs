//! What the manual and the packages say besides their own text.

use std::fmt;

use crate::words::tr;

/// `Display` gives it in the language being spoken.
#[doc(hidden)]
#[derive(Debug, Clone, Copy)]
pub enum ManualText<'a> {
    FileName,
    Title,
    Subtitle,
    Slogan,
    Version(&'a str),
    Contents,
    Link {
        title: &'a str,
        page: usize,
    },
    ScratchHere,
    /// What is printed on the key that has this name in English.
    KeyCap(&'a str),
    /// The translated keys of the desktop entry, one on each line.
    DesktopEntry,
}

impl fmt::Display for ManualText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::FileName => tr!("file-manual-name"),
            Self::Title => tr!("manual-title"),
            Self::Subtitle => tr!("manual-subtitle"),
            Self::Slogan => tr!("slogan"),
            Self::Version(version) => tr!("about-version", version),
            Self::Contents => tr!("manual-contents"),
            Self::Link { title, page } => tr!("manual-link", title, page),
            Self::ScratchHere => tr!("manual-scratch-here"),
            Self::KeyCap(key) => tr!("manual-key-cap", key),
            Self::DesktopEntry => tr!("desktop-entry"),
        })
    }
}
