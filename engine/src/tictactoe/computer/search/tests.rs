use super::*;
use crate::tictactoe::Mode;
use crate::tictactoe::computer::testing::random_games;
use crate::tictactoe::computer::{Position, ThreatState};

/// Minimax over the same moves, with the same evaluation and no pruning.
fn minimax(position: &mut Position, node: Node) -> i32 {
    let (moves, cost) = match position.threat_state() {
        ThreatState::Won(plies) => return node.win_in(plies),
        ThreatState::Lost(plies) => return -node.win_in(plies),
        ThreatState::Drawn => return 0,
        ThreatState::Forced(square) => (vec![square], 0),
        _ if node.depth <= 0 => return position.evaluate(),
        _ => (position.candidates(), ONE_PLY),
    };
    let score = |square| -position.with_move(square, |next| minimax(next, node.child(cost)));
    moves.into_iter().map(score).max().unwrap()
}

#[test]
fn alpha_beta_scores_as_minimax_does_where_no_move_is_looked_at_less_deeply() {
    let games = random_games(&["7x6x4", "3x9x4"], 20);
    for board in games.filter(|board| board.rules().mode() == Mode::Gravity) {
        let mut position = Position::new(&board);
        // The opponent always gets to answer, so two moves leave nothing to reduce.
        let node = Node { depth: 2 * ONE_PLY, ply: 0, alpha: -WIN, beta: WIN };
        let table = SharedTable::new(1000);
        let score = Worker::new(position.clone(), &table, 0, Limits::unlimited()).alpha_beta(node);
        assert_eq!(score, Ok(minimax(&mut position, node)), "{board:?}");
    }
}
