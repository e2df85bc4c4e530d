use crate::scenes::tictactoe::ultimate;
use crate::scenes::{SECOND, home};

#[test]
fn its_tile_starts_a_game_that_says_where_to_play() {
    let mut rig = home();
    rig.click("Tic Tac Toe").click("Ultimate").click("Solo").click("Hard 75%");
    assert!(rig.shows("Ultimate") && rig.shows("Start anywhere"));
    assert!(rig.click("d6").shows("The next mark goes in the top left board."));
    assert_eq!(rig.wait(2 * SECOND).game().unwrap().position.progress(), 2);
}

#[test]
fn only_the_squares_of_that_board_take_a_mark() {
    let mut rig = ultimate(1);
    assert!(rig.control("h8").state.is_enabled && !rig.control("e5").state.is_enabled);
    assert!(rig.click("e5").shows("sends you to another small board"));
    assert!(ultimate(5).click("d6").shows("That small board is finished."));
}

#[test]
fn digits_and_enter_mark_within_that_board() {
    let mut rig = ultimate(1);
    assert_eq!(rig.press("1").control("g9").value.unwrap(), "O");
    assert_eq!(rig.press("Pad1").control("a7").value.unwrap(), "X");
    assert_eq!(rig.press("Enter").control("b2").value.unwrap(), "O");
    assert_eq!(ultimate(0).press("5").game().unwrap().position.progress(), 0);
}

#[test]
fn a_hint_and_the_review_speak_of_boards() {
    assert!(ultimate(36).click("Hint").shows("Makes three boards in a row"));
    let mut rig = ultimate(37);
    assert!(rig.shows("Ann wins!") && rig.shows("Three boards in a row."));
    assert!(rig.click("Review").click("Move 5").shows("Ann: e5"));
    assert!(rig.click("Move 1").shows("the top right"));
}

#[test]
fn a_win_has_its_own_line_in_the_stats() {
    let mut rig = ultimate(37);
    let beside = |rig: &mut _, name| crate::profiles::beside(rig, name, 20.0).remove(0);
    assert_eq!(beside(rig.click("Your stats"), "Ultimate"), "1 won · 0 drawn · 0 lost");
    assert_eq!(beside(&mut rig, "Other boards"), "No games yet");
}

#[test]
fn custom_offers_it_without_sizes_or_twists() {
    let mut rig = home();
    rig.click("Tic Tac Toe").click("Custom").click("Board").click("Ultimate");
    assert!(rig.shows("Nine small boards") && !rig.shows("Line length"));
    assert!(rig.click("Start").shows("Start anywhere"));
}

#[test]
fn a_position_is_set_up_move_by_move() {
    let mut rig = home();
    rig.click("Tic Tac Toe").click("Ultimate").click("Analysis board").click("Set up");
    assert!(rig.click("f6").click("a1").shows("O is to move."), "a1 is in another board");
    assert!(rig.click("h8").click("d4").click("h8").shows("O is to move."));
    assert_eq!(rig.click("Analyse").control("d4").value.unwrap(), "Empty");
    assert!(rig.control("h8").state.is_enabled && !rig.control("a1").state.is_enabled);
}
