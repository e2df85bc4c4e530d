//! The numbers in "How Mastermind thinks" are the engine's.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

use crisscross_engine::tictactoe::{Board, Cell, Mark, Mode, Rules, Size, static_score};

const CHAPTER: &str = include_str!("../chapters/75-mastermind.txt");
const EXAMPLE: &str = "b2 a3 c1";

fn assert_printed(words: &str) {
    assert!(CHAPTER.contains(words), "the chapter does not say {words:?}");
}

fn small_board(moves: &str) -> Board {
    let (size, mut board) = (Size::default(), Board::new(Rules::default()));
    for name in moves.split_whitespace() {
        board.play(size.cells().find(|&cell| size.name(cell) == name).unwrap()).unwrap();
    }
    board
}

/// The engine's bonus for one open line that misses so many marks.
fn bonus(missing: u8) -> i32 {
    // Only rows fit this board, and a rock spoils O's, so X's row is all that counts.
    let rules = Rules::new("6x3x6".parse().unwrap(), Mode::Rocks, &[Cell { x: 5, y: 2 }]);
    let (mut board, marks) = (Board::new(rules.unwrap()), 6 - missing);
    for turn in 0..2 * marks - 1 {
        board.play(Cell { x: turn / 2, y: turn % 2 * 2 }).unwrap();
    }
    -static_score(&board).unwrap() - i32::from(marks)
}

/// The points of X and O on 3 × 3, counted as the chapter tells the reader to.
fn points(board: &Board) -> [i32; 2] {
    const LINES: [[u8; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let worth = |mark: Mark, line: [u8; 3]| {
        let marks = line.map(|index| board.get(Cell { x: index % 3, y: index / 3 }));
        let own = marks.iter().filter(|&&one| one == Some(mark)).count() as u8;
        let is_open = own > 0 && !marks.contains(&Some(mark.other()));
        if is_open { i32::from(own) + bonus(3 - own) } else { 0 }
    };
    [Mark::X, Mark::O].map(|mark| LINES.map(|line| worth(mark, line)).iter().sum())
}

#[test]
fn the_table_of_bonuses_is_true() {
    let bonuses = [1, 2, 3, 4, 5].map(|missing| bonus(missing).to_string());
    assert_printed(&format!("| Bonus points | {} |", bonuses.join(" | ")));
}

#[test]
fn the_worked_example_adds_up() {
    let board = small_board(EXAMPLE);
    let ([x, o], line) = (points(&board), 1 + bonus(2));
    assert_printed(&format!("click {}\n", EXAMPLE.replace(' ', " | ")));
    assert_printed(&format!("X has five open lines: {} × {line} = {x} points", x / line));
    assert_printed(&format!("O has two open lines: {} × {line} = {o} points", o / line));
    assert_printed(&format!("{} − {x} = *−{}*", o + o / 2, -static_score(&board).unwrap()));
}

#[test]
fn each_answer_to_the_example_scores_as_printed() {
    for (answer, mirrored) in [("a1", "c3"), ("b1", "c2"), ("a2", "b3")] {
        let [board, mirrored] =
            [answer, mirrored].map(|cell| small_board(&format!("{EXAMPLE} {cell}")));
        let ([x, o], score) = (points(&board), static_score(&board).unwrap());
        assert_printed(&format!(
            "X has {x}, and O has {o}. X scores {} − {o} = *{score}*",
            x + x / 2
        ));
        assert_eq!(static_score(&mirrored), Some(score));
    }
}
