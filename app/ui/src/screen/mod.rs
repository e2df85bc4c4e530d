//! The screens of the app. Each has its own `Message`, and one with state has an `update` that
//! returns an `Action` for its parent to carry out.

pub(crate) mod home;
pub(crate) mod intro;
pub(crate) mod online;
pub(crate) mod options;
pub(crate) mod shelf;
pub(crate) mod stats;
pub(crate) mod table;
