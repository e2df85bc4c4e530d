//! The calls of `crisscross` that need no display.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::process::{Command, Output};

use crisscross_engine::{Viewer, record};
use crisscross_progress::{Date, History, NewEntry, Venue};

fn call(arguments: &str) -> (Output, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_crisscross"));
    command.args(arguments.split_whitespace()).args(["--data-dir", "data"]).current_dir(&folder);
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(name);
    }
    (command.output().unwrap(), folder)
}

fn assert_fails(arguments: &str, code: i32, reason: &str) {
    let (output, _) = call(arguments);
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(code), "{arguments}: {said}");
    assert!(said.contains(reason), "{arguments}: {said}");
}

#[test]
fn help_and_version_are_printed() {
    for (flag, words) in [("--help", "qwixx"), ("--version", env!("CARGO_PKG_VERSION"))] {
        let (output, _) = call(flag);
        assert!(
            output.status.success() && String::from_utf8(output.stdout).unwrap().contains(words)
        );
    }
}

#[test]
fn a_wrong_call_exits_2_and_says_why() {
    assert_fails("play --x easy", 2, "--o");
    assert_fails("play --x genius --o easy", 2, "human:NAME");
    assert_fails("play --board 3x3x4 --x easy --o easy", 2, "3x3x4");
    assert_fails("play --mode upside-down --x easy --o easy", 2, "classic");
    assert_fails(&format!("qwixx{}", " --seat easy".repeat(6)), 2, "1 to 5 players");
    assert_fails("play --real-dice --x easy --o easy", 2, "--real-dice");
    assert_fails("--colour", 2, "--colour");
}

#[test]
fn bad_input_exits_1_and_says_why() {
    assert_fails("missing.save", 1, "no such file");
    assert_fails("manual --output missing/manual.pdf", 1, "no such file");
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_it_says_so() {
    assert_fails("play --x easy --o easy", 1, "no screen");
}

#[test]
fn the_manual_is_written_without_a_display() {
    let (output, folder) = call("manual --output manual.pdf");
    let pdf = std::fs::read(folder.path().join("manual.pdf")).unwrap();
    assert!(
        output.status.success()
            && pdf.starts_with(b"%PDF-")
            && pdf.trim_ascii_end().ends_with(b"%%EOF")
    );
}

#[test]
fn stats_prints_an_empty_list_where_nobody_has_played_and_makes_no_files() {
    let (output, folder) = call("stats");
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(0), &b"[]\n"[..]));
    assert!(!folder.path().join("data").exists());
}

#[test]
fn stats_prints_each_profile_and_mentions_a_torn_entry() {
    let data = tempfile::tempdir().unwrap();
    let games = ["a1 b1 a2 b2 a3", "b2 a1 c1 a3 a2 c2 b1 b3 c3", "a1 b1 a2 b2 a3"].map(|moves| {
        let text = format!("game: tictactoe\nplayers: Ann, Bob\n{moves}");
        let game = record::read(text.as_bytes()).unwrap().snapshot(Viewer::Humans);
        (Date::default(), NewEntry::played(&game, Venue::Here).unwrap())
    });
    History::new(data.path()).append(&games).unwrap();
    let entries = data.path().join("history/entries.log");
    let bytes = std::fs::read(&entries).unwrap();
    std::fs::write(entries, &bytes[..bytes.len() - 3]).unwrap();

    let mut command = Command::new(env!("CARGO_BIN_EXE_crisscross"));
    let output =
        command.args(["stats", "--computers", "--data-dir"]).arg(data.path()).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(printed.starts_with(r#"[{"name":"Ann","wins":1,"losses":0,"draws":1,"#), "{printed}");
    assert!(printed.contains(r#"{"name":"Pip","wins":0,"losses":0,"draws":0,"computer":"easy","#));
    assert!(
        output.status.success() && String::from_utf8(output.stderr).unwrap().contains("damaged: 1")
    );
}
