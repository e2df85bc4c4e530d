//! Mastermind's values, against published ones and against plain minimax.

use crisscross_engine::Level;
use crisscross_engine::tictactoe::{Board, Cell, Mark, Mode, Rules, Status, Value};
use rand::RngExt;
use rand::rngs::StdRng;

use crate::support::{
    Minimax, after, final_score, game, repertoire, seeded, unhurried, value_of, wander,
};

fn assert_empty_boards(mode: &str, sizes: &[&str], value: Value) {
    for size in sizes {
        let advice =
            unhurried(&game(&format!("{size} {mode}"), ""), Level::Mastermind, &mut seeded(1));
        assert_eq!(advice.value, Some(value), "{size} {mode}");
    }
}

#[test]
fn small_classic_boards_have_their_published_values() {
    assert_empty_boards(
        "classic",
        &["3x3x3", "4x4x4", "5x4x4", "5x5x4", "5x5x5", "6x6x5"],
        Value::Draw,
    );
    assert_empty_boards("classic", &["4x3x3", "4x4x3", "6x5x4", "5x6x4", "6x6x4"], Value::Win);
}

#[test]
fn small_gravity_boards_have_their_published_values() {
    assert_empty_boards("gravity", &["4x4x4", "5x4x4", "5x5x4", "6x5x4"], Value::Draw);
    assert_empty_boards("gravity", &["6x4x4", "6x6x4"], Value::Loss);
}

#[test]
fn misere_is_a_draw_but_only_from_the_centre() {
    assert_empty_boards("misere", &["3x3x3"], Value::Draw);
    assert_eq!(repertoire(&game("3x3x3 misere", ""), Level::Mastermind), "b2");
}

#[test]
fn vanishing_is_won_in_13_moves_and_only_from_a_side() {
    let mut board = game("3x3x3 vanishing", "");
    let mut rng = seeded(2);
    for (start, value) in [("b1", Value::Loss), ("a1", Value::Draw), ("b2", Value::Draw)] {
        let advice = unhurried(&game("3x3x3 vanishing", start), Level::Mastermind, &mut rng);
        assert_eq!(advice.value, Some(value), "{start}");
    }
    while board.status() == Status::Playing {
        board.play(unhurried(&board, Level::Mastermind, &mut rng).cell).unwrap();
    }
    assert_eq!((board.status(), board.moves().len()), (Status::Won(Mark::X), 13));
}

/// Checks seeded positions of each size that have so many cells free.
fn assert_agrees_with_minimax(sizes: &[&str], free: usize, tries: usize) {
    let mut rng = seeded(3);
    for mode in Mode::ALL.into_iter().filter(|&mode| mode != Mode::Vanishing) {
        let mut checked = 0;
        for size in sizes.repeat(tries) {
            let rules = Rules::drawn(size.parse().unwrap(), mode, &mut rng);
            let moves = rules.size().cells().count() - rules.rocks().len() - free;
            let Some(board) = wander(rules, moves, &mut rng) else { continue };
            let mut minimax = Minimax::default();
            let best = minimax.score(&board);
            let advice = unhurried(&board, Level::Mastermind, &mut rng);
            let got = minimax.score_of_move(&board, advice.cell);
            assert_eq!((advice.value, got), (Some(value_of(best)), best), "{board:?}");
            checked += 1;
        }
        assert!(2 * checked >= sizes.len() * tries, "only {checked} positions in {mode}");
    }
}

#[test]
fn endgames_agree_with_plain_minimax_where_marks_stay() {
    assert_agrees_with_minimax(
        &["3x3x3", "4x3x3", "3x5x3", "4x4x3", "4x4x4", "5x4x4", "6x3x4"],
        8,
        30,
    );
}

#[test]
fn twelve_free_cells_agree_with_plain_minimax_where_marks_stay() {
    assert_agrees_with_minimax(&["5x3x3", "5x4x4"], 12, 1);
}

/// Minimax over every legal move, calling whatever is undecided after `depth` moves a draw.
fn score_within(board: &Board, depth: u32) -> i32 {
    let score = |cell| score_of_move_within(board, cell, depth);
    let best = || if depth == 0 { None } else { board.legal_moves().into_iter().map(score).max() };
    final_score(board).or_else(best).unwrap_or(0)
}

fn score_of_move_within(board: &Board, cell: Cell, depth: u32) -> i32 {
    let reply = score_within(&after(board, cell), depth - 1);
    reply.signum() - reply
}

/// Checks Mastermind against all that plain minimax can see, and returns its value.
fn assert_agrees_within(board: &Board, depth: u32, rng: &mut StdRng) -> Option<Value> {
    let advice = unhurried(board, Level::Mastermind, rng);
    let best = score_within(board, depth);
    assert_eq!(score_of_move_within(board, advice.cell, depth), best, "{board:?}");
    assert!(best == 0 || advice.value == Some(value_of(best)), "{board:?}");
    advice.value
}

#[test]
fn vanishing_agrees_with_plain_minimax_and_its_values_come_true() {
    let mut rng = seeded(4);
    for _ in 0..60 {
        let rules = game("3x3x3 vanishing", "").rules().clone();
        let mut board = wander(rules, rng.random_range(5..30), &mut rng).unwrap();
        let expected = match assert_agrees_within(&board, 9, &mut rng).unwrap() {
            Value::Win => Status::Won(board.turn()),
            Value::Draw => continue,
            Value::Loss => Status::Won(board.turn().other()),
        };
        while board.status() == Status::Playing {
            board.play(unhurried(&board, Level::Mastermind, &mut rng).cell).unwrap();
        }
        assert_eq!(board.status(), expected);
    }
}

#[test]
fn vanishing_counts_the_repetitions_that_have_already_happened() {
    // Going round in circles passes by many wins, and some of them end in a third repetition.
    let mut rng = seeded(5);
    let mut changed = 0;
    for _ in 0..40 {
        let mut board = wander(game("3x3x3 vanishing", "").rules().clone(), 8, &mut rng).unwrap();
        let round = board.moves().to_vec();
        let mut values = Vec::new();
        for &cell in round.iter().cycle() {
            if board.play(cell).is_err() || board.status() != Status::Playing {
                break;
            }
            values.push(assert_agrees_within(&board, 6, &mut rng));
        }
        changed +=
            values.iter().zip(values.iter().skip(8)).filter(|(then, now)| then != now).count();
    }
    assert!(changed > 0);
}
