use crisscross_engine::{BestOf, Level, Rules, Seat};
use crisscross_ui::{Effect, Rig};

use crate::scenes::{after, home, two_people};

fn custom() -> Rig {
    after(home(), |rig| rig.click("Tic Tac Toe").click("Custom"))
}

fn board(rig: &Rig) -> String {
    let Rules::TicTacToe(rules) = rig.game().unwrap().setup.rules() else { unreachable!() };
    format!("{} {}", rules.size(), rules.mode())
}

#[test]
fn a_solo_game_starts_by_keyboard_alone_however_fast_the_keys_come() {
    let mut rig = home();
    rig.press("Enter Enter Down Enter");
    assert_eq!(rig.game().unwrap().setup.player(Seat::SECOND).level(), Some(Level::Impossible));
}

#[test]
fn the_custom_page_is_filled_in_by_keyboard_alone() {
    let mut rig = custom();
    rig.press("Up Right Up Enter")
        .press("Down Enter")
        .press("Up Up Right Up Right Right Down Down Right");
    rig.press("Tab Tab Tab Space");
    assert_eq!(board(&rig), "5x4x4 exact");
    assert_eq!(rig.game().unwrap().setup.best_of(), BestOf::Three);
}

#[test]
fn esc_closes_a_list_then_goes_back_page_by_page() {
    let mut rig = custom();
    assert!(rig.click("Rule").shows("Vanishing"));
    assert!(!rig.press("Esc").shows("Vanishing") && rig.shows("Line length"));
    assert!(rig.click("Player 1 name").press("Esc").shows("Two players"), "also from a text field");
    assert!(rig.press("Esc").shows("Exit"));
}

#[test]
fn a_stepper_stops_at_its_end_and_at_a_blocked_value() {
    let mut rig = custom();
    rig.click("Width: less").click("Line length: 4").click("Line length: more");
    assert!(rig.shows("A line of 4 needs a bigger board"));
    assert_eq!(board(rig.click("Start")), "3x3x3 classic");
}

#[test]
fn shrinking_the_board_shortens_the_line() {
    let mut rig = custom();
    rig.click("Width: 5").click("Line length: 5").click("Width: less");
    assert_eq!(board(rig.click("Start")), "4x3x4 classic");
}

#[test]
fn the_menus_work_by_keyboard() {
    let mut rig = two_people();
    assert!(rig.press("F10 Left Down Down Down Down Enter").shows("Steffen Benndorf"));
    rig.press("Esc").take_effects();
    assert!(
        rig.press("F1").take_effects().iter().any(|effect| matches!(effect, Effect::ShowManual))
    );
}

#[test]
fn arrows_and_enter_mark_a_cell_and_leave_the_board_at_its_edge() {
    let mut rig = two_people();
    assert!(rig.press("Down Enter").shows("Bob’s turn"));
    assert!(rig.press("Down Enter").shows("Ann’s turn"), "below the board is Undo");
}

#[test]
fn the_focus_is_drawn_after_a_key_and_not_after_a_click() {
    let mut rig = custom();
    let clicked = rig.click("Width: 3").screenshot();
    assert!(rig.press("Down Up").screenshot() != clicked);
    assert!(rig.click("Width: 3").screenshot() == clicked);
}
