//! The `key: value` lines above the moves, and any title above those.

use super::{Cause, HeaderError, Line, ParseError, Parsed, Reader, names, result};
use crate::game::GAMES;
use crate::{Player, Rules, Seat, Setup, Table};

pub(super) const GAME: &str = "game";
pub(super) const PLAYERS: &str = "players";

/// The header of a record.
pub(crate) struct Header<'a> {
    /// That of the game which it names.
    pub(super) reader: &'static Reader,
    values: Vec<(&'static str, Line<'a>)>,
}

impl<'a> Header<'a> {
    /// Parts the lines into the header and what follows it, and drops any title.
    pub(super) fn split(lines: &[Line<'a>]) -> Parsed<(Self, Vec<Line<'a>>)> {
        let (start, reader) = find_game(lines)?;
        let mut header = Self { reader, values: Vec::new() };
        let (mut titles, mut body, mut has_moves) = (Vec::new(), Vec::new(), false);
        for (index, &line) in lines.iter().enumerate().filter(|&(index, _)| index != start) {
            match key_and_value(line) {
                Some((GAME, _)) | None if index < start => titles.push(line),
                Some((GAME, _)) => return Err(line.error(HeaderError::SecondGame)),
                Some(_) if has_moves => return Err(line.error(HeaderError::HeaderBelowMoves)),
                Some((key, value)) => header.set(key, value)?,
                None if result::is_result(line) => body.push(line),
                None if line.labelled().is_some() => return Err(header.unknown_key(line)),
                None => {
                    body.push(line);
                    has_moves = true;
                }
            }
        }
        check_titles(&titles, &header)?;
        Ok((header, body))
    }

    /// What stands after the colon of `key`.
    pub(crate) fn value(&self, key: &str) -> Option<Line<'a>> {
        self.values.iter().find(|(given, _)| *given == key).map(|&(_, value)| value)
    }

    /// The value of `key` as `parse` reads it, if it is given.
    pub(crate) fn parse<T, E: Into<Cause>>(
        &self,
        key: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Parsed<Option<T>> {
        let parse = |value: Line<'_>| {
            let text = value.folded().replace(" x ", "x").replace("color", "colour");
            parse(&text).map_err(|why| value.error_at(&text, why))
        };
        self.value(key).map(parse).transpose()
    }

    /// A table at which the header's players are about to play by `rules`. `seats` is how many of
    /// them the rest of the record asks for.
    pub(crate) fn table(&self, rules: Rules, seats: Option<usize>) -> Parsed {
        let list = self.value(PLAYERS).ok_or(ParseError::NoPlayers)?;
        // It is what becomes of most alphabets in UTF-16 that has no byte order mark.
        if list.text.contains(|letter| matches!(letter, '\u{1}'..='\u{8}')) {
            return Err(list.error(HeaderError::UnreadableNames));
        }
        let names = names::split(list.text, seats).map_err(|why| list.error(why))?;
        let players = names.iter().enumerate().map(|(index, name)| {
            // `Setup` refuses a list that is longer than the seats.
            Player::human(name, Seat::new(index).unwrap_or_default())
        });
        let setup = Setup::new(rules, players.collect()).map_err(HeaderError::PlayerCount);
        setup.map(Table::new).map_err(|why| list.error(why))
    }

    fn set(&mut self, key: &'static str, value: Line<'a>) -> Parsed<()> {
        if !keys(self.reader).any(|known| known == key) {
            return Err(self.unknown_key(value));
        }
        if let Some(first) = self.value(key) {
            let cause = HeaderError::RepeatedKey { first_line: first.number };
            return Err(value.error_at(key, cause));
        }
        self.values.push((key, value));
        Ok(())
    }

    /// Passing over an unknown key would turn a slip such as `shet: bonus` into another game.
    fn unknown_key(&self, line: Line<'_>) -> ParseError {
        line.error(HeaderError::UnknownKey { keys: keys(self.reader).collect() })
    }
}

/// The keys that may follow a game's `game:` line.
fn keys(reader: &Reader) -> impl Iterator<Item = &'static str> {
    reader.settings.iter().map(|setting| setting.key).chain([PLAYERS])
}

/// The first line that names a game. An earlier `Game: Friday night` is a title.
fn find_game(lines: &[Line<'_>]) -> Parsed<(usize, &'static Reader)> {
    let mut error = ParseError::NoGame;
    for (index, &line) in lines.iter().enumerate() {
        if let Some((GAME, value)) = key_and_value(line) {
            let name = value.words().concat();
            if let Some(game) = GAMES.iter().find(|game| game.keyword == name) {
                return Ok((index, &game.reader));
            }
            error = value.error_at(&value.plain(), HeaderError::UnknownGame);
        }
    }
    Err(error)
}

/// The parts of a header line of any game.
fn key_and_value(line: Line<'_>) -> Option<(&'static str, Line<'_>)> {
    let (label, value) = line.labelled()?;
    let mut known = GAMES.iter().flat_map(|game| keys(&game.reader)).chain([GAME]);
    Some((known.find(|&key| key == label)?, value))
}

/// A line above the header is passed over only if that cannot change the game. So this refuses a
/// title that may be a move, or a setting that the header leaves out.
fn check_titles(titles: &[Line<'_>], header: &Header<'_>) -> Parsed<()> {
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
