//! Each game counts once, whatever happens to the app.

use std::fs;
use std::path::Path;
use std::process::Command;

use crisscross_engine::{Viewer, record};
use crisscross_progress::{Date, History, NewEntry, Venue};
use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::leaving::{TWO_PEOPLE, wait_for_marks};
use crate::support::{DESKTOP_TOOLS, Desktop, binary, running_games, wait_until};

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![DESKTOP_TOOLS;
        a_game_counts_once_though_a_kill_leaves_its_crash_copy_behind,
        two_copies_count_a_save_that_both_finish_once_and_their_own_games_each,
        a_first_start_asks_who_is_playing_and_makes_the_profile,
        stats_tells_sheets_boards_and_months_apart_and_keeps_the_released_keys,
    ]
}

pub(crate) fn profiles(data: &Path) -> Vec<Value> {
    let mut command = Command::new(binary("crisscross"));
    let output = command.args(["stats", "--data-dir"]).arg(data).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Each profile as `crisscross stats` prints it: "Ann 1 0 0" is one win, no loss and no draw.
pub(crate) fn records(data: &Path) -> Vec<String> {
    let record = |it: &Value| {
        format!("{} {} {} {}", it["name"].as_str().unwrap(), it["wins"], it["losses"], it["draws"])
    };
    profiles(data).iter().map(record).collect()
}

/// Leaves a game that 3 wins for Ann, and 9 then 6 for Bob. Gives its save.
fn leave_a_game(desktop: &Desktop, data: &Path) -> Vec<u8> {
    let window = desktop.open(data, TWO_PEOPLE);
    window.press("1 4 2 5");
    wait_for_marks(data, 4);
    window.close();
    fs::read(data.join("resume.save")).unwrap()
}

fn a_game_counts_once_though_a_kill_leaves_its_crash_copy_behind() {
    let desktop = Desktop::start();
    let data = desktop.home();
    let save = leave_a_game(&desktop, data);
    assert_eq!(records(data), ["Ann 0 0 0", "Bob 0 0 0"]);

    let window = desktop.open(data, "");
    window.press("y 3");
    wait_until("the result", || records(data) == ["Ann 1 0 0", "Bob 0 1 0"]);
    window.kill();

    // As after a kill between storing the result and clearing the crash copy away.
    fs::write(data.join("resume.save"), save).unwrap();
    let window = desktop.open(data, "");
    window.press("y 9");
    wait_for_marks(data, 5);
    let stored = || fs::metadata(data.join("history/entries.log")).unwrap().len();
    let before = stored();
    window.press("6");
    wait_until("the second ending", || stored() > before);
    window.close();
    assert_eq!(records(data), ["Ann 1 0 0", "Bob 0 1 0"]);
}

fn two_copies_count_a_save_that_both_finish_once_and_their_own_games_each() {
    let desktop = Desktop::start();
    let (data, file) = (desktop.home(), desktop.home().join("shared.save"));
    fs::write(&file, leave_a_game(&desktop, data)).unwrap();
    let windows = [(); 2].map(|()| desktop.open(data, &file.to_string_lossy()));
    let wait_for_games = |count| wait_until("both copies", || running_games(data).len() == count);
    // Opening the menu and closing it gives Play again a frame in which to take the focus.
    for (keys, running_before) in [("3", 2), ("F10 Escape Return", 0), ("1 4 2 5 3", 2)] {
        wait_for_games(running_before);
        windows.iter().for_each(|window| _ = window.press(keys));
    }
    wait_for_games(0);
    // Bob started each copy's second round, and won it.
    assert_eq!(records(data), ["Ann 1 2 0", "Bob 2 1 0"]);
}

fn a_first_start_asks_who_is_playing_and_makes_the_profile() {
    let desktop = Desktop::start();
    let data = desktop.home();
    let window = desktop.open(data, "");
    // The first key skips the intro.
    window.press("Escape").type_text("Ann").press("Return");
    wait_until("the profile", || records(data) == ["Ann 0 0 0"]);
    window.close();

    let window = desktop.open(data, "");
    window.press("Escape Return Return Return");
    wait_until("Ann's game", || {
        running_games(data).iter().any(|game| game.setup().players()[0].name.as_str() == "Ann")
    });
}

fn stats_tells_sheets_boards_and_months_apart_and_keeps_the_released_keys() {
    let passes = "3 3 3 3 3 3 | - | -\n".repeat(4);
    let games = [
        (11, "game: tictactoe\nboard: 7x6x4\nplayers: Ann, Bob\na1 b1 a2 b2 a3 b3 a4".to_owned()),
        (12, format!("game: qwixx\nplayers: Ann\n{passes}")),
        (12, format!("game: qwixx\nsheet: bonus\nplayers: Ann\n1 1 1 1 1 1 | R2 | -\n{passes}")),
    ];
    let entries = games.map(|(month, text)| {
        let game = record::read(text.as_bytes()).unwrap().snapshot(Viewer::Humans);
        let date = Date { year: 2026, month, day: 1, hour: 0, minute: 0 };
        (date, NewEntry::played(&game, Venue::Here).unwrap())
    });
    let data = tempfile::tempdir().unwrap();
    History::new(data.path()).append(&entries).unwrap();

    let (ann, one_win) = (&profiles(data.path())[0], json!({"wins": 1, "losses": 0, "draws": 0}));
    assert_eq!(
        ann["qwixx_sheets"]["classic"],
        json!({"games": 1, "wins": 0, "losses": 0, "draws": 0, "best": -20, "average": -20.0})
    );
    assert_eq!(ann["qwixx_sheets"]["bonus"]["best"], -19);
    assert_eq!(ann["tictactoe_boards"]["four-in-a-row"], one_win);
    assert_eq!([&ann["months"]["2026-11"], &ann["tictactoe"]], [&one_win; 2]);
    assert_eq!(
        [&ann["best_qwixx_score"], &ann["average_qwixx_score"]],
        [&json!(-19), &json!(-19.5)]
    );
}
