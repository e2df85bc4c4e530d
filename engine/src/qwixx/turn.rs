//! The parts of a turn.

use super::{Cross, Dice};
use crate::Seat;

/// Where a turn stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The roller has yet to roll.
    Rolling,
    /// Everyone chooses, in secret, whether to cross the white sum.
    White,
    /// The white crosses are made, and the roller chooses whether to use a coloured die.
    Colour,
    /// The game has ended.
    Over,
}

/// The boxes that one player crosses on one roll. The default is a pass.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Choice {
    /// The box for the sum of the white dice.
    pub white: Option<Cross>,
    /// The box for a white and a coloured die, which only the roller has.
    pub colour: Option<Cross>,
}

/// What a player does with a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// Pencils in a choice, replacing any before it. It is checked like a confirmed one.
    Pick(Choice),
    /// Settles a choice.
    ///
    /// From the roller in [`Phase::White`] it is the whole turn, unless someone else locks a row:
    /// then its colour part is dropped, and the roller is asked again in [`Phase::Colour`].
    Confirm(Choice),
    /// Settles the white cross alone. The roller is then always asked in [`Phase::Colour`].
    White(Option<Cross>),
}

impl Move {
    /// The boxes that the move names.
    pub const fn choice(self) -> Choice {
        match self {
            Self::Pick(choice) | Self::Confirm(choice) => choice,
            Self::White(white) => Choice { white, colour: None },
        }
    }
}

/// A finished turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub(super) roller: Seat,
    pub(super) dice: Dice,
    pub(super) whites: [Option<Cross>; Seat::LIMIT],
    pub(super) colour: Option<Cross>,
    pub(super) penalty: bool,
}

impl Turn {
    /// Who rolled.
    pub const fn roller(&self) -> Seat {
        self.roller
    }

    /// The roll.
    pub const fn dice(&self) -> Dice {
        self.dice
    }

    /// What `seat` crossed.
    pub fn choice(&self, seat: Seat) -> Choice {
        let colour = self.colour.filter(|_| seat == self.roller);
        Choice { white: self.whites[seat.index()], colour }
    }

    /// Whether the roller took a penalty.
    pub const fn penalty(&self) -> bool {
        self.penalty
    }
}
