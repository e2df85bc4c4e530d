//! The numbers in "How Mastermind thinks" are the engine's.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

use crisscross_engine::tictactoe::{
    Board, Cell, Mark, Mode, Rules, Size, square_points, static_score,
};

const CHAPTER: &str = include_str!("../chapters/75-mastermind.txt");
const EXAMPLE: &str = "b2 a3 c1";
const BIG_EXAMPLE: &str = "e5 d4 f5 d6 g7";

fn assert_printed(words: &str) {
    assert!(CHAPTER.contains(words), "the chapter does not say {words:?}");
}

fn game(size: &str, moves: &str) -> Board {
    let size: Size = size.parse().unwrap();
    let mut board = Board::new(Rules::classic(size));
    moves.split_whitespace().for_each(|name| board.play(size.parse_cell(name).unwrap()).unwrap());
    board
}

fn small_board(moves: &str) -> Board {
    game("3x3x3", moves)
}

/// The engine's bonus for one open line that misses so many marks.
fn bonus(missing: u8) -> i32 {
    // Only rows fit this board, and a rock spoils O's, so X's row is all that counts.
    let rules = Rules::new("7x3x7".parse().unwrap(), Mode::Rocks, &[Cell { x: 6, y: 2 }]);
    let (mut board, marks) = (Board::new(rules.unwrap()), 7 - missing);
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

/// X's points for the `?` in a `row` such as `O X ? ·`, with `turn` to move.
fn points_in_row(row: &str, turn: Mark) -> i32 {
    let places = |wanted| {
        (4..)
            .zip(row.split(' '))
            .filter(move |&(_, sign)| sign == wanted)
            .map(|(x, _)| Cell { x, y: 0 })
    };
    // Only rows fit this board, so spare moves in the other rows change nothing.
    let spare = |y| (0..).map(move |x| Cell { x: 2 * x, y });
    let mut marks = [places("X").chain(spare(1)), places("O").chain(spare(2))];
    let mut board = Board::new(Rules::classic("17x3x5".parse().unwrap()));
    while board.moves().len() < 6 || board.turn() != turn {
        board.play(marks[board.moves().len() % 2].next().unwrap()).unwrap();
    }
    square_points(&board, Mark::X, places("?").next().unwrap()).unwrap()
}

#[test]
fn the_table_of_shapes_is_true() {
    let rows: Vec<_> =
        CHAPTER.lines().filter(|line| line.starts_with('|') && line.contains(" ? ")).collect();
    assert_eq!(rows.len(), 8);
    for looks in rows.iter().filter_map(|row| row.split(" | ").nth(1)) {
        let [to_move, waiting] = [Mark::X, Mark::O].map(|turn| points_in_row(looks, turn));
        assert_printed(&format!("| {looks} | {to_move} | {waiting} |").replace('-', "−"));
    }
}

#[test]
fn the_big_example_adds_up() {
    let board = game("9x9x5", BIG_EXAMPLE);
    let size = board.rules().size();
    let points = |mark, cell| square_points(&board, mark, cell).unwrap();
    assert_printed(&format!("click {}\n", BIG_EXAMPLE.replace(' ', " | ")));
    for (mark, name) in [(Mark::O, "d5"), (Mark::X, "g5"), (Mark::X, "e7")] {
        let points = points(mark, size.parse_cell(name).unwrap());
        let picture = CHAPTER
            .split("\n+ ")
            .find(|picture| picture.contains(&format!("ring {name}")))
            .unwrap();
        assert!(
            picture.contains(&format!("*{points}* points for {mark}.")),
            "{name} is worth {points}"
        );
    }
    let [x, o] =
        [Mark::X, Mark::O].map(|mark| size.cells().map(|cell| points(mark, cell)).sum::<i32>());
    let (turn, score) = (static_score(&game("9x9x5", "")).unwrap(), static_score(&board).unwrap());
    assert_eq!(o + turn - x, score);
    assert_printed(&format!("adds *{turn}* for having the move"));
    assert_printed(&format!("O has {o} points and X has {x}"));
    assert_printed(&format!("{o} + {turn} − {x} = *{score}*").replace('-', "−"));
}
