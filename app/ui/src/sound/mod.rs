//! Every sound of the game, as recipes.
//!
//! Nothing here makes a noise: the app asks for one with [`Effect::Play`](crate::Effect::Play).
//! Controls click by themselves, and what happens at a table is heard by a subscriber to its
//! events. For anything else, such as a touch of the board, a table's screen returns
//! `Action::Sound`, and the app calls `App::play`.

pub mod board;
pub mod interface;
mod listener;
pub mod mark;
pub mod table;
pub mod win;

pub use crisscross_audio::{Note, Sound, Voice, Wave, hz};
pub(crate) use listener::{Listener, SkinSounds};
