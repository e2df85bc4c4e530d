use super::*;
use crate::tictactoe::Mode;
use crate::tictactoe::computer::testing::random_games;
use crate::tictactoe::computer::{Position, Situation};

/// Minimax over the same moves, with the same heuristic and no pruning.
fn minimax(position: &mut Position, frame: Frame) -> i32 {
    let (moves, cost) = match position.situation() {
        Situation::Won(plies) => return frame.win_in(plies),
        Situation::Lost(plies) => return -frame.win_in(plies),
        Situation::Drawn => return 0,
        Situation::Forced(spot) => (vec![spot], 0),
        _ if frame.depth <= 0 => return position.score(),
        _ => (position.candidates(), PLY),
    };
    let score = |spot| -position.after(spot, |next| minimax(next, frame.next(cost)));
    moves.into_iter().map(score).max().unwrap()
}

#[test]
fn alpha_beta_scores_as_minimax_does_where_no_move_is_looked_at_less_deeply() {
    let games = random_games(&["7x6x4", "3x9x4"], 20);
    for board in games.filter(|board| board.rules().mode() == Mode::Gravity) {
        let mut position = Position::new(&board);
        // The opponent always gets to answer, so two moves leave nothing to reduce.
        let frame = Frame { depth: 2 * PLY, ply: 0, alpha: -WIN, beta: WIN };
        let notes = Shared::new(1000);
        let score = Thread::new(position.clone(), &notes, 0, Clock::endless()).score(frame);
        assert_eq!(score, Ok(minimax(&mut position, frame)), "{board:?}");
    }
}
