//! The `analyse` command, as a script uses it.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_crisscross-engine"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

pub(crate) fn call(arguments: &[&str]) -> Output {
    start(arguments).wait_with_output().unwrap()
}

/// The answers to `input`, with time enough for any proof.
fn analyse(options: &[&str], input: impl AsRef<[u8]>) -> Vec<Value> {
    let mut child = start(&[&["analyse", "--time", "3600000"], options].concat());
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

#[test]
fn each_line_is_answered_before_the_next_is_read() {
    let mut child = start(&["analyse"]);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, answer) in [
        ("0,0 1,1 1,0", r#"{"status":"playing","move":[2,0],"value":"draw"}"#),
        ("a1 a2 b1 b2", r#"{"status":"playing","move":[2,2],"value":"win"}"#),
        ("b2 b1 a1", r#"{"status":"playing","move":[2,0],"value":"loss"}"#),
        ("a1 a2 b1 b2 c1", r#"{"status":"x","move":null,"value":null}"#),
        ("a1 a2 b1 b2 a3 c2", r#"{"status":"o","move":null,"value":null}"#),
        ("b2 a3 c3 a1 a2 c2 b3 b1 c1", r#"{"status":"draw","move":null,"value":null}"#),
    ] {
        writeln!(input, "{question}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_illegal_line_gets_an_error_and_the_next_is_read() {
    let answers = analyse(&[], b"1,1 1,1\n3,0\nhello\n\xFF\na1 a2 b1 b2 c1 c2\n- 1,1\n-");
    let errors: Vec<_> = answers.iter().filter_map(|answer| answer["error"].as_str()).collect();
    assert_eq!(
        errors,
        [
            "move 2 (1,1): That square is taken",
            "move 1 (3,0): That square is not on the board",
            "move 1 (hello): A square is written like 1,2",
            "The line is not UTF-8 text",
            "move 6 (c2): The game is over",
            "move 1 (-): A square is written like 1,2",
        ]
    );
    assert_eq!(answers[6]["value"], "draw");
}

#[test]
fn the_board_the_mode_and_the_rocks_are_obeyed() {
    assert_eq!(analyse(&["--board", "4x3x3"], "-")[0]["value"], "win");
    assert_eq!(analyse(&["--mode", "misere"], "-")[0]["move"], json!([1, 1]));
    assert!(analyse(&["--mode", "gravity"], "1,1")[0]["error"].is_string());
    for rocks in [
        &["--mode", "rocks", "--rocks", "0,1 2,2"][..],
        &["--rocks", "0,1", "c1"],
        &["--rocks", "0,1", "--rocks", "2,2"],
    ] {
        let answers = analyse(rocks, "0,1\n2,2\n1,1");
        assert_eq!(
            answers.iter().map(|answer| answer["error"].is_string()).collect::<Vec<_>>(),
            [true, true, false]
        );
    }
}

#[test]
fn a_seed_repeats_the_answers_and_no_seed_varies_them() {
    let answers = |options: &[&str]| analyse(options, "-\n".repeat(40));
    let seeded = answers(&["--seed", "7"]);
    assert_eq!(answers(&["--seed", "7"]), seeded);
    assert_ne!(answers(&["--seed", "8"]), seeded);
    assert!(seeded.iter().collect::<HashSet<_>>().len() > 1);
    assert_ne!(answers(&[]), answers(&[]));
}

#[test]
fn a_lower_level_makes_its_own_moves_and_gives_the_same_value() {
    let answers = analyse(&["--level", "idiot", "--seed", "1"], "a1 a2 b1 b2\n".repeat(40));
    assert!(answers.iter().any(|answer| answer["move"] != json!([2, 2])));
    assert!(answers.iter().all(|answer| answer["value"] == "win"));
}

#[test]
fn a_position_that_cannot_be_proven_in_time_gets_a_move_and_no_value() {
    let mut child = start(&["analyse", "--board", "25x25x5", "--time", "30"]);
    writeln!(child.stdin.take().unwrap(), "12,12").unwrap();
    let answer: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert!(answer["move"].is_array() && answer["value"].is_null(), "{answer}");
}

#[test]
fn a_reader_that_goes_away_ends_the_command_quietly() {
    let mut child = start(&["analyse"]);
    drop(child.stdout.take());
    writeln!(child.stdin.take().unwrap(), "-").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_wrong_call_exits_with_2_and_says_why() {
    for (arguments, reason) in [
        ("", "Usage"),
        ("dance", "dance"),
        ("analyse --board 2x3x3", "3 to 25"),
        ("analyse --board 3x3x4", "fits 3"),
        ("analyse --mode chess", "classic, exact"),
        ("analyse --level genius", "idiot, easy"),
        ("analyse --time soon", "--time"),
        ("analyse --rocks 5,5", "not on the board"),
        ("analyse --mode gravity --rocks 1,1", "Only the rocks mode"),
        ("analyse --mode ultimate --board 3x3x3", "always played on 9x9x3"),
        ("analyse --mode ultimate --rocks 1,1", "Only the rocks mode"),
    ] {
        let output = call(&Vec::from_iter(arguments.split_whitespace()));
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]), "{arguments}");
        assert!(String::from_utf8(output.stderr).unwrap().contains(reason), "{arguments}");
    }
}

#[test]
fn ultimate_needs_no_board() {
    for board in [&[][..], &["--board", "9x9x3"]] {
        let options = [&["--mode", "ultimate", "--level", "idiot"], board].concat();
        let answers = analyse(&options, "3,3\n3,3 4,4");
        assert!([0, 1].iter().all(|&axis| answers[0]["move"][axis].as_u64().unwrap() < 3));
        assert!(answers[1]["error"].as_str().unwrap().contains("another small board"));
    }
}

#[test]
fn help_and_version_are_there() {
    for (arguments, text) in [
        (&["--help"][..], "analyse"),
        (&["analyse", "--help"], "--rocks"),
        (&["--version"], env!("CARGO_PKG_VERSION")),
    ] {
        let output = call(arguments);
        assert!(
            output.status.success() && String::from_utf8(output.stdout).unwrap().contains(text)
        );
    }
}
