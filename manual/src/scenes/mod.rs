//! Starting points that no clicking can reach, since they need word from outside the interface or
//! particular dice. Those of one game are in `games`.

pub(crate) mod online;
pub(crate) mod phones;

use std::error::Error;
use std::sync::LazyLock;

use crisscross_engine::storage::FormatError;
use crisscross_engine::{HouseRules, Table, record};
use crisscross_progress::{Date, NewEntry, sample};
use crisscross_ui::{App, Report, Rig, Start};

/// What a script calls it, as in `scene damaged-file`, and how to stage it from a seed.
pub(crate) type Scene = (&'static str, fn(u64) -> Rig);

pub(crate) const SCENES: &[Scene] =
    &[("damaged-file", damaged_file), ("first-start", first_start), ("family", family)];

pub(crate) fn started(mut start: Start, seed: u64) -> Rig {
    start.seed = Some(seed);
    Rig::new(start, App::WINDOW)
}

pub(crate) fn home(seed: u64) -> Rig {
    started(Start::default(), seed)
}

pub(crate) fn at_table(table: Table, seed: u64) -> Rig {
    let mut start = Start::default();
    start.table = Some(table);
    started(start, seed)
}

/// The game in a record, with dice and computer players that follow from `seed`.
pub(crate) fn recorded(text: &str, seed: u64) -> Result<Table, Box<dyn Error>> {
    let mut table = record::read(text.as_bytes())?;
    table.reseed(seed);
    table.set_house_rules(HouseRules::usual());
    Ok(table)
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
    rig.report(Report::Read("Holiday.crisscross".into(), Err(why)));
    rig
}
