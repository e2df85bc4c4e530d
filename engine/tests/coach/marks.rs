use crisscross_engine::coach::{Grade, Standing};
use crisscross_engine::tictactoe::{Cell, Purpose, Size, Value};
use crisscross_engine::{Move, Position};

use super::*;

/// Bob answers the centre with a side, which loses.
const SIDE_LOSES: &str = "b2 b3 a3 c1 a2 a1 c2";

fn cell(board: &str, name: &str) -> Cell {
    board.parse::<Size>().unwrap().parse_cell(name).unwrap()
}

#[test]
fn the_one_move_that_lost_is_a_proven_blunder_and_a_corner_was_better() {
    let review = analysed(&marked("3x3x3", SIDE_LOSES));
    assert_eq!((errors(&review, ANN), errors(&review, BOB)), (vec![], vec![2]));
    let verdict = review.mark(2).unwrap();
    assert_eq!(
        (verdict.before, verdict.after, verdict.grade),
        (Standing::Proven(Value::Draw), Standing::Proven(Value::Loss), Grade::Blunder)
    );
    assert_eq!(verdict.better.unwrap().purpose, Purpose::Corner);
    let graph: Vec<_> = (0..=7).map(|at| review.standing(at, ANN).unwrap().worth()).collect();
    assert_eq!(graph, [0.5, 0.5, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]);
}

#[test]
fn a_perfect_game_has_no_better_move() {
    let review = analysed(&marked("3x3x3", "b2 a3 c3 a1 a2 c2 b3 b1 c1"));
    assert!(
        (1..=9).map(|at| review.mark(at).unwrap()).all(|it| it.is_proven() && it.better.is_none())
    );
}

#[test]
fn a_win_that_is_thrown_away_is_a_blunder_and_one_that_is_put_off_is_not() {
    let thrown = analysed(&marked("3x3x3", "a3 a2 b3 b2 c1 c2")).mark(5).unwrap();
    assert_eq!((thrown.grade, thrown.better.unwrap().purpose), (Grade::Blunder, Purpose::Wins));
    let put_off = analysed(&marked("3x3x3", "b2 b3 a3 b1 a2")).mark(5).unwrap();
    assert_eq!((put_off.grade, put_off.better.unwrap().cell), (Grade::Fine, cell("3x3x3", "c1")));
}

#[test]
fn where_lines_lose_anything_but_the_centre_is_a_blunder() {
    let verdict = analysed(&marked("3x3x3 misere", "a1")).mark(1).unwrap();
    assert_eq!(
        (verdict.grade, verdict.better.unwrap().cell),
        (Grade::Blunder, cell("3x3x3", "b2"))
    );
}

#[test]
fn an_open_three_that_is_left_alone_is_an_error_though_not_a_proven_one() {
    let mut review = unanalysed(&marked("15x15x5", "h8 h9 i8 i9 j8 a1 g8 f8 k8"));
    for _ in 0..2 {
        let study = review.next_study(6).unwrap();
        review.accept(study.carry_out());
    }
    let verdict = review.mark(6).unwrap();
    assert_eq!(verdict.after, Standing::Proven(Value::Loss));
    assert!(!verdict.is_proven(), "{verdict:?}");
    assert!(["g8", "k8"].map(|name| cell("15x15x5", name)).contains(&verdict.better.unwrap().cell));
    assert_eq!(review.remaining(), 8, "the watched move came first");
}

#[test]
fn one_study_is_out_at_a_time_and_another_reviews_finding_is_dropped() {
    let table = marked("3x3x3", SIDE_LOSES);
    let (mut review, mut other) = (unanalysed(&table), unanalysed(&table));
    let own = review.next_study(0).unwrap();
    assert!(review.next_study(0).is_none());
    review.accept(other.next_study(0).unwrap().carry_out());
    assert_eq!(review.standing(0, ANN), None);
    review.accept(own.carry_out());
    assert_eq!(review.standing(0, ANN), Some(Standing::Proven(Value::Draw)));
}

#[test]
fn playing_on_is_a_new_assisted_game_with_the_rounds_own_starter() {
    let mut table = marked("3x3x3", SIDE_LOSES);
    table.next_round().unwrap();
    for (seat, name) in [(BOB, "a1"), (ANN, "b2"), (BOB, "c3")] {
        table.play(seat, Move::Mark(cell("3x3x3", name))).unwrap();
    }
    let (review, players) = (unanalysed(&table), table.setup().players().to_vec());
    let new = review.play_on(2, players.clone(), 7).unwrap();
    assert_eq!((new.position(), new.waiting()), (&review.position(2), BOB.into()));
    assert!(new.is_assisted() && new.id() != table.id());
    assert_eq!(review.retry(2, players.clone(), 7).unwrap().position(), &review.position(1));
    assert!(unanalysed(&marked("3x3x3", SIDE_LOSES)).play_on(7, players, 7).is_none());
}

#[test]
fn a_move_is_described_by_the_most_telling_thing_that_it_does() {
    let at = |name| cell("3x3x3", name);
    let cases = [
        ("3x3x3", "", "b2", Purpose::Centre),
        ("3x3x3", "", "b1", Purpose::Opens(2)),
        ("3x3x3", "b2 b3", "a3", Purpose::Threatens(at("c1"))),
        ("3x3x3", "b2 b3 a3", "c1", Purpose::Blocks),
        ("3x3x3", "b2 b3 a3 c1", "a2", Purpose::Forks),
        ("3x3x3", "b2 b3 a3 c1 a2", "a1", Purpose::BlocksOneOfTwo(at("c2"))),
        ("3x3x3", "a3 b2 b3", "c3", Purpose::BlocksAndThreatens(at("a1"))),
        ("3x3x3", "b3 b1 a2", "a3", Purpose::Cuts(2)),
        ("3x3x3 misere", "a1 a3 b1 b3", "c1", Purpose::Loses),
        ("3x3x3 misere", "a1 a3 b1 b3", "b2", Purpose::StaysSafe(3)),
        ("15x15x5", "g8 a1", "h8", Purpose::Builds(1)),
        ("15x15x5", "h8 a1 i8 a15", "j8", Purpose::Builds(1)),
        ("15x15x5", "h8 a1 i8 a15 j8", "k8", Purpose::Cuts(1)),
        ("7x6x4 gravity", "b1 a1 a2 c1 b2 g1 c2", "d1", Purpose::Allows(cell("7x6x4", "d2"))),
    ];
    for (rules, moves, name, purpose) in cases {
        let table = marked(rules, moves);
        let Position::TicTacToe(duel) = table.position() else { unreachable!() };
        let played = duel.board().rules().size().parse_cell(name).unwrap();
        assert_eq!(Purpose::of(duel.board(), played), Some(purpose), "{moves} {name}");
    }
}
