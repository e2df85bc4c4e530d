//! A two-pole state-variable filter, which stays stable while its frequency sweeps.

use std::f32::consts::PI;

use crate::RATE;

#[derive(Debug, Default)]
pub(crate) struct Filter([f32; 2]);

/// One sample, split at a frequency.
pub(crate) struct Bands {
    pub(crate) low: f32,
    pub(crate) band: f32,
    pub(crate) high: f32,
}

impl Filter {
    /// The resonance that neither rings nor sags.
    pub(crate) const FLAT: f32 = std::f32::consts::FRAC_1_SQRT_2;

    pub(crate) fn split(&mut self, sample: f32, frequency: f32, resonance: f32) -> Bands {
        // Close enough to the tangent that belongs here, and much quicker.
        let angle = PI * (frequency / RATE as f32).min(0.4);
        let gain = angle + angle.powi(3) / 3.0;
        let (damping, [first, second]) = (1.0 / resonance, self.0);
        let band = (first + gain * (sample - second)) / (1.0 + gain * (gain + damping));
        let low = second + gain * band;
        self.0 = [2.0 * band - first, 2.0 * low - second];
        Bands { low, band: band * damping, high: sample - damping * band - low }
    }
}
