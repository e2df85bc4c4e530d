//! The `brain` and `match` commands, as managers and scripts use them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use crisscross_engine::tictactoe::Cell;
use serde_json::Value;

const ENGINE: &str = env!("CARGO_BIN_EXE_crisscross-engine");

/// The lines that `command` prints for `input`, in which `|` stands for the end of a line.
fn converse(command: &mut Command, input: &str) -> Vec<String> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.replace('|', "\r\n").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

fn brain(input: &str) -> Vec<String> {
    converse(Command::new(ENGINE).arg("brain"), &format!("INFO timeout_turn 0|{input}"))
}

fn first_words(input: &str) -> Vec<String> {
    let word = |line: &str| {
        if line.parse::<Cell>().is_ok() { "move" } else { line.split(' ').next().unwrap() }
            .to_owned()
    };
    brain(input).iter().map(|line| word(line)).collect()
}

/// The engine under a brain's name, in a folder of this test's own.
fn pbrain(folder: &Path) -> PathBuf {
    let path = folder.join(format!("pbrain-criss cross{}", std::env::consts::EXE_SUFFIX));
    std::fs::hard_link(ENGINE, &path).unwrap();
    path
}

fn folder() -> tempfile::TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

fn play_match(first: &str, second: &str, options: &[&str]) -> Output {
    let hurried = ["--time", "0", "--grace", "600000"];
    Command::new(ENGINE)
        .args(["match", first, second])
        .args(hurried)
        .args(options)
        .output()
        .unwrap()
}

#[test]
fn it_answers_each_command_and_nothing_after_the_end() {
    assert_eq!(
        first_words(
            "start 20||INFO folder x|INFO thread_num 2|INFO max_memory 1|BEGIN|TURN 0,0|RESTART|RECTSTART 25,5|TURN 24,4|SWAP2BOARD|END|BEGIN"
        ),
        ["OK", "move", "move", "OK", "OK", "move", "UNKNOWN"]
    );
}

#[test]
fn a_brains_name_is_enough_to_make_it_one() {
    let about = converse(&mut Command::new(pbrain(folder().path())), "ABOUT");
    assert_eq!(about, [format!(r#"name="Crisscross", version="{}""#, env!("CARGO_PKG_VERSION"))]);
}

#[test]
fn it_wins_rather_than_blocks_whoever_started_and_whatever_the_count() {
    let own = "1,0,1|2,0,1|3,0,1|4,0,1|5,0,2";
    for theirs in ["", "0,5,2|1,5,2|2,5,2|3,5,2", "0,5,2|1,5,2|2,5,2|3,5,2|9,9,2|9,7,2|7,9,2"] {
        assert_eq!(brain(&format!("START 15|BOARD|{own}|{theirs}|DONE")), ["OK", "0,0"]);
    }
}

#[test]
fn under_the_exact_rule_it_blocks_instead_of_making_six() {
    let board = "BOARD|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|0,5,2|1,5,2|2,5,2|3,5,2|9,9,2|DONE";
    assert_eq!(brain(&format!("START 15|{board}|INFO rule 1|{board}")), ["OK", "3,0", "4,5"]);
}

#[test]
fn moves_can_be_taken_back_and_made_again() {
    let board = "BOARD|0,5,2|9,9,1|1,5,2|9,0,1|2,5,2|14,3,1|3,5,2|DONE";
    assert_eq!(
        brain(&format!("START 15|{board}|TAKEBACK 4,5|TAKEBACK 3,5|TURN 4,5")),
        ["OK", "4,5", "OK", "OK", "3,5"]
    );
}

#[test]
fn a_faulty_command_gets_one_error_and_the_game_goes_on() {
    assert_eq!(first_words("BEGIN|RESTART|BOARD|1,1,1|DONE"), ["ERROR"; 3]);
    for fault in [
        "START 4",
        "START 26",
        "START",
        "RECTSTART 15",
        "TURN 15,0",
        "TURN 0,0",
        "TURN x",
        "TAKEBACK 14,0",
        "BOARD|1,1,1|1,1,2|2,2,2|DONE",
        "BOARD|1,1,3|DONE",
        "INFO rule 4|BEGIN|INFO rule 0",
    ] {
        let words = first_words(&format!("START 15|TURN 0,0|{fault}|TAKEBACK 0,0"));
        assert_eq!(words, ["OK", "move", "ERROR", "OK"], "{fault}");
    }
}

#[test]
fn a_match_plays_each_opening_from_both_sides() {
    let folder = folder();
    let (program, openings) = (pbrain(folder.path()), folder.path().join("openings.txt"));
    // X has an open three and the move, so X wins. The second opening does not fit.
    std::fs::write(&openings, "0,0, -4,-4, 1,0, 4,4, -1,0, 4,-4\n9,9\n").unwrap();
    let program = program.to_str().unwrap();
    let output = play_match(
        program,
        program,
        &["--games", "3", "--board", "11x9x5", "--openings", openings.to_str().unwrap()],
    );
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        ["games", "wins", "losses", "score", "error"].map(|key| report[key].as_f64()),
        [4.0, 2.0, 2.0, 50.0, 0.0].map(Some)
    );
    let games = String::from_utf8(output.stderr).unwrap();
    assert!(
        games.starts_with("1: Win as X: f5 b9 g5") && games.contains("\n2: Loss as O: f5 b9 g5"),
        "{games}"
    );
}

#[cfg(unix)]
#[test]
fn a_program_that_cheats_or_stops_forfeits_its_games() {
    let folder = folder();
    let (program, script) = (pbrain(folder.path()), folder.path().join("cheat.sh"));
    for answer in ["echo 99,99", "echo ERROR no", "exit"] {
        let cases = format!("*START*) echo hello; echo OK;; DONE) {answer};; END) exit;;");
        std::fs::write(&script, format!("while read line; do case $line in {cases} esac; done"))
            .unwrap();
        let mut command = Command::new(ENGINE);
        command.current_dir(folder.path()).arg("match").arg(&program);
        let output = command
            .args(["sh cheat.sh", "--games", "2", "--time", "0", "--grace", "600000"])
            .output();
        let report: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        assert_eq!([&report["wins"], &report["programs"][1]["forfeits"]], [2, 2], "{answer}");
    }
}

#[test]
fn a_match_that_cannot_start_says_why() {
    for (options, code, words) in [
        (&[][..], 1, "could not be run"),
        (&["--openings", "no-such-file"], 1, "no-such-file"),
        (&["--board", "7x6x4"], 2, "lines of 5"),
        (&["--games", "0"], 2, "--games"),
    ] {
        let output = play_match("./no-such-program", "./no-such-program", options);
        assert_eq!(output.status.code(), Some(code));
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    }
}
