//! Every screen worth looking at, and how to get there. The layout test checks each of them, and
//! the `screens` example draws them.
#![allow(clippy::unwrap_used, reason = "a scene that cannot be staged should stop the run")]

pub(crate) mod analysis;
pub(crate) mod chibis;
pub(crate) mod coach;
mod general;
pub(crate) mod how_to_play;
mod online;
pub(crate) mod open_table;
mod options;
pub(crate) mod phones;
pub(crate) mod qwixx;
pub(crate) mod shelf;
pub(crate) mod stats;
pub(crate) mod tictactoe;

use std::cell::RefCell;
use std::time::Duration;

use crisscross_engine::tictactoe::NamedMode;
use crisscross_engine::{Player, Rules, Seat, Setup, Table};
use crisscross_progress::Date;
use crisscross_ui::{App, Rig, ShellText, Start};

pub(crate) type Scene = (&'static str, fn() -> Rig);

pub(crate) const SECOND: Duration = Duration::from_secs(1);
/// The widest name that there can be.
pub(crate) const LONG_NAME: &str = "human:WWWWWWWWWWWWЖЖЖЖЖЖЖЖЖЖЖЖ";

/// What the people in the scenes are called.
pub(crate) const PEOPLE: [&str; 6] =
    ["Ann", "Bob", "Emma", "Юля", "Grandad", "WWWWWWWWWWWWЖЖЖЖЖЖЖЖЖЖЖЖ"];

thread_local! {
    /// What to call each of the [`PEOPLE`] instead, if anything.
    pub(crate) static ALIASES: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// `text` with the [`ALIASES`] in it.
pub(crate) fn aliased(text: &str) -> String {
    ALIASES.with_borrow(|aliases| {
        PEOPLE
            .iter()
            .zip(aliases)
            .fold(text.to_owned(), |text, (name, alias)| text.replace(name, alias))
    })
}

/// Every scene or, for a quicker run, those whose names contain `CRISSCROSS_SCENES`.
pub(crate) fn all() -> impl Iterator<Item = Scene> {
    let wanted = std::env::var("CRISSCROSS_SCENES").unwrap_or_default();
    [
        general::SCENES,
        analysis::SCENES,
        chibis::SCENES,
        coach::SCENES,
        how_to_play::SCENES,
        online::SCENES,
        open_table::SCENES,
        phones::SCENES,
        options::SCENES,
        shelf::SCENES,
        stats::SCENES,
        tictactoe::SCENES,
        qwixx::SCENES,
    ]
    .concat()
    .into_iter()
    .filter(move |(name, _)| name.contains(&wanted))
}

pub(crate) fn home() -> Rig {
    Rig::new(Start::default(), App::WINDOW)
}

/// A set-up with seats as the command line gives them.
pub(crate) fn setup(rules: Rules, seats: &[&str]) -> Setup {
    let player = |(index, text): (usize, &&str)| {
        Player::parse(&aliased(text), Seat::new(index).unwrap()).unwrap()
    };
    Setup::new(rules, seats.iter().enumerate().map(player).collect()).unwrap()
}

pub(crate) fn board(board: &str, mode: &str, seats: [&str; 2]) -> Setup {
    let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(1);
    let (size, mode) = mode.parse::<NamedMode>().unwrap().on(board.parse().ok()).unwrap();
    let rules = crisscross_engine::tictactoe::Rules::drawn(size, mode, &mut rng);
    setup(Rules::TicTacToe(rules), &seats)
}

pub(crate) fn at(table: Table) -> Rig {
    let mut start = Start::default();
    start.table = Some(table);
    Rig::new(start, App::WINDOW)
}

pub(crate) fn playing(setup: Setup) -> Rig {
    at(Table::seeded(setup, 1))
}

/// Ann against Bob on 3 × 3.
pub(crate) fn two_people() -> Rig {
    playing(board("3x3x3", "classic", ["human:Ann", "human:Bob"]))
}

/// `rig` after `steps`, and a second for things to stop moving.
pub(crate) fn after(mut rig: Rig, steps: impl FnOnce(&mut Rig) -> &mut Rig) -> Rig {
    steps(&mut rig).wait(SECOND);
    rig
}

/// Starts with the question about the game in a text record.
pub(crate) fn offering(records: &[&str]) -> Rig {
    let mut start = Start::default();
    for (number, record) in records.iter().enumerate() {
        let table = crisscross_engine::record::read(aliased(record).as_bytes()).unwrap();
        start.offers.push(crisscross_ui::Offer::new(
            number,
            table,
            ShellText::Date(Date { year: 2026, month: 12, day: 25, hour: 10, minute: 0 }, 5)
                .to_string(),
        ));
    }
    Rig::new(start, App::WINDOW)
}
