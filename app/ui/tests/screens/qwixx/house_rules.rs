use crisscross_engine::{HouseRules, Table};

use super::*;
use crate::scenes::open_table::ruled;
use crate::scenes::playing;

fn table(seats: &[&str], change: fn(&mut HouseRules)) -> Table {
    Table::seeded(ruled(Sheet::Classic, seats, change), 1)
}

fn real_dice(seats: &[&str]) -> Table {
    table(seats, |rules| rules.real_dice = true)
}

fn dice(rig: &Rig) -> String {
    game(rig).dice().map(|dice| dice.to_string()).unwrap_or_default()
}

#[test]
fn real_dice_are_typed_with_no_countdown_at_either_table() {
    for seats in [ALONE, TWO_PEOPLE, &["easy", "human:Bob"]] {
        let mut rig = at(real_dice(seats));
        assert!(rig.wait(10 * SECOND).is_still() && dice(&rig).is_empty());
        assert_eq!(dice(rig.press("4 Pad5 3 1 Backspace 6 2 1 Enter")), "4 5 3 6 2 1");
    }
}

#[test]
fn real_dice_are_tapped_in_any_order() {
    let mut rig = at(real_dice(TWO_PEOPLE));
    rig.click("Blue die: 1").click("White die 2: 5").click("Red die: 6").click("Red die: 3");
    assert!(rig.click("Use dice").shows("3 dice are still missing."));
    rig.click("White die 1: 4").click("Green die: 2").click("Yellow die: 6");
    assert_eq!(dice(rig.press("Enter")), "4 5 3 6 2 1");
}

#[test]
fn a_wrong_or_spare_digit_is_refused_in_words() {
    let mut rig = at(real_dice(ALONE));
    assert!(rig.press("7").shows("A die shows 1 to 6, not 7."));
    assert!(rig.press("1 2 3 4 5 6 1").shows("There are only 6 dice."));
    assert_eq!(dice(rig.press("Enter")), "1 2 3 4 5 6");
}

#[test]
fn a_die_that_has_left_is_not_asked_for() {
    let mut rig = at(about_to_lock(real_dice(TWO_PEOPLE)));
    assert_eq!(dice(rig.press("1 r 2 g n 1 2 3 4 5 Enter")), "1 2 - 3 4 5");
}

#[test]
fn a_mistyped_roll_is_corrected_by_its_button_or_by_undo_and_that_is_no_help() {
    let mut rig = at(real_dice(TWO_PEOPLE));
    rig.press("4 5 3 6 2 1 Enter 2 r").click("Correct the dice").click("Green die: 5");
    assert_eq!(dice(rig.click("Use dice")), "4 5 3 6 5 1");
    assert_eq!(dice(rig.press("Ctrl+Z Ctrl+Z 1 1 1 1 1 1 Enter")), "1 1 1 1 1 1");
    assert!(!rig.game().unwrap().is_assisted);
}

#[test]
fn dice_wait_for_the_roller() {
    for (seats, keys) in [(ALONE, "g c"), (TWO_PEOPLE, "g n")] {
        let mut rig = at(rolled(table(seats, |rules| rules.dice_wait = true), ROLL));
        assert_eq!(game(rig.press(keys).wait(60 * SECOND)).phase(), Phase::Rolling);
        assert_eq!(game(rig.click("Roll")).phase(), Phase::White);
    }
}

#[test]
fn without_confirm_a_cross_counts_once_nothing_can_be_added() {
    let mut rig = at(rolled(table(ALONE, |rules| rules.skip_confirm = true), ROLL));
    assert_eq!(card(rig.click("Red 9"), ANN), "-");
    assert_eq!(card(rig.click("Blue 6"), ANN), "R9 B6");

    let mut rig =
        at(rolled(table(&["easy", "human:Bob"], |rules| rules.skip_confirm = true), ROLL));
    assert_eq!(card(rig.click("Green 9").wait(2 * SECOND), BOB), "G9");
}

#[test]
fn with_lit_boxes_off_nothing_gives_the_sums_away_and_a_wrong_box_is_refused() {
    for (seats, owner) in [(ALONE, ""), (TWO_PEOPLE, "Ann: ")] {
        let mut rig = at(rolled(table(seats, |rules| rules.hide_moves = true), ROLL));
        let values: Vec<_> = rig.controls().into_iter().filter_map(|it| it.value).collect();
        assert!(values.iter().all(|value| !value.contains("Can be crossed")));
        assert!(!rig.shows("white 9") && !rig.shows("cross 9") && !rig.shows("gives up"));
        assert!(rig.shows("?") && rig.press("Enter").shows("Neither white die makes 2"));
        assert!(game(rig.click(&format!("{owner}Red 9"))).pick(ANN).white.is_some());
    }
}

#[test]
fn hidden_scores_show_only_at_the_end() {
    for seats in [AGAINST_PIP, TWO_PEOPLE] {
        let midway = |change| scenes::qwixx::played(table(seats, change), 14);
        let hidden = midway(|rules| rules.hide_scores = true);
        let score = hidden.position().score(BOB).unwrap().to_string();
        let count = |table| at(table).labels().iter().filter(|(text, _)| *text == score).count();
        assert!(count(midway(|rules| rules.hide_scores = true)) < count(midway(|_| {})));

        let over = scenes::qwixx::played(hidden, usize::MAX);
        assert!(!at(over).click("See the cards").labels().iter().any(|(text, _)| text == "?"));
    }
}

#[test]
fn the_undo_button_takes_back_a_penalty_after_the_next_roll() {
    let mut rig = at(rolled(table(AGAINST_PIP, |_| {}), ROLL));
    let seen = dice(rig.click("Pass").wait(4 * SECOND));
    assert_eq!((game(&rig).turn_number(), card(&rig, ANN)), (2, "P1".to_owned()));
    rig.click("Undo").click("Green 9").click("Confirm").wait(4 * SECOND);
    assert_eq!((card(&rig, ANN), dice(&rig)), ("G9".to_owned(), seen));
}

#[test]
fn the_card_says_what_crosses_are_worth() {
    for seats in [ALONE, TWO_PEOPLE] {
        let mut classic = at(table(seats, |_| {}));
        assert!(classic.shows("66") && classic.shows("78") && !classic.shows("120"));
        assert!(scenes::playing(ruled(Sheet::Bonus, seats, |_| {})).shows("120"));
    }
}

#[test]
fn correcting_real_dice_keeps_the_crosses_that_still_fit_and_esc_calls_it_off() {
    let mut rig = playing(ruled(Sheet::Classic, TWO_PEOPLE, |rules| rules.real_dice = true));
    rig.press("4 5 3 6 2 1 Enter").click("Ann: Blue 6").click("Bob: Red 9");
    let picks = |rig: &Rig| [ANN, BOB].map(|seat| game(rig).pick(seat));
    let before = picks(&rig);
    assert_eq!(picks(rig.click("Correct the dice").press("Esc")), before);
    rig.click("Correct the dice").click("Blue die: 6").click("Use dice");
    assert_eq!(picks(&rig), [Default::default(), before[1]]);
}

#[test]
fn a_wrong_box_does_not_give_the_sum_away_to_those_who_do_their_own() {
    let setup = ruled(Sheet::Classic, TWO_PEOPLE, |rules| rules.hide_moves = true);
    let mut rig = at(rolled(Table::seeded(setup, 1), ROLL));
    assert!(rig.click("Bob: Red 4").shows("Add up the dice again") && !rig.shows("make 9"));
}
