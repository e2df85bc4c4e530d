use super::*;
use crate::tictactoe::computer::testing::random_games;
use crate::tictactoe::computer::{Position, Tactics};

/// Positions in the gomoku-like modes, with lines of every length that has shapes.
fn shape_boards() -> impl Iterator<Item = (Board, ShapeBoard)> {
    random_games(&["4x3x4", "7x6x4", "4x9x5", "9x9x5", "8x8x6", "25x25x5"], 6)
        .filter_map(|board| ShapeBoard::new(&board, &Weights::TUNED).map(|shapes| (board, shapes)))
}

#[test]
fn the_running_shapes_and_score_match_a_fresh_count() {
    for (board, shapes) in shape_boards().step_by(3) {
        let mut score = Weights::TUNED.tempo;
        for (square, side) in
            (0..shapes.area).flat_map(|square| [(square, Mark::X), (square, Mark::O)])
        {
            let segments = [0, 1, 2, 3].map(|way| shapes.bitboards.segment(square, way, side));
            let mut sorted = segments.map(|segment| segment.shape(shapes.goal, Segment::MIDDLE));
            sorted.sort();
            let pair = ShapePair::of(sorted[3], sorted[2]);
            assert_eq!(shapes.pair(side, square), pair, "{board:?}");
            score += match pair {
                _ if pair >= ShapePair::FIVE => 0,
                _ if side == shapes.turn() => Weights::TUNED.to_move[pair.index()],
                _ => -Weights::TUNED.waiting[pair.index()],
            };
        }
        assert_eq!(shapes.evaluate(), score, "{board:?}");
    }
}

#[test]
fn it_sees_the_same_threats_and_defences_as_the_tactics() {
    let mut threatened = 0;
    for (board, shapes) in shape_boards() {
        let expected = match Position::new(&board).tactics() {
            Tactics::Win { plies, .. } => ThreatState::Won(plies),
            Tactics::Loss { plies: 2, .. } => ThreatState::Lost(2),
            Tactics::Forced(square) => ThreatState::Forced(square),
            Tactics::Quiet => ThreatState::Quiet,
            Tactics::Draw => continue,
            Tactics::Loss { .. } => {
                assert_eq!(shapes.candidates().count(), 0, "{board:?}");
                ThreatState::ForkThreat
            }
            Tactics::Only(moves) => {
                assert_eq!(Vec::from_iter(shapes.candidates()), moves, "{board:?}");
                threatened += 1;
                ThreatState::ForkThreat
            }
        };
        assert_eq!(shapes.threat_state(), expected, "{board:?}");
    }
    assert!(threatened > 100, "{threatened}");
}

#[test]
fn taking_a_move_back_leaves_no_trace() {
    for (board, mut shapes) in shape_boards().step_by(7) {
        let before = (shapes.tables.clone(), shapes.totals, shapes.key);
        let free: Vec<_> = (0..SQUARES).filter(|&square| shapes.is_legal(square)).collect();
        assert_eq!(free.len(), board.legal_moves().len());
        for square in free {
            assert_ne!(shapes.with_move(square, |next| next.key()), before.2);
        }
        assert_eq!((shapes.tables, shapes.totals, shapes.key), before);
    }
}
