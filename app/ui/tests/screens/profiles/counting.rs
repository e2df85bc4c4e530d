use std::time::{Instant, SystemTime};

use crisscross_engine::tictactoe::Cell;
use crisscross_engine::{BestOf, Move, Save, Seat, Table, record};
use crisscross_ui::{App, Effect, HistoryRequest, Report, Rig, Start};

use super::{STARTER_WINS, badge, games};
use crate::scenes::{SECOND, at, board, home, playing, two_people};

/// Ann's game against Bob with these moves made, as a save.
fn saved(moves: &str) -> Vec<u8> {
    let text = format!("game: tictactoe\nplayers: Ann, Bob\n{moves}");
    record::read(text.as_bytes()).unwrap().save().to_bytes(SystemTime::now())
}

fn open<'a>(rig: &'a mut Rig, save: &[u8]) -> &'a mut Rig {
    rig.report(Report::Read("game.save".into(), Ok(Box::new(Save::load(save).unwrap().table))))
}

#[test]
fn an_undo_after_the_end_neither_counts_again_nor_changes_the_result() {
    let mut rig = two_people();
    rig.press(STARTER_WINS).press("Ctrl+Z Ctrl+Y Ctrl+Z 9 6");
    assert_eq!(rig.game().unwrap().winners, Some(Seat::SECOND.into()));
    assert_eq!(badge(&mut rig), ["Bob", "0.00", "Plucky Underdog"]);
    assert_eq!(games(&mut rig), 1);
}

#[test]
fn a_save_that_is_opened_and_finished_twice_counts_once() {
    let (mut rig, save) = (home(), saved("a3 a2 b3 b2"));
    open(&mut rig, &save).press("3");
    open(&mut rig, &save).press("9 6");
    assert_eq!(games(&mut rig), 1);
}

#[test]
fn a_finished_game_that_is_only_opened_counts_for_nobody_even_after_undo() {
    let mut rig = home();
    open(&mut rig, &saved("a3 a2 b3 b2 c3")).press("Ctrl+Z 3");
    assert_eq!(games(&mut rig), 0);
    assert!(!rig.click("Player stats").shows("Player: Ann"));
}

#[test]
fn each_new_round_counts_even_when_begun_from_the_same_save_again() {
    let (mut rig, save) = (home(), saved("a3 a2 b3 b2"));
    for _ in 0..2 {
        open(&mut rig, &save).press("3").wait(SECOND).click("Play again").press(STARTER_WINS);
    }
    assert_eq!(games(&mut rig), 3);
}

#[test]
fn every_round_of_a_series_counts() {
    let setup = board("3x3x3", "classic", ["human:Ann", "human:Bob"]).with_best_of(BestOf::Three);
    let mut rig = playing(setup);
    rig.press(STARTER_WINS).wait(SECOND).click("Next round").press(STARTER_WINS);
    assert_eq!(badge(&mut rig), ["Bob", "1.00", "Worthy Rival"]);
    assert_eq!(games(&mut rig), 2);
}

#[test]
fn a_game_between_computers_counts_for_their_characters() {
    let mut rig = playing(board("3x3x3", "classic", ["idiot", "easy"]));
    assert_eq!(games(rig.wait(20 * SECOND)), 1);
    assert!(
        rig.click("Player stats")
            .click("Show: With computers")
            .click("Computer: Bo")
            .click("Rivals")
            .shows("Pip")
    );
}

#[test]
fn the_result_is_stored_before_the_crash_copy_goes_even_while_the_history_is_being_read() {
    let mut table = Table::seeded(board("3x3x3", "classic", ["human:Ann", "mastermind"]), 1);
    for (index, (x, y)) in [(0, 0), (0, 1), (1, 0), (1, 1), (2, 2)].into_iter().enumerate() {
        table.play(Seat::new(index % 2).unwrap(), Move::Mark(Cell { x, y })).unwrap();
    }
    let (mut start, now) = (Start::default(), Instant::now());
    start.table = Some(table);
    let (mut app, effects) = App::new(start, now);
    let answer = effects.into_iter().find_map(|effect| match effect {
        Effect::Think(question) => Some(question.answer()),
        _ => None,
    });
    app.report(Report::Answered(answer.unwrap()), now);

    let effects = app.report(Report::News("Time passes.".into()), now + SECOND);
    let place = |is_it: fn(&Effect) -> bool| effects.iter().position(is_it).unwrap();
    assert!(
        place(|it| matches!(it, Effect::History(HistoryRequest::Add(_))))
            < place(|it| matches!(it, Effect::Keep(save) if save.is_finished()))
    );
}

/// Ann, to move and win with 3, against Pip.
fn nearly_won() -> Rig {
    let mut table = Table::seeded(board("3x3x3", "classic", ["human:Ann", "easy"]), 1);
    for (index, (x, y)) in [(0, 0), (0, 1), (1, 0), (2, 2)].into_iter().enumerate() {
        table.play(Seat::new(index % 2).unwrap(), Move::Mark(Cell { x, y })).unwrap();
    }
    at(table)
}

#[test]
fn a_hint_an_undo_or_a_stronger_rival_swapped_in_marks_the_game_and_wins_no_trophy() {
    type Way = fn(&mut Rig) -> &mut Rig;
    let ways: [(Way, bool); 4] = [
        (|rig| rig, false),
        (|rig| rig.click("Hint"), true),
        (|rig| rig.press("Ctrl+Z Ctrl+Y"), true),
        (
            |rig| {
                rig.click("Swap Player 2").click("Player 2 level").click("Mastermind").click("Swap")
            },
            true,
        ),
    ];
    for (way, is_helped) in ways {
        let mut rig = nearly_won();
        way(&mut rig).press("3");
        assert_eq!(badge(&mut rig), ["Ann", "1 : 0", "Unbeaten"]);
        assert_eq!(rig.click("Your stats").click("Trophies").shows("New!"), !is_helped);
        assert_eq!(rig.click("Games").shows("With help"), is_helped);
    }
}

#[test]
fn undoing_the_end_says_that_the_first_result_stands() {
    let mut rig = two_people();
    assert!(!rig.press("1 4 2 5 3").shows("first result stays"));
    assert!(rig.press("Ctrl+Z").shows("first result stays"));
}
