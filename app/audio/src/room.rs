//! Reverberation: a small, softly furnished room.

use crate::{Frame, frames_in};

/// How long the room takes to fall silent.
pub(crate) const TAIL: usize = frames_in(900);

/// The lengths of its echoes in frames, for each ear. They share no factor, so they never pile up.
const ECHOES: [[usize; 4]; 2] = [[853, 1019, 1193, 1361], [887, 991, 1229, 1327]];
const SMEARS: [usize; 2] = [179, 397];

struct Delay {
    samples: Vec<f32>,
    place: usize,
    dulled: f32,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], place: 0, dulled: 0.0 }
    }

    /// Returns the oldest sample, and stores what `feed` makes of it.
    fn turn(&mut self, feed: impl FnOnce(f32) -> f32) -> f32 {
        let oldest = self.samples[self.place];
        self.samples[self.place] = feed(oldest);
        self.place = if self.place + 1 == self.samples.len() { 0 } else { self.place + 1 };
        oldest
    }

    fn echo(&mut self, sample: f32) -> f32 {
        self.dulled += 0.55 * (self.samples[self.place] - self.dulled);
        let fed = sample + 0.74 * self.dulled;
        self.turn(|_| fed)
    }

    fn smear(&mut self, sample: f32) -> f32 {
        0.75 * self.turn(|oldest| sample + 0.5 * oldest) - 0.5 * sample
    }
}

pub(crate) struct Room {
    ears: [([Delay; 4], [Delay; 2]); 2],
}

impl Room {
    pub(crate) fn new() -> Self {
        Self { ears: ECHOES.map(|echoes| (echoes.map(Delay::new), SMEARS.map(Delay::new))) }
    }

    /// `frame` with the echoes of those before it.
    pub(crate) fn hear(&mut self, mut frame: Frame) -> Frame {
        let middle = 0.045 * (frame[0] + frame[1]);
        for (sample, (echoes, smears)) in frame.iter_mut().zip(&mut self.ears) {
            let echoed = echoes.iter_mut().map(|delay| delay.echo(middle)).sum();
            *sample += smears.iter_mut().fold(echoed, |sample, delay| delay.smear(sample));
        }
        frame
    }
}
