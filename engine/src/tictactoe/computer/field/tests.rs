use super::*;
use crate::tictactoe::computer::testing::random_games;
use crate::tictactoe::computer::{Outlook, Position};

/// Positions in the plain modes, with lines of every length that has shapes.
fn fields() -> impl Iterator<Item = (Board, Field)> {
    random_games(&["4x3x4", "7x6x4", "4x9x5", "9x9x5", "8x8x6", "25x25x5"], 6)
        .filter_map(|board| Field::new(&board, &Weights::TUNED).map(|field| (board, field)))
}

#[test]
fn the_running_shapes_and_score_match_a_fresh_look() {
    for (board, field) in fields().step_by(3) {
        let mut score = Weights::TUNED.turn;
        for (spot, side) in (0..field.area).flat_map(|spot| [(spot, Mark::X), (spot, Mark::O)]) {
            let mut shapes = [0, 1, 2, 3].map(|direction| {
                field.lanes.stretch(spot, direction, side).shape(field.goal, Stretch::MIDDLE)
            });
            shapes.sort();
            let crossing = Crossing::of(shapes[3], shapes[2]);
            assert_eq!(field.crossing(side, spot), crossing, "{board:?}");
            score += match crossing {
                _ if crossing >= Crossing::FIVE => 0,
                _ if side == field.turn() => Weights::TUNED.to_move[crossing.index()],
                _ => -Weights::TUNED.waiting[crossing.index()],
            };
        }
        assert_eq!(field.score(), score, "{board:?}");
    }
}

#[test]
fn it_sees_the_same_threats_and_defences_as_the_outlook() {
    let mut pressed = 0;
    for (board, field) in fields() {
        let expected = match Position::new(&board).outlook() {
            Outlook::Win { plies, .. } => Situation::Won(plies),
            Outlook::Loss { plies: 2, .. } => Situation::Lost(2),
            Outlook::Forced(spot) => Situation::Forced(spot),
            Outlook::Quiet => Situation::Quiet,
            Outlook::Draw => continue,
            Outlook::Loss { .. } => {
                assert_eq!(field.candidates().count(), 0, "{board:?}");
                Situation::Pressed
            }
            Outlook::Among(moves) => {
                assert_eq!(Vec::from_iter(field.candidates()), moves, "{board:?}");
                pressed += 1;
                Situation::Pressed
            }
        };
        assert_eq!(field.situation(), expected, "{board:?}");
    }
    assert!(pressed > 100, "{pressed}");
}

#[test]
fn taking_a_move_back_leaves_no_trace() {
    for (board, mut field) in fields().step_by(7) {
        let before = (field.offers.clone(), field.totals, field.key);
        let free: Vec<_> = (0..CELLS).filter(|&spot| field.allows(spot)).collect();
        assert_eq!(free.len(), board.legal_moves().len());
        for spot in free {
            assert_ne!(field.after(spot, |next| next.key()), before.2);
        }
        assert_eq!((field.offers, field.totals, field.key), before);
    }
}
