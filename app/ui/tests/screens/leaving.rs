use std::io::ErrorKind;

use crisscross_engine::{Save, record};
use crisscross_ui::{Effect, FilePurpose, OfferAnswer, Report, Rig};

use crate::scenes::shelf::shelf;
use crate::scenes::{SECOND, board, home, offering, playing, two_people};

const SAVED: &str = "game: tictactoe\nplayers: Ann, Юля\nb2 a3 c1";

fn verdicts(rig: &mut Rig) -> Vec<(usize, OfferAnswer)> {
    let verdict = |effect| {
        if let Effect::Settle(number, verdict) = effect { Some((number, verdict)) } else { None }
    };
    rig.take_effects().into_iter().filter_map(verdict).collect()
}

fn asked(rig: &mut Rig, wanted: fn(&Effect) -> bool) -> bool {
    rig.take_effects().iter().any(wanted)
}

#[test]
fn the_question_shows_the_game_and_y_carries_on_with_it() {
    let mut rig = offering(&[SAVED]);
    assert!(
        ["Continue your last game?", "Ann and Юля", "25 December 2026"]
            .iter()
            .all(|words| rig.shows(words))
    );
    assert_eq!(verdicts(rig.press("Y")), [(0, OfferAnswer::Continue)]);
    assert!(rig.shows("Юля’s turn"));
}

#[test]
fn n_deletes_one_game_and_asks_about_the_next_while_esc_keeps_the_rest() {
    let mut rig = offering(&[SAVED, SAVED, SAVED]);
    assert_eq!(verdicts(rig.press("N Esc")), [(0, OfferAnswer::Delete), (1, OfferAnswer::Later)]);
    assert!(!rig.shows("Continue") && rig.game().is_none() && rig.shows("offered again"));
}

#[test]
fn the_question_says_how_many_more_games_are_waiting() {
    let mut rig = offering(&[SAVED, SAVED, SAVED]);
    assert!(rig.shows("2 older games are waiting"));
    assert!(rig.press("N").shows("One older game is waiting"));
    assert!(!rig.press("N").shows("waiting"));
}

#[test]
fn a_question_that_would_throw_a_game_away_names_it() {
    let mut rig = two_people();
    assert!(rig.press("5 Ctrl+Q").shows("Your Tic Tac Toe game with"));
}

#[test]
fn closing_without_an_answer_settles_nothing() {
    assert_eq!(verdicts(offering(&[SAVED]).close()), []);
}

#[test]
fn home_keeps_the_game_standing_still_behind_continue() {
    let mut rig = playing(board("3x3x3", "classic", ["human:Ann", "idiot"]));
    rig.press("5 Esc").wait(9 * SECOND);
    assert_eq!(rig.click("Continue").game().unwrap().position.progress(), 1);
    assert_eq!(rig.wait(SECOND).game().unwrap().position.progress(), 2);
}

#[test]
fn x_saves_the_game_from_the_home_screen_too() {
    let mut rig = two_people();
    rig.press("5 Esc").take_effects();
    let effects = rig.close().take_effects();
    let [.., Effect::Keep(save), Effect::Close] = &effects[..] else { panic!("{effects:?}") };
    let bytes = save.to_bytes(std::time::SystemTime::UNIX_EPOCH);
    assert_eq!(Save::load(&bytes).unwrap().table.position().progress(), 1);
}

#[test]
fn exit_asks_once_during_a_game_and_not_at_all_without_one() {
    let exits = |effect: &Effect| matches!(effect, Effect::Exit);
    let mut rig = two_people();
    assert!(!asked(rig.press("5 Ctrl+Q Esc"), exits));
    assert!(asked(rig.press("Ctrl+Q Enter"), exits));
    assert!(asked(home().press("Ctrl+Q"), exits));
}

#[test]
fn a_game_without_a_move_is_not_asked_about() {
    assert!(asked(two_people().press("Ctrl+Q"), |effect| matches!(effect, Effect::Exit)));
    assert!(two_people().press("5 Ctrl+Z Ctrl+Q").shows("Exit without saving?"), "there is a redo");
}

#[test]
fn a_button_that_destroys_is_red() {
    let is_red = |rig: &mut Rig, button| {
        let (place, picture) = (rig.place(button), rig.screenshot());
        let pixel = place.center_y() as usize * picture.width as usize + place.x as usize + 6;
        matches!(picture.rgba[4 * pixel..][..3], [200..=255, 0..100, 0..100])
    };
    let mut rig = two_people();
    assert!(is_red(rig.press("5 Ctrl+Q"), "Exit") && !is_red(&mut rig, "Keep and exit"));
    assert!(is_red(shelf(1).click("Game 1: Throw away"), "Throw away"));
    assert!(is_red(rig.report(Report::CannotKeep("Full.".into())), "Close anyway"));
    assert!(is_red(&mut offering(&[SAVED]), "No"));
}

#[test]
fn export_and_save_as_write_the_game_on_screen() {
    let written = |rig: &mut Rig, purpose| {
        let effects = rig.report(Report::FileChosen(purpose, "game".into())).take_effects();
        let Some(Effect::Write { contents, .. }) = effects.last() else { panic!("{effects:?}") };
        let table = Save::load(contents).map(|it| it.table).or_else(|_| record::read(contents));
        table.unwrap().position().progress()
    };
    let mut rig = two_people();
    rig.press("1 4 2 5 3").click("Play again").press("5 Esc").click("Player stats");
    rig.click("Past games").click("Game 1").click("File").click("Export");
    assert_eq!(
        [FilePurpose::Export, FilePurpose::Save].map(|purpose| written(&mut rig, purpose)),
        [5, 5]
    );
    rig.click("File").click("Export").press("Esc");
    assert_eq!(written(&mut rig, FilePurpose::Export), 5, "the one that it was asked for");
    assert_eq!(written(rig.click("File").click("Export"), FilePurpose::Export), 1);
}

#[test]
fn a_name_can_be_typed_whatever_became_of_the_systems_file_dialog() {
    let mut rig = two_people();
    rig.press("5 Ctrl+S").report(Report::FileDialogAsked(FilePurpose::Save, "a.save".into()));
    rig.click("File").click("Type a file name").press("Enter");
    assert!(asked(&mut rig, |effect| matches!(effect, Effect::Write { .. })));
}

#[test]
fn without_a_file_dialog_a_name_is_typed_and_nothing_is_replaced_unasked() {
    let mut rig = two_people();
    assert!(asked(rig.press("5 Ctrl+S"), |effect| matches!(
        effect,
        Effect::ChooseFile(FilePurpose::Save, _)
    )));
    rig.report(Report::NoFileDialog(FilePurpose::Save, "a.save".into())).press("Enter");
    assert!(asked(&mut rig, |effect| matches!(effect, Effect::Write { may_replace: false, .. })));

    assert!(
        rig.report(Report::Written("a.save".into(), Err(ErrorKind::AlreadyExists.into())))
            .shows("already a file")
    );
    assert!(asked(rig.click("Replace"), |effect| matches!(
        effect,
        Effect::Write { may_replace: true, .. }
    )));
    assert!(rig.report(Report::Written("a.save".into(), Ok(()))).shows("Bob’s turn"));
}

#[test]
fn the_manual_can_be_saved_with_no_game_open() {
    let mut rig = home();
    assert!(asked(rig.click("Help").click("Save the manual"), |effect| matches!(
        effect,
        Effect::ChooseFile(FilePurpose::Manual, name) if name.ends_with(".pdf")
    )));
    rig.report(Report::FileChosen(FilePurpose::Manual, "book.pdf".into()));
    assert!(asked(&mut rig, |effect| matches!(effect, Effect::WriteManual { .. })));
}
