//! The pages of the app. Each has its own `Message`, and an `update` that returns an `Action` for
//! its parent to carry out.

pub(crate) mod home;
pub(crate) mod setup;
pub(crate) mod table;
pub(crate) mod words;

use std::time::Instant;

use crate::fit::Fit;

/// What a view knows besides its own state.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Context {
    pub(crate) fit: Fit,
    pub(crate) now: Instant,
}
