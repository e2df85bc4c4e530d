use crisscross_engine::Move;
use crisscross_engine::qwixx::{self, Choice};
use crisscross_ui::Role;

use super::*;

#[test]
fn picks_reach_the_card_only_when_confirmed() {
    let mut rig = first_roll(ALONE);
    rig.click("Red 9").click("Blue 6");
    assert!(
        rig.shows("You picked red 9 and blue 6.") && rig.shows("Take back") && !rig.shows("Pass")
    );
    assert_eq!(card(&rig, ANN), "-");
    rig.click("Confirm");
    assert_eq!(card(&rig, ANN), "R9 B6");
}

#[test]
fn each_box_says_what_is_in_it() {
    let mut rig = first_roll(ALONE);
    let red_5 = rig.control("Red 5");
    assert_eq!(rig.control("qwixx-box-name/red/5"), red_5);
    assert_eq!((red_5.role, red_5.name.as_str()), (Role::Cell, "Red 5"));

    let value = |rig: &mut Rig, name| rig.control(name).value.unwrap();
    assert_eq!(value(&mut rig, "Red 5"), "Open");
    assert_eq!(value(&mut rig, "Red 9"), "Can be crossed with the white sum");
    assert_eq!(value(&mut rig, "Red 7"), "Can be crossed with a colour die");
    assert_eq!(value(rig.click("Red 9"), "Red 9"), "Pencilled in");
    assert!(rig.control("Red 9").state.is_selected && !rig.control("Red 5").state.is_selected);
    assert_eq!(value(&mut rig, "Red 5"), "Would be skipped");
    assert_eq!(value(rig.click("Confirm"), "Red 9"), "Crossed");
    assert_eq!(value(&mut rig, "Red 5"), "Skipped");
}

#[test]
fn a_pick_is_taken_back_by_the_button_the_box_backspace_and_undo() {
    let ways: [fn(&mut Rig) -> &mut Rig; 4] = [
        |rig| rig.click("Take back"),
        |rig| rig.click("Red 9"),
        |rig| rig.press("Backspace"),
        |rig| rig.press("Ctrl+Z"),
    ];
    for take_back in ways {
        let mut rig = first_roll(ALONE);
        rig.click("Red 9");
        assert!(game(&rig).pick(ANN).white.is_some());
        take_back(&mut rig);
        assert_eq!(game(&rig).pick(ANN), Choice::default());
    }
}

#[test]
fn picks_made_before_the_table_answers_build_on_each_other() {
    let mut rig = first_roll(ALONE);
    rig.delay_events(true).click("Red 9").click("Blue 6").press("Enter");
    assert_eq!(game(&rig).pick(ANN), Choice::default(), "the screen has heard nothing yet");
    rig.delay_events(false);
    assert_eq!(card(&rig, ANN), "R9 B6");
    assert!(rig.shows("The dice roll themselves"));
}

#[test]
fn a_box_that_is_not_lit_names_the_rule() {
    let mut rig = at(rolled(table(Sheet::Classic, ALONE), [6; 6]));
    assert!(rig.click("Red 12").shows("Red 12 needs five red crosses first."));
    assert!(rig.click("Blue 5").shows("Neither white die makes 5 with the blue die."));
    assert!(!rig.wait(5 * SECOND).shows("Neither"));
}

#[test]
fn the_pointer_and_the_focus_tell_what_a_cross_gives_up() {
    let mut rig = first_roll(ALONE);
    assert!(rig.shows("Green 9 gives up the 12, 11 and 10."));
    assert!(rig.press("Right").shows("Green 7 gives up 5 boxes."));
    assert!(rig.click("Green 9").hover("Green 6").shows("Green 6 gives up the 8 and 7."));
}

#[test]
fn tab_visits_only_the_lit_boxes() {
    let mut rig = at(rolled(table(Sheet::Classic, ALONE), [6; 6]));
    assert!(rig.shows("Green 12 gives up nothing."));
    assert!(rig.press("Tab").shows("Blue 12 gives up nothing."));
    rig.press("Tab Tab Enter");
    assert_eq!(card(&rig, ANN), "P1", "Hint and Pass are next");
}

#[test]
fn a_letter_picks_in_its_colour() {
    let mut rig = first_roll(ALONE);
    rig.press("g r c");
    assert_eq!(card(&rig, ANN), "R7 G9");
}

#[test]
fn the_letters_are_the_same_in_every_language() {
    Rig::speak_pseudo_language();
    for (keys, crossed) in [("r c", "R7"), ("y c", "Y9"), ("g c", "G9"), ("b c", "B9")] {
        assert_eq!(card(first_roll(ALONE).press(keys), ANN), crossed);
    }
}

#[test]
fn a_pass_warns_of_its_penalty_and_then_flashes_it() {
    let mut rig = first_roll(ALONE);
    assert!(rig.shows("Lose 5 points"));
    assert!(rig.click("Pass").shows("Ann crossed nothing"));
    assert_eq!(card(&rig, ANN), "P1");
    assert!(!rig.wait(2 * SECOND).shows("Ann crossed nothing"));
}

#[test]
fn neither_enter_nor_a_double_click_on_take_back_costs_a_penalty() {
    let mut rig = first_roll(ALONE);
    rig.click("Red 9").double_click("Take back");
    rig.click("Red 9").wait(SECOND).click("Take back").wait(SECOND).press("Enter Enter");
    assert_eq!(card(&rig, ANN), "G9");
}

#[test]
fn someone_with_nothing_to_cross_is_told_so_and_need_not_click() {
    let mut table = rolled(table(Sheet::Classic, ALONE), [5, 6, 1, 6, 1, 1]);
    let cross = |text| Sheet::Classic.cross(text).ok();
    let confirm = |white, colour| Move::Qwixx(qwixx::Move::Confirm(Choice { white, colour }));
    table.play(ANN, confirm(cross("G11"), cross("B7"))).unwrap();
    let mut rig = at(rolled(table, [6; 6]));
    assert!(rig.shows("Nothing fits: you lose 5 points."));
    rig.wait(3 * SECOND);
    assert_eq!(card(&rig, ANN), "G11 B7 P1");
}

#[test]
fn the_reveal_tells_what_the_others_crossed() {
    let mut rig = at(rolled(table(Sheet::Classic, &["human:Ann", "mastermind"]), [1; 6]));
    assert!(rig.wait(2 * SECOND).shows("Done") && !rig.shows("Last:"));
    rig.click("Red 2").click("Confirm");
    let crossed = game(&rig).card(BOB).crosses().iter().next().unwrap();
    assert!(rig.shows(&format!("Last: {}", Sheet::Classic.label(crossed))));
}

#[test]
fn a_table_that_waits_for_a_person_costs_nothing() {
    let mut rig = first_roll(AGAINST_PIP);
    assert!(rig.wait(10 * SECOND).is_still());
}

#[test]
fn nothing_gives_a_roll_away_until_the_dice_have_landed() {
    let mut rig = at(table(Sheet::Classic, ALONE));
    rig.click("Start now").wait(SECOND / 2);
    let sum = game(&rig).dice().unwrap().white_sum();
    assert!(
        rig.shows("The dice are rolling") && rig.shows("?") && !rig.shows(&format!("white {sum}"))
    );
    // A raised box has a dark outline, which no other box has.
    let is_raised = |rig: &mut Rig| {
        let (place, picture) = (rig.place(&format!("Red {sum}")), rig.screenshot());
        let pixel = place.center_y() as usize * picture.width as usize + place.x.ceil() as usize;
        picture.rgba[4 * pixel] < 100
    };
    assert!(!is_raised(&mut rig));
    assert!(rig.wait(SECOND / 5).shows(&format!("white {sum}")) && is_raised(&mut rig));
}

#[test]
fn an_enter_that_comes_before_the_dice_land_waits_for_them() {
    let mut rig = at(table(Sheet::Classic, ALONE));
    assert!(!rig.press("Enter Enter").shows("Take back"));
    assert!(rig.wait(SECOND).shows("Take back"));
}
