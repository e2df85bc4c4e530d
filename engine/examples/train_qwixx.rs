//! Trains the networks of the Qwixx Mastermind, and writes them where the engine is built from.
//!
//! `cargo run --release -p crisscross-engine --features training --example train_qwixx`

use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Instant;

use clap::{Parser, ValueEnum};
use crisscross_engine::Seat;
use crisscross_engine::qwixx::{Sheet, Trainer};

const WEIGHTS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/src/qwixx/computer/mastermind/evaluator/weights");

/// Train the networks of the Qwixx Mastermind by self-play
#[derive(Debug, Parser)]
struct Arguments {
    /// Only this sheet
    #[arg(long)]
    sheet: Option<Sheet>,
    /// Only this size of table
    #[arg(long)]
    table: Option<Table>,
    /// The games for each network [default: as for those that are committed]
    #[arg(long)]
    games: Option<usize>,
    /// Decides the first weights and all dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder to write to
    #[arg(long, default_value = WEIGHTS)]
    output: PathBuf,
}

/// Each sheet has a network for each of these.
#[derive(Debug, Clone, Copy, ValueEnum)]
enum Table {
    Solo,
    Duel,
    Group,
}

impl Table {
    const fn name(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::Duel => "duel",
            Self::Group => "group",
        }
    }

    const fn seat_counts(self) -> RangeInclusive<usize> {
        match self {
            Self::Solo => 1..=1,
            Self::Duel => 2..=2,
            Self::Group => 3..=Seat::LIMIT,
        }
    }

    const fn games(self, sheet: Sheet) -> usize {
        match (self, sheet) {
            (Self::Solo, _) => 4_000,
            (Self::Duel, Sheet::Classic) => 30_000,
            (Self::Duel, _) => 8_000,
            (Self::Group, _) => 6_000,
        }
    }
}

fn main() -> io::Result<()> {
    let Arguments { sheet, table, games, seed, output } = Arguments::parse();
    for &sheet in sheet.as_ref().map_or(&Sheet::ALL[..], std::slice::from_ref) {
        for &table in table.as_ref().map_or(Table::value_variants(), std::slice::from_ref) {
            let (started, name) = (Instant::now(), format!("{sheet}-{}.bin", table.name()));
            let mut trainer = Trainer::new(sheet, table.seat_counts(), seed);
            trainer.train(games.unwrap_or(table.games(sheet)));
            std::fs::write(output.join(&name), trainer.file())?;
            println!("{name}: error {:.4}, {:.0?}", trainer.error(200), started.elapsed());
        }
    }
    Ok(())
}
