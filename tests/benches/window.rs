//! How soon the real window appears, and what it costs while it is open, with no graphics card.
//!
//! `cargo bench -p crisscross-tests --bench window`, on Linux.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

#[path = "../support/mod.rs"]
mod support;

use std::time::{Duration, Instant};
use std::{fs, thread};

use support::{DESKTOP_TOOLS, Desktop, Window, missing};

const STARTS: usize = 9;
const SAMPLE: Duration = Duration::from_secs(10);
/// Long enough for the intro to end, and for idle motion to settle.
const SETTLING: Duration = Duration::from_secs(10);
/// With one measurement before it, more than the minute after which the home screen rests.
const UNTIL_REST: Duration = Duration::from_secs(40);

fn main() {
    let missing = missing(DESKTOP_TOOLS);
    assert!(missing.is_empty(), "run `sudo apt install {}`", missing.join(" "));
    let desktop = Desktop::start();
    let open = |arguments: &str| {
        let data = tempfile::tempdir_in(desktop.home()).unwrap().keep();
        let mut command = desktop.command(support::binary("crisscross"));
        command.args(arguments.split_whitespace()).arg("--data-dir").arg(data);
        let started = Instant::now();
        (desktop.launch(&mut command), started.elapsed())
    };

    let mut starts: Vec<_> = (0..STARTS).map(|_| open("").1).collect();
    starts.sort();
    println!(
        "window: median {:.0?}, slowest {:.0?} of {STARTS} starts",
        starts[STARTS / 2],
        starts[STARTS - 1]
    );

    let (home, _) = open("");
    thread::sleep(SETTLING);
    // This passes "Who is playing?".
    measure("home screen", home.press("Escape"));
    thread::sleep(UNTIL_REST);
    measure("home screen, left alone", &home);
    measure("home screen, minimised", home.press("Tab").minimise());
    drop(home);
    measure("still board", open("play --x human:Ann --o human:Bob").0.press("5 1"));
    measure(
        "Qwixx, waiting for a cross",
        &open("qwixx --seat human:Ann --seat easy --seat hard").0,
    );
}

fn measure(what: &str, window: &Window<'_>) {
    let file =
        |name: &str| fs::read_to_string(format!("/proc/{}/{name}", window.process.0.id())).unwrap();
    // User and system time, in hundredths of a second.
    let ticks = || -> f64 {
        file("stat").split(' ').skip(13).take(2).map(|field| field.parse::<f64>().unwrap()).sum()
    };
    thread::sleep(SETTLING);
    let before = ticks();
    thread::sleep(SAMPLE);
    let percent = (ticks() - before) / SAMPLE.as_secs_f64();
    let status = file("status");
    let kilobytes: f64 =
        status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap();
    println!("{what}: {percent:.1}% of a core, {:.0} MB at most", kilobytes / 1024.0);
}
