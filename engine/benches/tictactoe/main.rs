//! The figures in `docs/mastermind.md`: how the levels fare, how soon proofs come, and how well
//! Mastermind keeps to its time and memory.

mod perfect;
mod rivals;

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use crisscross_engine::tictactoe::{Board, Goal, Mastermind, Mode, Puzzle, Rules, Size, choose};
use crisscross_engine::{Budget, Level};
use rand::SeedableRng;
use rand::rngs::StdRng;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

#[derive(Debug, Parser)]
struct Options {
    /// What to measure [default: all that needs no data]
    parts: Vec<Part>,
    /// A folder of four-in-a-row positions with their scores, to check as well
    #[arg(long, value_name = "FOLDER")]
    connect4: Option<PathBuf>,
    /// Takes only every Nth position, of those and of the small boards, or game of four in a row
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
    Four,
    Levels,
    Glance,
    Slips,
    Puzzles,
    Ultimate,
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
            Part::Four => perfect::four_in_a_row(every.get(), &mut seeded()),
            Part::Levels => rivals::levels(&mut seeded()),
            Part::Glance => rivals::glance(&mut seeded()),
            Part::Puzzles => puzzles(&mut seeded()),
            Part::Ultimate => rivals::ultimate(&mut seeded()),
            Part::Slips => rivals::slips(&mut seeded()),
        }?;
    }
    connect4.map_or(Ok(()), |folder| perfect::connect4(&folder, every.get(), &mut seeded()))
}

fn new_game(size: &str, mode: Mode, rng: &mut StdRng) -> Outcome<Board> {
    let size = if size == "ultimate" { Size::ULTIMATE } else { size.parse()? };
    Ok(Board::new(Rules::drawn(size, mode, rng)))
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
            let mut mastermind = Mastermind::new();
            mastermind.disable_book();
            let advice = mastermind.choose(&board, &Budget::new(Duration::from_secs(30)), rng);
            let value = advice.and_then(|advice| advice.value);
            println!("| {size} {mode} | {value:?} | {:.1?} |", started.elapsed());
        }
    }
    Ok(())
}

fn puzzles(rng: &mut StdRng) -> Outcome {
    type Make = fn(&Rules, Goal, u8, u64) -> Option<Puzzle>;
    println!("The longest puzzles that the app asks for: mean time, slowest time and mean length");
    let quickly = ("quickly", Puzzle::quickly as Make, 100_u32);
    let thoroughly = ("thoroughly", Puzzle::thoroughly as Make, 10);
    for (size, mode, marks) in
        [("3x3x3", Mode::Classic, 3), ("7x6x4", Mode::Gravity, 6), ("15x15x5", Mode::Classic, 5)]
    {
        let rules = new_game(size, mode, rng)?.rules().clone();
        for (goal, (name, make, seeds)) in
            [(Goal::Win, quickly), (Goal::Win, thoroughly), (Goal::Defend, thoroughly)]
        {
            let (started, mut slowest, mut length) = (Instant::now(), Duration::ZERO, 0);
            for seed in 0..seeds {
                let asked = Instant::now();
                length +=
                    u32::from(make(&rules, goal, marks, seed.into()).ok_or("no puzzle")?.marks());
                slowest = slowest.max(asked.elapsed());
            }
            let (mean, length) = (started.elapsed() / seeds, f64::from(length) / f64::from(seeds));
            println!(
                "| {size} | {goal:?} in {marks}, {name} | {mean:.0?} | {slowest:.0?} | {length:.1} |"
            );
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
