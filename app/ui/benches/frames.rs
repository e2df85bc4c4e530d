//! What one frame costs the software renderer at 1280x800, in every theme.
//!
//! `cargo bench -p crisscross-ui`
//!
//! A frame here is all that a window does for one (update, view, layout and painting every pixel)
//! and a second layout. A window takes no screenshot, so the cost of an empty one is taken off.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crisscross_ui::{App, Rig, fonts};
use iced::advanced::renderer::Headless;
use iced::futures::FutureExt;
use iced::{Color, Renderer, Size};

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/screens/scenes/mod.rs"]
mod scenes;

const FRAME: Duration = Duration::from_micros(33_333);
const FRAMES: usize = 60;
/// Each frame's best time out of this many runs counts, since other work only ever adds to it.
const RUNS: usize = 3;

const SCENES: [scenes::Scene; 8] = [
    ("home", scenes::home),
    ("options", || scenes::after(scenes::home(), |rig| rig.click("Options"))),
    ("3x3", || scenes::after(scenes::two_people(), |rig| rig.press("5 1 9 3"))),
    ("3x3 win", || {
        let mut rig = scenes::two_people();
        rig.press("4 1 5 2 6");
        rig
    }),
    ("7x6", || filling("7x6x4", 14)),
    ("15x15", || filling("15x15x5", 40)),
    ("qwixx", || scene("qwixx-picked")),
    ("open table", || scene("open-table-5")),
];

fn scene(wanted: &str) -> Rig {
    scenes::all().find(|&(name, _)| name == wanted).expect("a scene").1()
}

fn filling(board: &str, seconds: u32) -> Rig {
    let mut rig = scenes::playing(scenes::board(board, "classic", ["idiot", "idiot"]));
    rig.wait(seconds * scenes::SECOND);
    rig
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn empty_screenshot() -> f64 {
    let renderer = <Renderer as Headless>::new(fonts::DEFAULT, 16.into(), Some("tiny-skia"));
    let mut renderer = renderer.now_or_never().flatten().expect("the software renderer starts");
    let size = Size::new(App::WINDOW.width as u32, App::WINDOW.height as u32);
    let mut once = || black_box(renderer.screenshot(size, 1.0, Color::BLACK)).clone();
    (0..FRAMES).map(|_| milliseconds(&mut once)).fold(f64::MAX, f64::min)
}

fn main() {
    let empty = empty_screenshot();
    println!("An empty screenshot takes {empty:.1} ms, which is left out below.");
    println!("Milliseconds for a frame: the median, and the slowest of {FRAMES}");
    println!("{:12}{}", "", SCENES.map(|(name, _)| format!("{name:>13}")).concat());
    for theme in Rig::themes() {
        let figures = SCENES.map(|(_, stage)| {
            let mut best = [f64::MAX; FRAMES];
            for _ in 0..RUNS {
                let mut rig = stage();
                // The first frame also rasterises the art and the letters.
                rig.set_theme(theme).screenshot();
                for time in &mut best {
                    *time = time.min(milliseconds(|| rig.wait(FRAME).screenshot()) - empty);
                }
            }
            best.sort_by(f64::total_cmp);
            format!("{:8.1}{:5.1}", best[FRAMES / 2], best[FRAMES - 1])
        });
        println!("{theme:12}{}", figures.concat());
    }
}
