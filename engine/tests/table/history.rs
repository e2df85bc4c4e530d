use crisscross_engine::qwixx::{self, Choice};
use crisscross_engine::{Level, Refusal};

use super::*;

#[test]
fn after_three_moves_and_two_undos_o_is_to_move() {
    let mut table = two_people();
    play_keys(&mut table, "159");
    table.undo().unwrap();
    table.undo().unwrap();
    assert_eq!((table.position().progress(), table.waiting()), (1, BOB.into()));
}

#[test]
fn against_a_computer_undo_and_redo_go_from_one_human_turn_to_the_next() {
    let mut table = Table::seeded(three_by_three(["mastermind", "human:Bob"]), 1);
    let_table_act(&mut table);
    assert_eq!(table.undo(), Err(Refusal::NoSuchMove), "Bob has not moved yet");
    let before = table.position().clone();
    assert!((1..=9).any(|digit| table.play(BOB, key(digit)).is_ok()));
    let_table_act(&mut table);
    let after = table.position().clone();
    assert_eq!(after.progress(), 3);

    table.undo().unwrap();
    assert_eq!(table.position(), &before);
    table.redo().unwrap();
    assert_eq!(table.position(), &after);
}

#[test]
fn a_new_move_ends_redo() {
    let mut table = two_people();
    play_keys(&mut table, "15");
    table.undo().unwrap();
    assert!(seen(&table).can_redo);
    play_keys(&mut table, "9");
    assert_eq!(table.redo(), Err(Refusal::NoSuchMove));
}

#[test]
fn undoing_a_win_takes_it_off_the_tally() {
    let mut table = two_people();
    play_keys(&mut table, STARTER_WINS);
    assert_eq!(seen(&table).tally.wins(ANN), 1);
    table.undo().unwrap();
    assert_eq!((seen(&table).tally.wins(ANN), table.is_finished()), (0, false));
}

#[test]
fn without_the_house_rule_undo_never_crosses_a_roll() {
    let mut table = Table::seeded(qwixx(&["human:Ann"]), 1);
    table.play(ANN, Move::Roll).unwrap();
    table.play(ANN, Move::Qwixx(qwixx::Move::Confirm(Choice::default()))).unwrap();
    assert!(seen(&table).can_undo);
    table.play(ANN, Move::Roll).unwrap();
    assert_eq!(table.undo(), Err(Refusal::NoSuchMove));
}

#[test]
fn a_late_computer_move_is_dropped_after_a_new_game_an_undo_or_a_swap() {
    let interruptions: [fn(&mut Table); 3] = [
        |table| {
            *table = Table::seeded(table.setup().clone(), 2);
            play_keys(table, "5");
        },
        |table| {
            table.undo().unwrap();
            play_keys(table, "5");
        },
        |table| table.swap(BOB, Player::computer(Level::Idiot)).unwrap(),
    ];
    for interrupt in interruptions {
        let mut table = Table::seeded(three_by_three(["human:Ann", "mastermind"]), 1);
        play_keys(&mut table, "5");
        let late = table.questions().pop().unwrap().answer();
        interrupt(&mut table);
        let fresh = table.questions().pop().unwrap().answer();

        table.accept(late);
        table.advance(Duration::from_secs(60));
        assert_eq!(table.position().progress(), 1);

        table.accept(fresh);
        assert_eq!(table.position().progress(), 2);
    }
}
