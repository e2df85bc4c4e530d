//! What each operating system needs done its own way.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(not(any(windows, target_os = "macos")))]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "macos")]
pub(crate) use macos::Mac as CurrentSystem;
#[cfg(not(any(windows, target_os = "macos")))]
pub(crate) use unix::Unix as CurrentSystem;
#[cfg(windows)]
pub(crate) use windows::Windows as CurrentSystem;

/// What shows the dialogs for Open and Save as.
#[cfg_attr(any(windows, target_os = "macos"), expect(dead_code, reason = "it is built in there"))]
pub(crate) enum FileDialog {
    BuiltIn,
    /// Another program, which may or may not work.
    Installed,
    Missing,
}

/// An operating system. Each method does by default what most of them need.
pub(crate) trait System {
    /// Runs before anything is printed.
    fn start() {}

    /// Runs on the window's thread, once the window is open.
    fn window_opened() {}

    /// Whether there is a screen to ask for a window. Where there is none, iced panics.
    fn has_display() -> bool {
        true
    }

    /// What to install, if that is why there can be no window.
    fn missing_libraries() -> Option<String> {
        None
    }

    fn file_dialog() -> FileDialog {
        FileDialog::BuiltIn
    }

    /// Tells the player why the program ends.
    fn report_error(why: &str) {
        eprintln!("crisscross: {why}");
    }
}

/// For someone who started the program with a double click, and so has no terminal.
#[cfg(any(windows, target_os = "macos"))]
fn show_error_dialog(why: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Crisscross")
        .set_description(format!("Sorry, {why}"))
        .show();
}
