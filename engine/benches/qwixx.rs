//! Prints how often the Qwixx levels win: `cargo bench -p crisscross-engine --bench qwixx`.
//!
//! The games are seeded, so the figures are the same on every run.

#[path = "../tests/qwixx/baseline.rs"]
mod baseline;
#[path = "../tests/qwixx/contest.rs"]
mod contest;

use contest::{Bot, win_rate};
use crisscross_engine::qwixx::Sheet;
use crisscross_engine::{Level, Seat};

const DUELS: usize = 20_000;
const LARGER_GAMES: usize = 5_000;

fn main() {
    println!("| Player | Against | {} |", Sheet::ALL.map(Sheet::title).join(" | "));
    println!("|---|---|{}", "---|".repeat(Sheet::ALL.len()));
    for pair in Level::ALL.windows(2) {
        print_row(pair[1], pair[0].title(), &[Bot::Level(pair[0])], DUELS);
    }
    print_row(Level::Mastermind, "The baseline", &[Bot::Baseline], DUELS);
    for rivals in 2..Seat::LIMIT {
        let title = format!("{rivals} baselines");
        print_row(Level::Mastermind, &title, &vec![Bot::Baseline; rivals], LARGER_GAMES);
    }
}

fn print_row(level: Level, against: &str, rivals: &[Bot], games: usize) {
    let bots = [&[Bot::Level(level)], rivals].concat();
    let rates = Sheet::ALL.map(|sheet| format!("{:.1}%", win_rate(sheet, &bots, games)));
    println!("| {} | {against} | {} |", level.title(), rates.join(" | "));
}
