//! X, a kill and File > Exit, and coming back from each.

use std::fs;
use std::path::Path;

use crisscross_engine::record;
use libtest_mimic::Trial;

use crate::support::{DESKTOP_TOOLS, Desktop, running_games, wait_until};

pub(crate) const TWO_PEOPLE: &str = "play --x human:Ann --o human:Bob";
const SHELF_BUTTON: (u32, u32) = (600, 620);
const FIRST_GAME: (u32, u32) = (150, 200);

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![DESKTOP_TOOLS;
        x_saves_the_game_and_yes_carries_on_with_it,
        a_kill_loses_nothing_even_right_after_yes,
        exit_saves_no_game,
        save_as_writes_a_file_that_opens_again,
        esc_and_closing_keep_the_saved_game_and_no_deletes_it,
        a_game_that_makes_way_waits_on_the_shelf_through_a_kill_and_an_exit,
        two_copies_keep_a_game_each,
        a_damaged_save_is_set_aside_and_the_app_starts,
        a_computer_answers_a_click_and_play_goes_on_without_a_disk,
    ]
}

pub(crate) fn wait_for_marks(data: &Path, marks: usize) {
    wait_until("the crash copy", || {
        running_games(data).iter().any(|game| game.position().progress() == marks)
    });
}

fn resumable(data: &Path) -> Option<String> {
    record::open(&data.join("resume.save")).ok().map(|table| record::write(&table))
}

fn leave_a_game(desktop: &Desktop, data: &Path) {
    let window = desktop.open(data, TWO_PEOPLE);
    window.press("5 1");
    wait_for_marks(data, 2);
    window.close();
}

fn x_saves_the_game_and_yes_carries_on_with_it() {
    let desktop = Desktop::start();
    let data = &desktop.home().join("Zoë et José").join("Мои игры");
    leave_a_game(&desktop, data);
    assert!(resumable(data).unwrap().ends_with("players: Ann, Bob\n1,1 0,0\n"));
    assert!(running_games(data).is_empty());

    let window = desktop.open(data, "");
    window.press("y 9");
    wait_for_marks(data, 3);
    assert_eq!(resumable(data), None);
    window.close();
    assert!(resumable(data).unwrap().contains("2,2"));
}

fn a_kill_loses_nothing_even_right_after_yes() {
    let desktop = Desktop::start();
    let data = desktop.home();
    leave_a_game(&desktop, data);
    let window = desktop.open(data, "");
    window.press("y");
    wait_until("the save to be taken up", || resumable(data).is_none());
    window.kill();

    for (keys, marks) in [("y 9", 3), ("y 3", 4)] {
        let window = desktop.open(data, "");
        window.press(keys);
        wait_for_marks(data, marks);
        window.kill();
    }
    assert_eq!(running_games(data).len(), 1);
}

fn exit_saves_no_game() {
    let desktop = Desktop::start();
    let data = desktop.home();
    let window = desktop.open(data, TWO_PEOPLE);
    window.press("5");
    wait_for_marks(data, 1);
    window.end_with("ctrl+q Return");
    assert!(resumable(data).is_none() && running_games(data).is_empty());
}

fn save_as_writes_a_file_that_opens_again() {
    let desktop = Desktop::start();
    let (data, file) = (desktop.home(), desktop.home().join("Tic Tac Toe.crisscross"));
    let window = desktop.open(data, TWO_PEOPLE);
    window.press("5");
    // There is no file dialog on this desktop, so the app asks for the name itself.
    wait_until("the file", || {
        window.press("ctrl+s Return");
        file.exists()
    });
    window.kill();

    let elsewhere = data.join("elsewhere");
    let window = desktop.launch(desktop.app(&elsewhere, "").arg(&file));
    window.press("1");
    wait_for_marks(&elsewhere, 2);
}

fn esc_and_closing_keep_the_saved_game_and_no_deletes_it() {
    let desktop = Desktop::start();
    let data = desktop.home();
    leave_a_game(&desktop, data);
    let saved = resumable(data);

    desktop.open(data, "").close();
    desktop.open(data, "").end_with("Escape ctrl+q");
    assert_eq!(resumable(data), saved);

    desktop.open(data, "").end_with("n ctrl+q");
    assert!(!data.join("resume.save").exists() && running_games(data).is_empty());
}

fn a_game_that_makes_way_waits_on_the_shelf_through_a_kill_and_an_exit() {
    let desktop = Desktop::start();
    let data = desktop.home();
    let window = desktop.open(data, TWO_PEOPLE);
    window.press("5 1 9");
    wait_for_marks(data, 3);
    // New, Two players, Start.
    window.press("ctrl+n Tab Return Return 2");
    wait_for_marks(data, 1);
    window.kill();

    // No is about the game that was running, and no second question follows.
    desktop.open(data, "").end_with("n Escape ctrl+q");
    assert!(resumable(data).is_none() && running_games(data).is_empty());

    let window = desktop.open(data, "");
    wait_until("the game to leave the shelf", || {
        window.click(SHELF_BUTTON.0, SHELF_BUTTON.1).click(FIRST_GAME.0, FIRST_GAME.1);
        !running_games(data).is_empty()
    });
    window.close();
    let record = resumable(data).unwrap();
    // On a busy machine the clicks are repeated once the game is open, and one marks a square.
    assert!(record.contains("players: Ann, Bob\n1,1 0,0\n2,2"), "{record}");
}

fn two_copies_keep_a_game_each() {
    let desktop = Desktop::start();
    let data = desktop.home();
    let first = desktop.open(data, TWO_PEOPLE);
    first.press("5");
    wait_for_marks(data, 1);
    desktop.open(data, "").end_with("n ctrl+q");
    let second = desktop.open(data, TWO_PEOPLE);
    second.press("1 2");
    wait_for_marks(data, 2);

    first.close();
    second.close();
    assert!(resumable(data).unwrap().ends_with("\n1,1\n"));
    assert!(matches!(&running_games(data)[..], [game] if game.position().progress() == 2));
}

fn a_damaged_save_is_set_aside_and_the_app_starts() {
    let desktop = Desktop::start();
    let data = desktop.home();
    fs::write(data.join("resume.save"), b"CRISSAVE\x01\0cut").unwrap();
    desktop.open(data, "").close();
    assert_eq!(fs::read(data.join("set-aside/1-resume.save")).unwrap(), b"CRISSAVE\x01\0cut");
}

fn a_computer_answers_a_click_and_play_goes_on_without_a_disk() {
    let desktop = Desktop::start();
    let data = desktop.home().join("data");
    fs::write(&data, "a file where the folder should be").unwrap();
    let window = desktop.open(&data, "play --x human:Ann --o mastermind");
    window.click(640, 400);

    fs::remove_file(&data).unwrap();
    wait_for_marks(&data, 2);
    assert!(record::write(&running_games(&data)[0]).contains("\n1,1 "));
}
