//! The best few moves, and the lines of their wins.

use std::time::Duration;

use crisscross_engine::Budget;
use crisscross_engine::coach::Standing;
use crisscross_engine::tictactoe::{Board, Candidates, Mark, Status, Threat, Value};

use crate::support::{Minimax, WIN, after, cell, game, positions_from, seeded, value_of, wander};

/// After the quick passes.
fn candidates(board: &Board) -> Candidates {
    let budget = Budget::new(Duration::MAX);
    Candidates::new(board.clone(), Vec::new()).deepened(&budget).deepened(&budget)
}

#[test]
fn on_small_boards_every_value_and_length_is_that_of_a_plain_minimax() {
    let mut rng = seeded(1);
    let endgames = |rules| {
        Vec::from_iter(
            (0..30).filter_map(|_| wander(game(rules, "").rules().clone(), 11, &mut rng)),
        )
    };
    let [gravity] = ["5x4x4 gravity"].map(endgames);
    let tiny = |rules| Vec::from_iter(positions_from(game(rules, "")).into_iter().step_by(23));
    for boards in [tiny("3x3x3 classic"), tiny("3x3x3 misere"), gravity] {
        let mut minimax = Minimax::default();
        for board in boards {
            let found = candidates(&board);
            assert!(
                found.is_final() && found.moves().len() == board.legal_moves().len(),
                "{board:?}"
            );
            let scores = Vec::from_iter(
                found.moves().iter().map(|it| minimax.score_of_move(&board, it.play.cell)),
            );
            assert!(scores.is_sorted_by(|one, next| one >= next), "{board:?}");
            for (candidate, score) in found.moves().iter().zip(scores) {
                assert_eq!(candidate.standing, Standing::Proven(value_of(score)));
                let plies = candidate.win.as_ref().map(|win| win.line.len() as i32);
                assert_eq!(plies, (score != 0).then(|| WIN - score.abs()), "{board:?}");
            }
        }
    }
}

#[test]
fn a_win_on_a_large_board_has_its_length_its_line_and_its_key_move() {
    let board = game("15x15x5 classic", "h8 i9 h9 h10 j8 i8 i10 j11 i7 k9 j6 g9 l4 k5 j7 j5");
    let found = candidates(&board);
    let best = &found.moves()[0];
    let win = best.win.as_ref().unwrap();
    assert_eq!((best.standing, win.winner, win.marks), (Standing::Proven(Value::Win), Mark::X, 4));
    let end = win.line.iter().fold(board, |board, &cell| after(&board, cell));
    assert!(
        end.status() == Status::Won(Mark::X)
            && win.line.len() == 7
            && win.key.unwrap().1.is_double()
    );
}

#[test]
fn under_gravity_every_column_gets_a_value() {
    let board = game("7x6x4 gravity", "d1 d2 e1");
    let found = candidates(&board);
    let (lost, open): (Vec<_>, Vec<_>) =
        found.moves().iter().partition(|it| it.standing == Standing::Proven(Value::Loss));
    assert!(
        open.iter().all(|it| ["c1", "f1"].map(|name| cell(&board, name)).contains(&it.play.cell))
    );
    assert!(lost.len() == 5 && open.len() == 2 && !found.is_final());
    assert!(
        lost.iter()
            .flat_map(|it| &it.win)
            .all(|win| win.marks == 2 && win.key.unwrap().1 == Threat::OpenFour)
    );
}

#[test]
fn a_proof_from_elsewhere_takes_the_place_of_an_estimate() {
    let board = game("15x15x5 classic", "");
    let corner = cell(&board, "a1");
    let mut found = Candidates::new(board, vec![corner]).deepened(&Budget::new(Duration::MAX));
    assert_ne!(found.moves()[0].play.cell, corner);
    found.add_proof(corner, Value::Win);
    let best = &found.moves()[0];
    assert_eq!((best.play.cell, best.standing), (corner, Standing::Proven(Value::Win)));
}
