//! Decides when the device is open, and tells kira what to play.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use kira::backend::Backend;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use super::Command;
use super::limiter::Limiter;
use crate::{Frame, Mix, RATE, Sound, music};

/// The device is kept for this long after the last sound, since opening it delays the next.
pub(super) const LINGER: Duration = Duration::from_secs(8);
/// A device that could not be opened is not tried again for this long.
pub(super) const RETRY: Duration = Duration::from_secs(3);
/// A device that has not played for this long is closed, so that it can be opened afresh.
pub(super) const STALL: Duration = Duration::from_secs(2);
/// A sound that has waited this long no longer belongs to anything on screen.
const STALE: Duration = Duration::from_millis(500);
const MUSIC_FADE: Duration = Duration::from_millis(700);
const VOLUME_FADE: Duration = Duration::from_millis(80);
/// More sounds at once than this are only noise.
const MOST_SOUNDS: usize = 12;

/// A back end of kira's that can tell when its device has gone.
pub(super) trait Device: Backend<Settings: Default> {
    /// Whether it has gone on taking samples since this was last asked.
    fn is_playing(&mut self) -> bool;
}

pub(super) struct Playback<D: Device> {
    mix: Mix,
    pub(super) output: Option<Output<D>>,
    failed_at: Option<Instant>,
    music_thread: Option<JoinHandle<StaticSoundData>>,
    /// The music, set to start where it last stopped.
    pub(super) music: Option<StaticSoundData>,
}

pub(super) struct Output<D: Device> {
    pub(super) manager: AudioManager<D>,
    effects: TrackHandle,
    music: Option<StaticSoundHandle>,
    silent_from: Instant,
    played_at: Instant,
}

impl<D: Device> Default for Playback<D> {
    fn default() -> Self {
        Self { mix: Mix::SILENT, output: None, failed_at: None, music_thread: None, music: None }
    }
}

impl<D: Device> Playback<D> {
    /// Carries out `commands` until there are no more.
    pub(super) fn run(mut self, commands: &Receiver<Command>) {
        loop {
            match commands.recv_timeout(self.timeout()) {
                Err(RecvTimeoutError::Disconnected) => return,
                command => self.update(command.ok(), Instant::now()),
            }
        }
    }

    /// How long the next update can wait for a command.
    pub(super) fn timeout(&self) -> Duration {
        match (&self.music_thread, &self.output) {
            (Some(_), _) => Duration::from_millis(50),
            (None, Some(_)) => Duration::from_secs(1),
            // There is music only once a device has opened, so one is expected back.
            (None, None) if self.music.is_some() && self.mix.music() > 0.0 => RETRY,
            (None, None) => Duration::MAX,
        }
    }

    pub(super) fn update(&mut self, command: Option<Command>, now: Instant) {
        self.output.take_if(|output| output.is_done(now));
        match command {
            Some(Command::Play(sound, asked)) if now < asked + STALE => self.play(sound, now),
            Some(Command::Mix(mix)) => self.set_mix(mix, now),
            _ => {}
        }
        if let Some(rendered) = self.music_thread.take_if(|thread| thread.is_finished()) {
            self.music = rendered.join().ok();
        }
        if self.mix.music() > 0.0 {
            self.keep_music_going(now);
        }
    }

    fn open(&mut self, now: Instant) -> Option<&mut Output<D>> {
        if self.output.is_none() && self.failed_at.is_none_or(|failed| now >= failed + RETRY) {
            self.output = Output::open(self.mix, now);
            self.failed_at = self.output.is_none().then_some(now);
        }
        self.output.as_mut()
    }

    fn play(&mut self, sound: Sound, now: Instant) {
        if self.mix.effects() > 0.0
            && let Some(output) = self.open(now)
        {
            let sound = playable(sound.render());
            output.silent_from = output.silent_from.max(now + sound.duration());
            // One sound too many is left out.
            drop(output.effects.play(sound));
        }
    }

    fn set_mix(&mut self, mix: Mix, now: Instant) {
        self.mix = mix;
        let Some(output) = &mut self.output else { return };
        output.effects.set_volume(decibels(mix.effects()), over(VOLUME_FADE));
        match &mut output.music {
            Some(playing) if mix.music() > 0.0 => {
                playing.set_volume(decibels(mix.music()), over(VOLUME_FADE));
            }
            Some(playing) => {
                // Whoever mutes wants silence at once.
                playing.stop(over(if mix == Mix::SILENT { VOLUME_FADE } else { MUSIC_FADE }));
                self.music = self.music.take().map(|all| all.start_position(playing.position()));
                (output.music, output.silent_from) = (None, output.silent_from.max(now));
            }
            None => {}
        }
    }

    fn keep_music_going(&mut self, now: Instant) {
        self.open(now);
        let Some(output) = self.output.as_mut().filter(|output| output.music.is_none()) else {
            return;
        };
        if let Some(music) = &self.music {
            let music = music.volume(decibels(self.mix.music())).fade_in_tween(over(MUSIC_FADE));
            output.music = output.manager.play(music).ok();
        } else if self.music_thread.is_none() {
            let render = || playable(music::render()).loop_region(..);
            self.music_thread = thread::Builder::new().name("music".to_owned()).spawn(render).ok();
        }
    }
}

impl<D: Device> Output<D> {
    fn open(mix: Mix, now: Instant) -> Option<Self> {
        let main_track_builder = MainTrackBuilder::new().with_built_effect(Box::new(Limiter));
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::new(settings).ok()?;
        let track = TrackBuilder::new().volume(decibels(mix.effects())).sound_capacity(MOST_SOUNDS);
        let effects = manager.add_sub_track(track).ok()?;
        Some(Self { manager, effects, music: None, silent_from: now, played_at: now })
    }

    fn is_done(&mut self, now: Instant) -> bool {
        if self.manager.backend_mut().is_playing() {
            self.played_at = now;
        }
        now >= self.played_at + STALL || (self.music.is_none() && now >= self.silent_from + LINGER)
    }
}

pub(super) fn playable(frames: Vec<Frame>) -> StaticSoundData {
    let frames = frames.into_iter().map(|[left, right]| kira::Frame { left, right }).collect();
    StaticSoundData { sample_rate: RATE, frames, settings: Default::default(), slice: None }
}

/// Half the volume sounds about half as loud.
fn decibels(volume: f32) -> Decibels {
    Decibels((30.0 * volume.log10()).max(Decibels::SILENCE.0))
}

fn over(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}
