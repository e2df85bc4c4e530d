//! The everyday words for the engine's terms.

use crisscross_engine::Level;
use crisscross_engine::tictactoe::{self, Mode};

use crate::words::Phrase;

/// A level with its chance of a careful Tic Tac Toe move, such as "Easy 30%".
pub(crate) fn level(level: Level) -> Phrase {
    match level.ladder_percent() {
        Some(percent) => format!("{} {percent}%", level.title()).into(),
        None => level.title().into(),
    }
}

pub(crate) const fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Classic",
        Mode::Exact => "Exact length",
        Mode::Misere => "Reverse",
        Mode::Gravity => "Gravity",
        Mode::Vanishing => "Vanishing",
        Mode::Rocks => "Rocks",
    }
}

/// The rule in force, in one line.
pub(crate) fn rule(rules: &tictactoe::Rules) -> String {
    let line = rules.size().line();
    match rules.mode() {
        Mode::Classic => format!("{line} in a row wins."),
        Mode::Exact => format!("Exactly {line} in a row wins. More does not count."),
        Mode::Misere => format!("Whoever makes {line} in a row loses."),
        Mode::Gravity => format!("Marks fall down. {line} in a row wins."),
        Mode::Vanishing => format!("{line} in a row wins, but only your last {line} marks stay."),
        Mode::Rocks => format!("{line} in a row wins. Rocks are in the way."),
    }
}

pub(crate) fn board(size: tictactoe::Size) -> String {
    format!("{} × {}", size.width(), size.height())
}
