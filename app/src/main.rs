//! Crisscross: Tic Tac Toe and Qwixx, at one table.

mod cli;
mod data;
mod files;
mod manual;
mod online;
mod renderer;
mod shell;
mod window;

use std::process::ExitCode;

use clap::Parser;

use cli::{Cli, Intent};

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.intent() {
        Intent::Manual { output: Some(path) } => manual::write(&path).map(|()| ExitCode::SUCCESS),
        Intent::Manual { output: None } => {
            manual::show(&cli.data_folder()).map(|()| ExitCode::SUCCESS)
        }
        Intent::Window(opening) => window::run(&cli, opening),
    };
    match outcome {
        Ok(code) => code,
        Err(why) => {
            eprintln!("crisscross: {why}");
            ExitCode::FAILURE
        }
    }
}
