//! How Mastermind plays.

use std::time::Duration;

use crisscross_engine::tictactoe::{Board, Mark, Mode, Rules, Status, Value, choose};
use crisscross_engine::{Budget, Level};

use crate::support::{
    Minimax, after, cell, game, positions_from, repertoire, seeded, unhurried, value_of, wander,
};

#[test]
fn it_is_perfect_in_all_5_478_positions_even_with_no_time() {
    let mut minimax = Minimax::default();
    let mut rng = seeded(1);
    for board in positions_from(Board::new(Rules::default())) {
        let advice = choose(&board, Level::Mastermind, &Budget::new(Duration::ZERO), &mut rng);
        assert_eq!(advice.is_some(), board.status() == Status::Playing);
        if let Some(advice) = advice {
            // Scores count moves, so this also asks for the quickest win and the longest defence.
            let best = minimax.score(&board);
            assert_eq!(minimax.score_of_move(&board, advice.cell), best, "{board:?}");
            assert_eq!(advice.value, Some(value_of(best)), "{board:?}");
        }
    }
}

#[test]
fn it_varies_among_equally_good_moves() {
    let moves = |rules, moves| repertoire(&game(rules, moves), Level::Mastermind);
    assert_eq!(moves("3x3x3 classic", ""), "a1 a2 a3 b1 b2 b3 c1 c2 c3");
    assert_eq!(moves("3x3x3 classic", "b2"), "a1 a3 c1 c3");
    assert_eq!(moves("3x3x3 classic", "a1"), "b2");
    assert_eq!(moves("15x15x5 classic", "g8 a1 h8 a15 i8 o1"), "f8 j8");
}

#[test]
fn it_wins_rather_than_blocks() {
    for mode in ["classic", "exact", "gravity", "vanishing", "rocks"] {
        let board = game(&format!("7x6x4 {mode}"), "a1 g1 a2 g2 a3 g3");
        assert_eq!(repertoire(&board, Level::Mastermind), "a4", "{mode}");
    }
}

#[test]
fn it_neither_plays_for_nor_blocks_a_line_that_is_too_long() {
    // X has XXX_XX in the bottom row, and O an open three.
    let moves = "a1 e7 b1 f7 c1 g7 e1 a15 f1 o15";
    assert_eq!(repertoire(&game("15x15x5 classic", moves), Level::Mastermind), "d1");
    let exact = game("15x15x5 exact", moves);
    let hurried = choose(&exact, Level::Mastermind, &Budget::new(Duration::ZERO), &mut seeded(2));
    assert!(["d7", "h7"].map(|name| cell(&exact, name)).contains(&hurried.unwrap().cell));
    assert_eq!(repertoire(&after(&exact, cell(&exact, "o1")), Level::Mastermind), "d7 h7");
}

#[test]
fn it_answers_at_once_when_no_line_can_be_made() {
    // Only the rows are long enough, and each holds both marks. Searching 69 cells would never end.
    for mode in ["classic", "exact", "misere", "gravity", "rocks"] {
        let board = game(&format!("25x3x25 {mode}"), "a1 a2 a3 b1 b2 b3");
        assert_eq!(unhurried(&board, Level::Mastermind, &mut seeded(3)).value, Some(Value::Draw));
    }
}

#[test]
fn it_finds_and_finishes_a_chain_of_threats_on_a_large_board() {
    // X has two pairs that cross, and O has wasted four moves.
    let mut board = game("15x15x5 classic", "h8 a1 i8 a15 j9 o1 j10 o15");
    let mut rng = seeded(4);
    for value in [Value::Win, Value::Loss].into_iter().cycle().take(7) {
        let advice = unhurried(&board, Level::Mastermind, &mut rng);
        assert_eq!(advice.value, Some(value), "{board:?}");
        board.play(advice.cell).unwrap();
        if board.status() != Status::Playing {
            break;
        }
    }
    assert_eq!(board.status(), Status::Won(Mark::X));
}

#[test]
fn a_spent_or_cancelled_budget_still_gives_a_legal_move_and_no_guess_at_the_value() {
    let cancelled = Budget::new(Duration::MAX);
    drop(cancelled.cancel_on_drop());
    let mut rng = seeded(5);
    for mode in Mode::ALL {
        let board =
            wander(Rules::drawn("25x25x5".parse().unwrap(), mode, &mut rng), 4, &mut rng).unwrap();
        for budget in
            [&cancelled, &Budget::new(Duration::ZERO), &Budget::new(Duration::from_millis(20))]
        {
            let advice = choose(&board, Level::Mastermind, budget, &mut rng).unwrap();
            assert_eq!((board.check(advice.cell), advice.value), (Ok(()), None));
        }
    }
}
