//! The everyday words for the engine's terms.

use std::time::Duration;

use crisscross_engine::tictactoe::{self, Mode};
use crisscross_engine::{BestOf, Certainty, Level, Name, Player, Rules, Seat, Setup, Snapshot};
use unicode_segmentation::UnicodeSegmentation;

use crate::widget::isolated;

/// A level with its chance of a careful Tic Tac Toe move, such as "Easy 30%".
pub(crate) fn level(level: Level) -> String {
    match level.ladder_percent() {
        Some(percent) => format!("{} {percent}%", level.title()),
        None => level.title().to_owned(),
    }
}

/// How sure a Mastermind in `seat` was of its latest move.
pub(crate) fn certainty(snapshot: &Snapshot, seat: Seat) -> Option<&'static str> {
    match (snapshot.setup.player(seat).level()?, snapshot.certainty[seat.index()]?) {
        (Level::Mastermind, Certainty::Proven) => Some("Proven"),
        (Level::Mastermind, Certainty::BestFound) => Some("Best found"),
        _ => None,
    }
}

pub(crate) const fn about_level(level: Level) -> &'static str {
    match level {
        Level::Idiot => "Picks a square whenever he sneezes.",
        Level::Easy => "Learned the rules this morning.",
        Level::Medium => "A baker, trained on hot cross buns.",
        Level::Hard => "X has always marked her spot.",
        Level::Impossible => "Built to win. Has one loose screw.",
        Level::Mastermind => "Already knows how this one ends.",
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

pub(crate) fn best_of(best_of: BestOf) -> String {
    match best_of {
        BestOf::One => "Single game".to_owned(),
        series => format!("Best of {}", series.rounds()),
    }
}

/// A game's options in a few words, such as "Classic · 3 × 3 · Best of 3".
pub(crate) fn options(setup: &Setup) -> String {
    game(setup.rules(), setup.best_of(), setup.timer().is_some())
}

/// The same, for a game that has no players yet.
pub(crate) fn game(rules: &Rules, length: BestOf, is_timed: bool) -> String {
    let mut parts = match rules {
        Rules::TicTacToe(rules) => vec![mode(rules.mode()).to_owned(), board(rules.size())],
        Rules::Qwixx(sheet) => vec![sheet.title().to_owned()],
    };
    parts.extend((length != BestOf::One).then(|| best_of(length)));
    parts.extend(is_timed.then(|| "Timed".to_owned()));
    parts.join(" · ")
}

/// Whole seconds, rounded up so that 0 is shown only when the time is over.
pub(crate) fn seconds(left: Duration) -> u64 {
    left.as_secs() + u64::from(left.subsec_nanos() > 0)
}

/// Time that is left, such as "1:05".
pub(crate) fn time(left: Duration) -> String {
    format!("{}:{:02}", seconds(left) / 60, seconds(left) % 60)
}

/// "Ann", "Ann and Bob", "Ann, Bob and Cat".
pub(crate) fn names<'a>(players: impl IntoIterator<Item = &'a Player>) -> String {
    list(players.into_iter().map(|player| full_name(&player.name)))
}

/// "5", "5 and 6", "5, 6 and 7".
pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// "no boxes", "one box", "two boxes", "12 boxes".
pub(crate) fn count(count: usize, one: &str, several: &str) -> String {
    const NUMBERS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let number = NUMBERS.get(count).map_or_else(|| count.to_string(), ToString::to_string);
    format!("{number} {}", if count == 1 { one } else { several })
}

/// `words` as the beginning of a sentence.
pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A name for use in a sentence.
pub(crate) fn full_name(name: &Name) -> String {
    isolated(name.as_str())
}

/// A name for use in a one-line sentence, cut short enough to leave room for the verb.
pub(crate) fn name(player: &Player) -> String {
    const MOST_LETTERS: usize = 14;
    let letters: Vec<_> = player.name.as_str().graphemes(true).collect();
    if letters.len() <= MOST_LETTERS {
        full_name(&player.name)
    } else {
        isolated(&format!("{}…", letters[..MOST_LETTERS - 2].concat().trim_end()))
    }
}
