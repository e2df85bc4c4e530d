//! The 3x3 game tree against its published figures.

use std::collections::{HashMap, HashSet};

use crisscross_engine::tictactoe::{Board, Cell, Mark, Rules, Status};

use crate::support::{after, positions_from};

#[test]
fn there_are_255_168_games() {
    fn walk(board: &Board, lengths: &mut [u32; 10], endings: &mut HashMap<Status, u32>) {
        lengths[board.moves().len()] += 1;
        if board.status() != Status::Playing {
            *endings.entry(board.status()).or_default() += 1;
        }
        board
            .legal_moves()
            .into_iter()
            .for_each(|cell| walk(&after(board, cell), lengths, endings));
    }
    let (mut lengths, mut endings) = Default::default();
    walk(&Board::new(Rules::default()), &mut lengths, &mut endings);

    assert_eq!(lengths, [1, 9, 72, 504, 3024, 15_120, 54_720, 148_176, 200_448, 127_872]);
    let expected =
        [(Status::Won(Mark::X), 131_184), (Status::Won(Mark::O), 77_904), (Status::Drawn, 46_080)];
    assert_eq!(endings, HashMap::from(expected));
}

#[test]
fn there_are_5_478_positions_and_765_up_to_symmetry() {
    let positions = positions_from(Board::new(Rules::default()));
    assert_eq!(positions.len(), 5478);

    let least_view = |board: &Board| {
        let view = |view: u8| {
            let seen = board.rules().size().cells().map(|Cell { x, y }| {
                let (x, y) = if view & 4 == 0 { (x, y) } else { (y, x) };
                Cell { x: x.abs_diff(2 * (view & 1)), y: y.abs_diff(view & 2) }
            });
            seen.map(|cell| board.get(cell).map(|mark| mark == Mark::X)).collect::<Vec<_>>()
        };
        (0..8).map(view).min()
    };
    assert_eq!(positions.iter().map(least_view).collect::<HashSet<_>>().len(), 765);
}

#[test]
fn x_has_won_626_of_the_958_final_positions() {
    let mut finals = positions_from(Board::new(Rules::default()));
    finals.retain(|board| board.status() != Status::Playing);
    assert_eq!(finals.len(), 958);
    assert_eq!(finals.iter().filter(|board| board.status() == Status::Won(Mark::X)).count(), 626);
}
