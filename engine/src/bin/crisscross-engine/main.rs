//! `crisscross-engine`: the rules and computer players of Crisscross, without a window.

mod analyse;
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
    Replay(replay::Options),
    #[command(subcommand)]
    Qwixx(qwixx::Command),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Analyse(options) => analyse::run(&options),
        Command::Replay(options) => replay::run(&options),
        Command::Qwixx(command) => qwixx::run(&command),
    };
    outcome.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
