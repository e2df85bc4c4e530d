//! The manual, which the build script makes and the program carries.

use std::fs;
use std::path::Path;

use crisscross_engine::storage;
use crisscross_ui::explain;

const PDF: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/manual.pdf"));
const FILE_NAME: &str = "Crisscross manual.pdf";

pub(crate) fn write(path: &Path) -> Result<(), String> {
    fs::write(path, PDF)
        .map_err(|error| format!("{} could not be written. {}", path.display(), explain(&error)))
}

/// Opens the manual in the system's PDF viewer, from the data folder or else the temporary one.
pub(crate) fn show(data_folder: &Path) -> Result<(), String> {
    let place = |folder: &Path| {
        let path = folder.join(FILE_NAME);
        // A viewer that still has it open may forbid writing it again.
        if !fs::read(&path).is_ok_and(|old| old == PDF) {
            fs::create_dir_all(folder)?;
            storage::write(&path, PDF)?;
        }
        std::path::absolute(path)
    };
    let path = place(data_folder)
        .or_else(|_| place(&std::env::temp_dir()))
        .map_err(|error| format!("The manual could not be unpacked. {}", explain(&error)))?;
    open::that(&path).map_err(|_| {
        format!(
            "No program for reading PDF files was found. The manual is here: {}",
            path.display()
        )
    })
}
