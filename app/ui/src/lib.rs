//! The screens, widgets and art of Crisscross.
//!
//! [`App`] is the whole interface as an Elm loop: a [`Message`] goes into `update`, and `view`
//! draws the result. It touches no disk and reads no clock. What it wants done comes out as
//! [`Effect`]s, and what came of them goes back in as [`Report`]s. The `crisscross` binary carries
//! them out for a real window; a [`Rig`] does so without one, for tests and the manual.

mod app;
pub mod art;
pub mod chibi;
mod fit;
pub mod fonts;
mod key;
mod look;
mod motion;
mod options;
mod overlay;
mod preferences;
mod rig;
mod screen;
mod skin;
pub mod sound;
mod tips;
mod widget;

pub use app::{
    App, Chore, Client, Destination, Effect, Errand, Message, Offer, Outing, Report, Start,
    Tidings, Verdict, explain,
};
pub use look::Look;
pub use options::Options;
pub use preferences::{Preferences, Salvaged};
pub use rig::{Rig, Screenshot};
