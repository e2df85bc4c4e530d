//! What one frame costs the software renderer at 1280x800, in every theme.
//!
//! `cargo bench -p crisscross-ui`
//!
//! A frame here is all that a window does for one (update, view, layout and painting every pixel),
//! and some that it does not: a second layout, and two copies of the picture.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crisscross_ui::Rig;

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/screens/scenes/mod.rs"]
mod scenes;

const FRAME: Duration = Duration::from_micros(33_333);
const FRAMES: usize = 75;
/// Each frame's best time out of this many runs counts, since other work only ever adds to it.
const RUNS: usize = 3;

const SCENES: [scenes::Scene; 6] = [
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
];

fn filling(board: &str, seconds: u32) -> Rig {
    let mut rig = scenes::playing(scenes::board(board, "classic", ["idiot", "idiot"]));
    rig.wait(seconds * scenes::SECOND);
    rig
}

fn main() {
    println!("Milliseconds for a frame: the median, and the slowest of {FRAMES}");
    println!("{:12}{}", "", SCENES.map(|(name, _)| format!("{name:>13}")).concat());
    for theme in Rig::themes() {
        let figures = SCENES.map(|(_, stage)| {
            let mut best = [f64::MAX; FRAMES];
            for _ in 0..RUNS {
                let mut rig = stage();
                // The first frame also rasterises the art and the letters.
                rig.wear(theme).screenshot();
                for time in &mut best {
                    let start = Instant::now();
                    black_box(rig.wait(FRAME).screenshot());
                    *time = time.min(start.elapsed().as_secs_f64() * 1000.0);
                }
            }
            best.sort_by(f64::total_cmp);
            format!("{:8.1}{:5.1}", best[FRAMES / 2], best[FRAMES - 1])
        });
        println!("{theme:12}{}", figures.concat());
    }
}
