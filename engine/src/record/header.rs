//! The `key: value` lines above the moves.

use std::fmt::Display;
use std::str::FromStr;

use super::text::Line;
use super::{KINDS, ReadError, names, result, title};
use crate::{Player, Rules, Seat, Setup, Table};

/// What a header line can set.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Game,
    Board,
    Mode,
    Rocks,
    Sheet,
    Players,
}

impl Key {
    const ALL: [Self; 6] =
        [Self::Game, Self::Board, Self::Mode, Self::Rocks, Self::Sheet, Self::Players];

    pub(super) const fn keyword(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Board => "board",
            Self::Mode => "mode",
            Self::Rocks => "rocks",
            Self::Sheet => "sheet",
            Self::Players => "players",
        }
    }
}

/// Which game a record holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Game {
    TicTacToe,
    Qwixx,
}

impl Game {
    pub(super) const fn keyword(self) -> &'static str {
        match self {
            Self::TicTacToe => "tictactoe",
            Self::Qwixx => "qwixx",
        }
    }

    /// The keys that may follow `game`.
    const fn keys(self) -> &'static [Key] {
        match self {
            Self::TicTacToe => &[Key::Board, Key::Mode, Key::Rocks, Key::Players],
            Self::Qwixx => &[Key::Sheet, Key::Players],
        }
    }

    fn named(value: Line<'_>) -> Option<Self> {
        let name = value.words().concat();
        [Self::TicTacToe, Self::Qwixx].into_iter().find(|game| game.keyword() == name)
    }
}

/// The header of a record.
#[derive(Debug)]
pub(super) struct Header<'a> {
    game: Game,
    values: Vec<(Key, Line<'a>)>,
}

impl<'a> Header<'a> {
    /// Parts the lines into the header and what follows it, and drops any title.
    pub(super) fn split(lines: &[Line<'a>]) -> Result<(Self, Vec<Line<'a>>), ReadError> {
        let (start, game) = find_game(lines)?;
        let mut header = Self { game, values: Vec::new() };
        let (mut titles, mut body, mut has_moves) = (Vec::new(), Vec::new(), false);
        for (index, &line) in lines.iter().enumerate().filter(|&(index, _)| index != start) {
            match setting(line) {
                Some((Key::Game, _)) | None if index < start => titles.push(line),
                Some((Key::Game, _)) => return Err(line.error("A record holds only one game")),
                Some(_) if has_moves => return Err(line.error("The header goes above the moves")),
                Some((key, value)) => header.set(key, value)?,
                None if result::is_result(line) => body.push(line),
                None if line.labelled().is_some() => return Err(header.unknown_key(line)),
                None => {
                    body.push(line);
                    has_moves = true;
                }
            }
        }
        title::check(&titles, &header)?;
        Ok((header, body))
    }

    pub(super) const fn game(&self) -> Game {
        self.game
    }

    /// What stands after the colon of `key`.
    pub(super) fn value(&self, key: Key) -> Option<Line<'a>> {
        self.values.iter().find(|(given, _)| *given == key).map(|&(_, value)| value)
    }

    /// Whether this game has `key`, and the header leaves it out.
    pub(super) fn leaves_out(&self, key: Key) -> bool {
        self.game.keys().contains(&key) && self.value(key).is_none()
    }

    /// The value of `key`, if it is given.
    pub(super) fn parse<T: FromStr<Err: Display>>(&self, key: Key) -> Result<Option<T>, ReadError> {
        let parse = |value: Line<'_>| {
            let text = value.folded().replace(" x ", "x").replace("color", "colour");
            // On no other board does the length of a line go without saying.
            let text = if text == "3x3" { "3x3x3" } else { &text };
            text.parse().map_err(|why| value.error_at(text, why))
        };
        self.value(key).map(parse).transpose()
    }

    /// A table at which the header's players are about to play by `rules`. `seats` is how many of
    /// them the rest of the record asks for.
    pub(super) fn table(&self, rules: Rules, seats: Option<usize>) -> Result<Table, ReadError> {
        let list = self.value(Key::Players).ok_or(ReadError::NoPlayers)?;
        // It is what becomes of most alphabets in UTF-16 that has no byte order mark.
        if list.text.contains(|letter| matches!(letter, '\u{1}'..='\u{8}')) {
            return Err(list.error("These names cannot be read. Save the file as UTF-8"));
        }
        let names = names::split(list.text, seats).map_err(|why| list.error(why))?;
        let players = names.iter().enumerate().map(|(index, name)| {
            // `Setup` refuses a list that is longer than the seats.
            Player::human(name, Seat::new(index).unwrap_or_default())
        });
        Setup::new(rules, players.collect()).map(Table::new).map_err(|why| list.error(why))
    }

    fn set(&mut self, key: Key, value: Line<'a>) -> Result<(), ReadError> {
        if !self.game.keys().contains(&key) {
            return Err(self.unknown_key(value));
        }
        if let Some(first) = self.value(key) {
            let cause = format!("This was already given on line {}", first.number);
            return Err(value.error_at(key.keyword(), cause));
        }
        self.values.push((key, value));
        Ok(())
    }

    /// Passing over an unknown key would turn a slip such as `shet: bonus` into another game.
    fn unknown_key(&self, line: Line<'_>) -> ReadError {
        let keys: Vec<_> = self.game.keys().iter().map(|key| key.keyword()).collect();
        let keys = keys.join(", ");
        line.error(format_args!("This game's header has only: {keys}. Start a comment with #"))
    }
}

/// The first line that names a game. An earlier `Game: Friday night` is a title.
fn find_game(lines: &[Line<'_>]) -> Result<(usize, Game), ReadError> {
    let mut error = ReadError::NoGame;
    for (index, &line) in lines.iter().enumerate() {
        if let Some((Key::Game, value)) = setting(line) {
            if let Some(game) = Game::named(value) {
                return Ok((index, game));
            }
            let cause = format_args!("The game is tictactoe or qwixx. {KINDS}");
            error = value.error_at(&value.plain(), cause);
        }
    }
    Err(error)
}

/// The key and value of a header line.
fn setting(line: Line<'_>) -> Option<(Key, Line<'_>)> {
    let (label, value) = line.labelled()?;
    Some((Key::ALL.into_iter().find(|key| key.keyword() == label)?, value))
}
