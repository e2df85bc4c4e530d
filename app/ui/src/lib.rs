//! The screens, widgets and art of Crisscross.
//!
//! [`App`] is the whole interface as an Elm loop: a [`Message`] goes into `update`, and `view`
//! draws the result. It touches no disk, and is told the time. What it wants done comes out as
//! [`Effect`]s, and what came of them goes back in as [`Report`]s. The `crisscross` binary carries
//! them out for a real window; a [`Rig`] does so without one, for tests and the manual.
//!
//! Items that are hidden from these docs are internal: they serve the binary, the manual and the
//! tests, and may change in any release.

mod accessibility;
mod app;
pub mod art;
mod as_text;
pub mod chibi;
mod compat;
mod component;
mod effect;
mod fit;
pub mod fonts;
mod games;
mod key;
mod manual_text;
mod motion;
mod overlay;
mod palette;
mod preferences;
mod rig;
mod screen;
mod shell_text;
mod skin;
pub mod sound;
mod widget;
mod words;

#[doc(hidden)]
pub use accessibility::{Narrator, Outline};
pub use app::{App, Destination, Message, OnlineLaunch, Start};
#[allow(deprecated, reason = "the released names stay where they were")]
pub use compat::{Chore, Errand, Outing, Tidings, Verdict};
pub use effect::{
    Client, Effect, FilePurpose, HistoryReply, HistoryRequest, Offer, OfferAnswer, Report,
};
#[doc(hidden)]
pub use effect::{ShelfKey, ShelfReply, ShelfRequest, Shelved, Work, Worked};
#[doc(hidden)]
pub use manual_text::ManualText;
pub use preferences::{Options, Preferences, Salvaged};
pub use rig::{Rig, Screenshot};
#[doc(hidden)]
pub use shell_text::ShellText;
pub use widget::Look;
#[doc(hidden)]
pub use widget::{ControlState, Description, Role};
#[doc(hidden)]
pub use words::Language;
pub use words::errors::explain;
