//! `crisscross-engine`: the rules and computer players of Crisscross, without a window.

mod analyse;
mod brain;
mod contest;
mod failure;
mod questions;
mod qwixx;
mod replay;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// The rules and computer players of Crisscross, for scripts and other programs.
#[derive(Debug, Parser)]
#[command(name = "crisscross-engine", version, propagate_version = true)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    Analyse(analyse::Options),
    /// Play five in a row for a manager such as Piskvork, in the Gomocup protocol
    ///
    /// The program does this without being asked when its name starts with `pbrain-`.
    Brain,
    Match(contest::Options),
    Replay(replay::Options),
    #[command(subcommand)]
    Qwixx(qwixx::Command),
}

fn main() -> ExitCode {
    let is_brain = brain::is_called_for() && std::env::args_os().len() == 1;
    let outcome = match if is_brain { Command::Brain } else { Arguments::parse().command } {
        Command::Analyse(options) => analyse::run(&options),
        Command::Brain => brain::run(),
        Command::Match(options) => contest::run(&options),
        Command::Replay(options) => replay::run(&options),
        Command::Qwixx(command) => qwixx::run(&command),
    };
    outcome.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
