//! The synthesiser, music and sound output of Crisscross.
//!
//! A [`Sound`] is a constant: a few [`Note`]s, or a line that a [`Voice`] babbles. It becomes
//! samples only when it is played, and always at the same loudness, so a recipe need not care.
//!
//! ```
//! use crisscross_audio::{Note, Sound, Wave, hz};
//!
//! const DING_DONG: Sound = Sound::new(&[
//!     Note::new(Wave::Bell, hz("E5"), 400),
//!     Note::new(Wave::Bell, hz("C5"), 600).at(250),
//! ]);
//! assert!(!DING_DONG.render().is_empty());
//! ```

mod compat;
#[cfg(feature = "device")]
mod device;
mod filter;
pub mod loudness;
mod mix;
pub mod music;
mod note;
mod pitch;
mod reverb;
mod sound;
mod voice;
mod wave;

#[cfg(feature = "device")]
pub use device::Speaker;
pub use mix::Mix;
pub use note::Note;
pub use pitch::hz;
pub use sound::Sound;
pub use voice::Voice;
pub use wave::Wave;

/// Frames in a second of everything that is rendered. Nothing here is bright enough to need more.
pub const RATE: u32 = 32_000;

/// A left and a right sample, each from -1 to 1.
pub type Frame = [f32; 2];

/// The number of frames in so many milliseconds.
const fn frames_in(milliseconds: u32) -> usize {
    milliseconds as usize * RATE as usize / 1000
}
