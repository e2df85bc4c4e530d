//! macOS, where Cmd+Q would end the app without telling it.

use std::os::unix::process::parent_id;

use objc2::{MainThreadMarker, sel};
use objc2_app_kit::NSApplication;

use super::System;

/// The parent of whatever the Finder or the Dock starts.
const LAUNCHD: u32 = 1;

pub(crate) struct Mac;

impl System for Mac {
    /// Makes the menu's Quit, and so Cmd+Q, press the window's close button.
    #[allow(unsafe_code, reason = "AppKit cannot check that a target knows an action")]
    fn window_opened() {
        let Some(main_thread) = MainThreadMarker::new() else { return };
        let app = NSApplication::sharedApplication(main_thread);
        let (Some(bar), Some(window)) = (app.mainMenu(), app.windows().firstObject()) else {
            return;
        };
        let menus = bar.itemArray().into_iter().filter_map(|title| title.submenu());
        let items = menus.flat_map(|menu| menu.itemArray());
        for quit in items.filter(|item| item.action() == Some(sel!(terminate:))) {
            // SAFETY: every window has `performClose:`, and this one lasts as long as the program.
            unsafe {
                quit.setTarget(Some(&window));
                quit.setAction(Some(sel!(performClose:)));
            }
        }
    }

    fn report_error(why: &str) {
        eprintln!("crisscross: {why}");
        if parent_id() == LAUNCHD {
            super::show_error_dialog(why);
        }
    }
}
