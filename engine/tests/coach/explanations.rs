//! The shapes that moves make, and what the coach says is wrong with a mistake.

use crisscross_engine::Position;
use crisscross_engine::coach::Grade;
use crisscross_engine::tictactoe::{Board, Cell, ExplainedMove, Fault, Purpose, Remedy, Threat};

use crate::{ANN, BOB, analysed, marked};

fn board(rules: &str, moves: &str) -> Board {
    let Position::TicTacToe(game) = marked(rules, moves).position().clone() else { unreachable!() };
    game.board().clone()
}

fn square(rules: &str, name: &str) -> Cell {
    board(rules, "").rules().size().parse_cell(name).unwrap()
}

fn explained(rules: &str, moves: &str, name: &str) -> ExplainedMove {
    ExplainedMove::new(&board(rules, moves), square(rules, name)).unwrap()
}

const FIVE: &str = "15x15x5";
const FOUR: &str = "7x6x4 gravity";

#[test]
fn each_shape_has_its_name() {
    for (rules, moves, name, makes) in [
        (FIVE, "g8 a1 h8 a3", "i8", Some(Threat::OpenThree)),
        (FIVE, "g8 a1 h8 a3", "j8", Some(Threat::OpenThree)),
        (FIVE, "g8 f8 h8 a3", "i8", None),
        (FIVE, "g8 f8 h8 a3 i8 a5", "j8", Some(Threat::Four(square(FIVE, "k8")))),
        (FIVE, "g8 a1 h8 a3 i8 a5", "j8", Some(Threat::OpenFour)),
        (FIVE, "g8 a1 h8 a3 i9 a5 i10 o1", "i8", Some(Threat::DoubleThree)),
        (FIVE, "g8 f8 h8 a3 i8 a5 j9 o1 j10 o3", "j8", Some(Threat::FourThree)),
        (FIVE, "g8 f8 h8 a3 i8 a5 j9 o1 j10 o3 j11 j12", "j8", Some(Threat::Double)),
        (FOUR, "d1 d2", "e1", Some(Threat::OpenThree)),
        (FOUR, "b1 a1 a2 c1 b2 g1", "c2", Some(Threat::Waiting(square(FOUR, "d2")))),
        (FOUR, "a1 b1 a2 c1 b2 a3 c2 b3 e1 e2 f1 e3", "g1", Some(Threat::Stacked)),
        ("3x3x3", "b2 b3 a3 c1", "a2", Some(Threat::Double)),
    ] {
        assert_eq!(explained(rules, moves, name).makes, makes, "{moves} {name}");
    }
}

#[test]
fn a_block_names_the_shape_that_it_prevents() {
    for (moves, name, stops) in [
        ("g8 a1 h8 a3 i8", "f8", Some(Threat::OpenFour)),
        ("g8 a1 h8 a3 j8", "k8", Some(Threat::OpenFour)),
        ("g8 a1 h8 a3 i9 a5 i10", "i8", Some(Threat::DoubleThree)),
        ("g8 a1 h8 a3 i8", "o15", None),
    ] {
        assert_eq!(explained(FIVE, moves, name).stops, stops, "{moves} {name}");
    }
}

#[test]
fn a_mistake_says_what_it_allowed_and_what_the_better_move_does_about_it() {
    let last = |rules, moves: &str| {
        analysed(&marked(rules, moves)).explanation(moves.split(' ').count()).unwrap()
    };

    let ignored = last("3x3x3", "b2 a3 b3 c3");
    assert_eq!(
        (ignored.fault, ignored.remedy),
        (Fault::LeavesOpen(square("3x3x3", "b1")), Remedy::TakesSquare)
    );

    let side = last("3x3x3", "b2 b3");
    assert!(
        matches!(side.fault, Fault::Allows { threat: Some((_, Threat::Double)), .. })
            && side.is_certain
    );

    let missed = last("3x3x3", "b2 b3 b1");
    assert_eq!((missed.fault, missed.remedy), (Fault::MissesWin, Remedy::Wins(Some(3))));

    let under = last("5x4x4 gravity", "a1 b1 c1 a2 e1 b2 e2 c2 d1");
    assert_eq!(under.fault, Fault::PlaysUnder(square("5x4x4 gravity", "d2")));
}

#[test]
fn a_variation_is_judged_like_a_move_of_the_game() {
    let game = analysed(&marked("3x3x3", "b2 b3 a3"));
    let mut tried = game.with_mark(1, square("3x3x3", "a1")).unwrap();
    assert_eq!(
        (tried.last_shared(&game), tried.remaining()),
        (1, 1),
        "only the new position is left"
    );
    let study = tried.next_study(2).unwrap();
    tried.accept(study.carry_out());
    assert_eq!((tried.grade(1, ANN), tried.grade(2, BOB)), (Some(Grade::Best), Some(Grade::Best)));
    assert!(game.with_mark(1, square("3x3x3", "b2")).is_err());
}

#[test]
fn a_block_that_was_left_out_is_a_mistake_however_the_game_stood() {
    for (rules, moves) in
        [(FOUR, "d1 e1 d2 d3 e2 d4 a1 e3 g1 e4 a2 d5 a3"), (FIVE, "h8 i9 h9 i10 h10 a1")]
    {
        let verdict = analysed(&marked(rules, moves)).mark(moves.split(' ').count()).unwrap();
        assert!(verdict.grade.is_error(), "{moves}");
    }
}

#[test]
fn a_move_is_judged_by_the_forced_answer_even_if_that_was_not_played() {
    let review = analysed(&marked(FIVE, "h8 f9 i8 f8 j8 k8 i7 g9 i6 e7 h10 i9 l4 e9 m5 h9"));
    assert_eq!(review.explanation(14).unwrap().better.cell, square(FIVE, "h9"));
    assert_eq!([14, 15].map(|it| review.mark(it).unwrap().grade), [Grade::Blunder; 2]);
}

#[test]
fn a_slower_win_is_told_of_the_quick_one() {
    let told = analysed(&marked(FIVE, "g8 a1 h8 a3 i8 a5 k8")).explanation(7).unwrap();
    assert!(matches!(told.fault, Fault::PutsOffWin | Fault::MissesWin));
    assert_eq!(told.remedy, Remedy::Wins(Some(2)));
}

#[test]
fn a_threat_that_was_there_already_is_not_said_to_be_made() {
    assert_eq!(explained("3x3x3", "a1 b1 a2 b2", "b3").purpose, Purpose::Blocks);
}
