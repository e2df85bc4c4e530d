use std::time::SystemTime;

use crisscross_engine::coach::Hint;
use crisscross_engine::qwixx::{Dice, Sheet};
use crisscross_engine::tictactoe::{Cell, Purpose, Value};
use crisscross_engine::{Move, Refusal, Save};

use super::*;

fn hint(table: &mut Table, seat: Seat) -> Option<Hint> {
    for question in table.questions() {
        table.accept(question.answer());
    }
    table.snapshot(Viewer::Humans).hints[seat.index()]
}

fn reloaded(table: &Table) -> Table {
    Save::load(&table.save().to_bytes(SystemTime::now())).unwrap().table
}

fn roll(table: &mut Table, faces: [u8; 6]) {
    table.roll(Dice::new(faces.map(Some)).unwrap()).unwrap();
}

#[test]
fn a_hint_names_the_best_move_and_goes_with_the_decision() {
    let mut table = marked("3x3x3", "a3 b2 b3");
    table.ask_for_hint(BOB).unwrap();
    assert_eq!(table.snapshot(Viewer::Humans).hints[1], Some(Hint::Pending));
    let Some(Hint::Mark(play, value)) = hint(&mut table, BOB) else { panic!("no hint") };
    assert_eq!((play.cell, value), (Cell { x: 2, y: 0 }, Some(Value::Draw)));
    assert_eq!(table.snapshot(Viewer::Seat(ANN)).hints, [None; Seat::LIMIT]);
    table.play(BOB, Move::Mark(play.cell)).unwrap();
    assert_eq!((hint(&mut table, ANN), hint(&mut table, BOB)), (None, None));
}

#[test]
fn of_equal_first_moves_the_centre_is_advised() {
    let mut table = marked("3x3x3", "");
    table.ask_for_hint(ANN).unwrap();
    assert!(
        matches!(hint(&mut table, ANN), Some(Hint::Mark(it, _)) if it.purpose == Purpose::Centre)
    );
}

#[test]
fn a_hint_that_comes_after_an_undo_is_dropped() {
    let mut table = marked("3x3x3", "a3 b2");
    table.ask_for_hint(ANN).unwrap();
    let late = table.questions().pop().unwrap();
    table.undo().unwrap();
    table.redo().unwrap();
    table.accept(late.answer());
    assert_eq!(hint(&mut table, ANN), None);
}

#[test]
fn a_roller_is_advised_on_both_crosses() {
    let mut table = crossed("Ann, Bob", &[]);
    assert_eq!(table.ask_for_hint(ANN), Err(Refusal::NotYourTurn), "not before the roll");
    roll(&mut table, [1, 1, 2, 6, 1, 1]);
    table.ask_for_hint(ANN).unwrap();
    let Some(Hint::Crosses(choice)) = hint(&mut table, ANN) else { panic!("no hint") };
    assert_eq!(choice.colour, Sheet::Classic.cross("R3").ok());
    assert_eq!(choice.white, Sheet::Classic.cross("R2").ok());
}

#[test]
fn a_hint_or_an_undo_marks_the_round_through_a_save_but_not_the_next_round() {
    let helps: [fn(&mut Table); 2] = [
        |table| table.ask_for_hint(ANN).unwrap(),
        |table| table.undo().and_then(|()| table.redo()).unwrap(),
    ];
    for help in helps {
        let mut table = marked("3x3x3", "a3 a2 b3 b2");
        assert!(table.ask_for_hint(BOB).is_err() && !reloaded(&table).is_assisted());
        help(&mut table);
        table.play(ANN, Move::Mark(Cell { x: 2, y: 0 })).unwrap();
        let mut table = reloaded(&table);
        assert!(table.save().is_assisted() && table.snapshot(Viewer::Humans).is_assisted);
        table.next_round().unwrap();
        assert!(!reloaded(&table).is_assisted());
    }
}

#[test]
fn a_guide_waits_for_the_roll_and_hints_unasked_even_after_a_save() {
    let mut table = crossed("Ann, Bob", &[]);
    table.set_guided(true);
    let mut table = reloaded(&table);
    assert!(table.is_assisted() && table.due_in().is_none());
    roll(&mut table, [1, 1, 2, 6, 1, 1]);
    assert!(matches!(hint(&mut table, BOB), Some(Hint::Crosses(_))));
    table.set_guided(false);
    assert!(hint(&mut table, BOB).is_none() && table.is_assisted());
}
