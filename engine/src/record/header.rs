//! The `key: value` lines above the moves.

use std::fmt::Display;
use std::str::FromStr;

use super::text::Line;
use super::{ReadError, names};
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
        let name = value.plain().replace([' ', '-'], "");
        [Self::TicTacToe, Self::Qwixx]
            .into_iter()
            .find(|game| game.keyword().eq_ignore_ascii_case(&name))
    }
}

/// The header of a record.
#[derive(Debug)]
pub(super) struct Header<'a> {
    game: Game,
    values: Vec<(Key, Line<'a>)>,
}

impl<'a> Header<'a> {
    /// Parts the lines into the header and the moves, and drops any title.
    pub(super) fn split(
        lines: impl Iterator<Item = Line<'a>>,
    ) -> Result<(Self, Vec<Line<'a>>), ReadError> {
        let lines: Vec<_> = lines.collect();
        let (start, game) = find_game(&lines)?;
        let mut header = Self { game, values: Vec::new() };
        for &line in &lines[..start] {
            match setting(line) {
                Some((key, value)) if key != Key::Game => header.set(key, value)?,
                _ if is_like_a_move(line) => return Err(line.error("Moves go below the header")),
                _ => {}
            }
        }
        let mut moves = Vec::new();
        for &line in &lines[start + 1..] {
            match setting(line) {
                Some((Key::Game, _)) => return Err(line.error("A record holds only one game")),
                Some(_) if !moves.is_empty() => {
                    return Err(line.error("The header goes above the moves"));
                }
                Some((key, value)) => header.set(key, value)?,
                None if moves.is_empty() && line.plain().contains(':') => {
                    return Err(header.unknown_key(line));
                }
                None => moves.push(line),
            }
        }
        Ok((header, moves))
    }

    pub(super) const fn game(&self) -> Game {
        self.game
    }

    /// What stands after the colon of `key`.
    pub(super) fn value(&self, key: Key) -> Option<Line<'a>> {
        self.values.iter().find(|(given, _)| *given == key).map(|&(_, value)| value)
    }

    /// The value of `key`, if it is given.
    pub(super) fn parse<T: FromStr<Err: Display>>(&self, key: Key) -> Result<Option<T>, ReadError> {
        let parse = |value: Line<'_>| {
            // A board is often typed as `7 x 6 x 4`.
            let text = value.plain().to_lowercase().replace(" x ", "x");
            text.parse().map_err(|why| value.error_at(&text, why))
        };
        self.value(key).map(parse).transpose()
    }

    /// A table at which the header's players are about to play by `rules`.
    pub(super) fn table(&self, rules: Rules) -> Result<Table, ReadError> {
        let list = self.value(Key::Players).ok_or(ReadError::NoPlayers)?;
        let names = names::split(list.text).map_err(|why| list.error(why))?;
        let players = names.iter().enumerate().map(|(index, name)| {
            // `Setup` refuses a list that is longer than the seats.
            Player::human(name.as_str(), Seat::new(index).unwrap_or_default())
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
            error = value.error_at(&value.plain(), "The game is tictactoe or qwixx");
        }
    }
    Err(error)
}

/// The key and value of a header line.
fn setting(line: Line<'_>) -> Option<(Key, Line<'_>)> {
    let (name, text) = line.text.split_once([':', '：'])?;
    let name = Line { text: name, ..line }.plain();
    let key = Key::ALL.into_iter().find(|key| key.keyword().eq_ignore_ascii_case(&name))?;
    line.plain().contains(':').then_some((key, Line { text, ..line }))
}

/// Whether dropping `line` as a title could lose a move.
fn is_like_a_move(line: Line<'_>) -> bool {
    super::tictactoe::is_like_moves(line) || super::qwixx::is_like_a_turn(line)
}
