//! What 100,000 stored games cost: the window's start, the stats screen and `crisscross stats`.
//!
//! `cargo bench -p crisscross-tests --bench history`, on Linux.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use crisscross_progress::{History, Statistics, sample};
use crisscross_ui::{App, HistoryReply, Report, Rig, Start};
use support::{DESKTOP_TOOLS, Desktop, binary, missing};

const GAMES: usize = 100_000;
const RUNS: usize = 9;
const CLICKS: [&str; 7] =
    ["Player stats", "Past games", "Leaderboard", "Player: Ann", "Rivals", "Trophies", "Games"];

fn main() {
    let missing = missing(DESKTOP_TOOLS);
    assert!(missing.is_empty(), "run `sudo apt install {}`", missing.join(" "));
    let (app, desktop) = (binary("crisscross"), Desktop::start());
    let (empty, full) = (desktop.home().join("empty"), desktop.home().join("full"));
    History::new(&full).append(&sample::history(GAMES)).unwrap();
    for name in ["entries.log", "moves.log"] {
        let bytes = fs::metadata(full.join("history").join(name)).unwrap().len();
        println!("{name}: {:.1} MB", bytes as f64 / 1e6);
    }

    // Taken in turns, so that a change in the machine's load falls on both alike.
    let open = |data: &Path| timed(|| desktop.open(data, "")).0;
    let (with_none, with_all) = (0..RUNS).map(|_| (open(&empty), open(&full))).unzip();
    report("window, no games", with_none);
    report("window, 100,000 games", with_all);

    let (mut reads, mut clicks) = (Vec::new(), CLICKS.map(|_| Vec::new()));
    for _ in 0..RUNS {
        let (time, statistics) = timed(|| read(&full));
        reads.push(time);
        let mut rig = Rig::new(Start::default(), App::WINDOW);
        rig.report(Report::History(statistics)).screenshot();
        for (label, times) in CLICKS.iter().zip(&mut clicks) {
            times.push(timed(|| rig.click(label).screenshot()).0);
        }
    }
    report("reading the history, behind the window", reads);
    for (label, times) in CLICKS.iter().zip(clicks) {
        report(&format!("from a click on {label} to its pixels"), times);
    }

    let print = || desktop.command(&app).args(["stats", "--data-dir"]).arg(&full).output().unwrap();
    report(
        "crisscross stats",
        (0..RUNS).map(|_| timed(|| assert!(print().status.success())).0).collect(),
    );
}

fn read(data: &Path) -> HistoryReply {
    let mut statistics = Box::<Statistics>::default();
    let reading = History::new(data).catch_up(|entry| statistics.add(entry)).unwrap();
    assert_eq!(statistics.games().len(), GAMES);
    HistoryReply::Read(statistics, reading)
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed(), result)
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, slowest] = [times[RUNS / 2], times[RUNS - 1]].map(|time| time.as_millis());
    println!("{what}: median {median} ms, slowest {slowest} ms of {RUNS}");
}
