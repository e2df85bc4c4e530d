//! What one player has done towards the trophies.

use std::collections::BTreeSet;

use crisscross_engine::Level;

use super::Feats;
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
        // A helped game cannot lengthen a streak, but it can end one.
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
