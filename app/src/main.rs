//! Crisscross: Tic Tac Toe and Qwixx, at one table.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod cli;
mod data;
mod files;
mod games;
mod manual;
mod online;
mod reader;
mod renderer;
mod shell;
mod stats;
mod system;
mod window;

use std::process::ExitCode;

use clap::Parser;
use crisscross_ui::Language;

use cli::{Cli, Intent};
use system::{CurrentSystem, System};

fn main() -> ExitCode {
    CurrentSystem::start();
    let cli = Cli::parse();
    let intent = cli.intent();
    let is_for_a_person = matches!(intent, Intent::Window(_) | Intent::Manual { output: None });
    let usual = || is_for_a_person.then(|| usual_language(&cli)).flatten();
    cli.language.or_else(usual).unwrap_or_default().speak();
    let outcome = match intent {
        Intent::Manual { output: Some(path) } => manual::write(&path).map(|()| ExitCode::SUCCESS),
        Intent::Manual { output: None } => {
            manual::show(&cli.data_folder()).map(|()| ExitCode::SUCCESS)
        }
        Intent::Stats { computers } => {
            stats::print(&cli.data_folder(), computers).map(|()| ExitCode::SUCCESS)
        }
        Intent::ProbeGraphics => Ok(renderer::probe()),
        Intent::Window(opening) => window::run(&cli, opening),
    };
    outcome.unwrap_or_else(|why| {
        CurrentSystem::report_error(&why);
        ExitCode::FAILURE
    })
}

/// The one that was chosen in Options, or else the first of the system's that Crisscross has.
fn usual_language(cli: &Cli) -> Option<Language> {
    // On Linux the list goes on with the variables that `LC_ALL=C` overrules.
    let tags = sys_locale::get_locales().take_while(|tag| !["C", "POSIX"].contains(&tag.as_str()));
    let system = || tags.into_iter().find_map(|tag| Language::of_tag(&tag));
    data::chosen_language(&cli.data_folder()).or_else(system)
}
