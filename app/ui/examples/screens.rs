//! Draws every screen, for looking at.
//!
//! `cargo run -p crisscross-ui --example screens -- [--sheets] [--language CODE] FOLDER [PART-OF-A-NAME]`
//!
//! Each screen is drawn at three sizes. With `--sheets`, each theme gets one contact sheet instead.

use std::error::Error;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;

use crisscross_ui::{App, Language, Rig};
use iced::Size;

#[path = "../tests/screens/scenes/mod.rs"]
mod scenes;

const COLUMNS: usize = 5;
const THUMBNAIL_SCALE: f32 = 0.4;
const GAP: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).peekable();
    let wants_sheets = arguments.next_if_eq("--sheets").is_some();
    if arguments.next_if_eq("--language").is_some() {
        arguments.next().as_deref().and_then(Language::of_tag).ok_or("name a language")?.speak();
    }
    let folder = arguments.next().ok_or("name a folder for the pictures")?;
    let wanted = arguments.next().unwrap_or_default();
    let scenes: Vec<_> = scenes::all().filter(|(name, _)| name.contains(&wanted)).collect();
    if scenes.is_empty() {
        return Err(format!("no screen has {wanted:?} in its name").into());
    }
    fs::create_dir_all(&folder)?;
    let draw = if wants_sheets { draw_sheets } else { draw_each };
    draw(&scenes, Path::new(&folder))
}

fn draw_each(scenes: &[scenes::Scene], folder: &Path) -> Result<(), Box<dyn Error>> {
    for (name, stage) in scenes {
        let mut rig = stage();
        for size in [App::SMALLEST_WINDOW, App::WINDOW, Size::new(1920.0, 1080.0)] {
            let (path, picture) =
                (format!("{name}-{}.png", size.width), rig.resize(size, 1.0).screenshot());
            write_png(&folder.join(path), picture.width, picture.height, &picture.rgba)?;
        }
    }
    Ok(())
}

fn draw_sheets(scenes: &[scenes::Scene], folder: &Path) -> Result<(), Box<dyn Error>> {
    let thumbnail = App::WINDOW * THUMBNAIL_SCALE;
    let (across, down) =
        (thumbnail.width.round() as usize + GAP, thumbnail.height.round() as usize + GAP);
    let (width, height) = (COLUMNS * across + GAP, scenes.len().div_ceil(COLUMNS) * down + GAP);
    let mut sheets: Vec<_> =
        Rig::themes().map(|theme| (theme, vec![u8::MAX; 4 * width * height])).collect();
    for (index, (_, stage)) in scenes.iter().enumerate() {
        let mut rig = stage();
        let (left, top) = (GAP + index % COLUMNS * across, GAP + index / COLUMNS * down);
        for (theme, sheet) in &mut sheets {
            let picture = rig.set_theme(theme).resize(App::WINDOW, THUMBNAIL_SCALE).screenshot();
            let rows = picture.rgba.chunks(4 * picture.width as usize);
            for (row, line) in rows.zip(sheet.chunks_mut(4 * width).skip(top)) {
                line[4 * left..][..row.len()].copy_from_slice(row);
            }
        }
    }
    for (theme, sheet) in sheets {
        let name = format!("sheet-{}.png", theme.to_lowercase().replace(' ', "-"));
        write_png(&folder.join(name), width as u32, height as u32, &sheet)?;
    }
    Ok(())
}

fn write_png(path: &Path, width: u32, height: u32, rgba: &[u8]) -> Result<(), Box<dyn Error>> {
    let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    Ok(encoder.write_header()?.write_image_data(rgba)?)
}
