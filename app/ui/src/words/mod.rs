//! Everything that a player reads. The sentences are in `i18n/`, and [`tr!`] fetches them.

pub(crate) mod bidi;
pub(crate) mod errors;
mod language;
mod phrase;
pub(crate) mod progress;

use std::collections::HashSet;
use std::fmt::Debug;
use std::sync::LazyLock;
use std::time::Duration;

use crisscross_engine::{BestOf, Certainty, Level, Name, Player, Seat, Snapshot};
use unicode_segmentation::UnicodeSegmentation;

use bidi::isolated;
pub use language::Language;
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
    list(players.into_iter().map(|player| isolated(&called(player))))
}

/// "5", "5 and 6", "5, 6 and 7".
pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => tr!("list", others = others.join(", "), last),
        _ => items.concat(),
    }
}

/// One sentence after another.
pub(crate) fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(sentences).join(" ")
}

/// What a seat is called until somebody names it, such as "Player 2".
pub(crate) fn seat_name(seat: Seat) -> String {
    tr!("seat-default-name", seat = seat.index() + 1)
}

/// The name of the character who plays at `level`.
pub(crate) fn character(level: Level) -> String {
    tr!("level-character", level = selector(level))
}

/// A player's name as it is shown. One that Crisscross gave them is stored in English.
pub(crate) fn called(player: &Player) -> String {
    let own = player.level().and_then(|level| {
        // A second one of a level has a number after its name.
        let number = player.name.as_str().strip_prefix(level.character())?;
        number.trim_start().chars().all(|it| it.is_ascii_digit()).then(|| character(level) + number)
    });
    own.unwrap_or_else(|| shown(&player.name))
}

fn shown(name: &Name) -> String {
    let seat = (0..).map_while(Seat::new).find(|&seat| *name == Name::of_seat(seat));
    seat.map_or_else(|| name.to_string(), seat_name)
}

/// A name for use in a sentence.
pub(crate) fn full_name(name: &Name) -> String {
    isolated(&shown(name))
}

/// A name for use in a one-line sentence, cut short enough to leave room for the verb.
pub(crate) fn name(player: &Player) -> String {
    const MOST_LETTERS: usize = 14;
    let name = called(player);
    let letters: Vec<_> = name.graphemes(true).collect();
    // A translation must not cost a name the number that tells it from another.
    let keeps_number = name.ends_with(|letter: char| letter.is_ascii_digit())
        && player.name.as_str().graphemes(true).count() <= MOST_LETTERS;
    if letters.len() <= MOST_LETTERS || keeps_number {
        isolated(&name)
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
