//! The figures in `docs/mastermind.md`: how the levels fare, how soon proofs come, and how well
//! Mastermind keeps to its time and memory.

mod perfect;

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use crisscross_engine::tictactoe::{Board, Mark, Mode, Rules, Status, choose};
use crisscross_engine::{Budget, Level};
use rand::SeedableRng;
use rand::rngs::StdRng;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const GAMES: u32 = 1000;
const MASTERMIND_GAMES: u32 = 40;
const MASTERMIND_TIME: Duration = Duration::from_millis(20);

#[derive(Debug, Parser)]
struct Options {
    /// What to measure [default: all that needs no data]
    parts: Vec<Part>,
    /// A folder of four-in-a-row positions with their scores, to check as well
    #[arg(long, value_name = "FOLDER")]
    connect4: Option<PathBuf>,
    /// Takes only every Nth position, of those and of the small boards
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroUsize,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Part {
    Limits,
    Proofs,
    Small,
    Levels,
}

fn main() -> Outcome {
    let Options { parts, connect4, every, .. } = Options::parse();
    let seeded = || StdRng::seed_from_u64(1);
    for part in if parts.is_empty() && connect4.is_none() { Part::value_variants() } else { &parts }
    {
        match part {
            Part::Limits => limits(&mut seeded()),
            Part::Proofs => proofs(&mut seeded()),
            Part::Small => perfect::small_boards(every.get(), &mut seeded()),
            Part::Levels => levels(&mut seeded()),
        }?;
    }
    connect4.map_or(Ok(()), |folder| perfect::connect4(&folder, every.get(), &mut seeded()))
}

fn new_game(size: &str, mode: Mode, rng: &mut StdRng) -> Outcome<Board> {
    Ok(Board::new(Rules::drawn(size.parse()?, mode, rng)))
}

fn levels(rng: &mut StdRng) -> Outcome {
    println!("Percent won / lost by Easy to Mastermind, each against the level below");
    let classic = ["3x3x3", "15x15x5"].map(|size| (size, Mode::Classic));
    for (size, mode) in classic.into_iter().chain(Mode::ALL.map(|mode| ("7x6x4", mode))) {
        print!("| {size} {mode} |");
        for (&weaker, &stronger) in Level::ALL.iter().zip(&Level::ALL[1..]) {
            let is_slow = stronger == Level::Mastermind && size != "3x3x3";
            let games = if is_slow { MASTERMIND_GAMES } else { GAMES };
            let (mut won, mut lost) = (0, 0);
            for side in [Mark::X, Mark::O].into_iter().cycle().take(games as usize) {
                let mut board = new_game(size, mode, rng)?;
                let level = |board: &Board| if board.turn() == side { stronger } else { weaker };
                while let Some(advice) =
                    choose(&board, level(&board), &Budget::new(MASTERMIND_TIME), rng)
                {
                    board.play(advice.cell)?;
                }
                won += u32::from(board.status() == Status::Won(side));
                lost += u32::from(board.status() == Status::Won(side.other()));
            }
            let percent = |count| 100.0 * f64::from(count) / f64::from(games);
            print!(" {:.0} / {:.0} |", percent(won), percent(lost));
        }
        println!();
    }
    Ok(())
}

fn proofs(rng: &mut StdRng) -> Outcome {
    println!("The value of the empty board, and the time to prove it");
    for (mode, sizes) in [
        (Mode::Classic, &["5x5x4", "6x5x4", "5x6x4", "6x6x4", "6x6x5", "7x4x4"][..]),
        (Mode::Gravity, &["5x5x4", "6x4x4", "6x5x4", "6x6x4", "7x6x4"]),
        (Mode::Misere, &["4x4x4"]),
        (Mode::Vanishing, &["3x3x3"]),
    ] {
        for size in sizes {
            let board = new_game(size, mode, rng)?;
            let started = Instant::now();
            let advice =
                choose(&board, Level::Mastermind, &Budget::new(Duration::from_secs(30)), rng);
            let value = advice.and_then(|advice| advice.value);
            println!("| {size} {mode} | {value:?} | {:.1?} |", started.elapsed());
        }
    }
    Ok(())
}

fn limits(rng: &mut StdRng) -> Outcome {
    println!("The slowest answer, in every mode on 7x6x4 and 25x25x5");
    for (time, moves) in [(10, 20), (100, 6), (1000, 1)] {
        let mut slowest = Duration::ZERO;
        for (size, mode) in
            Mode::ALL.into_iter().flat_map(|mode| [("7x6x4", mode), ("25x25x5", mode)])
        {
            let mut board = new_game(size, mode, rng)?;
            for _ in 0..moves {
                let started = Instant::now();
                let budget = Budget::new(Duration::from_millis(time));
                let Some(advice) = choose(&board, Level::Mastermind, &budget, rng) else { break };
                slowest = slowest.max(started.elapsed());
                board.play(advice.cell)?;
            }
        }
        println!("| {time} ms allowed | {slowest:.1?} |");
    }

    // Long enough to fill the largest table.
    let board = new_game("8x7x4", Mode::Gravity, rng)?;
    choose(&board, Level::Mastermind, &Budget::new(Duration::from_secs(5)), rng);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("Peak memory: {}", peak.map_or("known on Linux only", str::trim));
    Ok(())
}
