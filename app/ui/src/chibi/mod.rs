//! The small characters beside the board: who reacts to what, and when.
//!
//! `Remarks` is fed a table's events. Its `Poses` reach every view in the `Context`, so a table's
//! screen places a chibi with one call to `component::chibi`.

mod cues;
mod remarks;

pub use crate::art::companion::Companion;
pub(crate) use cues::{Reaction, result};
pub(crate) use remarks::{Actor, Poses, Remark, Remarks};
