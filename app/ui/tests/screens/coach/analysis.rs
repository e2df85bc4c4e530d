use crisscross_engine::record;
use crisscross_ui::{Effect, FilePurpose, Report, Rig};

use crate::scenes::analysis::{on_page, reviewing, think, third_round};
use crate::scenes::coach::reviewing_marks;
use crate::scenes::{at, home, two_people};

const SGF: &[u8] = b"(;GM[4]SZ[15];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[ag])";

fn open<'a>(rig: &'a mut Rig, file: &[u8]) -> &'a mut Rig {
    rig.report(Report::Read("game".into(), Ok(Box::new(record::read(file).unwrap()))))
}

/// The file that Export writes, once its dialog has been asked for.
fn exported(rig: &mut Rig, purpose: FilePurpose) -> String {
    let effects = rig.report(Report::FileChosen(purpose, "game".into())).take_effects();
    let written = effects.into_iter().find_map(|effect| match effect {
        Effect::Write { contents, .. } => String::from_utf8(contents).ok(),
        _ => None,
    });
    written.unwrap()
}

#[test]
fn a_click_tries_a_move_in_a_variation_and_leaves_the_game_whole() {
    let mut rig = reviewing_marks();
    assert!(rig.press("Right").click("c1").shows("Move 2, tried") && rig.shows("Bob: c1"));
    assert!(rig.click("a1").press("Left").shows("Move 2, tried"), "the arrows go on stepping");
    assert!(rig.press("Left").shows("Move 1 of 7") && rig.press("Right").shows("Bob: b3"));
    assert!(rig.click("Move 3 of variation 1").shows("Ann: a1"));
    assert!(
        rig.click("Move 1").click("b3").shows("Move 2 of 7"),
        "the game's own move follows the game"
    );
    assert!(rig.click("b2").shows("That square is taken"));
    assert_eq!(rig.press("Esc").game().unwrap().position.progress(), 7);
}

#[test]
fn trying_again_hides_the_answer_and_says_whether_the_try_is_right() {
    let mut rig = reviewing_marks();
    assert!(
        rig.press("m").click("Try again").shows("Find a better move for Bob than b3")
            && !rig.shows("Draw")
    );
    assert!(rig.click("c2").shows("Not yet") && !rig.shows("Better:"));
    assert!(rig.click("Try again").click("b3").shows("Not yet"), "nor is the same move right");
    assert!(rig.click("Try again").click("c1").shows("That’s it!"));
}

#[test]
fn a_forced_move_is_never_only_probably_better() {
    let mut rig = reviewing("15x15x5", "classic", "h8 g8 i8 h9 j8 h10 k8 h11", 8);
    assert!(
        rig.shows("It leaves l8 open, where Emma wins.")
            && rig.shows("The only move was l8. Blocks a four.")
    );
}

#[test]
fn the_best_moves_have_values_and_a_column_has_one_over_it() {
    let mut rig = reviewing("7x6x4", "gravity", "d1 d2 e1 d3", 4);
    assert!(rig.control("Best move A").value.unwrap().contains("Wins in 2"));
    let (values, over_c) = (rig.labels(), rig.place("c6").center_x());
    let is_over_c = |(words, place): &(String, iced::Rectangle)| {
        words == "Win 2" && (place.center_x() - over_c).abs() < 2.0
    };
    assert!(values.iter().any(is_over_c) && !rig.click("On the board").shows("Win 2"));
    think(rig.click("Best move A"), 3);
    assert!(rig.shows("Makes an open three"));
}

#[test]
fn a_late_pass_over_another_position_is_dropped() {
    let mut rig = on_page("Classic 3 × 3", "Analysis board");
    let late = rig.hold_studies().click("b2").take_effects();
    rig.click("b3").take_effects();
    for effect in late {
        if let Effect::Work(work) = effect {
            rig.report(work.carry_out());
        }
    }
    assert!(!rig.shows("Best move A"));
}

#[test]
fn a_position_is_set_up_by_hand_or_pasted() {
    let mut rig = on_page("Classic 3 × 3", "Analysis board");
    rig.click("Set up").click("Place: X").click("a1").click("b1");
    assert!(rig.shows("O needs one more mark") && !rig.control("Analyse").state.is_enabled);
    rig.click("Place: O").click("a3").click("c2").click("Analyse");
    assert!(rig.shows("X wins in 1") && !rig.shows("Move 1"));

    rig.hold_studies().click("Set up").type_text("44 45");
    assert!(
        rig.shows("line 1") && rig.press("Esc").shows("X wins in 1"),
        "going back keeps the position"
    );
    assert!(
        rig.click("Set up").type_text("4453").press("Enter").shows("Four in a row")
            && rig.shows("Move 4 of 4")
    );
}

#[test]
fn any_round_of_a_series_can_be_reviewed_and_exported() {
    let mut rig = third_round();
    assert!(rig.press("Ctrl+R").shows("The game so far"));
    assert!(
        rig.click("Rounds").click("Round 2").shows("Bob won")
            && rig.press("End").shows("Move 5 of 5")
    );
    assert!(
        exported(rig.click("Export"), FilePurpose::Export).contains("players: Bob, Ann\n0,0 0,1")
    );
    assert!(rig.click("Rounds").click("Round 1").shows("Ann won"));
}

#[test]
fn a_record_is_looked_at_without_costing_the_game_in_progress() {
    for file in [SGF, b"game: tictactoe\nplayers: Cat, Dan\nb2 a1"] {
        let mut rig = two_people();
        let id = rig.press("5").hold_studies().hold_shelf().game().unwrap().id;
        assert!(open(&mut rig, file).shows("The game so far"));
        assert!(
            !rig.take_effects().iter().any(|it| matches!(it, Effect::Forget | Effect::Shelf(_)))
        );
        assert!(rig.press("Esc").shows("Bob’s turn") && rig.game().unwrap().id == id);
    }
}

#[test]
fn finishing_an_opened_game_makes_no_profile_result_or_trophy() {
    let mut rig = home();
    open(rig.hold_studies().hold_history(), SGF).press("End").click("l8");
    assert!(
        rig.shows("Black: l8")
            && rig.press("Left").click("Play on from here").click("l8").shows("Player 1 wins!")
    );
    assert!(!rig.take_effects().iter().any(|it| matches!(it, Effect::History(_))));
}

#[test]
fn the_moves_of_five_in_a_row_are_copied_as_the_screen_names_them() {
    let mut rig = at(record::read(SGF).unwrap());
    let effects = rig.click("File").click("Export").click("Copy").take_effects();
    let moves = "h8 a15 i8 a13 j8 a11 k8 a9";
    assert!(effects.iter().any(|it| matches!(it, Effect::Copy(text) if text == moves)));
}

#[test]
fn five_in_a_row_is_exported_in_three_formats_and_other_games_as_text() {
    let record = b"game: tictactoe\nboard: 15x15x5\nplayers: Ann, Bob\nh8 i9";
    for (button, purpose, begins) in [
        ("Text", FilePurpose::Export, "game: tictactoe"),
        ("SGF", FilePurpose::ExportSgf, "(;FF[4]GM[4]"),
        ("Piskvork", FilePurpose::ExportPsq, "Piskvorky 15x15"),
    ] {
        let mut rig = at(record::read(record).unwrap());
        assert!(
            exported(rig.click("File").click("Export").click(button), purpose).starts_with(begins)
        );
    }
    let mut rig = reviewing_marks();
    assert!(!rig.press("Right").click("c1").click("Export").shows("Export as what?"));
    assert!(
        exported(&mut rig, FilePurpose::Export).ends_with("1,1 2,2\n"),
        "the variation in view"
    );
}

#[test]
fn a_variation_leads_back_to_where_it_left_the_game() {
    let mut rig = reviewing("3x3x3", "classic", "b2 b3 a3 c1", 2);
    assert!(rig.click("a1").click("c3").click("To the game").shows("Move 2 of 4"));
}
