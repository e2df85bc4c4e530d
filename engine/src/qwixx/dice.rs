//! The four colours and the six dice.

use std::fmt;

use rand::{Rng, RngExt};

/// The colour of a die or of a box.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub enum Colour {
    /// The top row of the classic sheet.
    Red,
    /// Its second row.
    Yellow,
    /// Its third row.
    Green,
    /// Its bottom row.
    Blue,
}

impl Colour {
    /// Every colour, in the order of the dice.
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];

    /// The colour's name at the start of a sentence, such as "Red". `Display` gives "red".
    pub const fn title(self) -> &'static str {
        match self {
            Self::Red => "Red",
            Self::Yellow => "Yellow",
            Self::Green => "Green",
            Self::Blue => "Blue",
        }
    }

    /// The letter that stands for the colour in records.
    pub(super) const fn letter(self) -> char {
        self.title().as_bytes()[0] as char
    }

    pub(super) const fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'R' => Some(Self::Red),
            'Y' => Some(Self::Yellow),
            'G' => Some(Self::Green),
            'B' => Some(Self::Blue),
            _ => None,
        }
    }
}

/// One roll: two white dice, and those coloured dice that are still in the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dice {
    white: [u8; 2],
    coloured: [Option<u8>; 4],
}

/// Why six faces are not a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiceError {
    /// A face is not 1 to 6.
    #[error("A die shows 1 to 6, not {0}")]
    Face(u8),
    /// A white die is missing.
    #[error("Both white dice are always rolled")]
    WhiteMissing,
}

impl Dice {
    /// The roll that shows these faces: white, white, red, yellow, green, blue.
    /// `None` is a die that has left the game.
    ///
    /// # Errors
    /// If a face is not 1 to 6, or a white die is missing.
    pub fn new(faces: [Option<u8>; 6]) -> Result<Self, DiceError> {
        if let Some(face) = faces.into_iter().flatten().find(|face| !(1..=6).contains(face)) {
            return Err(DiceError::Face(face));
        }
        let [Some(first), Some(second), coloured @ ..] = faces else {
            return Err(DiceError::WhiteMissing);
        };
        Ok(Self { white: [first, second], coloured })
    }

    /// Throws the white dice and those coloured ones that are `in_play`.
    pub(super) fn throw(rng: &mut impl Rng, in_play: impl Fn(Colour) -> bool) -> Self {
        let mut die = || rng.random_range(1..=6);
        let white = [die(), die()];
        Self { white, coloured: Colour::ALL.map(|colour| in_play(colour).then(&mut die)) }
    }

    /// The same dice, with the faces that they had in the `earlier` roll, if they were part of it.
    pub(crate) fn repeating(self, earlier: Self) -> Self {
        let face = |colour| self.face(colour).map(|face| earlier.face(colour).unwrap_or(face));
        Self { white: earlier.white, coloured: Colour::ALL.map(face) }
    }

    /// The faces, as [`Dice::new`] takes them.
    pub const fn faces(self) -> [Option<u8>; 6] {
        let [red, yellow, green, blue] = self.coloured;
        [Some(self.white[0]), Some(self.white[1]), red, yellow, green, blue]
    }

    /// The two white faces.
    pub const fn white(self) -> [u8; 2] {
        self.white
    }

    /// The number that everyone may cross.
    pub const fn white_sum(self) -> u8 {
        self.white[0] + self.white[1]
    }

    /// The face of the die of `colour`, if it was rolled.
    pub const fn face(self, colour: Colour) -> Option<u8> {
        self.coloured[colour as usize]
    }

    /// The numbers that the die of `colour` makes with each white die, if it was rolled.
    pub fn colour_sums(self, colour: Colour) -> Option<[u8; 2]> {
        self.face(colour).map(|face| self.white.map(|white| white + face))
    }
}

/// The faces as a record gives them, such as `4 1 4 3 - 6`.
impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.white[0], self.white[1])?;
        self.coloured.iter().try_for_each(|face| match face {
            Some(face) => write!(f, " {face}"),
            None => f.write_str(" -"),
        })
    }
}
