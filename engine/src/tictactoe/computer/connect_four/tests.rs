use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::tictactoe::Status;
use crate::tictactoe::computer::testing::{board, undecided};
use crate::tictactoe::computer::{Position, Solver, Tactics, Value};

fn narrow(board: &Board) -> BitboardSolver<u64> {
    BitboardSolver::new(board, 0, Book::default()).unwrap()
}

/// Open positions with so few cells free that the general solver is quick, each with its moves.
fn positions() -> impl Iterator<Item = (Board, Position, Vec<Square>)> {
    let games = undecided(&["4x4x4", "5x4x4", "4x5x4", "5x5x4", "7x3x4", "3x8x4", "6x5x4"], 40);
    games.filter(|(_, position, _)| {
        position.properties().has_gravity && position.moves_left() <= Some(15)
    })
}

#[test]
fn its_value_and_its_move_agree_with_the_general_solver_on_one_thread_and_on_two() {
    let mut values = HashSet::new();
    for (threads, (board, mut position, moves)) in
        [1, 2].into_iter().cycle().zip(positions()).step_by(3)
    {
        let solver = narrow(&board);
        let proof = solver.solve(&mut moves.clone(), threads, &Limits::unlimited()).unwrap();
        let mut solve = |moves: &[Square]| {
            Solver::new().solve_shortest(&mut position, moves, Limits::unlimited())
        };
        // Both take the first of the moves that win soonest.
        let shortest = solve(&moves).unwrap();
        assert_eq!(proof.value, shortest.value, "{board:?}");
        assert!(proof.square == shortest.square || proof.value == Value::Loss, "{board:?}");
        assert_eq!(solver.solve_shortest(&moves, Limits::unlimited()), Some(shortest), "{board:?}");
        assert_eq!(
            solver.short_win(&moves, Limits::unlimited()),
            Some(proof).filter(|proof| proof.value == Value::Win)
        );
        values.insert(proof.value);
    }
    assert_eq!(values.len(), 3);
}

#[test]
fn claimeven_holds_the_mover_to_no_less_than_their_true_value() {
    let (mut draws, mut losses) = (0, 0);
    for (board, mut position, mut moves) in positions() {
        let solver = narrow(&board);
        let Some(upper) = solver.layout.claimeven_bound(solver.root) else { continue };
        let value =
            Solver::new().solve(&mut position, &mut moves, Limits::unlimited()).unwrap().value;
        assert!(value == Value::Loss || (value == Value::Draw && upper == 0), "{board:?}");
        *(if upper == 0 { &mut draws } else { &mut losses }) += 1;
    }
    assert!(draws > 20 && losses > 20, "{draws} draws, {losses} losses");
}

#[test]
fn on_boards_beyond_one_word_it_agrees_with_the_general_solver() {
    let (mut rng, mut values) = (StdRng::seed_from_u64(1), HashSet::new());
    let mut checked = 0;
    for rules in ["10x6x4 gravity", "9x8x4 gravity", "16x7x4 gravity"].repeat(40) {
        // Marks that make no line, until the board is nearly full.
        let mut board = board(rules, "");
        let makes_no_line = |board: &Board, cell| {
            let mut next = board.clone();
            (next.play(cell).is_ok() && next.status() == Status::Playing).then_some(next)
        };
        while Position::new(&board).moves_left() > Some(14) {
            let next = board.legal_moves().into_iter().filter_map(|it| makes_no_line(&board, it));
            let Some(next) = next.choose(&mut rng) else { break };
            board = next;
            let mut position = Position::new(&board);
            if !matches!(position.tactics(), Tactics::Forced(_) | Tactics::Only(_) | Tactics::Quiet)
            {
                continue;
            }
            let (moves, limits) = (position.candidates(), Limits::unlimited().max_nodes(300));
            let Some(proof) = Solver::new().solve_shortest(&mut position, &moves, limits) else {
                continue;
            };
            let wide = solver(&board, 0, Book::default()).unwrap();
            assert_eq!(wide.solve_shortest(&moves, Limits::unlimited()), Some(proof), "{board:?}");
            values.insert(proof.value);
            checked += 1;
        }
    }
    assert!(checked > 50 && values.len() >= 2, "{checked} positions, {values:?}");
}

#[test]
fn when_lost_it_leaves_the_winner_the_fewest_ways_to_go_right() {
    let mut choices = 0;
    for (board, _, moves) in positions() {
        let solver = narrow(&board);
        let proof = solver.solve(&mut moves.clone(), 1, &Limits::unlimited()).unwrap();
        let plies = |square| solver.solve_shortest(&[square], Limits::unlimited()).unwrap().plies;
        if proof.value != Value::Loss {
            continue;
        }
        let longest = moves.iter().map(|&square| plies(square)).max().unwrap();
        assert_eq!(plies(proof.square), longest, "{board:?}");
        let shares: Vec<_> = (moves.iter().filter(|&&square| plies(square) == longest))
            .map(|&square| winning_share(&board, square))
            .collect();
        let chosen = winning_share(&board, proof.square);
        assert!(shares.iter().all(|&share| share >= chosen), "{board:?}");
        choices += usize::from(shares.iter().any(|&share| share > chosen));
    }
    assert!(choices >= 5, "{choices}");
}

/// By the general solver: of the replies to `square` that do not lose at once, those that win.
fn winning_share(board: &Board, square: Square) -> f32 {
    let mut board = board.clone();
    board.play(board.rules().size().cells().nth(square).unwrap()).unwrap();
    let (mut wins, mut replies) = (0, 0);
    for cell in board.legal_moves() {
        let mut next = board.clone();
        next.play(cell).unwrap();
        let mut position = Position::new(&next);
        let value = match position.tactics() {
            Tactics::Win { plies: 1, .. } => continue,
            Tactics::Win { .. } | Tactics::Draw => None,
            Tactics::Loss { .. } => Some(Value::Loss),
            _ => {
                let mut moves = position.candidates();
                Solver::new()
                    .solve(&mut position, &mut moves, Limits::unlimited())
                    .map(|it| it.value)
            }
        };
        replies += 1;
        wins += i32::from(value == Some(Value::Loss));
    }
    wins as f32 / replies as f32
}

#[test]
fn it_takes_only_four_in_a_row_on_boards_that_fit_in_two_words() {
    let takes = |rules: String| solver(&board(&rules, ""), 0, Book::default()).is_some();
    for size in ["7x6x4", "9x5x4", "10x6x4", "16x7x4", "3x25x4"] {
        assert!(takes(format!("{size} gravity")), "{size}");
    }
    for rules in ["7x6x4 classic", "7x6x5 gravity", "11x11x4 gravity", "17x3x4 gravity"] {
        assert!(!takes(rules.into()), "{rules}");
    }
}
