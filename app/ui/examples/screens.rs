//! Draws every screen at the smallest and at a large window, for looking at.
//!
//! `cargo run -p crisscross-ui --example screens -- FOLDER [PART-OF-A-NAME]`

use std::error::Error;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;

use crisscross_ui::{App, Screenshot};
use iced::Size;

#[path = "../tests/screens/scenes/mod.rs"]
mod scenes;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = arguments.next().ok_or("name a folder for the pictures")?;
    let wanted = arguments.next().unwrap_or_default();
    fs::create_dir_all(&folder)?;
    for (name, stage) in scenes::all().filter(|(name, _)| name.contains(&wanted)) {
        let mut rig = stage();
        for size in [App::SMALLEST_WINDOW, App::WINDOW, Size::new(1920.0, 1080.0)] {
            let path = Path::new(&folder).join(format!("{name}-{}.png", size.width));
            write_png(&path, &rig.resize(size, 1.0).screenshot())?;
        }
    }
    Ok(())
}

fn write_png(path: &Path, picture: &Screenshot) -> Result<(), Box<dyn Error>> {
    let mut encoder =
        png::Encoder::new(BufWriter::new(File::create(path)?), picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    Ok(encoder.write_header()?.write_image_data(&picture.rgba)?)
}
