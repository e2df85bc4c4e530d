//! The manual that the app carries.

use std::fs;

use std::process::Command;

use crisscross_ui::Language;
use libtest_mimic::Trial;

use crate::support::{DESKTOP_TOOLS, Desktop, binary, wait_for};

pub(crate) fn trials() -> Vec<Trial> {
    let mut trials = crate::trials![&[("qpdf", "qpdf")]; each_language_has_a_sound_pdf_and_the_guides_are_at_most_5_mb_together];
    trials.extend(
        crate::trials![DESKTOP_TOOLS; f1_hands_the_viewer_the_manual_in_the_systems_language],
    );
    trials
}

/// The PDF that these arguments ask for, once qpdf has found no fault in it.
fn checked(arguments: &[&str]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut command = Command::new(binary("crisscross"));
    command.env("LANG", "de_DE.UTF-8").args(arguments).args(["manual", "--output"]);
    assert!(command.arg(file.path()).status().unwrap().success());
    let check = Command::new("qpdf").arg("--check").arg(file.path()).output().unwrap();
    assert!(check.status.success(), "{}", String::from_utf8_lossy(&check.stderr));
    fs::read(file).unwrap()
}

fn is_in(code: &str, pdf: &[u8]) -> bool {
    let entry = format!("/Lang({code})");
    pdf.windows(entry.len()).any(|bytes| bytes == entry.as_bytes())
}

fn each_language_has_a_sound_pdf_and_the_guides_are_at_most_5_mb_together() {
    assert!(is_in("en", &checked(&[])), "a script gets the full manual, whatever its locale");
    let mut bytes = 0;
    for code in Language::all().map(Language::code).filter(|&code| code != "en") {
        let guide = checked(&["--language", code]);
        assert!(is_in(code, &guide), "{code}");
        bytes += guide.len();
    }
    assert!(bytes <= 5_000_000, "{bytes} bytes");
}

fn f1_hands_the_viewer_the_manual_in_the_systems_language() {
    let desktop = Desktop::start();
    let (home, viewer) = (desktop.home(), desktop.home().join("xdg-open"));
    fs::write(&viewer, "#!/bin/sh\n/bin/ln -s \"$1\" \"$HOME/viewed\"\n").unwrap();
    assert!(Command::new("chmod").arg("+x").arg(&viewer).status().unwrap().success());

    let mut app = desktop.app(home, "play --x human:Ann --o easy");
    let window = desktop.launch(app.env("PATH", home).env("LANG", "nl_BE.UTF-8"));
    window.press("F1");

    assert!(is_in("nl", &wait_for("the viewer", || fs::read(home.join("viewed")).ok())));
}
