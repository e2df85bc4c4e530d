//! `crisscross-engine`: the rules and computer players of Crisscross, without a window.

mod lines;
mod qwixx;
mod replay;
mod tictactoe;

use std::io::{self, Write};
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
    #[command(flatten)]
    TicTacToe(tictactoe::Command),
    Replay(replay::Options),
    #[command(subcommand)]
    Qwixx(qwixx::Command),
}

/// Why a command gave up.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// The command line makes no sense.
    #[error("{0}")]
    Usage(String),
    /// What the command read makes no sense, or cannot be had.
    #[error("{0}")]
    Input(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

fn main() -> ExitCode {
    let is_brain = tictactoe::is_named_as_brain() && std::env::args_os().len() == 1;
    let brain = Command::TicTacToe(tictactoe::Command::Brain);
    let outcome = match if is_brain { brain } else { Arguments::parse().command } {
        Command::TicTacToe(command) => tictactoe::run(&command),
        Command::Replay(options) => replay::run(&options),
        Command::Qwixx(command) => qwixx::run(&command),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    // If standard error is closed too, the exit code is all that is left to tell.
    let _ = writeln!(io::stderr(), "error: {failure}");
    ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
}
