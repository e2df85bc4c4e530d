//! What notes are made of.

use std::f32::consts::TAU;

use crate::RATE;
use crate::filter::Filter;

/// The raw tone of a note.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wave {
    /// Pure, like a whistle or a drop of water.
    Sine,
    /// Soft, like a flute.
    Triangle,
    /// Hollow, like a clarinet or an old computer.
    Square,
    /// Buzzing, like brass once it is filtered.
    Saw,
    /// Struck metal.
    Bell,
    /// Struck wood.
    Wood,
    /// A vibraphone's bar.
    Vibes,
    /// An electric piano's tine.
    Keys,
    /// A plucked string.
    Pluck,
    /// A hiss around the note's pitch.
    Noise,
}

/// A sine wave within a tone: its multiple of the pitch, its strength, and how much sooner than
/// the note it dies away.
type Partial = (f32, f32, f32);

impl Wave {
    const fn partials(self) -> &'static [Partial] {
        match self {
            Self::Sine => &[(1.0, 1.0, 0.0)],
            Self::Triangle => &[(1.0, 0.9, 0.0), (3.0, -0.1, 0.0), (5.0, 0.036, 0.0)],
            Self::Bell => &[(1.0, 0.7, 0.0), (2.0, 0.2, 3.0), (2.76, 0.2, 6.0), (5.4, 0.08, 14.0)],
            Self::Wood => &[(1.0, 0.8, 0.0), (2.57, 0.3, 35.0), (4.1, 0.25, 60.0)],
            Self::Vibes => &[(1.0, 0.9, 0.0), (4.0, 0.2, 5.0), (10.0, 0.03, 22.0)],
            Self::Keys => &[(1.0, 0.8, 0.0), (2.0, 0.3, 2.0), (3.0, 0.12, 4.0), (7.0, 0.04, 16.0)],
            Self::Pluck => &[(1.0, 0.7, 0.0), (2.0, 0.45, 2.5), (3.0, 0.25, 5.0), (4.0, 0.14, 9.0)],
            Self::Square | Self::Saw | Self::Noise => &[],
        }
    }
}

/// Partials above this share of the rate would fold back as false notes.
const HIGHEST: f64 = 0.42;

/// A wave as it sounds.
pub(crate) struct Oscillator {
    wave: Wave,
    cycles: f64,
    /// Each partial's multiple of the pitch, its present strength, and what is left after a frame.
    partials: Vec<(f64, f32, f32)>,
    random: Xorshift,
    filter: Filter,
}

impl Oscillator {
    pub(crate) fn new(wave: Wave, seed: u32) -> Self {
        let partials = wave.partials().iter().map(|&(multiple, strength, decay)| {
            (f64::from(multiple), strength, (-decay / RATE as f32).exp())
        });
        let (random, filter) = (Xorshift::new(seed), Filter::default());
        Self { wave, cycles: 0.0, partials: partials.collect(), random, filter }
    }

    pub(crate) fn next(&mut self, frequency: f32) -> f32 {
        let (cycles, step) = (self.cycles, f64::from(frequency) / f64::from(RATE));
        self.cycles += step;
        match self.wave {
            Wave::Saw => 0.8 * saw(cycles, step),
            Wave::Square => 0.5 * (saw(cycles, step) - saw(cycles + 0.5, step)),
            Wave::Noise => {
                // A low band holds less of the noise, so it is lifted to match a high one.
                let lift = (0.25 * RATE as f32 / frequency).sqrt();
                lift * self.filter.split(self.random.next(), frequency, 1.4).band
            }
            _ => (self.partials.iter_mut())
                .filter(|(multiple, strength, _)| {
                    multiple * step < HIGHEST && strength.abs() > 1e-5
                })
                .map(|(multiple, strength, left)| {
                    *strength *= *left;
                    *strength * (TAU * phase(cycles * *multiple)).sin()
                })
                .sum(),
        }
    }
}

fn phase(cycles: f64) -> f32 {
    (cycles - f64::from(cycles as u32)) as f32
}

/// A sawtooth with its edge rounded over two frames, which keeps false notes out.
fn saw(cycles: f64, step: f64) -> f32 {
    let (phase, step) = (phase(cycles), step as f32);
    let rounding = match phase {
        _ if phase < step => (1.0 - phase / step).powi(2),
        _ if phase > 1.0 - step => -(1.0 - (1.0 - phase) / step).powi(2),
        _ => 0.0,
    };
    2.0 * phase - 1.0 + rounding
}

/// Random numbers that are the same on every machine and in every version, as a recording would be.
pub(crate) struct Xorshift(u32);

impl Xorshift {
    pub(crate) const fn new(seed: u32) -> Self {
        Self(seed.wrapping_mul(0x9E37_79B9) | 1)
    }

    /// From -1 to 1.
    pub(crate) const fn next(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0.cast_signed() as f32 / i32::MAX as f32
    }
}
