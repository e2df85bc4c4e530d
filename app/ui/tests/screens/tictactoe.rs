use crisscross_engine::tictactoe::{Cell, Mark};
use crisscross_engine::{BestOf, Level, Position, Seat};
use crisscross_ui::{Rig, Role};
use iced::Size;

use crate::scenes::analysis::on_page;
use crate::scenes::{SECOND, board, home, playing, two_people};

fn moves(rig: &Rig) -> Vec<(u8, u8)> {
    let Position::TicTacToe(game) = &rig.game().unwrap().position else { unreachable!() };
    game.board().moves().iter().map(|&Cell { x, y }| (x, y)).collect()
}

#[test]
fn picking_a_level_starts_a_game_at_once_and_the_computer_answers() {
    let mut rig = home();
    assert!(rig.click("Tic Tac Toe").click("Solo").click("Hard 75%").shows("Player 1’s turn"));
    assert!(rig.click("b2").shows("Captain Vera is thinking"));
    assert_eq!(moves(rig.wait(SECOND)).len(), 2);
    assert_eq!(moves(rig.click("Undo")).len(), 0);
    assert_eq!(moves(rig.press("Ctrl+Y")).len(), 2);
}

#[test]
fn a_square_says_what_is_in_it_and_whether_it_can_be_marked() {
    let mut rig = two_people();
    let empty = rig.control("b2");
    assert_eq!((&*empty.id, &*empty.name, empty.role), ("tictactoe-board/b2", "b2", Role::Cell));
    assert_eq!((empty.value.as_deref(), empty.state.is_enabled), (Some("Empty"), true));
    assert_eq!(rig.control("tictactoe-board/b2"), empty);

    let marked = rig.click("tictactoe-board/b2").control("b2");
    assert_eq!((marked.value.as_deref(), marked.state.is_enabled), (Some("X"), false));
    assert_eq!(rig.control("tictactoe-board/b2"), marked);
    assert_eq!(rig.control("a1").value, empty.value);
}

#[test]
fn a_win_on_the_last_cell_is_no_draw() {
    let mut rig = two_people();
    assert!(rig.press("1 2 6 3 8 5 4 9 7").shows("Ann wins!"));
}

#[test]
fn a_full_board_is_a_draw_and_is_tallied_for_both() {
    let mut rig = two_people();
    assert!(rig.press("1 2 3 5 4 6 8 7 9").shows("It’s a draw!"));
    assert_eq!(rig.labels().iter().filter(|(label, _)| label == "1 drawn").count(), 2);
}

#[test]
fn the_number_pad_follows_its_own_layout() {
    assert_eq!(moves(two_people().press("Pad7 7 Pad3")), [(0, 0), (0, 2), (2, 2)]);
}

#[test]
fn a_taken_cell_gets_a_warning_and_changes_nothing() {
    let mut rig = two_people();
    assert!(rig.click("b2").click("b2").shows("That square is taken") && rig.shows("Bob’s turn"));
    assert_eq!(moves(&rig), [(1, 1)]);
    assert!(!rig.wait(3 * SECOND).shows("That square is taken"));
}

#[test]
fn in_a_rematch_the_other_player_starts_and_the_old_result_is_gone() {
    let mut rig = two_people();
    rig.press("1 4 2 5 3").click("Play again");
    assert!(
        rig.shows("Bob’s turn")
            && rig.shows("1 won")
            && !rig.shows("wins!")
            && !rig.shows("Winner")
    );
    let Position::TicTacToe(game) = &rig.game().unwrap().position else { unreachable!() };
    assert_eq!((game.mark(Seat::SECOND), moves(&rig)), (Mark::X, vec![]));
}

#[test]
fn a_series_is_played_round_by_round_to_its_end() {
    let mut rig =
        playing(board("3x3x3", "classic", ["human:Ann", "human:Bob"]).with_best_of(BestOf::Three));
    assert!(rig.press("1 4 2 5 3").shows("Ann leads 1–0"));
    assert!(rig.click("Next round").press("1 4 2 5 9 6").shows("Ann wins the series!"));
}

#[test]
fn after_a_resize_or_another_display_scale_marks_and_clicks_still_match_the_cells() {
    let mut rig = playing(board("7x4x4", "classic", ["human:Ann", "human:Bob"]));
    let steps = [("a4", 1280.0, 800.0, 1.0), ("g1", 800.0, 500.0, 1.0), ("d2", 1000.0, 900.0, 1.5)];
    for (name, width, height, scale) in steps {
        rig.resize(Size::new(width, height), scale).click(name).wait(SECOND);
        let (centre, picture) = (rig.place("a4").center(), rig.screenshot());
        let pixel =
            &picture.rgba[4 * (centre.y as usize * picture.width as usize + centre.x as usize)..];
        assert!(
            pixel[0] > 180 && pixel[1] < 90,
            "the middle of the first X is red, not {:?}",
            &pixel[..3]
        );
    }
    assert_eq!(moves(&rig), [(0, 0), (6, 3), (3, 2)]);
}

#[test]
fn hovering_shows_the_mark_to_come_without_making_it() {
    let mut rig = playing(board("3x3x3", "classic", ["human:Ann", "human:Bob"]));
    let (centre, before) = (rig.place("a1").center(), rig.screenshot());
    let after = rig.hover("a1").screenshot();
    let at = 4 * (centre.y as usize * before.width as usize + centre.x as usize);
    assert_ne!(before.rgba[at..at + 3], after.rgba[at..at + 3]);
    assert!(moves(&rig).is_empty());
}

#[test]
fn two_computers_can_be_watched_and_paused() {
    let mut rig = playing(board("9x9x5", "classic", ["idiot", "idiot"]));
    assert_eq!(moves(rig.wait(2 * SECOND)).len(), 2);
    assert_eq!(moves(rig.click("Pause").wait(9 * SECOND)).len(), 2);
    assert_eq!(moves(rig.click("Carry on").wait(SECOND)).len(), 3);
}

#[test]
fn a_seat_is_handed_to_a_renamed_computer_during_a_game() {
    let mut rig = two_people();
    rig.press("5")
        .click("Swap Player 2")
        .click("Computer")
        .click("Player 2 level")
        .click("Mastermind");
    rig.click("Player 2 name").type_text("Hal").press("Enter");
    assert!(rig.shows("Hal is thinking"));
    assert_eq!(rig.game().unwrap().setup.player(Seat::SECOND).level(), Some(Level::Mastermind));
    assert_eq!(moves(rig.wait(SECOND)).len(), 2);
}

#[test]
fn masterminds_card_says_whether_its_move_is_proven() {
    let mut rig = playing(board("3x3x3", "classic", ["human:Ann", "mastermind"]));
    assert!(!rig.shows("Proven") && rig.press("5").wait(SECOND).shows("Proven"));

    let mut rig = home();
    rig.click("Options").click("Settings").click("Thinks for: 0.3 s").press("Esc");
    rig.click("Tic Tac Toe").click("Custom").click("Player 2 Mastermind");
    rig.click("Board").click("Five in a row").click("Start");
    assert!(rig.click("h8").wait(SECOND).shows("Best found"));
}

#[test]
fn an_empty_name_gets_a_default_and_a_long_one_is_stopped_with_a_reason() {
    let mut rig = home();
    rig.click("Tic Tac Toe").click("Two players").press("Tab").type_text(&"я".repeat(30));
    assert!(rig.shows("A name can have up to 24 letters"));
    let names: Vec<_> = rig
        .press("Enter")
        .game()
        .unwrap()
        .setup
        .players()
        .iter()
        .map(|player| player.name.to_string())
        .collect();
    assert_eq!(names, ["Player 1".to_owned(), "я".repeat(24)]);
}

#[test]
fn a_board_left_alone_asks_for_no_more_frames() {
    let mut rig = two_people();
    assert!(!rig.press("5").is_still());
    assert!(rig.wait(30 * SECOND).is_still());
}

#[test]
fn custom_keeps_the_rule_that_was_chosen_for_the_same_board() {
    let mut rig = on_page("Five in a row", "Custom");
    rig.click("Rule").click("Exact length").press("Esc").click("Custom");
    assert_eq!(rig.control("Rule").value.as_deref(), Some("Exact length"));
}

#[test]
fn four_and_five_in_a_row_are_one_click_away_and_carry_their_names() {
    for (preset, size) in [("Four in a row", "7 × 6"), ("Five in a row", "15 × 15")] {
        for [page, start] in [["Solo", "Easy 30%"], ["Two players", "Start"]] {
            let mut rig = on_page(preset, page);
            assert!(rig.click(start).shows(preset) && rig.shows(size) && !rig.shows("Tic Tac Toe"));
            let again = rig.press("Esc").click("Tic Tac Toe").click("Solo").click("Easy 30%");
            assert!(again.shows("3 × 3"), "3 × 3 takes no click more for it");
        }
    }
}

#[test]
fn digits_drop_into_columns() {
    let mut rig = playing(board("10x5x4", "gravity", ["human:Ann", "human:Bob"]));
    rig.press("4 4 0");
    assert_eq!(
        ["d1", "d2", "j1"].map(|it| rig.control(&format!("tictactoe-board/{it}")).value.unwrap()),
        ["X", "O", "X"]
    );
}

#[test]
fn a_click_on_a_move_looks_back_and_changes_nothing() {
    let mut rig = playing(board("7x6x4", "gravity", ["human:Ann", "human:Bob"]));
    assert!(rig.press("4 4 5").click("Move 2").shows("Move 2 of 3"));
    assert_eq!(rig.control("tictactoe-board/e1").value.unwrap(), "Empty");
    let game = rig.click("a1").game().unwrap();
    assert!(game.position.progress() == 3 && !game.is_assisted && rig.shows("Bob’s turn"));
}

#[test]
fn a_player_keeps_their_colour_when_the_marks_change_hands() {
    let colour_of_first_mark = |rig: &mut Rig| {
        let centre = rig.press("5").wait(SECOND).place("b2").center();
        let picture = rig.screenshot();
        let pixel =
            &picture.rgba[4 * (centre.y as usize * picture.width as usize + centre.x as usize)..];
        if pixel[0] > pixel[2] { "red" } else { "blue" }
    };
    let mut rig = two_people();
    assert_eq!(colour_of_first_mark(&mut rig), "red");
    assert_eq!(colour_of_first_mark(rig.press("2 1 9 4 7 6 Enter")), "blue", "Bob is X now");
}

#[test]
fn a_rivals_card_has_the_record_on_this_board_and_fae_suggests_the_next() {
    let mut rig = on_page("Four in a row", "Solo");
    let suggests = |rig: &mut Rig, level| rig.place("Try next!").is_within(&rig.place(level));
    assert!(suggests(&mut rig, "Easy 30%") && !rig.shows("lost"));
    rig.click("Hard 75%").press("4").wait(SECOND).click("Game").click("Resign").click("Resign");
    rig.press("Esc").click("Tic Tac Toe").click("Four in a row").click("Solo");
    assert!(rig.place("You won 0, drew 0, lost 1").is_within(&rig.place("Hard 75%")));
    assert!(!rig.press("Esc").click("Five in a row").click("Solo").shows("lost"));
}
