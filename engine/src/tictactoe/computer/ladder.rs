//! The rule ladder of 3x3, a decision list: the first rule of thumb that applies picks the move.

use super::{Position, Square, Tactics};
use crate::tictactoe::Board;

const CENTRE: Square = 4;
const CORNERS: [Square; 4] = [0, 2, 6, 8];
const SIDES: [Square; 4] = [1, 3, 5, 7];
/// The other cells of the row and of the column through each of [`CORNERS`].
const CORNER_LINES: [[[Square; 2]; 2]; 4] =
    [[[1, 2], [3, 6]], [[0, 1], [5, 8]], [[7, 8], [0, 3]], [[6, 7], [2, 5]]];

/// The moves that the first rung to apply allows. There is always one.
pub(super) fn moves(board: &Board, position: &Position) -> Vec<Square> {
    let is_classic = position.properties().is_gomoku_like && board.rules().rocks().is_empty();
    match position.tactics() {
        Tactics::Win { plies: 1, moves } | Tactics::Loss { plies: 2, moves } => moves,
        Tactics::Forced(block) => vec![block],
        _ if is_classic => classic_rungs(board, position),
        tactics => match mirror_move(board, position) {
            Some(square) => vec![square],
            None => best_scoring(position, position.moves_for(tactics)),
        },
    }
}

/// The rungs below winning and blocking on the classic 3x3 board.
fn classic_rungs(board: &Board, position: &Position) -> Vec<Square> {
    let (own, theirs) = (Some(board.turn()), Some(board.turn().other()));
    let at = |square| board.get(position.grid().cell(square));
    let across = |square| at(position.grid().opposite(square));

    let is_between_corners = at(CENTRE) == own
        && CORNERS.into_iter().any(|corner| at(corner) == theirs && across(corner) == theirs);
    let is_theirs = |line: &[_; 2]| line.map(at).contains(&theirs) && !line.map(at).contains(&own);
    let is_fork_corner = |square| {
        let mut corners = CORNERS.into_iter().zip(CORNER_LINES);
        corners.any(|(corner, lines)| corner == square && lines.iter().all(is_theirs))
    };
    let rungs: [&dyn Fn(Square) -> bool; 6] = [
        &|square| square == CENTRE,
        &|square| is_between_corners && SIDES.contains(&square),
        &is_fork_corner,
        &|square| CORNERS.contains(&square) && across(square).is_none(),
        &|square| CORNERS.contains(&square),
        &|_| true,
    ];
    let mut by_rung = rungs.into_iter().map(|rung| position.moves_where(rung));
    by_rung.find(|moves| !moves.is_empty()).unwrap_or_default()
}

/// The mirror strategy, where lines lose: copying each move through the centre, so that the
/// opponent tends to make each line first. The centre starts it.
fn mirror_move(board: &Board, position: &Position) -> Option<Square> {
    if !position.properties().line_loses {
        return None;
    }
    let grid = position.grid();
    let at = |square| board.get(grid.cell(square));
    let Some((&last, earlier)) = position.moves().split_last() else { return Some(CENTRE) };
    let is_mirrored = earlier.iter().all(|&square| {
        grid.opposite(square) == square
            || at(grid.opposite(square)) == at(square).map(|mark| mark.other())
    });
    let reply = grid.opposite(last);
    let is_safe = at(reply).is_none() && !position.completes(board.turn(), reply);
    (is_mirrored && is_safe).then_some(reply)
}

fn best_scoring(position: &Position, mut moves: Vec<Square>) -> Vec<Square> {
    let best = moves.iter().map(|&square| position.move_score(square)).max();
    moves.retain(|&square| Some(position.move_score(square)) == best);
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tictactoe::computer::testing::board;
    use crate::tictactoe::{Cell, Mark, Status};

    fn cells(board: &Board) -> Vec<Cell> {
        let position = Position::new(board);
        moves(board, &position).into_iter().map(|square| position.grid().cell(square)).collect()
    }

    fn picks(rules: &str, moves: &str) -> String {
        let board = board(rules, moves);
        let mut names: Vec<_> =
            cells(&board).into_iter().map(|cell| board.rules().size().name(cell)).collect();
        names.sort();
        names.join(" ")
    }

    /// Whether any play by the opponent beats any of the ladder's choices for `side`.
    fn can_lose(board: &Board, side: Mark) -> bool {
        if board.status() != Status::Playing {
            return board.status() == Status::Won(side.other());
        }
        let choices = if board.turn() == side { cells(board) } else { board.legal_moves() };
        assert!(!choices.is_empty());
        choices.into_iter().any(|cell| {
            let mut next = board.clone();
            next.play(cell).unwrap();
            can_lose(&next, side)
        })
    }

    #[test]
    fn it_never_loses_on_3x3_with_any_tie_break() {
        assert!(!can_lose(&board("3x3x3 classic", ""), Mark::X));
        assert!(!can_lose(&board("3x3x3 classic", ""), Mark::O));
        assert!(!can_lose(&board("3x3x3 misere", ""), Mark::X));
        assert!(can_lose(&board("3x3x3 classic", "b2 b1"), Mark::O), "after a slip it can");
    }

    #[test]
    fn the_rungs_of_3x3_apply_in_order() {
        for (rung, moves, expected) in [
            ("win rather than block", "a1 a2 b1 b2", "c1"),
            ("block", "a1 b2 b1", "c1"),
            ("the centre", "a1", "b2"),
            ("a side between opposite corners", "a1 b2 c3", "a2 b1 b3 c2"),
            ("the corner between a corner and a far side", "a1 b2 c2", "c1"),
            ("the corner between two sides", "a2 b2 b3", "a3"),
            ("a corner whose opposite is free", "b2 a1", "a3 c1"),
            ("any corner", "b2 a1 c1 a3 a2 c2", "c3"),
            ("a side", "b2 a1 c1 a3 a2 c2 c3", "b1 b3"),
        ] {
            assert_eq!(picks("3x3x3 classic", moves), expected, "{rung}");
        }
    }

    #[test]
    fn it_plays_by_the_mode() {
        // Of the three free cells, only b3 makes no line.
        assert_eq!(picks("3x3x3 misere", "a1 b2 b1 c2 a2 c3"), "b3");
        // X's a1 goes with this move, so c1 would not win, and O's top row must be blocked.
        assert_eq!(picks("3x3x3 vanishing", "a1 c2 b1 a3 a2 b3"), "c3");
        // The rock blocks the bottom row already.
        assert_eq!(picks("3x3x3 rocks c1", "a1 c3 b1"), "b3");
    }
}
