//! Writes the music, every sound and each companion's voice into a folder, as WAV files.

use std::error::Error;
use std::path::{Path, PathBuf};

use crisscross_audio::{Frame, RATE, music};
use crisscross_ui::chibi::Companion;
use crisscross_ui::sound;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write into")?);
    std::fs::create_dir_all(&folder)?;
    let voices = Companion::ALL.iter().map(|who| (format!("voice-{}", who.name()), who.hello()));
    for (name, sound) in sound::library().into_iter().chain(voices) {
        write(&folder.join(name + ".wav"), &sound.render())?;
    }
    Ok(write(&folder.join("music.wav"), &music::render())?)
}

fn write(path: &Path, frames: &[Frame]) -> hound::Result<()> {
    let sample_format = hound::SampleFormat::Float;
    let format =
        hound::WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 32, sample_format };
    let mut file = hound::WavWriter::create(path, format)?;
    frames.as_flattened().iter().try_for_each(|&sample| file.write_sample(sample))?;
    file.finalize()
}
