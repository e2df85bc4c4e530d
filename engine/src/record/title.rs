//! The lines above the header. One is passed over only if that cannot change the game.

use super::header::PLAYERS;
use super::{Header, HeaderError, Line, Parsed};
use crate::game::GAMES;

/// Refuses a title that may be a move, or a setting that the header leaves out.
pub(super) fn check(titles: &[Line<'_>], header: &Header<'_>) -> Parsed<()> {
    let players = header.value(PLAYERS).map(Line::words).unwrap_or_default();
    for &title in titles {
        if GAMES.iter().any(|game| (game.reader.is_like_moves)(title)) {
            return Err(title.error(HeaderError::MovesAboveHeader));
        }
        let mut left_out =
            header.reader.settings.iter().filter(|it| header.value(it.key).is_none());
        let cause = match left_out.find(|setting| (setting.is_implied_by)(title)) {
            Some(setting) => HeaderError::SettingInTitle { key: setting.key },
            None if names_another_starter(title, &players) => HeaderError::StarterInTitle,
            None => continue,
        };
        return Err(title.error_at(&title.plain(), cause));
    }
    Ok(())
}

/// Whether `title` is a line such as `Rules: first to five`, and the rules are not the usual ones.
pub(crate) fn gives_a_variant(title: Line<'_>) -> bool {
    title.labelled().is_some_and(|(label, value)| {
        matches!(label.as_str(), "rule" | "rules" | "variant")
            && !matches!(value.folded().as_str(), "classic" | "normal" | "standard")
    })
}

fn names_another_starter(title: Line<'_>, players: &[String]) -> bool {
    title.labelled().is_some_and(|(label, starter)| {
        matches!(label.as_str(), "first" | "starter" | "starts")
            && !players.starts_with(&starter.words())
    })
}
