//! The ways of playing a game whose figures are kept apart.

/// A kind of board, or a sheet. Results and scores compare only within one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The 3 × 3 board, under any rule.
    ThreeByThree,
    /// Any board on which a line of four wins.
    FourInARow,
    /// Any board on which a line of five wins.
    FiveInARow,
    /// Ultimate Tic Tac Toe.
    Ultimate,
    /// Every other board.
    OtherBoard,
    /// The classic sheet.
    ClassicSheet,
    /// The sheet with mixed colours.
    MixedColours,
    /// The sheet with mixed numbers.
    MixedNumbers,
    /// The sheet with bonus boxes.
    BonusSheet,
}

impl Variant {
    /// The kinds of board, in the order in which to show them.
    pub const BOARDS: &[Self] =
        &[Self::ThreeByThree, Self::FourInARow, Self::FiveInARow, Self::Ultimate, Self::OtherBoard];

    /// The sheets, in the order in which to show them.
    pub const SHEETS: &[Self] =
        &[Self::ClassicSheet, Self::MixedColours, Self::MixedNumbers, Self::BonusSheet];

    pub(crate) const COUNT: usize = Self::BOARDS.len() + Self::SHEETS.len();

    /// Whether its games have scores.
    #[doc(hidden)]
    pub fn is_scored(self) -> bool {
        Self::SHEETS.contains(&self)
    }

    /// Its name in JSON, such as `four-in-a-row`.
    #[doc(hidden)]
    pub const fn key(self) -> &'static str {
        match self {
            Self::ThreeByThree => "3x3",
            Self::FourInARow => "four-in-a-row",
            Self::FiveInARow => "five-in-a-row",
            Self::Ultimate => "ultimate",
            Self::OtherBoard => "other",
            Self::ClassicSheet => "classic",
            Self::MixedColours => "mixed-colours",
            Self::MixedNumbers => "mixed-numbers",
            Self::BonusSheet => "bonus",
        }
    }
}
