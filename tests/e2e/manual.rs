//! The manual that the app carries.

use std::fs;

use std::process::Command;

use libtest_mimic::Trial;

use crate::support::{DESKTOP_TOOLS, Desktop, binary, wait_for};

pub(crate) fn trials() -> Vec<Trial> {
    let mut trials = crate::trials![&[("qpdf", "qpdf")]; qpdf_finds_no_fault];
    trials.extend(crate::trials![DESKTOP_TOOLS; f1_hands_the_manual_to_the_systems_viewer]);
    trials
}

fn qpdf_finds_no_fault() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(
        Command::new(binary("crisscross"))
            .args(["manual", "--output"])
            .arg(file.path())
            .status()
            .unwrap()
            .success()
    );
    let check = Command::new("qpdf").arg("--check").arg(file.path()).output().unwrap();
    assert!(check.status.success(), "{}", String::from_utf8_lossy(&check.stderr));
}

fn f1_hands_the_manual_to_the_systems_viewer() {
    let desktop = Desktop::start();
    let (home, viewer) = (desktop.home(), desktop.home().join("xdg-open"));
    fs::write(&viewer, "#!/bin/sh\n/bin/ln -s \"$1\" \"$HOME/viewed\"\n").unwrap();
    assert!(Command::new("chmod").arg("+x").arg(&viewer).status().unwrap().success());

    let window = desktop.launch(desktop.app(home, "play --x human:Ann --o easy").env("PATH", home));
    window.press("F1");

    assert!(wait_for("the viewer", || fs::read(home.join("viewed")).ok()).starts_with(b"%PDF-"));
}
