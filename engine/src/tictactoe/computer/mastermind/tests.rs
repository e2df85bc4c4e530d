use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::Level;
use crate::tictactoe::Mark;
use crate::tictactoe::computer::testing::{board, random_games};
use crate::tictactoe::computer::{Properties, rival};

/// A limit that does not depend on the machine's speed.
fn node_limit() -> Limits {
    Limits::unlimited().max_nodes(10_000)
}

fn decide(board: &Board, limits: &Limits, rng: &mut StdRng) -> Advice {
    let mut mastermind = Mastermind::new();
    mastermind.set_threads(NonZeroUsize::MIN);
    mastermind.decide(board, limits, rng)
}

#[test]
fn it_beats_a_rival_who_never_slips_on_large_boards_in_every_mode() {
    let mut rng = StdRng::seed_from_u64(1);
    for (rules, opening) in [
        ("15x15x5 classic", ""),
        ("15x15x5 exact", ""),
        ("15x15x5 rocks g7 j9 e11", ""),
        ("7x6x4 gravity", ""),
        ("7x6x4 vanishing", ""),
        ("7x7x4 misere", ""),
    ] {
        let mut wins = 0;
        for side in [Mark::X, Mark::O].repeat(2) {
            let mut board = board(rules, opening);
            while board.status() == Status::Playing && board.moves().len() < 150 {
                let mut position = Position::new(&board);
                let cell = if board.turn() == side {
                    decide(&board, &node_limit(), &mut rng).cell
                } else {
                    let square =
                        rival::choose(&board, &mut position, Level::Medium, true, &mut rng);
                    position.grid().cell(square)
                };
                board.play(cell).unwrap();
            }
            wins += usize::from(board.status() == Status::Won(side));
        }
        assert!(wins >= 3, "{wins} of 4 on {rules}");
    }
}

#[test]
fn it_opens_near_the_centre_of_a_large_board() {
    let empty = board("25x25x5 classic", "");
    let cell = decide(&empty, &node_limit(), &mut StdRng::seed_from_u64(2)).cell;
    assert!(cell.x.abs_diff(12) + cell.y.abs_diff(12) <= 4, "{cell}");
}

#[test]
fn a_hurried_value_is_the_one_that_the_solver_finds_at_leisure() {
    let mut rng = StdRng::seed_from_u64(3);
    let (mut proven, mut open) = (0, 0);
    for board in random_games(&["5x5x4", "4x5x3"], 4).filter(|board| board.moves().len() > 3) {
        let mut position = Position::new(&board);
        let is_slow = |left| left > 16 && !position.properties().is_gomoku_like;
        if position.moves_left().is_none_or(|left| left <= ENDGAME || is_slow(left)) {
            continue;
        }
        match decide(&board, &Limits::unlimited().max_nodes(1000), &mut rng).value {
            None => open += 1,
            Some(value) => {
                let (mut moves, limits) = (position.candidates(), Limits::unlimited());
                let proof = prove_cheaply(&mut position, &moves, &limits)
                    .or_else(|| Solver::new().solve(&mut position, &mut moves, limits));
                assert_eq!(Some(value), proof.map(|proof| proof.value), "{board:?}");
                proven += 1;
            }
        }
    }
    assert!(proven > 50 && open > 10, "{proven} proven, {open} open");
}

#[test]
fn a_proven_win_stays_proven_and_is_over_soon() {
    let mut rng = StdRng::seed_from_u64(4);
    let mut wins = 0;
    for mut board in random_games(&["11x11x5"], 12).filter(|board| board.moves().len() == 24) {
        let (winner, start) = (board.turn(), board.moves().len());
        let node_limit = Limits::unlimited().max_nodes(200_000);
        if !Properties::of(board.rules()).is_gomoku_like
            || decide(&board, &node_limit, &mut rng).value != Some(Value::Win)
        {
            continue;
        }
        while board.status() == Status::Playing {
            let advice = decide(&board, &node_limit, &mut rng);
            assert!(board.turn() != winner || advice.value == Some(Value::Win), "{board:?}");
            board.play(advice.cell).unwrap();
        }
        assert_eq!(board.status(), Status::Won(winner));
        assert!(board.moves().len() - start <= 25, "{board:?}");
        wins += 1;
    }
    assert!(wins >= 10, "{wins}");
}

#[test]
fn one_player_serves_any_rules_in_turn_on_several_threads() {
    let (mut mastermind, mut rng) = (Mastermind::new(), StdRng::seed_from_u64(5));
    mastermind.set_threads(NonZeroUsize::new(3).unwrap());
    mastermind.set_memory(0);
    for board in random_games(&["9x8x4", "7x6x4", "25x25x6", "9x9x7"], 1).step_by(11) {
        let advice = mastermind.decide(&board, &Limits::unlimited().max_nodes(2000), &mut rng);
        assert_eq!(board.check(advice.cell), Ok(()), "{board:?}");
    }
}
