//! Double clicks, held keys, and changes of mind in mid-press.

use std::env;
use std::process::Command;

use crisscross_engine::qwixx::Sheet;
use crisscross_ui::{Effect, Report, Rig};
use iced::{Point, Vector};

use crate::scenes::qwixx::{game, rolled, table};
use crate::scenes::{SECOND, at, board, home, offering, playing, two_people};

fn marks(rig: &Rig) -> usize {
    rig.game().unwrap().position.progress()
}

fn four_in_a_row() -> Rig {
    playing(board("7x6x4", "gravity", ["human:Ann", "human:Bob"]))
}

fn qwixx() -> Rig {
    at(rolled(table(Sheet::Classic, &["human:Ann", "easy"]), [4, 5, 3, 6, 2, 1]))
}

/// Clicks where the mouse is, and leaves it there.
fn tap(rig: &mut Rig) -> &mut Rig {
    rig.press_mouse().release_mouse()
}

#[test]
fn every_other_test_passes_with_each_click_doubled_and_each_key_held() {
    let output = Command::new(env::current_exe().unwrap())
        .env("CRISSCROSS_UNSTEADY_HANDS", "1")
        .args(["--skip", "hands::"])
        // These press nothing that `layout::on_every_screen` does not, and take most of the time.
        .args(
            ["names::", "words::", "far_too_small", "no_screen"]
                .iter()
                .flat_map(|name| ["--skip", name]),
        )
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && printed.contains("keyboard::"), "{printed}");
}

#[test]
fn a_double_click_on_no_deletes_one_game() {
    let saved = "game: tictactoe\nplayers: Ann, Bob\nb2";
    let effects = offering(&[saved, saved]).double_click("No").take_effects();
    assert_eq!(effects.iter().filter(|effect| matches!(effect, Effect::Settle(..))).count(), 1);
}

#[test]
fn the_second_half_of_a_double_click_leaves_alone_what_the_first_brought() {
    let mut rig = home();
    assert_eq!(marks(rig.click("Tic Tac Toe").click("Solo").double_click("Easy 30%")), 0);

    let mut rig = two_people();
    assert!(!rig.press("1 4 2 5 3").double_click("Play again").game().unwrap().is_assisted);
    assert_eq!(marks(four_in_a_row().double_click("d6")), 1);
    assert!(qwixx().double_click("Red 9").shows("Take back"));

    let mut rig = home();
    assert!(rig.click("Qwixx").double_click("Sheet").shows("Mixed colours"), "the list stays open");
}

#[test]
fn a_double_click_on_a_notice_does_not_reach_what_is_under_it() {
    let mut rig = two_people();
    let badge = rig.place("Your stats").center();
    rig.report(Report::News("Saved.".into()));
    tap(tap(rig.point_at(badge)));
    assert!(!rig.shows("Saved.") && rig.shows("Ann’s turn"));
}

#[test]
fn a_shaky_triple_click_is_one_click() {
    let mut rig = four_in_a_row();
    let centre = rig.place("d6").center();
    for slip in [0.0, 5.0, 9.0] {
        tap(rig.point_at(centre + Vector::new(slip, 0.0))).wait(SECOND / 4);
    }
    assert_eq!(marks(&rig), 1);
}

#[test]
fn deliberate_clicks_all_count() {
    let mut rig = four_in_a_row();
    tap(tap(rig.hover("d6")).wait(SECOND / 2));
    assert_eq!(marks(&rig), 2, "in one place, with a pause");
    assert_eq!(marks(tap(rig.hover("c6"))), 3, "at once, in another place");
    assert_eq!(marks(rig.double_click("Undo")), 1, "at once, on what takes a step at a time");

    let mut rig = home();
    rig.click("Tic Tac Toe").click("Custom").double_click("Width: more");
    assert!(rig.shows("5 × 3"));
}

#[test]
fn a_press_acts_on_release_and_only_where_it_began() {
    let mut rig = two_people();
    assert_eq!(marks(rig.hover("b2").press_mouse()), 0);
    assert_eq!(marks(rig.point_at(Point::new(5.0, 400.0)).release_mouse()), 0, "off the board");
    assert_eq!(marks(rig.wait(SECOND).hover("b2").press_mouse().hover("a1").release_mouse()), 0);
    assert_eq!(marks(rig.hover("c3").press_mouse().hover("a1").hover("c3").release_mouse()), 1);
}

#[test]
fn a_button_that_changes_its_meaning_under_a_press_does_nothing() {
    let mut rig = qwixx();
    rig.click("Red 9").hover("Take back").press_mouse().press("Backspace").release_mouse();
    assert!(rig.shows("Pass") && rig.game().unwrap().waiting().contains(Default::default()));
}

#[test]
fn a_held_key_commits_once_but_moves_on() {
    let mut rig = qwixx();
    rig.press("p");
    for _ in 0..80 {
        rig.wait(SECOND / 10).repeat_key("p");
    }
    let game = game(&rig.game().unwrap().position);
    assert_eq!((game.turn_number(), game.card(Default::default()).penalties()), (2, 1));

    let mut rig = four_in_a_row();
    rig.press("Left").repeat_key("Left").repeat_key("Left").press("Enter").repeat_key("Enter");
    assert_eq!(marks(&rig), 1);
    assert!(rig.labels().iter().filter(|(words, _)| words == "a1").count() > 1, "in the moves");
}

#[test]
fn a_held_key_types_only_into_the_field_that_it_began_in() {
    let mut rig = home();
    rig.click("Tic Tac Toe").press("Tab Space").repeat_key("Space");
    rig.press("a").repeat_key("a");
    assert!(rig.labels().iter().any(|(words, _)| words == "aa"));
}

#[test]
fn enter_plays_the_hint_however_soon_it_comes() {
    let wins = |rig: &Rig| rig.game().unwrap().winners.is_some();
    let about_to_win = || {
        let mut rig = two_people();
        rig.press("1 4 2 5");
        rig
    };
    assert!(wins(about_to_win().press("h Enter")));
    assert!(wins(about_to_win().click("Hint").press("Enter")));
    assert!(wins(about_to_win().delay_events(true).press("h Enter").delay_events(false)));
}
