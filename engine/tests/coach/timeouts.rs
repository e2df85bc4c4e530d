use std::time::Duration;

use crisscross_engine::qwixx::{self, Choice, Dice};
use crisscross_engine::tictactoe::Cell;
use crisscross_engine::{Move, Step};

use super::*;

#[test]
fn a_mark_that_the_clock_made_is_no_mistake_of_the_players() {
    for (is_late, expected) in [(false, vec![2]), (true, vec![])] {
        let mut table = marked("3x3x3", "b2");
        if is_late {
            table.time_out(BOB).unwrap();
        }
        table.play(BOB, Move::Mark(Cell { x: 1, y: 0 })).unwrap();
        let review = analysed(&table);
        assert_eq!((errors(&review, BOB), review.is_timed_out(2, BOB)), (expected, is_late));
        assert!(!review.is_timed_out(1, ANN) && review.mark(2).unwrap().better.is_some());
    }
}

#[test]
fn a_penalty_that_the_clock_took_is_charged_to_the_clock() {
    let minute = Duration::from_secs(60);
    let setup = crossed("Ann, Bob", &[]).setup().clone().with_timer(Some(minute));
    let mut table = Table::seeded(setup, 1);
    table.roll(Dice::new([Some(1); 6]).unwrap()).unwrap();
    table.play(BOB, Move::Qwixx(qwixx::Move::Confirm(Choice::default()))).unwrap();
    table.advance(minute);

    let review = analysed(&table);
    assert_eq!([ANN, BOB].map(|seat| review.is_timed_out(1, seat)), [true, false]);
    let (ann, bob) = (review.breakdown(ANN).unwrap(), review.breakdown(BOB).unwrap());
    assert_eq!((review.grade(1, ANN), ann.cost, bob.clock), (None, 0.0, 0.0));
    assert!(ann.clock > 0.04 && bob.cost > 0.0, "{ann:?} {bob:?}");
}

#[test]
fn a_round_that_is_replayed_from_its_snapshot_keeps_the_clocks_moves() {
    let minute = Duration::from_secs(60);
    let setup = crossed("Ann, Bob", &[]).setup().clone();
    let mut table = Table::seeded(setup.clone().with_timer(Some(minute)), 1);
    while table.winners().is_none() {
        table.advance(minute);
    }
    let game = table.snapshot(Viewer::Humans);
    let mut replayed = Table::new(setup);
    for step in game.position.steps() {
        if let Step::Mark(seat, _) | Step::Qwixx(seat, _) = step
            && game.timeouts.contains(&(replayed.position().decision(), seat))
        {
            replayed.time_out(seat).unwrap();
        }
        match step {
            Step::Roll(dice) => replayed.roll(dice).unwrap(),
            Step::Qwixx(seat, chosen) => replayed.play(seat, Move::Qwixx(chosen)).unwrap(),
            Step::Mark(..) => unreachable!(),
        }
    }
    assert_eq!(
        (game.timeouts.len(), replayed.snapshot(Viewer::Humans).timeouts),
        (14, game.timeouts)
    );
}
