//! Who sits in a seat.

use std::str::FromStr;

use crate::{Name, Seat};

/// How well a computer plays, from weakest to strongest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub enum Level {
    /// Picks any legal move.
    Idiot,
    /// In Tic Tac Toe, plays with care 30% of the time.
    Easy,
    /// In Tic Tac Toe, plays with care 55% of the time.
    Medium,
    /// In Tic Tac Toe, plays with care 75% of the time.
    Hard,
    /// In Tic Tac Toe, plays with care 95% of the time.
    Impossible,
    /// Searches for the best move.
    Mastermind,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 6] =
        [Self::Idiot, Self::Easy, Self::Medium, Self::Hard, Self::Impossible, Self::Mastermind];

    /// The level's name on screen, such as "Easy".
    pub const fn title(self) -> &'static str {
        match self {
            Self::Idiot => "Idiot",
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Impossible => "Impossible",
            Self::Mastermind => "Mastermind",
        }
    }

    /// The name of the character who plays at this level, until someone renames them.
    pub const fn character(self) -> &'static str {
        match self {
            Self::Idiot => "Bo",
            Self::Easy => "Pip",
            Self::Medium => "Marlo",
            Self::Hard => "Captain Vera",
            Self::Impossible => "Bolt",
            Self::Mastermind => "Nana Max",
        }
    }

    /// The percentage of Tic Tac Toe moves on which this level follows the rule ladder.
    /// Idiot and Mastermind do not use the ladder.
    pub const fn ladder_percent(self) -> Option<u32> {
        match self {
            Self::Easy => Some(30),
            Self::Medium => Some(55),
            Self::Hard => Some(75),
            Self::Impossible => Some(95),
            Self::Idiot | Self::Mastermind => None,
        }
    }
}

impl FromStr for Level {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |level: &Self| level.title().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(ParsePlayerError::Level)
    }
}

/// Which picture stands for a person. The screens wrap a number beyond those they can draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Portrait(pub u8);

/// Whether a person or the computer decides for a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// A person, here or far away.
    Human(Portrait),
    /// A computer player.
    Computer(Level),
}

/// Someone at the table.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Player {
    /// What the others call them.
    pub name: Name,
    /// Who decides their moves.
    pub role: Role,
}

/// Why a text names no level or player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePlayerError {
    /// It is none of the six levels.
    #[error("a level is idiot, easy, medium, hard, impossible or mastermind")]
    Level,
    /// It is neither a level nor `human:NAME`.
    #[error("a seat is human:NAME, or idiot, easy, medium, hard, impossible or mastermind")]
    Seat,
}

impl Player {
    /// A person in `seat`, with that seat's portrait, and its default name if `name` is empty.
    /// A name that is too long is shortened.
    pub fn human(name: &str, seat: Seat) -> Self {
        Self {
            name: Name::shortened(name).unwrap_or_else(|| Name::of_seat(seat)),
            role: Role::Human(Portrait(seat.index() as u8)),
        }
    }

    /// The character who plays at `level`.
    pub fn computer(level: Level) -> Self {
        Self { name: Name::built_in(level.character()), role: Role::Computer(level) }
    }

    /// Reads a seat as the command line gives it: a level, or `human:NAME`.
    ///
    /// # Errors
    /// If `text` is neither.
    pub fn parse(text: &str, seat: Seat) -> Result<Self, ParsePlayerError> {
        let (kind, name) = text.split_once(':').unwrap_or((text, ""));
        if kind.trim().eq_ignore_ascii_case("human") {
            Ok(Self::human(name, seat))
        } else {
            text.parse().map(Self::computer).map_err(|_| ParsePlayerError::Seat)
        }
    }

    /// The player's level, if it is a computer.
    pub const fn level(&self) -> Option<Level> {
        match self.role {
            Role::Human(_) => None,
            Role::Computer(level) => Some(level),
        }
    }
}
