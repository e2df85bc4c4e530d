//! What one player has done towards the trophies.

use std::collections::BTreeSet;

use crisscross_engine::{Level, Seat, Snapshot};

use super::Trophy;
use crate::career::PlayerGame;
use crate::{Outcome, PersonId, games};

/// Counts only the games that can win trophies, and so differs from the player's figures.
#[derive(Debug, Clone, Default)]
pub(crate) struct TrophyTracker {
    pub(super) games: u32,
    streak: u32,
    pub(super) best_streak: u32,
    pub(super) people: BTreeSet<PersonId>,
    pub(super) beaten: BTreeSet<Level>,
    pub(super) has_played_online: bool,
    pub(super) feats: Feats,
    pub(super) by_game: games::Trackers,
}

impl TrophyTracker {
    pub(crate) fn add(&mut self, played: &PlayerGame<'_>) {
        // A game that wins no trophies cannot lengthen a streak, but it can end one.
        if matches!(played.outcome, Some(Outcome::Loss | Outcome::Draw)) {
            self.streak = 0;
        }
        if !played.is_fair() {
            return;
        }
        self.games += 1;
        self.feats = self.feats.and(played.placing.feats);
        self.by_game.add(played);
        for rival in played.rivals().filter(|rival| rival.person.level().is_none()) {
            self.has_played_online |= played.game.is_online;
            // Not by `person`, or merging two profiles would take the trophy back.
            self.people.insert(rival.spelling);
        }
        if played.outcome == Some(Outcome::Win) {
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
            self.beaten.extend(played.computers());
        }
    }
}

/// A set of the trophies that one round can win. It is worked out once, from the moves, and stored.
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

    const fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }
}
