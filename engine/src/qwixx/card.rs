//! One player's crosses and penalties, and what they score.

use super::{Cross, Crosses, Row, Sheet};

/// What has become of a box.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum BoxState {
    /// It lies to the right of every cross in its row.
    Open,
    /// It holds a cross.
    Crossed,
    /// It was passed over, and is lost.
    Skipped,
}

/// A score card. `Display` and [`Card::parse`] turn it into text such as `R2 3 4 G12 P1`, and back.
///
/// A card does not know which rows others have locked: [`Game::is_locked`](super::Game::is_locked)
/// does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card {
    sheet: Sheet,
    crosses: Crosses,
    penalties: u8,
}

impl Sheet {
    /// The most crosses that can score in one row, its lock included.
    #[doc(hidden)]
    pub fn most_scoring_crosses(self) -> u8 {
        if self.has_bonus_rows() {
            Card::SCORING_LIMIT
        } else {
            Row::COLOURED[0].boxes().count() as u8 + 1
        }
    }
}

impl Card {
    /// The crosses that a row needs before its last number.
    pub const CROSSES_TO_LOCK: u8 = 5;
    /// The number of penalties that ends the game.
    pub const PENALTY_LIMIT: u8 = 4;
    /// The points that one penalty takes away.
    pub const PENALTY_COST: i32 = 5;
    /// The most crosses that score in one row, which only bonus crosses can exceed.
    pub(super) const SCORING_LIMIT: u8 = 15;

    /// An empty card.
    pub fn new(sheet: Sheet) -> Self {
        Self { sheet, crosses: Crosses::default(), penalties: 0 }
    }

    /// The card's design.
    pub const fn sheet(&self) -> Sheet {
        self.sheet
    }

    /// Every crossed box.
    pub const fn crosses(&self) -> Crosses {
        self.crosses
    }

    /// What has become of a box.
    pub const fn state(&self, cross: Cross) -> BoxState {
        if cross.column() >= self.next_column(Row::of(cross)) {
            BoxState::Open
        } else if self.crosses.contains(cross) {
            BoxState::Crossed
        } else {
            BoxState::Skipped
        }
    }

    /// The open boxes that `cross` would pass over.
    pub fn given_up_by(&self, cross: Cross) -> Crosses {
        let row = Row::of(cross);
        (self.next_column(row)..cross.column()).map(|column| row.at(column)).collect()
    }

    /// How many numbers are crossed in `row`. These are what count towards its lock.
    pub const fn crosses_in(&self, row: Row) -> u8 {
        self.crosses.count_in(row)
    }

    /// Whether the lock of `row` is crossed on this card.
    pub const fn has_lock(&self, row: Row) -> bool {
        !row.is_bonus() && self.crosses.contains(row.last())
    }

    /// The crosses that score in `row`: its numbers, its lock and the bonus crosses beside it.
    /// A bonus row has no score of its own.
    pub fn scoring_crosses(&self, row: Row) -> u8 {
        if row.is_bonus() {
            return 0;
        }
        let own = self.crosses_in(row) + u8::from(self.has_lock(row));
        (own + self.crosses_in(row.bonus())).min(Self::SCORING_LIMIT)
    }

    /// What `row` scores.
    pub fn points(&self, row: Row) -> i32 {
        Self::worth(self.scoring_crosses(row))
    }

    /// What that many `crosses` in one row score.
    pub const fn worth(crosses: u8) -> i32 {
        crosses as i32 * (crosses as i32 + 1) / 2
    }

    /// How many penalty boxes are crossed.
    pub const fn penalties(&self) -> u8 {
        self.penalties
    }

    /// The points of all rows, less the penalties.
    pub fn score(&self) -> i32 {
        let rows: i32 = Row::COLOURED.into_iter().map(|row| self.points(row)).sum();
        rows - Self::PENALTY_COST * i32::from(self.penalties)
    }

    /// The leftmost open column of `row`, or one past the end.
    pub(super) const fn next_column(&self, row: Row) -> u8 {
        self.crosses.end_of(row)
    }

    /// The crossed boxes above and below a bonus box.
    pub(super) fn crossed_beside(&self, bonus: Cross) -> impl Iterator<Item = Cross> {
        let rows = Row::of(bonus).neighbours().into_iter().flatten();
        rows.map(move |row| row.at(bonus.column())).filter(|&cross| self.crosses.contains(cross))
    }

    /// The card with `cross` added, whatever the rules say.
    pub(super) const fn with(mut self, cross: Option<Cross>) -> Self {
        if let Some(cross) = cross {
            self.crosses.insert(cross);
        }
        self
    }

    /// The card with `count` more penalties.
    pub(super) const fn penalised(mut self, count: u8) -> Self {
        self.penalties += count;
        self
    }

    /// Whether the card holds the penalty that ends the game.
    pub(super) const fn ends_game(&self) -> bool {
        self.penalties >= Self::PENALTY_LIMIT
    }
}
