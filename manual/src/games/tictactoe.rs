//! Scenes of Tic Tac Toe, and its rules in a script.

use std::error::Error;

use crisscross_engine::{Rules, tictactoe};
use crisscross_ui::{Report, Rig};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::scenes::{Scene, home};

pub(super) const SCENES: &[Scene] = &[("two-players", two_players), ("full-disk", full_disk)];

/// A board, and perhaps a mode after it.
pub(super) fn rules(text: &str, seed: u64) -> Result<Rules, Box<dyn Error>> {
    let (board, mode) = text.split_once(' ').unwrap_or((text, "classic"));
    let rng = &mut StdRng::seed_from_u64(seed);
    let (size, mode) = mode.parse::<tictactoe::NamedMode>()?.on(Some(board.parse()?))?;
    Ok(Rules::TicTacToe(tictactoe::Rules::drawn(size, mode, rng)))
}

fn two_players(seed: u64) -> Rig {
    let mut rig = home(seed);
    rig.click("Tic Tac Toe").click("Two players");
    rig
}

fn full_disk(seed: u64) -> Rig {
    let mut rig = two_players(seed);
    let why = crisscross_ui::explain(&std::io::ErrorKind::StorageFull.into());
    rig.click("Start").click("b2").report(Report::CannotKeep(why));
    rig
}
