//! Windows, where the app has no console of its own.

use std::io;
use std::os::windows::io::AsRawHandle;

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

use super::System;

pub(crate) struct Windows;

impl System for Windows {
    /// Lets `--help`, `stats` and errors reach the terminal that the program was started from.
    #[allow(unsafe_code, reason = "std cannot attach a console")]
    fn start() {
        // SAFETY: it takes no pointer, and merely fails where there is no such terminal.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }

    fn report_error(why: &str) {
        if io::stderr().as_raw_handle().is_null() {
            super::show_error_dialog(why);
        } else {
            eprintln!("crisscross: {why}");
        }
    }
}
