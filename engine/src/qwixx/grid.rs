//! Rows and boxes, by their place on a card. A [`Sheet`](super::Sheet) says what is printed there.

/// The boxes in a row, not counting its lock.
pub(super) const COLUMNS: u8 = 11;
/// The rows of the largest sheet.
pub(super) const ROWS: u8 = 6;

/// A row of a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(u8);

impl Row {
    /// The four rows that score and lock, from the top.
    pub const COLOURED: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];
    /// The two further rows of the bonus sheet.
    pub const BONUS: [Self; 2] = [Self(4), Self(5)];

    /// The row that holds `cross`.
    pub const fn of(cross: Cross) -> Self {
        Self(cross.row)
    }

    /// 0 to 3 for the coloured rows, 4 and 5 for the bonus rows.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether this is a bonus row.
    pub const fn is_bonus(self) -> bool {
        self.0 >= Self::BONUS[0].0
    }

    /// The row's boxes, from left to right.
    pub fn boxes(self) -> impl DoubleEndedIterator<Item = Cross> + ExactSizeIterator + Clone {
        (0..COLUMNS).map(move |column| self.at(column))
    }

    /// The rightmost box, which locks a coloured row.
    pub const fn last(self) -> Cross {
        self.at(COLUMNS - 1)
    }

    /// The two coloured rows that a bonus row lies between.
    pub const fn neighbours(self) -> Option<[Self; 2]> {
        match self.0.checked_sub(Self::BONUS[0].0) {
            Some(pair) => Some([Self(2 * pair), Self(2 * pair + 1)]),
            None => None,
        }
    }

    /// The bonus row beside this coloured row.
    pub(super) const fn bonus(self) -> Self {
        Self::BONUS[self.index() / 2 % 2]
    }

    pub(super) const fn at(self, column: u8) -> Cross {
        debug_assert!(column < COLUMNS);
        Cross { row: self.0, column }
    }
}

/// One box of a card, and so the cross that goes in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cross {
    row: u8,
    column: u8,
}

impl Cross {
    /// The box in `row` (0 to 3 are coloured, 4 and 5 bonus) and `column` (0 to 10, from the left).
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < ROWS && column < COLUMNS { Some(Self { row, column }) } else { None }
    }

    /// The number of the box's row. [`Row::of`] gives the row itself.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The box's column, counted from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// Whether this cross locks its row.
    pub const fn locks(self) -> bool {
        self.column == COLUMNS - 1 && !Row::of(self).is_bonus()
    }
}

/// A set of boxes, which iterates row by row from the left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Crosses([u16; ROWS as usize]);

impl Crosses {
    /// Whether `cross` is in the set.
    pub const fn contains(self, cross: Cross) -> bool {
        self.0[cross.row as usize] >> cross.column & 1 == 1
    }

    /// Whether the set holds no box.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The boxes in order.
    pub fn iter(self) -> impl Iterator<Item = Cross> + Clone {
        let (mut rows, mut row) = (self.0, 0);
        std::iter::from_fn(move || {
            while *rows.get(row)? == 0 {
                row += 1;
            }
            let column = rows[row].trailing_zeros() as u8;
            rows[row] &= rows[row] - 1;
            Some(Cross { row: row as u8, column })
        })
    }

    pub(super) const fn insert(&mut self, cross: Cross) {
        self.0[cross.row as usize] |= 1 << cross.column;
    }

    /// How many boxes of `row` the set holds.
    pub(super) const fn count_in(self, row: Row) -> u8 {
        self.0[row.index()].count_ones() as u8
    }

    /// The first column of `row` that lies to the right of every box in the set.
    pub(super) const fn end_of(self, row: Row) -> u8 {
        (u16::BITS - self.0[row.index()].leading_zeros()) as u8
    }
}

impl FromIterator<Cross> for Crosses {
    fn from_iter<I: IntoIterator<Item = Cross>>(crosses: I) -> Self {
        let mut set = Self::default();
        crosses.into_iter().for_each(|cross| set.insert(cross));
        set
    }
}

/// The coloured rows that are shut for everyone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Locks(u8);

impl Locks {
    pub(super) const fn contains(self, row: Row) -> bool {
        self.0 >> row.0 & 1 == 1
    }

    /// The locked rows once `cross` is made.
    pub(super) const fn after(self, cross: Option<Cross>) -> Self {
        match cross {
            Some(cross) if cross.locks() => Self(self.0 | 1 << cross.row),
            _ => self,
        }
    }

    /// Whether enough rows are locked to end the game.
    pub(super) const fn end_game(self) -> bool {
        self.0.count_ones() >= 2
    }
}
