use super::*;
use crate::tictactoe::computer::testing::{position, random_games};
use crate::tictactoe::{Line, Mode};

const SIZES: [&str; 4] = ["3x3x3", "7x6x4", "4x9x5", "9x9x3"];

/// How many marks `line` misses for `mark`, counted afresh, or `None` if it is not open.
fn missing(board: &Board, line: Line, mark: Mark) -> Option<usize> {
    let step = (line.to.x.cmp(&line.from.x) as i8, line.to.y.cmp(&line.from.y) as i8);
    let ends = [line.from.moved(step, -1), line.to.moved(step, 1)];
    let is_too_long = board.rules().mode() == Mode::Exact
        && ends.into_iter().flatten().any(|cell| board.get(cell) == Some(mark));
    let is_blocked =
        line.cells().any(|cell| board.is_rock(cell) || board.get(cell) == Some(mark.other()));
    (!is_too_long && !is_blocked)
        .then(|| line.cells().filter(|&cell| board.get(cell).is_none()).count())
}

#[test]
fn the_running_counts_match_a_fresh_count() {
    for board in random_games(&SIZES, 3).filter(|board| board.rules().mode() != Mode::Vanishing) {
        let position = Position::new(&board);
        let size = board.rules().size();
        for (mark, wanted) in
            [Mark::X, Mark::O].into_iter().flat_map(|mark| [1, 2, 3].map(|n| (mark, n)))
        {
            let lines: Vec<_> =
                size.lines().filter(|&line| missing(&board, line, mark) == Some(wanted)).collect();
            assert_eq!(position.open_lines(mark, wanted), lines.len() as i32, "{board:?}");
            for cell in board.legal_moves() {
                let through = lines.iter().filter(|line| line.cells().any(|other| other == cell));
                let lines_through = position.lines_through(mark, size.index(cell));
                assert_eq!(
                    usize::from(lines_through.missing(wanted as u32)),
                    through.count(),
                    "{board:?}"
                );
            }
        }
    }
}

#[test]
fn it_agrees_with_the_board_on_legal_moves_and_on_those_that_make_a_line() {
    for board in random_games(&SIZES, 3) {
        let position = Position::new(&board);
        let cells: Vec<_> =
            position.legal_moves().into_iter().map(|square| position.grid.cell(square)).collect();
        assert_eq!(cells, board.legal_moves());
        for cell in cells {
            let mut next = board.clone();
            next.play(cell).unwrap();
            let completes = position.completes(board.turn(), position.grid.size().index(cell));
            assert_eq!(completes, !next.lines().is_empty(), "{next:?}");
        }
    }
}

#[test]
fn taking_a_move_back_leaves_no_trace() {
    for board in random_games(&SIZES, 2) {
        let (mut position, fresh) = (Position::new(&board), Position::new(&board));
        for square in fresh.legal_moves() {
            assert_ne!(position.with_move(square, |next| next.key()), fresh.key());
        }
        assert_eq!(position.lines, fresh.lines);
        assert_eq!(
            (position.playable, position.keys, position.moves),
            (fresh.playable, fresh.keys, fresh.moves)
        );
    }
}

#[test]
fn positions_share_a_key_only_if_the_rules_cannot_tell_them_apart() {
    let alike = |rules, one, other| {
        position(rules, one).canonical_key() == position(rules, other).canonical_key()
    };
    assert!(alike("4x4x4 classic", "a1 b1", "d4 d3"));
    assert!(alike("4x4x4 classic", "a1 b1 c2", "c2 b1 a1"));
    assert!(!alike("4x4x4 vanishing", "a1 b1 c2", "c2 b1 a1"));
    assert!(!alike("5x4x4 classic", "a4 b4", "a4 a3"));
    assert!(alike("4x4x4 gravity", "a1 b1", "d1 c1"));
    assert!(!alike("4x4x4 gravity", "a1 b1", "a1 a2"));
    assert!(alike("4x4x4 rocks b2", "a1 b1", "a1 a2"));
    assert!(!alike("4x4x4 rocks b2", "a1 b1", "d1 c1"));
}
