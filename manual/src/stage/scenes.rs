//! Starting points that no clicking can reach, since they need word from outside the interface.

use crisscross_engine::storage::FormatError;
use crisscross_ui::{App, Report, Rig, Start};

/// What a script calls it, as in `scene damaged-file`, and how to stage it from a seed.
type Scene = (&'static str, fn(u64) -> Rig);

pub(super) const SCENES: &[Scene] = &[("damaged-file", damaged_file), ("full-disk", full_disk)];

pub(super) fn started(mut start: Start, seed: u64) -> Rig {
    start.seed = Some(seed);
    Rig::new(start, App::WINDOW)
}

pub(super) fn home(seed: u64) -> Rig {
    started(Start::default(), seed)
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
