//! Scenes of Qwixx.

use crisscross_engine::qwixx::{Dice, Sheet};
use crisscross_engine::{Level, Player, Rules, Seat};
use crisscross_net::{Presence, Settings, limits};
use crisscross_ui::Rig;

use crate::scenes::{self, Scene, online, phones};

pub(super) const SCENES: &[Scene] = &[
    ("qwixx-your-roll", |seed| rolled("classic", 2, [4, 1, 3, 2, 6, 6], seed)),
    ("qwixx-their-roll", |seed| rolled("classic", 1, [2, 4, 3, 2, 6, 5], seed)),
    ("qwixx-lock", |seed| rolled("classic", 6, [6, 6, 3, 2, 1, 4], seed)),
    ("qwixx-bonus", |seed| rolled("bonus", 3, [2, 2, 3, 2, 6, 5], seed)),
    ("qwixx-open-table", open_table),
    ("qwixx-player-away", |seed| online::playing(seed, ONLINE, AWAY)),
    ("phones-empty", |seed| family_table(seed, 0)),
    ("phones-lobby", |seed| family_table(seed, 3)),
    ("open-games", |seed| online::open_games(seed, ONLINE)),
];

const ONLINE: Settings = Settings::new(Rules::Qwixx(Sheet::Classic));
const AWAY: Presence = Presence::Away { grace: limits::GRACE };
const TURNS: [&str; 6] = [
    "1 1 2 4 5 6 | R2 Y2 | R3",
    "6 5 1 3 2 4 | G11 B11 | B10",
    "2 2 3 1 6 6 | R4 R4 | R5",
    "1 2 4 4 3 5 | Y3 Y3 | Y5",
    "6 4 2 5 1 3 | B10 G10 | R6",
    "3 3 4 3 6 6 | - R6 | G9",
];

/// Ann against Pip on `sheet`, with `faces` just rolled after so many of the [`TURNS`].
fn rolled(sheet: &str, turns: usize, faces: [u8; 6], seed: u64) -> Rig {
    let turns = TURNS[..turns].join("\n");
    let text = format!("game: qwixx\nsheet: {sheet}\nplayers: Ann, Pip\n{turns}");
    let mut table = scenes::recorded(&text, seed).expect("the turns are legal");
    table.swap(Seat::SECOND, Player::computer(Level::Easy)).expect("there are two seats");
    table.roll(Dice::new(faces.map(Some)).expect("these are dice")).expect("a roll is due");
    scenes::at_table(table, seed)
}

/// Four people, with Ann's second roll on the table.
fn open_table(seed: u64) -> Rig {
    let text = "game: qwixx
        players: Ann, Bob, Emma, Leo
        1 1 2 4 5 6 | R2 Y2 R2 Y2 | R3
        6 5 1 3 2 4 | G11 B11 G11 - | B10
        2 2 3 1 6 6 | R4 Y4 R4 Y4 | R5
        6 4 2 5 1 3 | G10 G10 B10 B10 | B9";
    let mut table = scenes::recorded(text, seed).expect("the turns are legal");
    let dice = Dice::new([2, 4, 3, 2, 5, 6].map(Some)).expect("these are dice");
    table.roll(dice).expect("a roll is due");
    scenes::at_table(table, seed)
}

fn family_table(seed: u64, arrived: usize) -> Rig {
    let mut rig = scenes::home(seed);
    rig.click("Qwixx");
    phones::lobby(rig, ONLINE, arrived)
}
