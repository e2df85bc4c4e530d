//! Puzzles, checked against a plain minimax that knows nothing but the rules.

use crisscross_engine::tictactoe::{Board, Cell, Goal, Mark, Outcome, Puzzle, Status, Value};
use serde_json::Value as Json;

use crate::analyse::call;
use crate::support::{after, cell, game};

/// Whether `side` can force a win with so many more `marks`.
fn wins(board: &Board, side: Mark, marks: u8) -> bool {
    let next = || board.legal_moves().into_iter().map(|cell| after(board, cell));
    match board.status() {
        Status::Playing if board.turn() == side => {
            marks > 0 && next().any(|it| wins(&it, side, marks - 1))
        }
        Status::Playing => next().all(|it| wins(&it, side, marks)),
        status => status == Status::Won(side),
    }
}

fn assert_wins_in(board: &Board, marks: u8, solutions: &[Cell]) {
    let side = board.turn();
    let mut expected = board.legal_moves();
    expected.retain(|&cell| wins(&after(board, cell), side, marks - 1));
    assert!(
        !expected.is_empty() && solutions == expected && !wins(board, side, marks - 1),
        "{board:?}"
    );
}

#[test]
fn a_win_takes_exactly_so_many_marks_and_lists_every_first_move() {
    for (rules, most) in [
        ("3x3x3 classic", 3),
        ("3x3x3 misere", 2),
        ("3x3x3 vanishing", 4),
        ("7x6x4 gravity", 4),
        ("5x5x4 rocks a1 c4", 3),
        ("5x5x4 exact", 3),
        ("15x15x5 classic", 2),
    ] {
        for (marks, seed) in (1..=most).flat_map(|marks| (0..3).map(move |seed| (marks, seed))) {
            let puzzle = Puzzle::winning_in(game(rules, "").rules(), marks, seed).unwrap();
            assert_wins_in(puzzle.board(), marks, puzzle.solutions());
        }
    }
}

#[test]
fn only_the_defence_holds() {
    for (rules, most) in [("3x3x3 classic", 3), ("7x6x4 gravity", 3)] {
        for seed in 0..5 {
            let puzzle =
                Puzzle::quickly(game(rules, "").rules(), Goal::Defend, most, seed).unwrap();
            let (board, marks) = (puzzle.board(), puzzle.marks());
            for cell in board.legal_moves() {
                let loses = wins(&after(board, cell), board.turn().other(), marks);
                assert_eq!(loses, puzzle.solutions() != [cell], "{cell} on {board:?}");
                assert_eq!(puzzle.outcome(board, marks, cell) == Outcome::Solved, !loses);
            }
        }
    }
}

#[test]
fn the_defender_holds_out_for_the_whole_length() {
    for (rules, marks) in [("3x3x3 classic", 3), ("7x6x4 gravity", 5), ("15x15x5 classic", 4)] {
        for seed in 0..4 {
            let puzzle = Puzzle::winning_in(game(rules, "").rules(), marks, seed).unwrap();
            let mut board = puzzle.board().clone();
            for left in (2..=marks).rev() {
                let right = puzzle.hint(&board).unwrap();
                let Outcome::GoesOn { reply, marks } = puzzle.outcome(&board, left, right) else {
                    panic!("{board:?}")
                };
                assert_eq!(marks, left - 1, "{board:?}");
                board = after(&after(&board, right), reply);
            }
            assert_eq!(puzzle.outcome(&board, 1, puzzle.hint(&board).unwrap()), Outcome::Solved);
        }
    }
}

#[test]
fn a_slower_win_is_accepted_and_a_move_that_does_not_win_is_answered() {
    let board = game("3x3x3 classic", "b2 b1 a1 c3");
    let puzzle = Puzzle::new(&board, Goal::Win, 3).unwrap();
    let wrong = puzzle.outcome(&board, 2, cell(&board, "b3"));
    assert!(
        puzzle.marks() == 2
            && matches!(wrong, Outcome::Wrong { reply: Some(_), value: Some(Value::Draw) })
    );

    // X has an open three, and first makes a four elsewhere.
    let board = game("15x15x5 classic", "g8 a5 h8 o15 i8 m1 b5 o13 c5 o1 d5 k15");
    let puzzle = Puzzle::new(&board, Goal::Win, 3).unwrap();
    let slower = puzzle.outcome(&board, 2, cell(&board, "e5"));
    assert_eq!(
        (puzzle.marks(), slower),
        (2, Outcome::GoesOn { reply: cell(&board, "f5"), marks: 2 })
    );
}

#[test]
fn the_mistakes_of_a_game_become_puzzles() {
    let end = game("3x3x3 classic", "a1 c3 b1 a3 c2 b3");
    let missed = |mark| {
        Vec::from_iter(
            Puzzle::missed_in(&end, mark, 3).iter().map(|it| (it.board().moves().len(), it.goal())),
        )
    };
    assert_eq!(missed(Mark::O)[0], (1, Goal::Defend), "only the centre answers a corner");
    assert!(missed(Mark::X).contains(&(4, Goal::Win)), "c1 would have won");
}

#[test]
fn the_command_prints_the_same_puzzle_for_the_same_seed() {
    let arguments =
        ["puzzle", "--board", "7x6x4", "--mode", "gravity", "--wins-in", "3", "--seed", "7"];
    let printed = call(&arguments).stdout;
    assert_eq!(printed, call(&arguments).stdout);
    let json: Json = serde_json::from_slice(&printed).unwrap();
    let cells = |key: &str| {
        let pairs: Vec<[u8; 2]> = serde_json::from_value(json[key].clone()).unwrap();
        Vec::from_iter(pairs.into_iter().map(|[x, y]| Cell { x, y }))
    };
    let board = cells("moves")
        .into_iter()
        .fold(game("7x6x4 gravity", ""), |board, cell| after(&board, cell));
    assert_eq!(json["wins_in"], 3);
    assert_wins_in(&board, 3, &cells("solutions"));
}

#[test]
fn the_command_refuses_a_length_that_it_cannot_give() {
    for (marks, code) in [("0", 2), ("10", 2), ("x", 2), ("6", 1)] {
        let output = call(&["puzzle", "--wins-in", marks]);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(code), 0));
        assert!(String::from_utf8(output.stderr).unwrap().contains("--wins-in"));
    }
}
