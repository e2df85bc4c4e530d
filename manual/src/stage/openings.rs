//! The ways in which a script can start the app.

use std::error::Error;

use crisscross_engine::{HouseRules, Player, Seat, Setup, Table};
use crisscross_ui::{Offer, Rig, Start};

use crate::games;
use crate::scenes::{self, online, recorded};
use crate::source::Opening;

/// When an offered game was left.
const DATE: &str = "Saturday 14 March 2026, 15:30";

pub(super) fn open(opening: &Opening, seed: u64) -> Result<Rig, Box<dyn Error>> {
    Ok(match opening {
        Opening::Home => scenes::home(seed),
        Opening::Scene(name) => {
            let all = [scenes::SCENES, online::SCENES].iter().chain(games::SCENES);
            let scene = all.copied().flatten().find(|(own, _)| own == name);
            let (_, stage) = scene.ok_or_else(|| format!("there is no scene called {name:?}"))?;
            stage(seed)
        }
        Opening::Game(parse, rules, seats) => {
            let (rules, mut players) = (parse(rules, seed)?, Vec::new());
            for (index, player) in seats.iter().enumerate() {
                players.push(Player::parse(player, Seat::new(index).ok_or("too many seats")?)?);
            }
            let setup = Setup::new(rules, players)?.with_house_rules(HouseRules::usual());
            scenes::at_table(Table::seeded(setup, seed), seed)
        }
        Opening::Record(text) => scenes::at_table(recorded(text, seed)?, seed),
        Opening::Offer(text) => {
            let mut start = Start::default();
            start.offers.push(Offer::new(0, recorded(text, seed)?, DATE.into()));
            scenes::started(start, seed)
        }
    })
}
