//! End-to-end tests: the real binaries, in real windows.
//!
//! A test whose tools are missing is reported as ignored, with what to install. With `CI` set on
//! Linux it runs regardless, and so fails.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod anywhere;
mod leaving;
mod manual;
mod online;
mod open_table;
mod packages;
mod phones;
mod qwixx;
mod released;
mod screen_reader;
mod sound;
mod starting;
mod stats;
#[path = "../support/mod.rs"]
mod support;

use libtest_mimic::{Arguments, Trial};

use support::Tool;

/// Lists test functions under their own names, with the tools that they need.
macro_rules! trials {
    ($tools:expr; $($test:ident),* $(,)?) => {
        vec![$($crate::trial(concat!(module_path!(), "::", stringify!($test)), $tools, $test)),*]
    };
}
use trials;

fn trial(name: &str, tools: &[Tool], test: fn()) -> Trial {
    let (name, missing) = (name.trim_start_matches("e2e::"), support::missing(tools));
    let is_linux = cfg!(target_os = "linux");
    let is_required = is_linux && std::env::var_os("CI").is_some();
    // Elsewhere the app does not open its window on an X server, even where there is one.
    let is_skipped = !is_required && (!is_linux || !missing.is_empty());
    if is_skipped && is_linux {
        eprintln!(
            "skipping {name}: on Debian or Ubuntu, run `sudo apt install {}`",
            missing.join(" ")
        );
    }
    let run = move || {
        test();
        Ok(())
    };
    Trial::test(name, run).with_ignored_flag(is_skipped)
}

fn main() -> std::process::ExitCode {
    anywhere::play_any_part();
    let trials = [
        anywhere::trials(),
        leaving::trials(),
        manual::trials(),
        online::trials(),
        open_table::trials(),
        packages::trials(),
        phones::trials(),
        qwixx::trials(),
        released::trials(),
        screen_reader::trials(),
        sound::trials(),
        starting::trials(),
        stats::trials(),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().flatten().collect()).exit_code()
}
