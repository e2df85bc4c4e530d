//! `puzzle`: a position with a forced win of a given length.

use std::io::{self, Write};

use crisscross_engine::tictactoe::{Cell, Puzzle};
use serde::Serialize;

use super::RulesOptions;
use crate::Failure;
use crate::lines::ignore_broken_pipe;

/// Print a position in which the side to move can force a win, and every first move that does so
///
/// Prints one line of JSON, such as
/// {"moves":[[3,5],[3,4],[2,5],[2,4]],"wins_in":2,"solutions":[[1,5],[4,5]]}.
#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    rules: RulesOptions,
    /// How many more marks of its own the win takes, and no fewer
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(Puzzle::MOST_MARKS)))]
    wins_in: u8,
    /// Makes the puzzle repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Debug, Serialize)]
struct Printed {
    moves: Vec<[u8; 2]>,
    wins_in: u8,
    solutions: Vec<[u8; 2]>,
}

pub(crate) fn run(&Options { ref rules, wins_in, seed }: &Options) -> Result<(), Failure> {
    let rules = rules.rules()?;
    let puzzle = Puzzle::winning_in(&rules, wins_in, seed.unwrap_or_else(rand::random))
        .ok_or_else(|| {
            let (size, mode) = (rules.size(), rules.named_mode());
            Failure::Input(format!(
                "no win in exactly {wins_in} was found on {size} {mode}; try a smaller --wins-in"
            ))
        })?;
    let pairs = |cells: &[Cell]| cells.iter().map(|cell| [cell.x, cell.y]).collect();
    let printed = Printed {
        moves: pairs(puzzle.board().moves()),
        wins_in,
        solutions: pairs(puzzle.solutions()),
    };
    ignore_broken_pipe(writeln!(
        io::stdout(),
        "{}",
        serde_json::to_string(&printed).map_err(io::Error::from)?
    ))
}
