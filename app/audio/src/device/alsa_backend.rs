//! kira's back end for ALSA, through which PipeWire and PulseAudio are reached too.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use kira::backend::{Backend, Renderer};

use super::Device;
use super::alsa::{NoDevice, Pcm};

const RATE: u32 = 48_000;
const LATENCY: Duration = Duration::from_millis(80);
const PERIOD: Duration = Duration::from_millis(20);
const PERIOD_SAMPLES: usize = 2 * RATE as usize * PERIOD.as_millis() as usize / 1000;

pub(super) struct SystemDevice {
    unstarted: Option<Pcm>,
    /// Set by either side to end the stream.
    is_over: Arc<AtomicBool>,
}

impl Backend for SystemDevice {
    type Settings = ();
    type Error = NoDevice;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), NoDevice> {
        Ok((Self { unstarted: Some(Pcm::open(RATE, LATENCY)?), is_over: Arc::default() }, RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), NoDevice> {
        let (pcm, is_over) = (self.unstarted.take().ok_or(NoDevice)?, Arc::clone(&self.is_over));
        let thread = thread::Builder::new().name("sound device".to_owned());
        thread.spawn(move || stream(renderer, pcm, &is_over)).map(drop).map_err(|_| NoDevice)
    }
}

fn stream(mut renderer: Renderer, mut pcm: Pcm, is_over: &AtomicBool) {
    let mut samples = [0.0; PERIOD_SAMPLES];
    while !is_over.load(Ordering::Relaxed) {
        let began = Instant::now();
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        if pcm.write(&samples.map(|sample| (sample * f32::from(i16::MAX)) as i16)).is_err() {
            is_over.store(true, Ordering::Relaxed);
        }
        // ALSA's null device takes samples as fast as they come, which would use a whole core.
        thread::sleep((PERIOD / 4).saturating_sub(began.elapsed()));
    }
}

impl Device for SystemDevice {
    fn is_playing(&mut self) -> bool {
        !self.is_over.load(Ordering::Relaxed)
    }
}

impl Drop for SystemDevice {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::Relaxed);
    }
}
