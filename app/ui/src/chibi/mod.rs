//! The small characters beside the board: who they are, what they say and how they move.
//!
//! A `Cast` subscribes to a table's events and decides who reacts. Its `Poses` reach every view in
//! the `Context`, so a table's screen places a chibi with one call, to `player` or `companion`.

mod cast;
mod companion;
mod cues;
mod manner;
mod people;
mod rivals;
pub(crate) mod stories;
mod view;

pub(crate) use cast::{Actor, Cast, Poses};
pub use companion::Companion;
pub(crate) use view::{companion, player, visitor};
