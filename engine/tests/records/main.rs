//! Text records, and opening files.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod bare;
mod export;
mod files;
mod gomoku;
mod mistakes;
mod replay;
mod round_trip;
mod typed;

use crisscross_engine::record;

const TICTACTOE: &str = include_str!("../samples/tictactoe.txt");
const QWIXX: &str = include_str!("../samples/qwixx.txt");

/// The clean record of the game that `bytes` hold, or the reason why there is none.
fn tidied(bytes: impl AsRef<[u8]>) -> String {
    record::read(bytes.as_ref()).map_or_else(|why| why.to_string(), |table| record::write(&table))
}
