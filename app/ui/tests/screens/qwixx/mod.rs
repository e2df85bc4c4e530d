mod choosing;
mod house_rules;
mod open_table;
mod sharing;
mod starting;
mod timer;
mod whole_games;

use crisscross_engine::Seat;
use crisscross_engine::qwixx::{Game, Phase, Sheet};
use crisscross_ui::Rig;

use crate::scenes::qwixx::{ROLL, about_to_lock, rolled, table, timed};
use crate::scenes::{self, SECOND, at, home};

const ANN: Seat = Seat::FIRST;
const BOB: Seat = Seat::SECOND;
const ALONE: &[&str] = &["human:Ann"];
const AGAINST_PIP: &[&str] = &["human:Ann", "easy"];
const TWO_PEOPLE: &[&str] = &["human:Ann", "human:Bob"];

fn game(rig: &Rig) -> &Game {
    scenes::qwixx::game(&rig.game().unwrap().position)
}

fn card(rig: &Rig, seat: Seat) -> String {
    game(rig).card(seat).to_string()
}

/// The first seat has just rolled `ROLL`.
fn first_roll(seats: &[&str]) -> Rig {
    at(rolled(table(Sheet::Classic, seats), ROLL))
}
