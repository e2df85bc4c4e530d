//! The everyday words for the engine's terms.

use crisscross_engine::Level;
use crisscross_engine::tictactoe::{self, Mode};

use crate::words::{self, Phrase, phrase, tr};

/// A level with its chance of a careful Tic Tac Toe move, such as "Easy 30%".
pub(crate) fn level(level: Level) -> Phrase {
    let name = words::level(level);
    let Some(percent) = level.ladder_percent() else { return name };
    Phrase { text: tr!("tictactoe-level", level = name.text, percent), ..name }
}

pub(crate) fn mode(mode: Mode) -> Phrase {
    match mode {
        Mode::Classic => phrase!("tictactoe-mode-classic"),
        Mode::Exact => phrase!("tictactoe-mode-exact"),
        Mode::Misere => phrase!("tictactoe-mode-misere"),
        Mode::Gravity => phrase!("tictactoe-mode-gravity"),
        Mode::Vanishing => phrase!("tictactoe-mode-vanishing"),
        Mode::Rocks => phrase!("tictactoe-mode-rocks"),
    }
}

/// The name of the rule in force.
pub(crate) fn rule_name(rules: &tictactoe::Rules) -> Phrase {
    if rules.is_ultimate() { phrase!("tictactoe-preset-ultimate") } else { mode(rules.mode()) }
}

/// The rule in force, in one line.
pub(crate) fn rule(rules: &tictactoe::Rules) -> String {
    tr!("tictactoe-rule-about", mode = rules.named_mode().to_string(), line = rules.size().line())
}

pub(crate) fn board(size: tictactoe::Size) -> String {
    format!("{} × {}", size.width(), size.height())
}
