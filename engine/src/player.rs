//! Who sits in a seat.

use std::fmt;
use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use crate::Seat;

/// How well a computer plays, from weakest to strongest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title().to_lowercase())
    }
}

impl FromStr for Level {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|level| level.title().eq_ignore_ascii_case(text.trim()))
            .ok_or(ParsePlayerError::Level)
    }
}

/// A player's name: one short line of text, never empty.
///
/// ```
/// use crisscross_engine::Name;
///
/// assert_eq!(Name::new("  Ann \n Lee ")?.as_str(), "Ann Lee");
/// assert!(Name::new(" ").is_err());
/// # Ok::<(), crisscross_engine::NameError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Name(String);

/// Why a text is not a [`Name`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Nothing is left after tidying.
    #[error("A name cannot be empty")]
    Empty,
    /// There are more than [`Name::MAX_LETTERS`].
    #[error("A name can have up to {} letters", Name::MAX_LETTERS)]
    TooLong,
}

impl Name {
    /// The most letters in a name, counted as a reader would count them.
    pub const MAX_LETTERS: usize = 24;
    /// One letter can carry any number of accents, so the bytes need a bound of their own.
    const MAX_BYTES: usize = 192;

    /// Tidies `text` into a name: each run of spaces and control characters becomes one space.
    ///
    /// # Errors
    /// If the tidied text is empty or too long.
    pub fn new(text: &str) -> Result<Self, NameError> {
        let name = tidy(text);
        if name.is_empty() {
            Err(NameError::Empty)
        } else if name.len() > Self::MAX_BYTES || name.graphemes(true).count() > Self::MAX_LETTERS {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    /// As much of `text` as fits in a name, or `None` if it is empty.
    pub fn shortened(text: &str) -> Option<Self> {
        let mut name = String::new();
        for letter in tidy(text).graphemes(true).take(Self::MAX_LETTERS) {
            if name.len() + letter.len() > Self::MAX_BYTES {
                break;
            }
            name.push_str(letter);
        }
        Self::new(&name).ok()
    }

    /// The name of someone in `seat` who gave none, such as "Player 1".
    pub fn of_seat(seat: Seat) -> Self {
        Self(format!("Player {}", seat.index() + 1))
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn tidy(text: &str) -> String {
    // A direction override in a name would turn the rest of a sentence around.
    let overrides_direction = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.split(|c: char| c.is_whitespace() || c.is_control() || overrides_direction(c))
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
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
        Self { name: Name(level.character().to_owned()), role: Role::Computer(level) }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_and_direction_overrides_become_spaces() {
        assert_eq!(Name::new("A\u{0}n\r\nn\u{202E}").unwrap().as_str(), "A n n");
    }

    #[test]
    fn a_long_name_is_refused_or_shortened_between_letters() {
        let long = "e\u{301}".repeat(40);
        assert_eq!(Name::new(&long), Err(NameError::TooLong));
        assert_eq!(Name::shortened(&long).unwrap().as_str(), "e\u{301}".repeat(24));
    }

    #[test]
    fn a_seat_is_a_level_or_a_named_human() {
        let parse = |text| Player::parse(text, Seat::SECOND);
        assert_eq!(parse("HARD"), Ok(Player::computer(Level::Hard)));
        assert_eq!(parse("human:Юля: 2").unwrap().name.as_str(), "Юля: 2");
        assert_eq!(parse("human:").unwrap().name.as_str(), "Player 2");
        assert_eq!(parse("genius"), Err(ParsePlayerError::Seat));
    }
}
