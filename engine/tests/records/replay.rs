//! `crisscross-engine replay`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use crisscross_engine::tictactoe::Cell;
use crisscross_engine::{Move, Seat, record};

use super::{QWIXX, TICTACTOE};

/// What the command prints for `path`, or why it exits with 1.
fn replay_path(path: &Path) -> Result<String, String> {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_crisscross-engine"));
    let output = engine.arg("replay").arg(path).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().trim_end().to_owned();
    match output.status.code() {
        Some(0) => Ok(text(output.stdout)),
        Some(1) => Err(text(output.stderr)),
        other => panic!("exit code {other:?}"),
    }
}

fn replay(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    fs::write(&path, bytes).unwrap();
    replay_path(&path)
}

#[test]
fn a_record_is_summed_up() {
    assert_eq!(
        replay(TICTACTOE).unwrap(),
        r#"{"game":"tictactoe","players":["Zoë","Bob"],"moves":5,"over":true,"winners":[0]}"#
    );
    assert_eq!(
        replay(QWIXX).unwrap(),
        r#"{"game":"qwixx","players":["Zoë","Bob"],"moves":6,"over":true,"winners":[1],"scores":[24,29]}"#
    );
}

#[test]
fn a_save_is_summed_up_by_its_latest_round_with_the_starter_first() {
    let mut table = record::read(TICTACTOE.as_bytes()).unwrap();
    table.next_round().unwrap();
    table.play(Seat::SECOND, Move::Mark(Cell { x: 1, y: 1 })).unwrap();
    let start = r#"{"game":"tictactoe","players":["Bob","Zoë"],"moves":1,"#;
    let summary = replay(table.save().to_bytes(SystemTime::UNIX_EPOCH)).unwrap();
    assert_eq!(summary, format!(r#"{start}"over":false,"winners":[]}}"#));

    table.forfeit(Seat::FIRST).unwrap();
    let summary = replay(table.save().to_bytes(SystemTime::UNIX_EPOCH)).unwrap();
    assert_eq!(summary, format!(r#"{start}"over":true,"winners":[0]}}"#));
}

#[test]
fn a_file_that_holds_no_legal_game_is_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let huge = folder.path().join("huge");
    File::create(&huge).unwrap().set_len(5 << 20).unwrap();
    for (outcome, reason) in [
        (replay(TICTACTOE.replace("2,0", "0,0")), "line 7: \"0,0\": That square is taken"),
        (replay(""), "It is not a game record"),
        (replay("CRISSAVE\u{1}\0"), "It is damaged or incomplete"),
        (replay_path(&huge), "It is too large: a game file can have up to 4 MB"),
        (replay_path(folder.path()), "it is not a file"),
        (replay_path(&folder.path().join("missing")), "It cannot be read"),
    ] {
        let message = outcome.unwrap_err();
        assert!(message.contains(reason), "{message}");
    }
}
