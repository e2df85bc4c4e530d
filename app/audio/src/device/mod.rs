//! Playing sounds and music, on a thread of their own.

#[cfg(not(any(windows, target_os = "macos")))]
mod alsa;
#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "alsa_backend.rs")]
mod backend;
mod limiter;
mod playback;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use crate::{Mix, Sound};
use playback::{Device, Playback};

/// The computer's loudspeakers. No method waits or fails: without a device there is silence.
///
/// The device is open only while there is something to hear, and for a short time after.
#[derive(Debug)]
pub struct Speaker {
    commands: Sender<Command>,
    unstarted: Option<Receiver<Command>>,
    mix: Mix,
}

#[derive(Debug)]
enum Command {
    /// A sound, and when it was asked for.
    Play(Sound, Instant),
    Mix(Mix),
}

impl Default for Speaker {
    fn default() -> Self {
        let (commands, receiver) = mpsc::channel();
        Self { commands, unstarted: Some(receiver), mix: Mix::SILENT }
    }
}

impl Speaker {
    /// Until this is called, nothing is synthesised and no device is opened.
    pub fn start(&mut self) {
        if let Some(commands) = self.unstarted.take() {
            let play = move || Playback::<backend::SystemDevice>::default().run(&commands);
            // No thread, no sound.
            drop(thread::Builder::new().name("sound".to_owned()).spawn(play));
        }
    }

    /// Plays `sound` now, or not at all.
    pub fn play(&self, sound: Sound) {
        self.send(Command::Play(sound, Instant::now()));
    }

    /// Fades to `mix`. Repeating the last one costs nothing.
    pub fn set_mix(&mut self, mix: Mix) {
        if std::mem::replace(&mut self.mix, mix) != mix {
            self.send(Command::Mix(mix));
        }
    }

    fn send(&self, command: Command) {
        // Should the thread be gone, play goes on in silence.
        let _ = self.commands.send(command);
    }
}
