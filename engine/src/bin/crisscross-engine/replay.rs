//! `replay`: how the game in a file stands.

use std::io::{self, Write};
use std::path::PathBuf;

use crisscross_engine::{Table, record};
use serde::Serialize;

use crate::Failure;

/// Check a saved game or a text record, and print how it stands
///
/// Prints one JSON object, such as
/// {"game":"qwixx","players":["Ann","Bob"],"moves":21,"over":true,"winners":[1],"scores":[61,70]}.
/// The starter comes first, and "winners" counts from 0 along "players".
#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// A save (of a series, the latest round is read), a text record, a .psq or SGF file, or bare moves
    file: PathBuf,
}

#[derive(Debug, Serialize)]
struct Summary<'a> {
    game: &'static str,
    players: Vec<&'a str>,
    moves: usize,
    over: bool,
    winners: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Vec<i32>>,
}

pub(crate) fn run(Options { file }: &Options) -> Result<(), Failure> {
    let table =
        record::open(file).map_err(|why| Failure::Input(format!("{}: {why}", file.display())))?;
    let json = serde_json::to_string(&summary(&table)).map_err(io::Error::from)?;
    Ok(writeln!(io::stdout(), "{json}")?)
}

fn summary(table: &Table) -> Summary<'_> {
    let seats = record::seat_order(table);
    let winners = table.winners().unwrap_or_default();
    Summary {
        game: table.setup().rules().keyword(),
        players: seats.iter().map(|&seat| table.setup().player(seat).name.as_str()).collect(),
        moves: table.position().progress(),
        over: table.winners().is_some(),
        winners: (0..seats.len()).filter(|&i| winners.contains(seats[i])).collect(),
        scores: seats.iter().map(|&seat| table.position().score(seat)).collect(),
    }
}
