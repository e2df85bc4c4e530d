//! The small characters beside the board: who they are, what they say and how they move.

mod companion;
mod manner;

pub use companion::Companion;
