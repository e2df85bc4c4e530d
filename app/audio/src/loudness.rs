//! How loud things are, in decibels below the most that a sample can hold.

use crate::filter::Filter;
use crate::{Frame, frames_in};

/// The loudness of a sound that is not [`softer`](crate::Sound::softer).
pub const EFFECTS: f32 = -21.0;
/// No sound has a higher sample, which leaves room for several at once.
pub const CEILING: f32 = 0.6;

/// The ear adds up about this much sound.
const WINDOW: usize = frames_in(100);
/// Below this frequency, ears and small loudspeakers both give up.
const RUMBLE: f32 = 120.0;

/// The loudness of the loudest tenth of a second, leaving out rumble.
pub fn of(frames: &[Frame]) -> f32 {
    let mut filters = <[Filter; 2]>::default();
    let mut energy = |frame: &Frame| -> f32 {
        let channels = filters.iter_mut().zip(frame);
        channels
            .map(|(filter, &sample)| filter.split(sample, RUMBLE, Filter::FLAT).high.powi(2))
            .sum()
    };
    let tenths: Vec<f32> =
        frames.chunks(WINDOW / 10).map(|chunk| chunk.iter().map(&mut energy).sum()).collect();
    let windows = (0..tenths.len()).map(|first| tenths[first..].iter().take(10).sum());
    10.0 * (windows.fold(0.0, f32::max) / (2 * WINDOW) as f32).log10()
}

/// The size of the largest sample.
pub fn peak(frames: &[Frame]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Brings `frames` to that loudness, or as near as the ceiling allows.
pub(crate) fn level(frames: &mut [Frame], loudness: f32) {
    let gain = 10_f32.powf((loudness - of(frames)) / 20.0).min(CEILING / peak(frames));
    if gain.is_finite() {
        frames.as_flattened_mut().iter_mut().for_each(|sample| *sample *= gain);
    }
}
