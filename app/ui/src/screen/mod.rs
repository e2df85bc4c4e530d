//! The pages of the app. Each has its own `Message`, and an `update` that returns an `Action` for
//! its parent to carry out.

pub(crate) mod home;
pub(crate) mod intro;
pub(crate) mod online;
pub(crate) mod options;
pub(crate) mod review;
pub(crate) mod setup;
pub(crate) mod stats;
pub(crate) mod table;
pub(crate) mod words;

use std::time::Instant;

use crate::chibi::Poses;
use crate::fit::Fit;
use crate::skin::Skins;

/// What a view knows besides its own state.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Context {
    pub(crate) fit: Fit,
    pub(crate) now: Instant,
    /// Whether the player wants reduced motion: no flash, pulse, shake or flight.
    pub(crate) calm: bool,
    /// Seconds on the clock for loops, which needs no `Tempo` of the screen's. It stands still
    /// when `calm`, when nobody is watching, and once a page has settled.
    pub(crate) ambient: f32,
    /// What the table in view has on offer.
    pub(crate) terms: table::Terms,
    pub(crate) skins: Skins,
    pub(crate) chibis: Poses,
    /// What Fae has to say just now.
    pub(crate) tip: Option<&'static str>,
}
