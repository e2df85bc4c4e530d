//! Easy to Impossible beyond 3x3.

use crisscross_engine::tictactoe::{Board, Cell, Mark, Mode, Rules, Status, choose};
use crisscross_engine::{Budget, Level};

use crate::support::{cell, game, seeded, unhurried};

/// The percentage of tries in which `level` plays none of the `defences`.
fn missed(board: &Board, defences: &str, level: Level) -> f64 {
    const TRIES: usize = 1000;
    let (mut rng, defences) =
        (seeded(1), Vec::from_iter(defences.split(' ').map(|it| cell(board, it))));
    let tries = (0..TRIES).map(|_| unhurried(board, level, &mut rng).cell);
    100.0 * tries.filter(|cell| !defences.contains(cell)).count() as f64 / TRIES as f64
}

#[test]
fn easy_often_misses_a_four_and_the_best_hardly_ever() {
    let fours = [
        ("f8 e8 g8 g10 h8 j6 i8", "j8"),
        ("f6 e5 g7 g10 h8 j6 i9", "j10"),
        ("f8 e8 g8 g10 i8 j6 j8", "h8"),
    ];
    let [row, diagonal, gap] = fours.map(|(moves, block)| {
        let board = game("15x15x5 classic", moves);
        let [easy, hard, impossible] =
            [Level::Easy, Level::Hard, Level::Impossible].map(|it| missed(&board, block, it));
        assert!(
            (20.0..=60.0).contains(&easy) && hard <= 5.0 && impossible <= 1.0,
            "{moves}: {easy}, {hard}, {impossible}"
        );
        easy
    });
    assert!(diagonal > row + 5.0 && gap > row + 5.0, "a plain row is the easiest to see");
}

#[test]
fn each_level_falls_for_the_trap_of_four_in_a_row_less_often_than_the_one_below() {
    let board = game("7x6x4 gravity", "d1 d2 e1");
    let caught =
        Vec::from_iter(Level::ALL[1..5].iter().map(|&level| missed(&board, "c1 f1", level)));
    assert!(
        caught.is_sorted_by(|one, next| one > next) && caught[2] <= 25.0 && caught[3] <= 5.0,
        "{caught:?}"
    );
}

#[test]
fn on_a_large_board_they_stay_within_two_cells_of_a_mark() {
    let mut rng = seeded(2);
    for (mode, &level) in
        Mode::ALL.into_iter().flat_map(|mode| Level::ALL[1..5].iter().map(move |it| (mode, it)))
    {
        let mut board = Board::new(Rules::drawn("15x15x5".parse().unwrap(), mode, &mut rng));
        while board.status() == Status::Playing && board.moves().len() < 40 {
            let chosen = unhurried(&board, level, &mut rng).cell;
            let is_near = |mark: Cell| {
                board.get(mark).is_some()
                    && mark.x.abs_diff(chosen.x).max(mark.y.abs_diff(chosen.y)) <= 2
            };
            assert!(
                board.moves().is_empty() || board.rules().size().cells().any(is_near),
                "{level}: {board:?}"
            );
            board.play(chosen).unwrap();
        }
    }
}

#[test]
fn each_level_takes_about_two_points_in_three_or_more_from_the_one_below_in_every_mode() {
    const GAMES: usize = 150;
    let mut rng = seeded(4);
    let boards =
        Mode::ALL.map(|mode| ("7x6x4", mode)).into_iter().chain([("11x11x5", Mode::Classic)]);
    for (size, mode) in boards {
        for (&weaker, &stronger) in Level::ALL.iter().zip(&Level::ALL[1..5]) {
            let mut half_points = 0;
            for side in [Mark::X, Mark::O].repeat(GAMES / 2) {
                let mut board = Board::new(Rules::drawn(size.parse().unwrap(), mode, &mut rng));
                while board.status() == Status::Playing {
                    let level = if board.turn() == side { stronger } else { weaker };
                    board.play(unhurried(&board, level, &mut rng).cell).unwrap();
                }
                half_points += match board.status() {
                    Status::Won(winner) => 2 * usize::from(winner == side),
                    _ => 1,
                };
            }
            // So few games leave a margin. The benchmark has the figures.
            let percent = 50 * half_points / GAMES;
            assert!(percent >= 62, "{stronger} takes {percent}% from {weaker} on {size} {mode}");
        }
    }
}

#[test]
fn at_a_glance_mastermind_beats_impossible_but_not_always() {
    let mut rng = seeded(5);
    let mut has_won = |side| {
        let mut board =
            Board::new(Rules::drawn("15x15x5".parse().unwrap(), Mode::Classic, &mut rng));
        while board.status() == Status::Playing {
            let level = if board.turn() == side { Level::Mastermind } else { Level::Impossible };
            board.play(choose(&board, level, &Budget::glance(), &mut rng).unwrap().cell).unwrap();
        }
        board.status() == Status::Won(side)
    };
    let wins = [Mark::X, Mark::O].repeat(50).into_iter().filter(|&side| has_won(side)).count();
    assert!((65..=92).contains(&wins), "{wins}");
}
