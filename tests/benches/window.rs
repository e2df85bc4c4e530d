//! How soon the real window appears, and what it costs while it is open, with no graphics card.
//!
//! `cargo bench -p crisscross-tests --bench window [-- start|waiting|frames|repaints]`, on Linux.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

#[path = "../support/mod.rs"]
mod support;

use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, thread};

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::{HouseRules, Player, Rules, Seat, Seats, Setup, Table};
use crisscross_ui::{App, Effect, Rig, Start};
use support::{DESKTOP_TOOLS, Desktop, Window, missing};

const STARTS: usize = 9;
/// Long enough for loops and chibis to come to rest.
const SETTLING: Duration = Duration::from_secs(10);
const SAMPLE: Duration = Duration::from_secs(10);
/// Loops run for longer than this after any key.
const LOOP_SAMPLE: Duration = Duration::from_secs(2);
const FRAMES_A_SECOND: f64 = 30.0;
const KEYS: u32 = 10;

/// A name, the arguments that open it, and the keys to press there.
type Scene = (&'static str, &'static str, &'static str);

const SCREENS: [Scene; 2] = [("Home", "", "Escape"), ("Options", "", "Escape ctrl+comma")];
const TABLES: [Scene; 5] = [
    ("3x3", "play --x human:Ann --o human:Bob", "5 1"),
    ("15x15", "five.txt", "Left"),
    ("Qwixx", "qwixx --seat human:Ann --seat easy --seat hard", "space"),
    (
        "Open table",
        "qwixx --seat human:Ann --seat human:Bob --seat human:Cy --seat human:Di --seat human:Ed",
        "space",
    ),
    ("Timed open table", "timed.crisscross", "ctrl+p space"),
];

fn main() {
    let missing = missing(DESKTOP_TOOLS);
    assert!(missing.is_empty(), "run `sudo apt install {}`", missing.join(" "));
    let desktop = Desktop::start();
    fs::write(desktop.home().join("five.txt"), game_of_five()).unwrap();
    fs::write(desktop.home().join("timed.crisscross"), timed_game()).unwrap();
    let part = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let parts: [(_, fn(&Desktop)); 4] =
        [("start", start), ("waiting", waiting), ("frames", frames), ("repaints", repaints)];
    for (name, measure) in parts {
        if part.as_ref().is_none_or(|part| part == name) {
            measure(&desktop);
        }
    }
}

/// Sixty marks, in rows and columns that are too far apart to make a line.
fn game_of_five() -> String {
    let moves = (0..60).map(|turn| format!("{},{} ", turn % 8 * 2, turn / 8 * 2));
    format!("game: tictactoe\nboard: 15x15x5\nplayers: Ann, Bob\n{}", String::from_iter(moves))
}

fn timed_game() -> Vec<u8> {
    let players = Seats::all(Seat::LIMIT).iter().map(|seat| Player::human("", seat)).collect();
    let setup = Setup::new(Rules::Qwixx(Sheet::Classic), players).unwrap();
    let setup =
        setup.with_house_rules(HouseRules::usual()).with_timer(Some(Duration::from_secs(120)));
    Table::new(setup).save().to_bytes(SystemTime::now())
}

/// The settings of somebody who has chosen `theme`, and no intro.
fn settings(theme: &str, is_still: bool) -> String {
    let mut rig = Rig::new(Start::default(), App::WINDOW);
    let mut effects = rig.set_theme(theme).press("Ctrl+M Ctrl+M").take_effects();
    let remembered = std::iter::from_fn(|| effects.pop()).find_map(|effect| match effect {
        Effect::Remember(preferences) => String::from_utf8(preferences.to_bytes()).ok(),
        _ => None,
    });
    let motion = format!("\"reduced_motion\": {is_still}");
    let settings = remembered.unwrap().replace("\"reduced_motion\": false", &motion);
    settings.replace("\"intro\": true", "\"intro\": false")
}

fn open<'a>(desktop: &'a Desktop, settings: &str, arguments: &str) -> (Window<'a>, Duration) {
    let data = tempfile::tempdir_in(desktop.home()).unwrap().keep();
    fs::write(data.join("settings.json"), settings).unwrap();
    let mut command = desktop.command(support::binary("crisscross"));
    command.args(arguments.split_whitespace()).arg("--data-dir").arg(data);
    let started = Instant::now();
    (desktop.launch(command.current_dir(desktop.home())), started.elapsed())
}

fn show<'a>(desktop: &'a Desktop, settings: &str, (_, arguments, keys): Scene) -> Window<'a> {
    let (window, _) = open(desktop, settings, arguments);
    for key in keys.split(' ') {
        thread::sleep(Duration::from_millis(300));
        window.press(key);
    }
    window
}

fn start(desktop: &Desktop) {
    let settings = settings(Rig::themes().next().unwrap(), false);
    let mut starts = [(); STARTS].map(|()| open(desktop, &settings, "").1);
    starts.sort();
    let (median, slowest) = (starts[STARTS / 2], starts[STARTS - 1]);
    println!("A window: median {median:.0?}, slowest {slowest:.0?} of {STARTS} starts");
}

fn waiting(desktop: &Desktop) {
    println!("Percent of a core while waiting: {:?}", TABLES.map(|(name, ..)| name));
    for theme in Rig::themes() {
        let windows = TABLES.map(|table| show(desktop, &settings(theme, false), table));
        thread::sleep(SETTLING);
        let before = windows.each_ref().map(processor_time);
        thread::sleep(SAMPLE);
        let shares = windows.iter().zip(before).map(|(window, before)| {
            format!(
                "{:6.1}",
                100.0 * processor_time(window).saturating_sub(before).div_duration_f64(SAMPLE)
            )
        });
        println!("{theme:14}{}", String::from_iter(shares));
    }
}

/// What a frame of a loop costs, in which only what moves is painted.
fn frames(desktop: &Desktop) {
    each_scene(desktop, "a frame", false, |window| {
        let before = processor_time(window);
        thread::sleep(LOOP_SAMPLE);
        let frames = LOOP_SAMPLE.as_secs_f64() * FRAMES_A_SECOND;
        processor_time(window).saturating_sub(before).div_f64(frames)
    });
}

/// What it costs to open or close a menu, for which the whole window is painted.
fn repaints(desktop: &Desktop) {
    each_scene(desktop, "a whole repaint", true, |window| {
        let before = processor_time(window);
        for _ in 0..KEYS {
            window.press("F10");
            thread::sleep(Duration::from_millis(60));
        }
        processor_time(window).saturating_sub(before) / KEYS
    });
}

fn each_scene(desktop: &Desktop, what: &str, is_still: bool, cost: fn(&Window<'_>) -> Duration) {
    let scenes = [&SCREENS[..], &TABLES].concat();
    let names = Vec::from_iter(scenes.iter().map(|(name, ..)| name));
    println!("Milliseconds for {what}, and the most MB: {names:?}");
    for theme in Rig::themes() {
        let figures = scenes.iter().map(|&scene| {
            let window = show(desktop, &settings(theme, is_still), scene);
            thread::sleep(Duration::from_secs(1));
            format!("{:7.1}{:4.0}", 1000.0 * cost(&window).as_secs_f64(), peak_megabytes(&window))
        });
        println!("{theme:14}{}", String::from_iter(figures));
    }
}

fn processor_time(window: &Window<'_>) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", window.process.0.id())).unwrap().flatten();
    let times = threads.filter_map(|thread| {
        let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        Some(Duration::from_nanos(figures.split(' ').next()?.parse().ok()?))
    });
    times.sum()
}

fn peak_megabytes(window: &Window<'_>) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", window.process.0.id())).unwrap();
    let kilobytes = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    kilobytes.parse::<f64>().unwrap() / 1024.0
}
