//! Real windows on a display of their own, for the end-to-end tests and the window benchmark.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]
#![allow(dead_code, unused_imports, reason = "the tests and the benchmark each use a part")]

mod desktop;
mod programs;
mod screen_reader;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crisscross_engine::{Table, record};

pub(crate) use desktop::{DESKTOP_TOOLS, Desktop, LAVAPIPE, Window};
pub(crate) use programs::{Process, Tool, binary, missing, path};
pub(crate) use screen_reader::{READER_TOOLS, ScreenReader};

/// Far longer than anything takes, so that a busy machine fails nothing.
const PATIENCE: Duration = Duration::from_secs(60);

/// Asks `found` until it has an answer.
pub(crate) fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(answer) = found() {
            return answer;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

pub(crate) fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

/// The games that have a crash copy in a data folder.
pub(crate) fn running_games(data: &Path) -> Vec<Table> {
    let files = fs::read_dir(data.join("running"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    files
        .filter(|path| path.extension().is_some_and(|ending| ending == "save"))
        .filter_map(|path| record::open(&path).ok())
        .collect()
}
