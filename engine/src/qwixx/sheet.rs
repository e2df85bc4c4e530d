//! What is printed on a card. The rules are the same for every sheet.

use std::fmt;
use std::str::FromStr;

use super::grid::COLUMNS;
use super::{Colour, Cross, Row};

/// A design of score card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, derive_more::Display)]
#[display(rename_all = "kebab-case")]
pub enum Sheet {
    /// Red and yellow run from 2 to 12, green and blue from 12 to 2.
    #[default]
    Classic,
    /// The classic numbers, with all four colours in every row.
    MixedColours,
    /// One colour in each row, with its numbers shuffled.
    MixedNumbers,
    /// The classic sheet with a bonus row between red and yellow, and one between green and blue.
    Bonus,
}

type Numbers = [u8; COLUMNS as usize];

const UP: Numbers = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const DOWN: Numbers = [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2];
const IN_ORDER: [Numbers; 4] = [UP, UP, DOWN, DOWN];
const SHUFFLED: [Numbers; 4] = [
    [10, 6, 2, 8, 3, 4, 12, 5, 9, 7, 11],
    [9, 12, 4, 6, 7, 2, 5, 8, 11, 3, 10],
    [8, 2, 10, 12, 6, 9, 7, 4, 5, 11, 3],
    [5, 7, 11, 9, 12, 3, 8, 10, 2, 6, 4],
];
const PLAIN: [&str; 4] = ["RRRRRRRRRRR", "YYYYYYYYYYY", "GGGGGGGGGGG", "BBBBBBBBBBB"];
const MIXED: [&str; 4] = ["YYYBBBGGGRR", "RRGGGGBBYYY", "BBBYYYRRRGG", "GGRRRRYYBBB"];

static CLASSIC: Layout = Layout::new(IN_ORDER, PLAIN);
static MIXED_COLOURS: Layout = Layout::new(IN_ORDER, MIXED);
static MIXED_NUMBERS: Layout = Layout::new(SHUFFLED, PLAIN);

/// The coloured rows of a sheet. Each holds every number once, and so does each colour.
struct Layout {
    numbers: [Numbers; 4],
    colours: [[Colour; COLUMNS as usize]; 4],
    /// The box of each colour and number.
    boxes: [[Option<Cross>; 13]; 4],
}

impl Layout {
    const fn new(numbers: [Numbers; 4], letters: [&str; 4]) -> Self {
        let mut colours = [[Colour::Red; COLUMNS as usize]; 4];
        let mut boxes = [[None; 13]; 4];
        let mut index = 0;
        while index < 4 * COLUMNS {
            let cross = Cross::new(index / COLUMNS, index % COLUMNS);
            let (row, column) = ((index / COLUMNS) as usize, (index % COLUMNS) as usize);
            let letter = letters[row].as_bytes()[column] as char;
            colours[row][column] = Colour::from_letter(letter).expect("a colour's letter");
            let place = &mut boxes[colours[row][column] as usize][numbers[row][column] as usize];
            assert!(place.is_none(), "a colour and a number must name one box");
            *place = cross;
            index += 1;
        }
        Self { numbers, colours, boxes }
    }
}

impl Sheet {
    /// Every sheet, the classic one first.
    pub const ALL: [Self; 4] = [Self::Classic, Self::MixedColours, Self::MixedNumbers, Self::Bonus];

    /// The sheet's name on screen, such as "Mixed colours".
    pub const fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::MixedColours => "Mixed colours",
            Self::MixedNumbers => "Mixed numbers",
            Self::Bonus => "Bonus points",
        }
    }

    /// The sheet's rows from top to bottom, with any bonus rows in their places.
    pub const fn rows(self) -> &'static [Row] {
        const WITH_BONUS: [Row; 6] = {
            let ([red, yellow, green, blue], [upper, lower]) = (Row::COLOURED, Row::BONUS);
            [red, upper, yellow, green, lower, blue]
        };
        if self.has_bonus_rows() { &WITH_BONUS } else { &Row::COLOURED }
    }

    /// Whether the sheet has the two bonus rows.
    pub const fn has_bonus_rows(self) -> bool {
        matches!(self, Self::Bonus)
    }

    /// The number in a box.
    pub fn number(self, cross: Cross) -> u8 {
        let row = Row::of(cross).neighbours().map_or(Row::of(cross), |[above, _]| above);
        self.layout().numbers[row.index()][usize::from(cross.column())]
    }

    /// The colour of a box. A bonus box has none.
    pub fn colour(self, cross: Cross) -> Option<Colour> {
        let row = self.layout().colours.get(Row::of(cross).index())?;
        Some(row[usize::from(cross.column())])
    }

    /// The colour of a row's lock, and so of the die that leaves with it. A bonus row has none.
    pub fn lock_colour(self, row: Row) -> Option<Colour> {
        self.colour(row.last())
    }

    /// The box with this colour and number, for a number from 2 to 12.
    pub fn find(self, colour: Colour, number: u8) -> Option<Cross> {
        *self.layout().boxes[colour as usize].get(usize::from(number))?
    }

    /// A box in words, such as "red 5" or "bonus 5".
    pub fn label(self, cross: Cross) -> Label {
        Label { colour: self.colour(cross), number: self.number(cross) }
    }

    /// The row whose lock takes the die of `colour` out of the game.
    pub(super) fn row_of_die(self, colour: Colour) -> Row {
        // Even on the mixed-colours sheet, the locks are in the order of the dice.
        let row = Row::COLOURED[colour as usize];
        debug_assert_eq!(self.lock_colour(row), Some(colour));
        row
    }

    const fn layout(self) -> &'static Layout {
        match self {
            Self::Classic | Self::Bonus => &CLASSIC,
            Self::MixedColours => &MIXED_COLOURS,
            Self::MixedNumbers => &MIXED_NUMBERS,
        }
    }
}

/// A text names no sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a sheet is classic, mixed-colours, mixed-numbers or bonus")]
#[non_exhaustive]
pub struct ParseSheetError;

impl FromStr for Sheet {
    type Err = ParseSheetError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_text = |name: &str| name.eq_ignore_ascii_case(text.trim());
        let is_named = |sheet: &Self| is_text(&sheet.to_string()) || is_text(sheet.title());
        Self::ALL.into_iter().find(is_named).ok_or(ParseSheetError)
    }
}

/// A box in words: `Display` gives "red 5" or "bonus 5".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Label {
    colour: Option<Colour>,
    number: u8,
}

impl Label {
    /// The colour of the box. A bonus box has none.
    pub const fn colour(self) -> Option<Colour> {
        self.colour
    }

    /// The number in the box.
    pub const fn number(self) -> u8 {
        self.number
    }

    /// The words at the start of a sentence, such as "Red 5".
    pub fn title(self) -> String {
        format!("{} {}", self.colour.map_or("Bonus", Colour::title), self.number)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title().to_lowercase())
    }
}
