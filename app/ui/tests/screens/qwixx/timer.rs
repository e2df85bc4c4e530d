use crisscross_engine::Table;

use super::*;

/// The colour of the window's left edge.
fn edge(rig: &mut Rig) -> [u8; 3] {
    let picture = rig.screenshot();
    let start = 4 * (picture.width * picture.height / 2 + 2) as usize;
    picture.rgba[start..start + 3].try_into().unwrap()
}

#[test]
fn the_edge_goes_green_yellow_pulsing_orange_and_red() {
    let mut rig = at(rolled(timed(ALONE), ROLL));
    assert!(rig.shows("2:00"));
    assert_eq!(edge(&mut rig), [0x4A, 0xDE, 0x80]);
    assert_eq!(edge(rig.wait(60 * SECOND)), [0xFF, 0xD2, 0x1F]);
    assert_eq!(edge(rig.wait(30 * SECOND)), [0xFF, 0x91, 0x24]);
    assert_ne!(edge(rig.wait(SECOND / 2)), [0xFF, 0x91, 0x24]);
    assert_eq!(edge(rig.wait(20 * SECOND)), [0xFF, 0x52, 0x52]);
    assert!(rig.shows("0:10"));
}

#[test]
fn at_zero_the_pick_is_confirmed() {
    let mut rig = at(rolled(timed(ALONE), ROLL));
    assert!(rig.click("Red 9").wait(121 * SECOND).shows("Time ran out for Ann."));
    assert_eq!(card(&rig, ANN), "R9");
}

#[test]
fn each_clock_starts_at_the_hand_over() {
    let mut rig = at(rolled(timed(TWO_PEOPLE), ROLL));
    assert!(rig.wait(200 * SECOND).click("Take the card").wait(20 * SECOND).shows("1:40"));
    rig.click("Red 9").click("Confirm").wait(200 * SECOND);
    assert!(rig.click("Take the card").wait(SECOND).shows("1:59"));
}

#[test]
fn the_clock_stands_during_a_pause_and_behind_a_menu() {
    let mut rig = at(rolled(timed(ALONE), ROLL));
    rig.wait(10 * SECOND).click("Pause").wait(30 * SECOND).click("Carry on");
    assert!(rig.press("F10").wait(30 * SECOND).press("Esc").shows("1:50"));
}

#[test]
fn tic_tac_toe_shows_its_clock_too() {
    let setup = scenes::board("3x3x3", "classic", ["human:Ann", "human:Bob"]);
    let mut rig = at(Table::seeded(setup.with_timer(Some(30 * SECOND)), 1));
    assert!(rig.wait(16 * SECOND).shows("0:14"));
    assert_eq!(edge(&mut rig), [0xFF, 0xD2, 0x1F]);
}
