//! Writes the manual without building the app.
//!
//! `cargo run -p crisscross-manual --example manual -- FILE.pdf`

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use crisscross_manual::{CHAPTERS, Pictures};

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
    let pdf = crisscross_manual::make(Path::new(CHAPTERS), Pictures::from_environment())?;
    Ok(std::fs::write(file, pdf)?)
}
