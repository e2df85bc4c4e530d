//! The commands for Tic Tac Toe and five in a row.

mod analyse;
mod brain;
mod contest;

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
}

pub(crate) fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::Analyse(options) => analyse::run(options),
        Command::Brain => brain::run(),
        Command::Match(options) => contest::run(options),
    }
}
