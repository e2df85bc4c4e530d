//! `crisscross-engine`: the rules and computer players of Crisscross, without a window.

mod analyse;
mod failure;
mod questions;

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
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Analyse(options) => analyse::run(&options),
    };
    outcome.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
