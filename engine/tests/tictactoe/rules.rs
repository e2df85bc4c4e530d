//! The rules in each mode.

use crisscross_engine::tictactoe::{
    Board, Cell, Line, Mark, Mode, Refusal, Rules, RulesError, Size, Status,
};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{after, cell, game, seeded};

/// Every place on the board for `length` cells in a row.
fn runs(size: Size, length: u8) -> Vec<Vec<Cell>> {
    let run = |from: Cell, (right, down): (i8, i8)| {
        let step = |count: i8| {
            let (x, y) = (
                from.x.checked_add_signed(right * count)?,
                from.y.checked_add_signed(down * count)?,
            );
            Some(Cell { x, y }).filter(|&cell| size.contains(cell))
        };
        (0..length as i8).map(step).collect::<Option<Vec<_>>>()
    };
    size.cells()
        .flat_map(|from| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|step| run(from, step)))
        .flatten()
        .collect()
}

#[test]
fn a_line_made_on_the_last_cell_wins() {
    let key = |key: u8| Cell { x: (key - 1) % 3, y: (key - 1) / 3 };
    let moves = [1, 2, 6, 3, 8, 5, 4, 9, 7].map(key);
    let board =
        moves.into_iter().fold(Board::new(Rules::default()), |board, cell| after(&board, cell));
    assert_eq!(board.status(), Status::Won(Mark::X));
    assert_eq!(board.lines(), [Line { from: key(1), to: key(7) }]);
}

#[test]
fn a_full_board_without_a_line_is_drawn_and_takes_no_more_moves() {
    let mut board = game("3x3x3 classic", "b2 a3 c3 a1 a2 c2 b3 b1 c1");
    assert_eq!((board.status(), board.lines()), (Status::Drawn, vec![]));
    assert_eq!(board.play(Cell::default()), Err(Refusal::GameOver));
}

#[test]
fn filling_the_gap_of_six_wins_in_classic_and_not_in_exact() {
    let moves = "a1 a3 b1 c3 c1 e3 e1 g3 f1 a5 d1";
    let classic = game("7x7x5 classic", moves);
    assert_eq!(classic.status(), Status::Won(Mark::X));
    assert_eq!(classic.lines(), [Line { from: cell(&classic, "a1"), to: cell(&classic, "f1") }]);
    assert_eq!(game("7x7x5 exact", moves).status(), Status::Playing);
}

#[test]
fn in_exact_a_true_line_counts_even_across_a_longer_one() {
    let board = game("5x5x3 exact", "a1 a5 b1 c5 d1 e5 c2 a4 c3 e4 c1");
    assert_eq!(board.status(), Status::Won(Mark::X));
    assert_eq!(board.lines(), [Line { from: cell(&board, "c3"), to: cell(&board, "c1") }]);
}

#[test]
fn a_gap_or_the_end_of_a_row_breaks_a_line() {
    assert_eq!(game("4x4x3 classic", "0,0 0,3 2,0 2,3 3,0").status(), Status::Playing);
    assert_eq!(game("4x4x3 classic", "3,0 0,3 0,1 2,3 1,1").status(), Status::Playing);
}

#[test]
fn every_line_is_found_along_the_edges_and_into_the_corners() {
    for size in ["6x7x4", "7x6x4"].map(|text| text.parse::<Size>().unwrap()) {
        let runs = runs(size, 4);
        assert_eq!(runs.len(), 69);
        for (run, last) in runs.iter().flat_map(|run| (0..4).map(move |last| (run, last))) {
            let mut board = Board::new(Rules::classic(size));
            let mut elsewhere = size.cells().filter(|cell| !run.contains(cell));
            for (_, &cell) in run.iter().enumerate().filter(|&(index, _)| index != last) {
                board = after(&after(&board, cell), elsewhere.next().unwrap());
            }
            board.play(run[last]).unwrap();
            assert_eq!(board.status(), Status::Won(Mark::X));
            assert_eq!(board.lines()[0].cells().collect::<Vec<_>>(), *run);
        }
    }
}

#[test]
fn one_move_can_make_two_lines() {
    assert_eq!(game("3x3x3 classic", "a2 a1 c2 c1 b1 a3 b3 c3 b2").lines().len(), 2);
}

#[test]
fn in_misere_the_line_loses() {
    let board = game("3x3x3 misere", "a1 a2 b1 b2 c1");
    assert_eq!((board.status(), board.lines().len()), (Status::Won(Mark::O), 1));
}

#[test]
fn under_gravity_a_mark_falls_to_the_lowest_free_cell() {
    let board = game("4x3x3 gravity", "a1 a2 a3 b1");
    let landing = |name| board.rules().size().name(board.landing(cell(&board, name)));
    assert_eq!(["a2", "b1", "b3", "c3"].map(landing), ["a2", "b2", "b2", "c1"]);
    let check = |name| board.check(cell(&board, name));
    assert_eq!(
        ["a2", "b1", "b3", "b2"].map(check),
        [Err(Refusal::ColumnFull), Err(Refusal::Taken), Err(Refusal::Floating), Ok(())]
    );
}

#[test]
fn the_oldest_mark_fades_blocks_its_cell_and_is_no_part_of_a_line() {
    assert_eq!(game("3x3x3 vanishing", "a1 a2 b1 b2 c3").fading(), None);
    let board = game("3x3x3 vanishing", "a1 a2 b1 b2 c3 b3");
    let oldest = cell(&board, "a1");
    assert_eq!((board.fading(), board.check(oldest)), (Some(oldest), Err(Refusal::Fading)));

    let next = after(&board, cell(&board, "c1"));
    assert_eq!(
        (next.status(), next.get(oldest), next.check(oldest)),
        (Status::Playing, None, Ok(()))
    );
}

#[test]
fn a_position_that_stands_for_the_third_time_draws() {
    // Both sides go round four cells of their own, so the position after six moves is back
    // after 14 and after 22.
    let round = ["a1", "a5", "c1", "c5", "e1", "e5", "b2", "b4"];
    let after_moves = |count| game("5x5x3 vanishing", &round.repeat(3)[..count].join(" "));
    assert_eq!(after_moves(21).status(), Status::Playing);
    let drawn = after_moves(22);
    assert_eq!((drawn.status(), drawn.fading()), (Status::Drawn, None));
}

#[test]
fn a_repetition_counts_however_long_ago_it_began() {
    let round = "a1 a5 c1 c5 e1 e5 b2 b4 ";
    let detour = "g1 g5 i1 i5 k1 k5 m1 m5 ";
    let almost = [round, detour, round, "o1 o5 q1 q5 s1 s5 u1 u5 ", "a1 a5 c1 c5 e1"].concat();
    let board = game("25x5x3 vanishing", &almost);
    assert_eq!(board.status(), Status::Playing);
    assert_eq!(after(&board, cell(&board, "e5")).status(), Status::Drawn);
}

#[test]
fn rocks_block_cells_and_count_towards_a_full_board() {
    let board = game("3x3x3 rocks b2", "a1 b1 c1 a2 c2 c3 b3");
    assert_eq!(board.check(cell(&board, "b2")), Err(Refusal::Rock));
    assert_eq!(after(&board, cell(&board, "a3")).status(), Status::Drawn);
}

#[test]
fn rocks_are_checked_and_put_in_order() {
    let size = Size::default();
    let (first, last, outside) = (Cell { x: 2, y: 0 }, Cell { x: 0, y: 1 }, Cell { x: 3, y: 0 });
    assert_eq!(Rules::new(size, Mode::Rocks, &[last, first, last]).unwrap().rocks(), [first, last]);
    assert_eq!(Rules::new(size, Mode::Gravity, &[first]), Err(RulesError::UnwantedRocks));
    assert_eq!(Rules::new(size, Mode::Rocks, &[outside]), Err(RulesError::RockOffBoard(outside)));
    assert_eq!(
        Rules::new(size, Mode::Rocks, &Vec::from_iter(size.cells())),
        Err(RulesError::NoRoom)
    );
}

#[test]
fn scattered_rocks_are_few_and_leave_most_lines_open() {
    for text in ["3x3x3", "4x3x4", "25x3x25", "7x6x4", "15x15x5", "25x25x25"] {
        let size: Size = text.parse().unwrap();
        let lines = runs(size, size.line());
        let drawn: Vec<_> =
            (0..20).map(|seed| Rules::drawn(size, Mode::Rocks, &mut seeded(seed))).collect();
        assert!(drawn.iter().any(|rules| *rules != drawn[0]), "{text}");
        for rules in drawn {
            assert!((1..=20).contains(&rules.rocks().len()), "{rules:?}");
            let open =
                lines.iter().filter(|line| !line.iter().any(|cell| rules.rocks().contains(cell)));
            assert!(2 * open.count() > lines.len(), "{rules:?}");
            assert_eq!(Rules::new(size, Mode::Rocks, rules.rocks()), Ok(rules));
        }
    }
}

#[test]
fn in_random_games_accepted_means_listed_and_a_refusal_changes_nothing() {
    let mut rng = seeded(2);
    for mode in Mode::ALL.repeat(40) {
        let (width, height) = (rng.random_range(3..9), rng.random_range(3..9));
        let size = Size::new(width, height, rng.random_range(3..=width.max(height))).unwrap();
        let mut board = Board::new(Rules::drawn(size, mode, &mut rng));
        let tries =
            Size::new(width + 1, height + 1, 3).unwrap().cells().chain([Cell { x: 255, y: 255 }]);
        for _ in 0..100 {
            let legal = board.legal_moves();
            assert_eq!(legal.is_empty(), board.status() != Status::Playing);
            for cell in tries.clone() {
                let mut tried = board.clone();
                assert_eq!(tried.play(cell).is_ok(), legal.contains(&cell));
                assert_eq!(tried != board, legal.contains(&cell));
                assert!(board.landing(cell) == cell || mode == Mode::Gravity);
            }
            let Some(&cell) = legal.choose(&mut rng) else { break };
            board.play(cell).unwrap();
            assert_eq!(!board.lines().is_empty(), has_line(&board), "{board:?}");
        }
    }
}

/// Looks for a line everywhere, and not just through the last move.
fn has_line(board: &Board) -> bool {
    let size = board.rules().size();
    let filled = |length| {
        let mut runs = runs(size, length);
        runs.retain(|run| run.iter().all(|&cell| board.get(cell) == Some(board.turn().other())));
        runs
    };
    let too_long =
        if board.rules().mode() == Mode::Exact { filled(size.line() + 1) } else { vec![] };
    filled(size.line())
        .iter()
        .any(|run| !too_long.iter().any(|long| long.starts_with(run) || long.ends_with(run)))
}
