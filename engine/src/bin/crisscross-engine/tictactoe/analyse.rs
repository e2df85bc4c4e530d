//! `analyse`: a move and a value for each Tic Tac Toe position.

use std::time::Duration;

use crisscross_engine::tictactoe::{Board, Mark, Rules, Status, Value, choose};
use crisscross_engine::{Budget, Level};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;

use super::RulesOptions;
use crate::Failure;
use crate::lines::answer_each_line;

/// Answer Tic Tac Toe positions with a move and, when it is proven, their value
///
/// Reads one position a line, as the moves so far: `1,1 0,0` or `b2 a3`, and `-` for the empty
/// board. Answers each at once with one line of JSON, such as
/// {"status":"playing","move":[2,0],"value":"draw"}, or {"error":"..."} for an illegal line.
#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    rules: RulesOptions,
    /// idiot, easy, medium, hard, impossible or mastermind
    #[arg(long, default_value_t = Level::Mastermind)]
    level: Level,
    /// The most milliseconds for each answer
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    time: u64,
    /// Makes the choices among equal moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Debug, Serialize)]
struct Answer {
    status: &'static str,
    #[serde(rename = "move")]
    cell: Option<[u8; 2]>,
    value: Option<&'static str>,
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let rules = options.rules.rules()?;
    let mut rng = options.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
    answer_each_line(|line| {
        let budget = Budget::new(Duration::from_millis(options.time));
        let board = read_position(&rules, line)?;
        let advice = choose(&board, options.level, &budget, &mut rng);
        let answer = Answer {
            status: status_word(board.status()),
            cell: advice.map(|advice| [advice.cell.x, advice.cell.y]),
            value: advice.and_then(|advice| advice.value).map(value_word),
        };
        serde_json::to_string(&answer).map_err(|error| error.to_string())
    })
}

fn read_position(rules: &Rules, line: &str) -> Result<Board, String> {
    let mut board = Board::new(rules.clone());
    if line != "-" {
        for (number, word) in (1..).zip(line.split_whitespace()) {
            let error = |why: &dyn std::error::Error| format!("move {number} ({word:.12}): {why}");
            let cell = rules.size().parse_cell(word).map_err(|why| error(&why))?;
            board.play(cell).map_err(|why| error(&why))?;
        }
    }
    Ok(board)
}

const fn status_word(status: Status) -> &'static str {
    match status {
        Status::Playing => "playing",
        Status::Won(Mark::X) => "x",
        Status::Won(Mark::O) => "o",
        Status::Drawn => "draw",
    }
}

const fn value_word(value: Value) -> &'static str {
    match value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
    }
}
