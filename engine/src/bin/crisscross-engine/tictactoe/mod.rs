//! The commands for Tic Tac Toe and five in a row.

mod analyse;
mod brain;
mod contest;
mod puzzle;

use crisscross_engine::tictactoe::{Mode, NamedMode, Rules, RulesError, Size};

pub(crate) use self::brain::is_named_as_brain;
use crate::Failure;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Analyse(analyse::Options),
    /// Play five in a row for a manager such as Piskvork, in the Gomocup protocol
    ///
    /// The program does this without being asked when its name starts with `pbrain-`.
    Brain,
    Match(contest::Options),
    Puzzle(puzzle::Options),
}

#[derive(Debug, clap::Args)]
struct RulesOptions {
    /// Width, height and length of a line [default: 3x3x3, or 9x9x3 for ultimate]
    #[arg(long, value_name = "WxHxK")]
    board: Option<Size>,
    /// classic, exact, misere, gravity, vanishing, rocks or ultimate [default: classic, or rocks with --rocks]
    #[arg(long)]
    mode: Option<NamedMode>,
    /// The blocked cells, such as "0,1 2,2"
    #[arg(long, value_name = "CELLS", num_args = 1..)]
    rocks: Vec<String>,
}

impl RulesOptions {
    fn rules(&self) -> Result<Rules, Failure> {
        let usage = |why: RulesError| Failure::Usage(why.to_string());
        let (size, mode) = self.mode.unwrap_or_default().on(self.board).map_err(usage)?;
        let rocks = (self.rocks.iter().flat_map(|cells| cells.split_whitespace()))
            .map(|word| size.parse_cell(word).map_err(|why| format!("rock {word}: {why}")))
            .collect::<Result<Vec<_>, _>>()
            .map_err(Failure::Usage)?;
        let mode = if self.mode.is_none() && !rocks.is_empty() { Mode::Rocks } else { mode };
        Rules::new(size, mode, &rocks).map_err(usage)
    }
}

pub(crate) fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::Analyse(options) => analyse::run(options),
        Command::Brain => brain::run(),
        Command::Match(options) => contest::run(options),
        Command::Puzzle(options) => puzzle::run(options),
    }
}
