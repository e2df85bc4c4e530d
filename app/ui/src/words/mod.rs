//! Everything that a player reads. The sentences are in `i18n/`, and [`tr!`] fetches them.

pub(crate) mod bidi;
pub(crate) mod errors;
pub(crate) mod language;
mod phrase;
pub(crate) mod progress;

use std::collections::HashSet;
use std::fmt::Debug;
use std::sync::LazyLock;
use std::time::Duration;

use crisscross_engine::{BestOf, Certainty, Level, Name, Player, Seat, Snapshot};
use unicode_segmentation::UnicodeSegmentation;

use bidi::isolated;
pub(crate) use language::tr;
pub(crate) use phrase::{Phrase, phrase};

/// What a message selects an enum's variant by: its name, in lower case.
pub(crate) fn selector(variant: impl Debug) -> String {
    static KEYS: LazyLock<HashSet<&str>> =
        LazyLock::new(|| include_str!("../../i18n/en/crisscross.ftl").split(['[', ']']).collect());
    let key = format!("{variant:?}").to_lowercase();
    // Fluent would silently give a new or renamed variant the default's words.
    debug_assert!(KEYS.contains(&*key), "no message selects on {key}");
    key
}

pub(crate) fn level(level: Level) -> Phrase {
    match level {
        Level::Idiot => phrase!("level-idiot"),
        Level::Easy => phrase!("level-easy"),
        Level::Medium => phrase!("level-medium"),
        Level::Hard => phrase!("level-hard"),
        Level::Impossible => phrase!("level-impossible"),
        Level::Mastermind => phrase!("level-mastermind"),
    }
}

/// How sure a Mastermind in `seat` was of its latest move.
pub(crate) fn certainty(snapshot: &Snapshot, seat: Seat) -> Option<String> {
    match (snapshot.setup.player(seat).level()?, snapshot.certainty[seat.index()]?) {
        (Level::Mastermind, Certainty::Proven) => Some(tr!("proven")),
        (Level::Mastermind, Certainty::BestFound) => Some(tr!("best-found")),
        _ => None,
    }
}

pub(crate) fn best_of(best_of: BestOf) -> String {
    match best_of {
        BestOf::One => tr!("single-game"),
        series => tr!("best-of-rounds", rounds = series.rounds()),
    }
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
        Some((last, others)) if !others.is_empty() => tr!("list", others = others.join(", "), last),
        _ => items.concat(),
    }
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

/// A number of points, with a true minus sign.
pub(crate) fn points(points: i32) -> String {
    points.to_string().replace('-', "−")
}

/// A timer's length, such as "30 seconds".
pub(crate) fn duration(seconds: u64) -> Phrase {
    match seconds {
        60.. if seconds.is_multiple_of(60) => phrase!("duration-minutes", minutes = seconds / 60),
        _ => phrase!("duration-seconds", seconds),
    }
}

pub(crate) fn percent(percent: u8) -> Phrase {
    phrase!("percent", percent)
}
