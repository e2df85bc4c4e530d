//! Starting on a computer whose graphics card cannot be relied on.

use std::fs;

use libtest_mimic::Trial;

use crate::support::{DESKTOP_TOOLS, Desktop, binary, wait_until};

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![DESKTOP_TOOLS; only_a_start_that_died_before_its_first_frame_switches_to_software, a_display_that_is_not_there_gets_a_message_and_changes_no_setting]
}

fn only_a_start_that_died_before_its_first_frame_switches_to_software() {
    let desktop = Desktop::start();
    let (data, mark) = (desktop.home(), desktop.home().join("starting"));
    let start = || {
        desktop
            .launch(desktop.command(binary("crisscross")).args(["--mute", "--data-dir"]).arg(data))
    };
    let uses_software = || {
        fs::read_to_string(data.join("settings.json"))
            .is_ok_and(|json| json.contains("\"software_rendering\": true"))
    };

    let window = start();
    wait_until("the first frame", || !mark.exists());
    window.kill();
    start().close();
    assert!(!uses_software());

    fs::write(&mark, []).unwrap();
    start().close();
    assert!(uses_software() && !mark.exists());
}

fn a_display_that_is_not_there_gets_a_message_and_changes_no_setting() {
    let desktop = Desktop::start();
    let mut app = desktop.command(binary("crisscross"));
    app.env("WAYLAND_DISPLAY", "missing").arg("--data-dir").arg(desktop.home());
    let output = app.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();

    assert_eq!(output.status.code(), Some(1));
    assert!(said.contains("the window could not be shown") && !said.contains("panicked"), "{said}");
    assert!(
        !desktop.home().join("starting").exists() && !desktop.home().join("settings.json").exists()
    );
}
