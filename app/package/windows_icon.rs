//! The icon of the Windows executable and its installer.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use crisscross_ui::art::Art;
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};

/// Writes it into `folder`, and gives its path.
pub(crate) fn write(folder: &Path) -> io::Result<PathBuf> {
    let mut icon = IconDir::new(ResourceType::Icon);
    for side in [16, 24, 32, 48, 64, 256] {
        let pixels = Art::app_icon(side).render(side, side);
        icon.add_entry(IconDirEntry::encode(&IconImage::from_rgba_data(side, side, pixels))?);
    }
    let path = folder.join("crisscross.ico");
    icon.write(File::create(&path)?)?;
    Ok(path)
}
