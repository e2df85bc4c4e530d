//! A Schroeder reverberator: damped comb filters side by side, then all-pass filters in a row.

use crate::{Frame, frames_in};

/// How long it takes to fall silent.
pub(crate) const TAIL: usize = frames_in(900);

/// The delays in frames, for each channel. They share no factor, so their echoes never pile up.
const COMBS: [[usize; 4]; 2] = [[853, 1019, 1193, 1361], [887, 991, 1229, 1327]];
const ALL_PASSES: [usize; 2] = [179, 397];

struct Delay {
    samples: Vec<f32>,
    index: usize,
    low_pass: f32,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], index: 0, low_pass: 0.0 }
    }

    /// Returns the oldest sample, and stores what `feed` makes of it.
    fn advance(&mut self, feed: impl FnOnce(f32) -> f32) -> f32 {
        let oldest = self.samples[self.index];
        self.samples[self.index] = feed(oldest);
        self.index = if self.index + 1 == self.samples.len() { 0 } else { self.index + 1 };
        oldest
    }

    fn comb(&mut self, sample: f32) -> f32 {
        self.low_pass += 0.55 * (self.samples[self.index] - self.low_pass);
        let fed = sample + 0.74 * self.low_pass;
        self.advance(|_| fed)
    }

    fn all_pass(&mut self, sample: f32) -> f32 {
        0.75 * self.advance(|oldest| sample + 0.5 * oldest) - 0.5 * sample
    }
}

pub(crate) struct Reverb {
    channels: [([Delay; 4], [Delay; 2]); 2],
}

impl Reverb {
    pub(crate) fn new() -> Self {
        Self { channels: COMBS.map(|combs| (combs.map(Delay::new), ALL_PASSES.map(Delay::new))) }
    }

    /// `frame` with the echoes of those before it.
    pub(crate) fn process(&mut self, mut frame: Frame) -> Frame {
        let middle = 0.045 * (frame[0] + frame[1]);
        for (sample, (combs, all_passes)) in frame.iter_mut().zip(&mut self.channels) {
            let echoed = combs.iter_mut().map(|delay| delay.comb(middle)).sum();
            *sample += all_passes.iter_mut().fold(echoed, |sample, delay| delay.all_pass(sample));
        }
        frame
    }
}
