use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::Mode;
use crisscross_ui::{App, Effect, Rig};

use crate::layout::cut_short;
use crate::scenes::how_to_play::{crosses, marks};
use crate::scenes::{SECOND, board, home, playing, two_people};

/// All that the cards say, from the one in view to the last, in the smallest window.
fn read(rig: &mut Rig) -> Vec<String> {
    let mut cards = Vec::new();
    rig.resize(App::SMALLEST_WINDOW, 1.0);
    loop {
        assert_eq!(Vec::from_iter(cut_short(rig)), [""; 0]);
        cards.push(Vec::from_iter(rig.labels().into_iter().map(|(words, _)| words)).join(" "));
        if rig.shows("Got it") {
            assert!((3..=6).contains(&cards.len()));
            return cards;
        }
        rig.click("Next");
    }
}

fn tells(cards: &[String], words: &str) -> bool {
    cards.iter().any(|card| card.contains(words))
}

fn from_the_menu(rig: &mut Rig) -> Vec<String> {
    let cards = read(rig.click("Help").click("How to play"));
    rig.press("Esc");
    cards
}

#[test]
fn from_home_a_game_is_chosen_and_the_cards_are_paged_by_mouse_and_keys() {
    let mut rig = home();
    assert!(rig.click("How to play").click("Qwixx").shows("How to play Qwixx"));
    assert!(rig.click("Next").press("Right Enter").shows("4 of 5"));
    assert!(rig.click("Previous").press("Left").shows("2 of 5"));
    assert!(rig.press("Left Left").shows("Which game"));
    assert!(rig.press("Enter").shows("How to play Tic Tac Toe"));
    assert!(rig.press("Right Right Right Right Right").shows("5 of 5"), "arrows stop at the end");
    assert!(rig.click("Got it").shows("Play online"));
    assert!(!rig.take_effects().iter().any(|effect| matches!(effect, Effect::ShowManual)));
}

#[test]
fn the_manual_is_a_click_further_and_still_on_f1() {
    let mut rig = two_people();
    let effects = rig.click("How to play").click("Manual").press("F1").take_effects();
    assert_eq!(effects.iter().filter(|effect| matches!(effect, Effect::ShowManual)).count(), 2);
    assert!(rig.shows("1 of 5") && rig.click("Close").shows("Ann’s turn"));
}

#[test]
fn every_mode_has_its_card_with_the_length_of_the_line() {
    let twists = ["no twist", "exactly 4", "4 in a row loses", "Marks fall", "last 4", "rocks"];
    for (mode, twist) in Mode::ALL.into_iter().zip(twists) {
        let cards = read(&mut marks("7x6x4", &mode.to_string(), 1));
        assert!(tells(&cards, "4 of your marks"), "{cards:?}");
        assert_eq!(twists.into_iter().filter(|it| tells(&cards, it)).collect::<Vec<_>>(), [twist]);
    }
}

#[test]
fn every_sheet_has_its_card_and_a_custom_has_one_only_where_it_is_kept() {
    let twists = ["as many numbers", "all four colours", "shuffled", "round one"];
    for (sheet, twist) in Sheet::ALL.into_iter().zip(twists) {
        for is_family_game in [false, true] {
            let cards = read(&mut crosses(sheet, is_family_game, 1));
            assert!(tells(&cards, twist), "{cards:?}");
            let customs = ["rub it out", "type their faces"].map(|words| tells(&cards, words));
            assert_eq!(customs, [is_family_game; 2]);
        }
    }
}

#[test]
fn on_a_set_up_page_the_cards_follow_what_is_chosen() {
    let mut rig = home();
    rig.click("Tic Tac Toe").click("Custom").click("Board").click("Four in a row");
    assert!(tells(&from_the_menu(&mut rig), "Marks fall"));
    assert!(tells(&from_the_menu(rig.click("Back").click("Solo")), "the first line of 3"));

    let mut rig = home();
    rig.click("Qwixx").click("Sheet").click("Mixed numbers");
    assert!(tells(&from_the_menu(&mut rig), "shuffled"));
}

#[test]
fn the_game_stands_still_and_takes_no_keys_under_the_cards() {
    let mut rig = playing(board("3x3x3", "classic", ["human:Ann", "idiot"]));
    rig.press("5").click("How to play").press("1 Ctrl+Z").wait(9 * SECOND);
    assert_eq!(rig.game().unwrap().position.progress(), 1);
    assert_eq!(rig.press("Esc").wait(SECOND).game().unwrap().position.progress(), 2);
}
