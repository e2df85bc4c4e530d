//! One note of a recipe.

use std::f32::consts::{FRAC_PI_4, TAU};

use crate::filter::Filter;
use crate::wave::{Oscillator, Wave};
use crate::{Frame, RATE, frames_in};

/// A struck note has faded to this by its end.
const FADED: f32 = 0.02;
/// Any quicker a start or end would be heard as a click.
const SHORTEST_FADE: u32 = 2;

/// A tone with a beginning and an end. Times are in milliseconds, and pitches in hertz.
///
/// It starts at once and dies away as if struck, until its methods say otherwise.
#[derive(Debug, Clone, Copy, PartialEq)]
#[must_use]
pub struct Note {
    wave: Wave,
    pitch: [f32; 2],
    start: u32,
    length: u32,
    attack: u32,
    is_held: bool,
    gain: f32,
    pan: f32,
    vibrato: Lfo,
    tremolo: Lfo,
    filter: Option<([f32; 2], f32)>,
}

/// A low-frequency oscillator.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Lfo {
    rate: f32,
    depth: f32,
}

impl Lfo {
    const NONE: Self = Self { rate: 0.0, depth: 0.0 };

    fn factor(self, seconds: f32) -> f32 {
        if self == Self::NONE { 1.0 } else { 1.0 + self.depth * (TAU * self.rate * seconds).sin() }
    }
}

impl Note {
    /// A note of that pitch and length.
    pub const fn new(wave: Wave, pitch: f32, length: u32) -> Self {
        Self {
            wave,
            pitch: [pitch; 2],
            start: 0,
            length,
            attack: SHORTEST_FADE,
            is_held: false,
            gain: 1.0,
            pan: 0.0,
            vibrato: Lfo::NONE,
            tremolo: Lfo::NONE,
            filter: None,
        }
    }

    /// Starts this long after the sound does.
    pub const fn at(self, start: u32) -> Self {
        Self { start, ..self }
    }

    /// Slides to this pitch by its end.
    pub const fn glide(self, pitch: f32) -> Self {
        Self { pitch: [self.pitch[0], pitch], ..self }
    }

    /// Takes this long to swell.
    pub const fn attack(self, attack: u32) -> Self {
        Self { attack, ..self }
    }

    /// Keeps its strength, as if blown, and fades only over its last third.
    pub const fn held(self) -> Self {
        Self { is_held: true, ..self }
    }

    /// Its strength beside the sound's other notes, which have 1.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Where it is, from -1 on the left to 1 on the right.
    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// Wavers in pitch, `rate` times a second. A `depth` of 0.06 is a semitone.
    pub const fn vibrato(self, rate: f32, depth: f32) -> Self {
        Self { vibrato: Lfo { rate, depth }, ..self }
    }

    /// Wavers in strength, `rate` times a second. A `depth` of 1 reaches silence.
    pub const fn tremolo(self, rate: f32, depth: f32) -> Self {
        Self { tremolo: Lfo { rate, depth }, ..self }
    }

    /// Takes away what is above this frequency.
    pub const fn muffled(self, above: f32) -> Self {
        Self { filter: Some(([above; 2], Filter::FLAT)), ..self }
    }

    /// Muffles it with a ringing edge that moves, like a mouth that opens or closes.
    pub const fn wah(self, from: f32, to: f32) -> Self {
        Self { filter: Some(([from, to], 3.0)), ..self }
    }

    pub(crate) fn transposed(self, ratio: f32) -> Self {
        Self { pitch: self.pitch.map(|pitch| pitch * ratio), ..self }
    }

    /// The frame after its last.
    pub(crate) const fn end(&self) -> usize {
        frames_in(self.start) + frames_in(self.length)
    }

    /// Adds the note to `frames`. What goes past their end comes in at the start, as in a loop.
    pub(crate) fn add_to(&self, frames: &mut [Frame]) {
        let (start, length) = (frames_in(self.start), frames_in(self.length));
        let (right, left) = ((self.pan + 1.0) * FRAC_PI_4).sin_cos();
        let attack = frames_in(self.attack.max(SHORTEST_FADE));
        let release = (length / 3).max(frames_in(SHORTEST_FADE));

        let mut oscillator = Oscillator::new(self.wave, self.start ^ self.pitch[0].to_bits());
        let mut pitch = Ramp::new(self.pitch, length);
        let mut strength = Ramp::new([1.0, if self.is_held { 1.0 } else { FADED }], length);
        let mut filter = self
            .filter
            .map(|(cutoff, resonance)| (Filter::default(), Ramp::new(cutoff, length), resonance));

        for (age, place) in (0..length).zip((0..frames.len()).cycle().skip(start)) {
            let seconds = age as f32 / RATE as f32;
            let mut sample = oscillator.next(pitch.next() * self.vibrato.factor(seconds));
            if let Some((filter, cutoff, resonance)) = &mut filter {
                sample = filter.split(sample, cutoff.next(), *resonance).low;
            }
            sample *= if age < attack { smoothstep(age, attack) } else { strength.next() };
            sample *=
                smoothstep(length - 1 - age, release) * self.tremolo.factor(seconds) * self.gain;
            frames[place][0] += sample * left;
            frames[place][1] += sample * right;
        }
    }
}

/// Rises from 0 to 1 over `length` frames, with no corner at either end.
pub(crate) fn smoothstep(frame: usize, length: usize) -> f32 {
    let part = (frame as f32 / length as f32).min(1.0);
    part * part * (3.0 - 2.0 * part)
}

/// A value that moves by equal ratios, which the ear takes for equal steps.
struct Ramp {
    value: f32,
    ratio: f32,
}

impl Ramp {
    fn new([from, to]: [f32; 2], frames: usize) -> Self {
        Self { value: from, ratio: (to / from).powf(1.0 / frames as f32) }
    }

    fn next(&mut self) -> f32 {
        self.value *= self.ratio;
        self.value
    }
}
