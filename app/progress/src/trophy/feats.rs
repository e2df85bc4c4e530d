//! What is remarkable about one round. It is worked out once, from the moves, and stored.

use crisscross_engine::{Seat, Snapshot};

use super::Trophy;
use crate::games;

/// A set of the trophies that one round can win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Feats(pub(crate) u32);

impl Feats {
    /// Those of `seat` in a round that is over.
    pub(crate) fn of(game: &Snapshot, seat: Seat) -> Self {
        if game.forfeited.is_some() {
            return Self::default();
        }
        let has_won = game.winners == Some(seat.into()) && game.setup.seats().len() > 1;
        let lost_the_first =
            game.tally.series().first().is_some_and(|won| !won.is_empty() && !won.contains(seat));
        let took_the_series = game.tally.series_winners() == Some(seat.into());
        let in_the_series = Self::among(&[(Trophy::Turnaround, lost_the_first && took_the_series)]);
        games::feats(&game.position, seat, has_won).and(in_the_series)
    }

    /// Those whose condition holds.
    pub(crate) fn among(feats: &[(Trophy, bool)]) -> Self {
        Self(feats.iter().filter(|(_, is_done)| *is_done).map(|(feat, _)| feat.bit()).sum())
    }

    pub(super) fn has(self, feat: Trophy) -> bool {
        self.0 & feat.bit() != 0
    }

    pub(super) const fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }
}
