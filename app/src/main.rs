//! Crisscross: Tic Tac Toe and Qwixx, at one table.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod cli;
mod data;
mod files;
mod games;
mod manual;
mod online;
mod renderer;
mod shell;
mod stats;
mod system;
mod window;

use std::process::ExitCode;

use clap::Parser;

use cli::{Cli, Intent};
use system::{CurrentSystem, System};

fn main() -> ExitCode {
    CurrentSystem::start();
    let cli = Cli::parse();
    let outcome = match cli.intent() {
        Intent::Manual { output: Some(path) } => manual::write(&path).map(|()| ExitCode::SUCCESS),
        Intent::Manual { output: None } => {
            manual::show(&cli.data_folder()).map(|()| ExitCode::SUCCESS)
        }
        Intent::Stats { computers } => {
            stats::print(&cli.data_folder(), computers).map(|()| ExitCode::SUCCESS)
        }
        Intent::Window(opening) => window::run(&cli, opening),
    };
    outcome.unwrap_or_else(|why| {
        CurrentSystem::report_error(&why);
        ExitCode::FAILURE
    })
}
