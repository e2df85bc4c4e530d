//! Writes the application's icon in every size that a package needs, and its desktop entry in
//! every language, into the given folder.

#[path = "../package/windows_icon.rs"]
mod windows_icon;

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use crisscross_ui::art::Art;
use crisscross_ui::{Language, ManualText};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder")?);
    fs::create_dir_all(&folder)?;
    for side in [16, 32, 48, 64, 128, 256, 512] {
        let file = File::create(folder.join(format!("{side}x{side}.png")))?;
        let mut encoder = png::Encoder::new(file, side, side);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&Art::app_icon(side).render(side, side))?;
    }
    windows_icon::write(&folder)?;
    Ok(fs::write(folder.join("crisscross.desktop"), desktop_entry())?)
}

fn desktop_entry() -> String {
    let mut entry = include_str!("../package/crisscross.desktop").to_owned();
    for language in Language::all() {
        let is_default = language == Language::default();
        let key_end = if is_default { "=".into() } else { format!("[{}]=", language.code()) };
        let lines = language.during(|| ManualText::DesktopEntry.to_string());
        entry.extend(lines.lines().map(|line| line.replacen('=', &key_end, 1) + "\n"));
    }
    entry
}
