use crisscross_engine::tictactoe::{Board, Cell, Mark, Rules, Status, choose};
use crisscross_engine::{Budget, Level};
use crisscross_ui::Rig;

use crate::scenes::analysis::{puzzles, think};
use crate::scenes::{SECOND, home};

/// The 3 × 3 board on screen.
fn board(rig: &mut Rig) -> Board {
    let rules = Rules::default();
    let mark = |cell: Cell| match &*rig
        .control(&format!("tictactoe-board/{}", rules.size().name(cell)))
        .value?
    {
        "X" => Some((cell, Mark::X)),
        "O" => Some((cell, Mark::O)),
        _ => None,
    };
    Board::arranged(&rules, &Vec::from_iter(rules.size().cells().filter_map(mark))).unwrap()
}

/// Solves the 3 × 3 puzzle on screen, as Mastermind would.
fn solve(rig: &mut Rig) -> &mut Rig {
    for _ in 0..3 {
        if !rig.wait(SECOND).shows("Solved!") {
            let board = board(rig);
            let advice =
                choose(&board, Level::Mastermind, &Budget::new(SECOND), &mut rand::rng()).unwrap();
            assert_eq!(board.status(), Status::Playing);
            rig.click(&board.rules().size().name(advice.cell));
        }
    }
    assert!(rig.shows("Solved!"));
    rig
}

#[test]
fn a_wrong_move_is_answered_and_can_be_taken_back() {
    let mut rig = puzzles("Four in a row");
    assert!(rig.shows("Win in 2") && rig.press("1").shows("Not that one: O answers"));
    assert!(rig.click("Try again").press("5").shows("That’s right") && rig.shows("Win in 1"));
    // Whichever end O has blocked, the other wins.
    let is_blocked = rig.wait(SECOND).control("tictactoe-board/c1").value.unwrap() == "O";
    assert!(rig.press(if is_blocked { "7" } else { "3" }).shows("Solved!"));
}

#[test]
fn the_course_comes_first_and_then_puzzles_get_harder_for_that_profile_alone() {
    let mut rig = puzzles("Classic 3 × 3");
    for lesson in 1..=3 {
        assert!(rig.shows(&format!("lesson {lesson} of 3")));
        solve(&mut rig).click("Next puzzle");
    }
    for _ in 0..3 {
        assert!(rig.shows("Level 1") && rig.shows("Win in 2"));
        solve(&mut rig).click("Next puzzle");
    }
    assert!(rig.shows("Level 2 · 3 solved") && rig.shows("Win in 3"));
    assert!(
        rig.press("Esc Esc").click("Puzzles").shows("Level 2 · 3 solved"),
        "it is read from the history"
    );
    assert!(
        solve(rig.click("Classic 3 × 3").click("Hint")).shows("Level 1 · 4 solved"),
        "help costs a step"
    );

    rig.press("Esc Esc").click("Two players").type_text("Zoe").press("Enter Ctrl+N");
    assert!(rig.click("Puzzles").shows("lesson 1 of 3"));
}

#[test]
fn the_puzzle_of_the_day_is_the_same_for_everybody() {
    let mut other = home();
    other.click("Tic Tac Toe").click("Solo").click("Idiot").press("5").wait(SECOND).press("Ctrl+N");
    other.click("Puzzles").click("Puzzle of the day");
    let squares =
        |rig: &mut Rig| Vec::from_iter(rig.controls().into_iter().filter_map(|it| it.value));
    let own = squares(&mut puzzles("Puzzle of the day"));
    assert!(own.contains(&"X".to_owned()) && own == squares(&mut other));
}

#[test]
fn a_players_own_mistake_comes_back_until_it_is_solved() {
    let mut rig = home();
    rig.click("Tic Tac Toe").click("Two players").type_text("Ann").press("Enter");
    // Ann has two in the top row and plays elsewhere, so that Bob wins.
    rig.press("1 4 2 5 9 6 Ctrl+N").click("Puzzles");
    assert!(rig.shows("One from your latest games is waiting."));
    assert!(
        rig.click("Your own mistakes").shows("Win in 1") && rig.click("Skip").shows("Win in 1")
    );
    assert!(solve(&mut rig).click("Next puzzle").shows("None is waiting"));
    assert!(rig.press("Esc").click("Puzzles").shows("None is waiting"));
}

#[test]
fn a_puzzle_opens_on_the_analysis_board_and_is_still_there_afterwards() {
    let mut rig = puzzles("Classic 3 × 3");
    assert!(rig.click("Analyse").shows("X wins in 1") && rig.press("Esc").shows("Win in 1"));
}

#[test]
fn puzzles_that_were_prepared_include_defences_and_follow_the_level() {
    let mut rig = puzzles("Classic 3 × 3");
    rig.click("Skip").click("Skip").click("Skip");
    let mut has_defended = false;
    for solved in 0..12 {
        think(&mut rig, 1);
        let is_defence = rig.shows("Find the only defence");
        assert!(is_defence || rig.shows(if solved < 3 { "Win in 2" } else { "Win in 3" }));
        has_defended |= is_defence;
        solve(&mut rig).click("Next puzzle");
    }
    assert!(has_defended);
}

#[test]
fn the_course_can_be_taken_again_from_its_first_lesson_to_its_last() {
    let mut rig = puzzles("Classic 3 × 3");
    assert!(rig.click("Skip").press("Esc").click("Fae’s course").shows("lesson 1 of 3"));
    (0..10).for_each(|_| _ = rig.click("Skip"));
    assert!(rig.shows("Five in a row") && rig.shows("lesson 4 of 4"));
    assert!(rig.click("Skip").shows("Puzzle of the day"));
}
