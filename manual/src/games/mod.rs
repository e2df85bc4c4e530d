//! Whatever depends on which game is shown is dispatched here.

mod qwixx;
mod tictactoe;

use std::error::Error;

use crisscross_engine::Rules;

use crate::scenes::Scene;

pub(crate) const SCENES: &[&[Scene]] = &[tictactoe::SCENES, qwixx::SCENES];

/// Reads a game's rules from a script, with the seed of any luck in them.
pub(crate) type ParseRules = fn(&str, u64) -> Result<Rules, Box<dyn Error>>;

/// For the game that the command `verb` starts.
pub(crate) fn rules_parser(verb: &str) -> Option<ParseRules> {
    match verb {
        "play" => Some(tictactoe::rules),
        "qwixx" => Some(|sheet, _| Ok(Rules::Qwixx(sheet.parse()?))),
        _ => None,
    }
}
