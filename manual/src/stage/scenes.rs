//! Starting points that no clicking can reach, since they need word from outside the interface or
//! particular dice.

use std::sync::LazyLock;

use crisscross_engine::qwixx::Dice;
use crisscross_engine::storage::FormatError;
use crisscross_engine::{Level, Player, Seat};
use crisscross_progress::{Date, NewEntry, sample};
use crisscross_ui::{App, Report, Rig, Start};

/// What a script calls it, as in `scene damaged-file`, and how to stage it from a seed.
pub(super) type Scene = (&'static str, fn(u64) -> Rig);

pub(super) const SCENES: &[Scene] = &[
    ("damaged-file", damaged_file),
    ("full-disk", full_disk),
    ("first-start", first_start),
    ("family", family),
    ("qwixx-your-roll", qwixx_your_roll),
    ("qwixx-their-roll", qwixx_their_roll),
    ("qwixx-lock", qwixx_lock),
    ("qwixx-bonus", qwixx_bonus),
];

pub(super) fn started(mut start: Start, seed: u64) -> Rig {
    start.seed = Some(seed);
    Rig::new(start, App::WINDOW)
}

pub(super) fn home(seed: u64) -> Rig {
    started(Start::default(), seed)
}

fn first_start(seed: u64) -> Rig {
    let mut start = Start::default();
    start.asks_who = true;
    started(start, seed)
}

/// The home screen of a family that has been playing for a year, with Ann at the computer.
fn family(seed: u64) -> Rig {
    static HISTORY: LazyLock<Vec<(Date, NewEntry)>> = LazyLock::new(|| sample::history(60));
    let mut rig = home(seed);
    rig.add_history(&HISTORY).click("Change player").click("I am Ann");
    rig
}

fn damaged_file(seed: u64) -> Rig {
    let mut rig = home(seed);
    let why = format!("{}.", FormatError::Damaged);
    rig.report(Report::Read("Holiday.save".into(), Err(why)));
    rig
}

fn full_disk(seed: u64) -> Rig {
    let mut rig = home(seed);
    rig.click("Tic Tac Toe").click("Two players").click("Start").click("b2");
    let why = crisscross_ui::explain(&std::io::ErrorKind::StorageFull.into());
    rig.report(Report::CannotKeep(why));
    rig
}

/// Ann against Pip on `sheet`, with `faces` just rolled after the `turns` of a record.
fn qwixx(sheet: &str, turns: &[&str], faces: [u8; 6], seed: u64) -> Rig {
    let text = format!("game: qwixx\nsheet: {sheet}\nplayers: Ann, Pip\n{}", turns.join("\n"));
    let mut table = super::openings::recorded(&text, seed).expect("the turns are legal");
    table.swap(Seat::SECOND, Player::computer(Level::Easy)).expect("there are two seats");
    table.roll(Dice::new(faces.map(Some)).expect("these are dice")).expect("a roll is due");
    let mut start = Start::default();
    start.table = Some(table);
    started(start, seed)
}

const OPENING: [&str; 6] = [
    "1 1 2 4 5 6 | R2 Y2 | R3",
    "6 5 1 3 2 4 | G11 B11 | B10",
    "2 2 3 1 6 6 | R4 R4 | R5",
    "1 2 4 4 3 5 | Y3 Y3 | Y5",
    "6 4 2 5 1 3 | B10 G10 | R6",
    "3 3 4 3 6 6 | - R6 | G9",
];

fn qwixx_your_roll(seed: u64) -> Rig {
    qwixx("classic", &OPENING[..2], [4, 1, 3, 2, 6, 6], seed)
}

fn qwixx_their_roll(seed: u64) -> Rig {
    qwixx("classic", &OPENING[..1], [2, 4, 3, 2, 6, 5], seed)
}

fn qwixx_lock(seed: u64) -> Rig {
    qwixx("classic", &OPENING, [6, 6, 3, 2, 1, 4], seed)
}

fn qwixx_bonus(seed: u64) -> Rig {
    qwixx("bonus", &OPENING[..3], [2, 2, 3, 2, 6, 5], seed)
}
