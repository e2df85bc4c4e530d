//! Rounds off the peaks when many sounds fall together, so that they never clip.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// Samples up to this size pass unchanged.
const KNEE: f32 = 0.7;
const HEADROOM: f32 = 0.28;

pub(super) struct Limiter;

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], _seconds: f64, _info: &Info<'_>) {
        let samples = frames.iter_mut().flat_map(|Frame { left, right }| [left, right]);
        for sample in samples.filter(|sample| sample.abs() > KNEE) {
            let excess = HEADROOM * ((sample.abs() - KNEE) / HEADROOM).tanh();
            *sample = (KNEE + excess).copysign(*sample);
        }
    }
}
