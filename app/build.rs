//! Makes the manual, for the app to embed.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use crisscross_manual::{CHAPTERS, Pictures};

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed={CHAPTERS}");
    println!("cargo::rerun-if-env-changed={}", Pictures::SKIP);
    match write_manual() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("The manual cannot be made: {error}");
            ExitCode::FAILURE
        }
    }
}

fn write_manual() -> Result<(), Box<dyn std::error::Error>> {
    let is_release = env::var("PROFILE")? == "release";
    let pictures = if is_release { Pictures::Drawn } else { Pictures::from_environment() };
    let pdf = crisscross_manual::make(Path::new(CHAPTERS), pictures)?;
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    Ok(fs::write(folder.join("manual.pdf"), pdf)?)
}
