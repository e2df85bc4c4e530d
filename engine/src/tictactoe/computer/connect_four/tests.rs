use super::*;
use crate::tictactoe::computer::testing::{board, undecided};
use crate::tictactoe::computer::{Position, Solver};

/// Open positions with so few cells free that the general solver is quick, each with its moves.
fn positions() -> impl Iterator<Item = (Board, Position, Vec<Square>)> {
    let games = undecided(&["4x4x4", "5x4x4", "4x5x4", "5x5x4", "7x3x4", "3x8x4", "6x5x4"], 40);
    games.filter(|(_, position, _)| {
        position.properties().has_gravity && position.moves_left() <= Some(15)
    })
}

#[test]
fn its_value_and_its_move_agree_with_the_general_solver_on_one_thread_and_on_two() {
    let mut values = std::collections::HashSet::new();
    for (threads, (board, mut position, moves)) in
        [1, 2].into_iter().cycle().zip(positions()).step_by(3)
    {
        let solver = ConnectFourSolver::new(&board, 0).unwrap();
        let proof = solver.solve(&mut moves.clone(), threads, &Limits::unlimited()).unwrap();
        let mut solve = |moves: &[Square]| {
            Solver::new().solve_shortest(&mut position, moves, Limits::unlimited())
        };
        // Both take the first of the moves that win soonest or lose last.
        let shortest = solve(&moves).unwrap();
        assert_eq!((proof.square, proof.value), (shortest.square, shortest.value), "{board:?}");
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
        let solver = ConnectFourSolver::new(&board, 0).unwrap();
        let Some(upper) = solver.layout.claimeven_bound(solver.root) else { continue };
        let value =
            Solver::new().solve(&mut position, &mut moves, Limits::unlimited()).unwrap().value;
        assert!(value == Value::Loss || (value == Value::Draw && upper == 0), "{board:?}");
        *(if upper == 0 { &mut draws } else { &mut losses }) += 1;
    }
    assert!(draws > 20 && losses > 20, "{draws} draws, {losses} losses");
}

#[test]
fn it_takes_only_four_in_a_row_on_boards_that_fit_in_a_word() {
    let takes = |rules| ConnectFourSolver::new(&board(rules, ""), 0).is_some();
    for rules in ["7x6x4 gravity", "8x7x4 gravity", "16x3x4 gravity", "3x19x4 gravity"] {
        assert!(takes(rules), "{rules}");
    }
    for rules in ["7x6x4 classic", "7x6x5 gravity", "8x8x4 gravity", "3x20x4 gravity"] {
        assert!(!takes(rules), "{rules}");
    }
}
