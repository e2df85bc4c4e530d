//! The ways in which a script can start the app.

use std::error::Error;

use crisscross_engine::{Player, Rules, Seat, Setup, Table, record, tictactoe};
use crisscross_ui::{Offer, Rig, Start};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::scenes::{self, SCENES};
use crate::source::Opening;

/// When an offered game was left.
const DATE: &str = "Saturday 14 March 2026, 15:30";

pub(super) fn open(opening: &Opening, seed: u64) -> Result<Rig, String> {
    try_open(opening, seed).map_err(|error| error.to_string())
}

fn try_open(opening: &Opening, seed: u64) -> Result<Rig, Box<dyn Error>> {
    let mut start = Start::default();
    match opening {
        Opening::Home => return Ok(scenes::home(seed)),
        Opening::Scene(name) => {
            let scene = SCENES.iter().chain(super::online::SCENES).find(|(own, _)| own == name);
            let (_, stage) = scene.ok_or_else(|| format!("there is no scene called {name:?}"))?;
            return Ok(stage(seed));
        }
        Opening::Play(rules, seats) => {
            let (board, mode) = rules.split_once(' ').unwrap_or((rules, "classic"));
            let rng = &mut StdRng::seed_from_u64(seed);
            let rules = tictactoe::Rules::drawn(board.parse()?, mode.parse()?, rng);
            start.table = Some(table(Rules::TicTacToe(rules), seats, seed)?);
        }
        Opening::Qwixx(sheet, seats) => {
            start.table = Some(table(Rules::Qwixx(sheet.parse()?), seats, seed)?);
        }
        Opening::Record(text) => start.table = Some(recorded(text, seed)?),
        Opening::Offer(text) => {
            start.offers.push(Offer::new(0, recorded(text, seed)?, DATE.into()));
        }
    }
    Ok(scenes::started(start, seed))
}

fn table(rules: Rules, seats: &[String], seed: u64) -> Result<Table, Box<dyn Error>> {
    let mut players = Vec::new();
    for (index, player) in seats.iter().enumerate() {
        players.push(Player::parse(player, Seat::new(index).ok_or("too many seats")?)?);
    }
    Ok(Table::seeded(Setup::new(rules, players)?, seed))
}

/// The game in a record, with dice and computer players that follow from `seed`.
pub(super) fn recorded(text: &str, seed: u64) -> Result<Table, Box<dyn Error>> {
    let mut table = record::read(text.as_bytes())?;
    table.reseed(seed);
    Ok(table)
}
