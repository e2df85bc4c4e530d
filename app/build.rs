//! Draws what the app carries: the manuals and, on Windows, the executable's icon.

#[cfg(feature = "manual")]
#[path = "package/windows_icon.rs"]
mod windows_icon;

use std::process::ExitCode;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "manual")]
    if let Err(error) = drawn::all() {
        eprintln!("The manual or the icon cannot be made: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

#[cfg(feature = "manual")]
mod drawn {
    use std::error::Error;
    use std::fmt::Write;
    use std::path::{Path, PathBuf};
    use std::{env, fs, thread};

    use crisscross_manual::{CHAPTERS, Pictures};
    use crisscross_ui::Language;
    use winresource::WindowsResource;

    pub(super) fn all() -> Result<(), Box<dyn Error>> {
        let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
        manuals(&folder)?;
        if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
            windows_resources(&folder)?;
        }
        Ok(())
    }

    /// Writes each language's PDF, and `manuals.rs`, which lists them.
    fn manuals(folder: &Path) -> Result<(), Box<dyn Error>> {
        println!("cargo::rerun-if-changed={CHAPTERS}");
        println!("cargo::rerun-if-env-changed={}", Pictures::SKIP);
        let is_release = env::var("PROFILE")? == "release";
        let pictures = if is_release { Pictures::Drawn } else { Pictures::from_environment() };
        let make = |language| {
            if language == Language::default() {
                crisscross_manual::make(Path::new(CHAPTERS), pictures)
            } else {
                crisscross_manual::make_guide(language, pictures)
            }
        };
        let pdfs: Vec<_> = thread::scope(|scope| {
            let threads = Vec::from_iter(Language::all().map(|it| scope.spawn(move || make(it))));
            threads.into_iter().map(|it| it.join().expect("its panic has been printed")).collect()
        });
        let mut list = String::new();
        for (language, pdf) in Language::all().zip(pdfs) {
            let (code, path) = (language.code(), folder.join(format!("{language:?}.pdf")));
            fs::write(&path, pdf?)?;
            writeln!(list, "({code:?}, include_bytes!({path:?})),")?;
        }
        Ok(fs::write(folder.join("manuals.rs"), format!("&[{list}]"))?)
    }

    fn windows_resources(folder: &Path) -> Result<(), Box<dyn Error>> {
        let path = super::windows_icon::write(folder)?;
        Ok(WindowsResource::new()
            .set_icon(&path.to_string_lossy())
            .set("ProductName", "Crisscross")
            .set("FileDescription", "Crisscross")
            .compile()?)
    }
}
