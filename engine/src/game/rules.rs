//! What a game is like.

use std::ops::RangeInclusive;

use super::Rules;

impl Rules {
    /// The game's name.
    pub const fn title(&self) -> &'static str {
        self.info().title
    }

    /// The game's name in records and other text for programs, in small letters without spaces.
    pub const fn keyword(&self) -> &'static str {
        self.info().keyword
    }

    /// How many can play.
    pub const fn seat_counts(&self) -> RangeInclusive<usize> {
        *self.info().seat_counts.start()..=*self.info().seat_counts.end()
    }

    /// Whether a round ends with a score for each seat, rather than with a plain win or draw.
    pub const fn is_scored(&self) -> bool {
        self.info().is_scored
    }

    /// Whether a computer plays for an absent player, so that the game goes on. Otherwise the
    /// other side may claim the win.
    pub const fn has_stand_ins(&self) -> bool {
        self.info().has_stand_ins
    }

    /// Whether everybody chooses at once, in secret, rather than in turn.
    pub const fn is_simultaneous(&self) -> bool {
        self.info().is_simultaneous
    }
}
