use std::cell::Cell;
use std::time::Duration;

use kira::backend::{Backend, Renderer};

use super::playback::{LINGER, RETRY, STALL, playable};
use super::*;
use crate::{Note, RATE, Wave};

const BEEP: Sound = Sound::new(&[Note::new(Wave::Sine, 440.0, 200).held()]);
const EFFECTS: Mix = Mix::new(0.0, 1.0);
const SECOND: Duration = Duration::from_secs(1);

thread_local!(static IS_PLUGGED_IN: Cell<bool> = const { Cell::new(true) });

/// A device that plays into memory.
struct MemoryDevice(Option<Renderer>);

impl Backend for MemoryDevice {
    type Settings = ();
    type Error = ();

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), ()> {
        IS_PLUGGED_IN.get().then_some((Self(None), RATE)).ok_or(())
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl Device for MemoryDevice {
    fn is_playing(&mut self) -> bool {
        IS_PLUGGED_IN.get()
    }
}

impl Playback<MemoryDevice> {
    fn mixed(mix: Mix, now: Instant) -> Self {
        let mut playback = Self::default();
        playback.music = Some(playable(BEEP.render()).loop_region(..));
        playback.update(Some(Command::Mix(mix)), now);
        playback
    }

    fn beep(&mut self, now: Instant) -> &mut Self {
        self.update(Some(Command::Play(BEEP, now)), now);
        self
    }

    /// The largest sample of the next second, or nothing if the device is closed.
    fn peak(&mut self) -> Option<f32> {
        let renderer = self.output.as_mut()?.manager.backend_mut().0.as_mut()?;
        let mut samples = vec![0.0; 2 * RATE as usize];
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        Some(crate::loudness::peak(samples.as_chunks().0))
    }
}

#[test]
fn the_device_is_open_only_from_a_sound_until_a_while_after_it() {
    let now = Instant::now();
    let mut playback = Playback::mixed(EFFECTS, now);
    assert_eq!(playback.peak(), None);
    assert!(playback.beep(now).peak() > Some(0.1));
    playback.update(None, now + LINGER);
    assert_eq!(playback.peak(), Some(0.0));
    playback.update(None, now + LINGER + SECOND);
    assert_eq!(playback.peak(), None);
}

#[test]
fn a_muted_or_late_sound_opens_nothing() {
    let now = Instant::now();
    assert_eq!(Playback::mixed(Mix::SILENT, now).beep(now).peak(), None);
    let mut playback = Playback::mixed(EFFECTS, now);
    playback.update(Some(Command::Play(BEEP, now)), now + SECOND);
    assert_eq!(playback.peak(), None);
}

#[test]
fn half_the_volume_is_nine_decibels_down() {
    let now = Instant::now();
    let peak = |volume| Playback::mixed(Mix::new(0.0, volume), now).beep(now).peak().unwrap();
    assert!((20.0 * (peak(0.5) / peak(1.0)).log10() + 9.0).abs() < 0.1);
}

#[test]
fn many_sounds_at_once_do_not_clip() {
    let now = Instant::now();
    let mut playback = Playback::mixed(EFFECTS, now);
    for _ in 0..40 {
        playback.beep(now);
    }
    assert!((0.9..0.99).contains(&playback.peak().unwrap()));
}

#[test]
fn music_keeps_the_device_open_until_it_has_faded() {
    let now = Instant::now();
    let mut playback = Playback::mixed(Mix::new(1.0, 1.0), now);
    let later = now + 10 * LINGER;
    playback.update(None, later);
    assert!(playback.peak() > Some(0.1));
    playback.update(Some(Command::Mix(EFFECTS)), later);
    playback.update(None, later + SECOND);
    assert!(playback.peak() > Some(0.01), "it fades rather than breaks off");
    assert_eq!(playback.peak(), Some(0.0));
    playback.update(None, later + LINGER);
    assert_eq!(playback.peak(), None);
}

#[test]
fn a_device_that_goes_away_is_silent_and_is_used_again_when_it_returns() {
    let now = Instant::now();
    let mut playback = Playback::mixed(EFFECTS, now);
    playback.beep(now);
    IS_PLUGGED_IN.set(false);
    assert!(playback.beep(now + SECOND).peak().is_some(), "a short gap is no loss");
    let lost = now + STALL;
    assert_eq!(playback.beep(lost).peak(), None);
    assert_eq!(playback.timeout(), Duration::MAX);
    IS_PLUGGED_IN.set(true);
    assert_eq!(playback.beep(lost + SECOND).peak(), None);
    assert!(playback.beep(lost + RETRY).peak() > Some(0.1));
}

#[test]
fn the_music_comes_back_with_its_device_unasked() {
    let mut now = Instant::now();
    let mut playback = Playback::mixed(Mix::new(1.0, 1.0), now);
    for is_plugged_in in [false, true, false, true] {
        IS_PLUGGED_IN.set(is_plugged_in);
        for _ in 0..5 {
            now += playback.timeout();
            playback.update(None, now);
        }
        assert_eq!(playback.peak() > Some(0.1), is_plugged_in);
    }
}

#[test]
fn a_computer_that_never_had_a_device_is_not_polled_for_one() {
    IS_PLUGGED_IN.set(false);
    let mut playback = Playback::<MemoryDevice>::default();
    playback.update(Some(Command::Mix(Mix::new(1.0, 1.0))), Instant::now());
    assert_eq!(playback.timeout(), Duration::MAX);
}
