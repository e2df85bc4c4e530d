//! Writes the application's icon in every size that a package needs, into the given folder.

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use crisscross_ui::art::Art;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder")?);
    fs::create_dir_all(&folder)?;
    for side in [16, 32, 48, 64, 128, 256, 512] {
        let file = File::create(folder.join(format!("{side}x{side}.png")))?;
        let mut encoder = png::Encoder::new(file, side, side);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&Art::app_icon(side).render(side, side))?;
    }
    Ok(())
}
