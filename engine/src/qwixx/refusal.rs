//! Why the rules refuse a roll or a move.

use super::{Colour, Label, Row, Sheet};

/// The rule that a roll or a move breaks, as a sentence for the player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Nothing follows the end.
    #[error("The game is over")]
    GameOver,
    /// A move came before the roll.
    #[error("The dice have not been rolled yet")]
    NotRolled,
    /// A roll came in the middle of a turn.
    #[error("The dice have already been rolled")]
    AlreadyRolled,
    /// A roll lacks a die that is in the game.
    #[error("The {0} die is still in the game, so it must be rolled")]
    DieMissing(Colour),
    /// A roll or a cross uses the die of a locked row.
    #[error("The {0} die left the game when its row was locked")]
    DieGone(Colour),
    /// The seat is not at this table.
    #[error("Nobody sits in that seat")]
    NoSuchSeat,
    /// The seat has confirmed its choice.
    #[error("You have already chosen for this roll")]
    AlreadyChosen,
    /// Someone other than the roller tried the colour action.
    #[error("Only the player who rolled may use the coloured dice")]
    NotRoller,
    /// A white cross came after the reveal.
    #[error("It is too late to cross the white sum")]
    WhiteIsOver,
    /// A colour cross follows a white cross that ends the game.
    #[error("A second locked row ends the game before the coloured dice are used")]
    EndsFirst,
    /// A bonus box was named on a sheet without any.
    #[error("This sheet has no bonus boxes")]
    NoBonusRows,
    /// The box's row is shut.
    #[error("{} is in a locked row", .0.title())]
    Locked(Label),
    /// The box holds a cross.
    #[error("{} is already crossed", .0.title())]
    Crossed(Label),
    /// The box lies to the left of a cross.
    #[error("{} was skipped, and crosses only go from left to right", .0.title())]
    Skipped(Label),
    /// A row's last number came too early.
    #[error("{} needs five {} first", .last.title(), crosses_of(*.colour))]
    TooFewCrosses {
        /// The last box of the row.
        last: Label,
        /// The row's colour, if it has only one.
        colour: Option<Colour>,
    },
    /// Neither neighbour of a bonus box is crossed.
    #[error("{} needs a cross in a box beside it first", .0.title())]
    NothingBeside(Label),
    /// The box does not show the white sum.
    #[error("The white dice make {sum}, so they cannot cross {label}")]
    NotWhiteSum {
        /// The box.
        label: Label,
        /// What the white dice make.
        sum: u8,
    },
    /// The box's colour makes its number with neither white die.
    #[error("Neither white die makes {number} with the {colour} die")]
    NotColourSum {
        /// The die that the box needs.
        colour: Colour,
        /// The number in the box.
        number: u8,
    },
}

impl Refusal {
    pub(super) fn too_few_crosses(sheet: Sheet, row: Row) -> Self {
        let colour = sheet.lock_colour(row);
        let is_plain = row.boxes().all(|cross| sheet.colour(cross) == colour);
        Self::TooFewCrosses { last: sheet.label(row.last()), colour: colour.filter(|_| is_plain) }
    }
}

fn crosses_of(colour: Option<Colour>) -> String {
    colour.map_or_else(|| "crosses in its row".to_owned(), |colour| format!("{colour} crosses"))
}
