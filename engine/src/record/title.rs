//! The lines above the header. One is passed over only if that cannot change the game.

use super::header::{Header, Key};
use super::text::{Line, is_number};
use super::{ReadError, qwixx, tictactoe};
use crate::qwixx::Sheet;
use crate::tictactoe::Mode;

/// Refuses a title that may be a move, or a setting that the header leaves out.
pub(super) fn check(titles: &[Line<'_>], header: &Header<'_>) -> Result<(), ReadError> {
    let players = header.value(Key::Players).map(Line::words).unwrap_or_default();
    titles.iter().try_for_each(|&title| check_one(title, header, &players))
}

fn check_one(title: Line<'_>, header: &Header<'_>, players: &[String]) -> Result<(), ReadError> {
    if tictactoe::is_like_moves(title) || qwixx::is_like_a_turn(title) {
        return Err(title.error("Moves go below the header"));
    }
    let keys = [Key::Board, Key::Mode, Key::Rocks, Key::Sheet];
    let advice = match keys.into_iter().find(|&key| header.leaves_out(key) && may_set(title, key)) {
        Some(key) => format!("If this gives the {0}, write it after \"{0}:\"", key.keyword()),
        None if names_another_starter(title, players) => "List the starter first".to_owned(),
        None => return Ok(()),
    };
    Err(title.error_at(&title.plain(), format_args!("{advice}. Start a comment with #")))
}

/// Whether `title` hints at something other than the default for `key`.
fn may_set(title: Line<'_>, key: Key) -> bool {
    let (text, words) = (title.folded().replace(" x ", "x"), title.words());
    let is_rule = title.labelled().is_some_and(|(label, value)| {
        matches!(label.as_str(), "rule" | "rules" | "variant")
            && !matches!(value.folded().as_str(), "classic" | "normal" | "standard")
    });
    match key {
        Key::Board => text.split(|c: char| !c.is_alphanumeric()).any(|word| {
            let sides = || word.split('x');
            word.contains('x') && sides().all(is_number) && sides().any(|side| side != "3")
        }),
        Key::Mode => {
            let is_twist = |mode| !matches!(mode, Mode::Classic | Mode::Rocks);
            is_rule || words.iter().any(|word| word.parse().is_ok_and(is_twist))
        }
        Key::Rocks => text.split_once([':', '=', ' ']).is_some_and(|(label, text)| {
            label.starts_with("ro") && tictactoe::is_like_moves(Line { text, ..title })
        }),
        Key::Sheet => {
            let is_twist = |sheet: Sheet| sheet != Sheet::Classic;
            is_rule || words.iter().any(|word| word == "mixed" || word.parse().is_ok_and(is_twist))
        }
        Key::Game | Key::Players => false,
    }
}

fn names_another_starter(title: Line<'_>, players: &[String]) -> bool {
    title.labelled().is_some_and(|(label, starter)| {
        matches!(label.as_str(), "first" | "starter" | "starts")
            && !players.starts_with(&starter.words())
    })
}
