//! The manual, which the build script makes and the program carries.

use std::path::Path;
use std::{fs, io};

use crisscross_engine::storage;
use crisscross_ui::{Language, ManualText, ShellText, explain};

/// Each language's code, and its PDF.
const MANUALS: &[(&str, &[u8])] = cfg_select! {
    feature = "manual" => include!(concat!(env!("OUT_DIR"), "/manuals.rs")),
    _ => &[],
};

/// The one in the language being spoken.
pub(crate) fn pdf() -> io::Result<&'static [u8]> {
    let found = MANUALS.iter().find(|(code, _)| *code == Language::spoken().code());
    found
        .map(|&(_, pdf)| pdf)
        .ok_or_else(|| io::Error::other(ShellText::ManualNotBuilt.to_string()))
}

pub(crate) fn write(path: &Path) -> Result<(), String> {
    pdf()
        .and_then(|pdf| fs::write(path, pdf))
        .map_err(|error| format!("{} could not be written. {}", path.display(), explain(&error)))
}

/// Opens the manual in the system's PDF viewer, from the data folder or else the temporary one.
pub(crate) fn show(data_folder: &Path) -> Result<(), String> {
    let unpack = |folder: &Path| {
        let (path, pdf) = (folder.join(format!("{}.pdf", ManualText::FileName)), pdf()?);
        // A viewer that still has it open may forbid writing it again.
        if !fs::read(&path).is_ok_and(|old| old == pdf) {
            fs::create_dir_all(folder)?;
            storage::write(&path, pdf)?;
        }
        std::path::absolute(path)
    };
    let path = unpack(data_folder)
        .or_else(|_| unpack(&std::env::temp_dir()))
        .map_err(|error| format!("{} {}", ShellText::ManualUnwritten, explain(&error)))?;
    open::that(&path).map_err(|_| ShellText::NoPdfViewer(&path).to_string())
}
