//! The illustrated manual of Crisscross.
//!
//! [`make`] works in four stages. `source` reads the chapters, which are plain text; `stage` runs
//! their scripts on the real interface, to take the pictures and check the names; `layout` fills
//! the pages; and `pdf` writes them. A script may start from one of the `scenes`, or from one of
//! the `games`. `docs/manual.md` describes the markup.

mod error;
mod fonts;
mod games;
mod layout;
mod pdf;
mod scenes;
mod source;
mod stage;

use std::path::Path;

use crisscross_ui::Language;

pub use error::Error;

/// The folder that holds the manual's chapters.
pub const CHAPTERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/chapters");

/// Whether to run the chapters' scripts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pictures {
    /// Draw the screens, and check every button and key that the text names.
    Drawn,
    /// Leave empty frames on otherwise identical pages, which is much quicker.
    Skipped,
}

impl Pictures {
    /// The environment variable that, set to `1`, asks for [`Pictures::Skipped`].
    pub const SKIP: &str = "CRISSCROSS_SKIP_PICTURES";

    /// What [`Pictures::SKIP`] asks for.
    pub fn from_environment() -> Self {
        match std::env::var_os(Self::SKIP) {
            Some(value) if value == "1" => Self::Skipped,
            _ => Self::Drawn,
        }
    }
}

/// Makes the PDF from the `.txt` files in `folder`, in the order of their names. The first is the
/// quick start. The same chapters always give the same bytes.
///
/// Drawing pictures takes the system's fonts away from iced for the rest of the process.
///
/// # Errors
/// Names the file and line of the first mistake: wrong markup, a button or key that the app does
/// not have, or something that does not fit its page.
pub fn make(folder: &Path, pictures: Pictures) -> Result<Vec<u8>, Error> {
    Language::default().during(|| book(&source::read(folder)?, pictures))
}

/// Makes the short guide in `language`, from its `guide.txt`, with its own screens in the pictures.
///
/// # Errors
/// Those of [`make`], and a guide whose pictures are not those of the English one.
#[doc(hidden)]
pub fn make_guide(language: Language, pictures: Pictures) -> Result<Vec<u8>, Error> {
    language.during(|| book(&source::guide(language)?, pictures))
}

fn book(chapters: &[source::Chapter], pictures: Pictures) -> Result<Vec<u8>, Error> {
    let shots = match pictures {
        Pictures::Drawn => stage::shoot(chapters)?,
        Pictures::Skipped => stage::Shots::new(),
    };
    pdf::write(&layout::book(chapters, &shots)?)
}
