//! Linux and its kin, where a display and the libraries for a window may be missing.

use std::env;
use std::path::Path;

use super::{FileDialog, System};

/// A library that is loaded at run time, and its Debian package.
type Library = (&'static str, &'static str);

const KEYBOARD: Library = ("libxkbcommon.so.0", "libxkbcommon0");
const WAYLAND: &[Library] = &[("libwayland-client.so.0", "libwayland-client0"), KEYBOARD];
const X11: &[Library] = &[
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libxcb.so.1", "libxcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    KEYBOARD,
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];

pub(crate) struct Unix;

impl System for Unix {
    fn has_display() -> bool {
        is_wayland() || is_set("DISPLAY")
    }

    fn missing_libraries() -> Option<String> {
        advice(if is_wayland() { WAYLAND } else { X11 })
    }

    /// rfd asks the desktop's portal, which a Flatpak always has, and then zenity.
    fn file_dialog() -> FileDialog {
        let is_in = |folders: &str, file: &str| {
            env::split_paths(folders).any(|folder| folder.join(file).exists())
        };
        let data = env::var("XDG_DATA_DIRS").unwrap_or_default() + ":/usr/local/share:/usr/share";
        let is_installed = is_in(&data, "dbus-1/services/org.freedesktop.portal.Desktop.service")
            || Path::new("/.flatpak-info").exists()
            || is_in(&env::var("PATH").unwrap_or_default(), "zenity");
        if is_installed { FileDialog::Installed } else { FileDialog::Missing }
    }
}

fn is_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn advice(needed: &[Library]) -> Option<String> {
    let (files, packages): (Vec<_>, Vec<_>) =
        needed.iter().copied().filter(|(file, _)| !can_load(file)).unzip();
    (!files.is_empty()).then(|| {
        format!(
            "this computer lacks {}, which a window needs. On Debian or Ubuntu, run:\n\
             sudo apt install {}",
            files.join(", "),
            packages.join(" ")
        )
    })
}

#[allow(unsafe_code, reason = "only the loader knows where it looks for a library")]
fn can_load(file: &str) -> bool {
    // SAFETY: opening the window loads these same libraries, and nothing in them is called here.
    unsafe { libloading::Library::new(file) }.is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_advice_names_only_what_is_missing() {
        let (present, absent) = (("libc.so.6", "libc6"), ("libnothing.so.9", "libnothing9"));
        assert_eq!(advice(&[present]), None);
        let advice = advice(&[present, absent]).unwrap();
        assert!(advice.contains("lacks libnothing.so.9, which"), "{advice}");
        assert!(advice.ends_with("sudo apt install libnothing9"), "{advice}");
    }

    #[test]
    fn the_debian_package_depends_on_every_library() {
        let manifest = include_str!("../../Cargo.toml");
        for (_, package) in X11.iter().chain(WAYLAND) {
            assert!(manifest.contains(&format!("\"{package}\"")), "{package}");
        }
    }
}
