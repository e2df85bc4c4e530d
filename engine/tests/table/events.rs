use crisscross_engine::qwixx::{self, Choice, Cross, Dice};
use crisscross_engine::{Change, Events, Position, Refusal};

use super::*;

fn changes(events: &mut Events) -> Vec<Change> {
    std::iter::from_fn(|| events.try_recv().ok()).map(|event| event.change).collect()
}

#[test]
fn every_subscriber_hears_the_move_the_turn_and_the_end() {
    let mut table = two_people();
    play_keys(&mut table, "142");
    let subscribers = [Viewer::Humans, Viewer::Seat(ANN), Viewer::Seat(BOB)]
        .map(|viewer| table.subscribe(viewer));
    drop(table.subscribe(Viewer::Humans));

    play_keys(&mut table, "53");

    for mut events in subscribers {
        use Change::*;
        let expected =
            [Current, BoardChanged, Turn(ANN.into()), BoardChanged, GameOver(ANN.into())];
        assert_eq!(changes(&mut events), expected);
    }
}

#[test]
fn a_late_subscriber_starts_from_the_current_state_and_revisions_grow() {
    let mut table = two_people();
    play_keys(&mut table, "15");
    let mut events = table.subscribe(Viewer::Humans);
    play_keys(&mut table, "9");

    let (first, second) = (events.try_recv().unwrap(), events.try_recv().unwrap());
    assert_eq!(first.snapshot.position.progress(), 2);
    assert_eq!(second.snapshot.position.progress(), 3);
    assert!(second.snapshot.revision > first.snapshot.revision);
}

#[test]
fn a_refusal_changes_nothing_and_reaches_only_the_seat_that_asked() {
    let mut table = two_people();
    let before = table.save();
    let [mut ann, mut bob] = [ANN, BOB].map(|seat| table.subscribe(Viewer::Seat(seat)));

    assert_eq!(table.play(BOB, key(5)), Err(Refusal::NotYourTurn));

    assert_eq!(table.save(), before);
    assert_eq!(changes(&mut ann), [Change::Current]);
    assert_eq!(changes(&mut bob), [Change::Current, Change::Refused(Refusal::NotYourTurn)]);
}

#[test]
fn moves_for_another_game_or_a_missing_seat_are_refused() {
    let mut table = two_people();
    assert_eq!(table.play(ANN, Move::Roll), Err(Refusal::OutOfPlace));
    assert_eq!(table.play(Seat::new(2).unwrap(), key(1)), Err(Refusal::NoSuchSeat));
}

#[test]
fn a_pending_choice_is_hidden_from_the_other_seats() {
    let mut table = Table::seeded(qwixx(&["human:Ann", "human:Bob"]), 1);
    table.roll(Dice::new([Some(2); 6]).unwrap()).unwrap();
    let red_four = Choice { white: Cross::new(0, 2), colour: None };
    table.play(BOB, Move::Qwixx(qwixx::Move::Confirm(red_four))).unwrap();

    let bobs_choice = |viewer| match table.snapshot(Viewer::Seat(viewer)).position {
        Position::Qwixx(game) => game.pick(BOB),
        Position::TicTacToe(_) => unreachable!(),
    };
    assert_eq!(bobs_choice(BOB), red_four);
    assert_eq!(bobs_choice(ANN), Choice::default());
}
