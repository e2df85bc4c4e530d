//! Positions that are set up by hand, or pasted as moves.

use crisscross_engine::tictactoe::{ArrangementError, Board, Mark, Mode, Rules, read_moves};
use rand::seq::SliceRandom;

use crate::support::{cell, game, picture, seeded, wander};

#[test]
fn every_position_of_a_game_can_be_set_up_in_any_order() {
    let mut rng = seeded(1);
    for (mode, moves) in Mode::ALL.into_iter().flat_map(|mode| (0..30).map(move |it| (mode, it))) {
        let rules = Rules::drawn("7x6x4".parse().unwrap(), mode, &mut rng);
        let Some(board) = wander(rules.clone(), moves, &mut rng) else { continue };
        let mut marks =
            Vec::from_iter(rules.size().cells().filter_map(|cell| Some((cell, board.get(cell)?))));
        marks.shuffle(&mut rng);
        assert_eq!(
            Board::arranged(&rules, &marks).as_ref().map(picture),
            Ok(picture(&board)),
            "{board:?}"
        );
    }
}

#[test]
fn a_position_that_no_game_leads_to_says_why() {
    for (rules, crosses, rings, why) in [
        ("3x3x3 classic", "a1", "b1 c2 b3", ArrangementError::TooFew(Mark::X, 2)),
        ("3x3x3 classic", "a1 b1", "", ArrangementError::TooFew(Mark::O, 1)),
        ("3x3x3 classic", "a1 b1 c1", "a2 b2", ArrangementError::Finished),
        ("3x3x3 vanishing", "a1 b1 c2 a3", "a2 b2 c1", ArrangementError::TooMany),
        ("5x5x3 exact", "a1 b1 c1", "a3 b5", ArrangementError::Finished),
        ("7x6x4 gravity", "a2", "a1", ArrangementError::NoOrder),
    ] {
        let board = &game(rules, "");
        let side = |names: &'static str, mark| {
            names.split_whitespace().map(move |it| (cell(board, it), mark))
        };
        let marks = Vec::from_iter(side(crosses, Mark::X).chain(side(rings, Mark::O)));
        assert_eq!(Board::arranged(board.rules(), &marks), Err(why));
    }
}

#[test]
fn pasted_moves_are_read_on_the_board_at_hand_or_else_as_a_record() {
    for (rules, text, expected) in [
        ("3x3x3 classic", "b2a1", game("3x3x3 classic", "b2 a1")),
        ("9x5x4 gravity", "995", game("9x5x4 gravity", "i1 i2 e1")),
        ("3x3x3 classic", "1. h8 i9 2. j10", game("15x15x5 classic", "h8 i9 j10")),
        ("15x15x5 classic", "4453", game("7x6x4 gravity", "d1 d2 e1 c1")),
        ("3x3x3 classic", "(;GM[4]SZ[15];B[hh])", game("15x15x5 classic", "h8")),
    ] {
        assert_eq!(read_moves(game(rules, "").rules(), text), Ok(expected), "{text}");
    }
    assert!(read_moves(game("3x3x3 classic", "").rules(), "b2 b2").is_err());
}
