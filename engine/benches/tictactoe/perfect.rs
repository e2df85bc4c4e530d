//! How much Mastermind proves in a second, and whether what it proves is true.

use std::cmp::Reverse;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use crisscross_engine::tictactoe::{
    Advice, Board, Cell, Mark, Mode, Rules, Size, Status, Value, choose,
};
use crisscross_engine::{Budget, Level};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::{Outcome, new_game};

const TIME: Duration = Duration::from_secs(1);
const MOST_CELLS: u8 = 25;
const SEEDED: usize = 10_000;

#[derive(Debug, Default)]
struct Tally {
    positions: u32,
    proven: u32,
    wrong: u32,
    total: Duration,
    slowest: Duration,
}

impl Tally {
    fn ask(&mut self, board: &Board, rng: &mut StdRng) -> Outcome<Advice> {
        let started = Instant::now();
        let advice =
            choose(board, Level::Mastermind, &Budget::new(TIME), rng).ok_or("game over")?;
        self.total += started.elapsed();
        self.slowest = self.slowest.max(started.elapsed());
        self.positions += 1;
        self.proven += u32::from(advice.value.is_some());
        Ok(advice)
    }

    fn print(&self, name: &str) {
        let Self { positions, proven, wrong, total, slowest } = *self;
        let mean = total / positions.max(1);
        println!("| {name} | {positions} | {proven} | {wrong} | {mean:.1?} | {slowest:.1?} |");
    }
}

/// Checks each file in `folder`. A line is the columns played, from 1, and a score whose sign is
/// the value.
pub(crate) fn connect4(folder: &Path, every: usize, rng: &mut StdRng) -> Outcome {
    println!("Positions, proven, wrong values, mean and slowest time");
    let mut files =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    files.sort();
    for file in files {
        let mut tally = Tally::default();
        for line in fs::read_to_string(&file)?.lines().step_by(every) {
            let (columns, score) = line.split_once(' ').ok_or("a line has no score")?;
            let mut board = Board::new(Rules::new("7x6x4".parse()?, Mode::Gravity, &[])?);
            for column in columns.bytes() {
                board.play(board.landing(Cell { x: column.wrapping_sub(b'1'), y: 0 }))?;
            }
            let truth = match score.trim().parse()? {
                1.. => Value::Win,
                0 => Value::Draw,
                _ => Value::Loss,
            };
            let value = tally.ask(&board, rng)?.value;
            tally.wrong += u32::from(value.is_some_and(|value| value != truth));
        }
        tally.print(&file.file_name().unwrap_or_default().to_string_lossy());
    }
    Ok(())
}

/// Plays four in a row against each rival in turn, in both seats. A move is wrong if the value
/// falls after it, or if a win does not come.
pub(crate) fn four_in_a_row(every: usize, rng: &mut StdRng) -> Outcome {
    println!("Mastermind's moves, proven, wrong, mean and slowest time");
    for (size, games, from) in [("7x6x4", 1000, 0), ("9x5x4", 30, 16), ("10x6x4", 30, 24)] {
        let (mut tally, rivals) = (Tally::default(), Level::ALL[..5].iter().cycle());
        for (&rival, side) in rivals.zip([Mark::X, Mark::O].repeat(games / every / 2)) {
            let (mut board, mut best) = (new_game(size, Mode::Gravity, rng)?, None);
            while board.status() == Status::Playing {
                let is_middle = board.moves().len() >= from;
                let advice = if is_middle && board.turn() == side {
                    let advice = tally.ask(&board, rng)?;
                    let rank = advice.value.map(|value| Reverse(value as u8));
                    tally.wrong += u32::from(rank.is_some() && rank < best);
                    best = best.max(rank);
                    advice
                } else {
                    // Good rivals bring about the middle games of the wider boards.
                    let level = if from > 0 { Level::Impossible } else { rival };
                    choose(&board, level, &Budget::new(TIME), rng).ok_or("game over")?
                };
                board.play(advice.cell)?;
            }
            let was_won = best == Some(Reverse(Value::Win as u8));
            tally.wrong += u32::from(was_won && board.status() != Status::Won(side));
        }
        tally.print(&format!("{size}, from move {}", from + 1));
    }
    Ok(())
}

/// Checks every classic board of up to 25 cells. A move is wrong unless the position after it is
/// proven to have the matching value for the opponent.
pub(crate) fn small_boards(every: usize, rng: &mut StdRng) -> Outcome {
    let sides = || Size::MIN_SIDE..=MOST_CELLS / Size::MIN_SIDE;
    let shapes = sides().flat_map(|width| sides().map(move |height| (width, height)));
    let empty: Vec<_> = (shapes.filter(|(width, height)| width * height <= MOST_CELLS))
        .flat_map(|(width, height)| sides().flat_map(move |line| Size::new(width, height, line)))
        .map(|size| Board::new(Rules::classic(size)))
        .collect();
    let one_mark: Vec<_> = empty.iter().flat_map(following).collect();
    let two_marks = one_mark.iter().flat_map(following).collect();
    let seeded = empty.iter().cycle().take(SEEDED).map(|board| wander(board, rng)).collect();

    println!("On {} boards: positions, proven, wrong moves, mean and slowest time", empty.len());
    for (name, boards) in
        [("Up to two marks", [empty, one_mark, two_marks].concat()), ("Seeded", seeded)]
    {
        let mut tally = Tally::default();
        for mut board in boards.into_iter().step_by(every) {
            let advice = tally.ask(&board, rng)?;
            board.play(advice.cell)?;
            let left = match board.status() {
                Status::Playing => Tally::default().ask(&board, rng)?.value,
                Status::Won(_) => Some(Value::Loss),
                Status::Drawn => Some(Value::Draw),
            };
            let fits =
                [(Value::Win, Value::Loss), (Value::Draw, Value::Draw), (Value::Loss, Value::Win)];
            tally.wrong +=
                u32::from(advice.value.zip(left).is_none_or(|pair| !fits.contains(&pair)));
        }
        tally.print(name);
    }
    Ok(())
}

/// The unfinished games that are one move on from `board`.
fn following(board: &Board) -> Vec<Board> {
    let after = |cell| {
        let mut next = board.clone();
        (next.play(cell).is_ok() && next.status() == Status::Playing).then_some(next)
    };
    board.legal_moves().into_iter().filter_map(after).collect()
}

/// An unfinished game, a random number of random moves on from `board`.
fn wander(board: &Board, rng: &mut StdRng) -> Board {
    let moves = rng.random_range(3..board.legal_moves().len());
    (0..moves)
        .fold(board.clone(), |board, _| following(&board).choose(rng).cloned().unwrap_or(board))
}
