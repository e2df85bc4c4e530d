//! Writes the manual without building the app.
//!
//! `cargo run -p crisscross-manual --example manual -- FILE.pdf [CODE]`, where the code of a
//! language asks for its short guide.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use crisscross_manual::{CHAPTERS, Pictures, make, make_guide};
use crisscross_ui::Language;

fn main() -> ExitCode {
    match write() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn write() -> Result<(), Box<dyn Error>> {
    let file = std::env::args_os().nth(1).ok_or("name the PDF file to write")?;
    let pictures = Pictures::from_environment();
    let pdf = match std::env::args().nth(2) {
        Some(code) => make_guide(Language::of_tag(&code).ok_or("no such language")?, pictures)?,
        None => make(Path::new(CHAPTERS), pictures)?,
    };
    Ok(std::fs::write(file, pdf)?)
}
