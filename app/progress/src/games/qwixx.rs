//! The variants, trophies and sample games of Qwixx.

use std::collections::HashSet;

use crisscross_engine::qwixx::{Game, Row, Sheet};
use crisscross_engine::{Position, Seat};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::career::PlayerGame;
use crate::trophy::Feats;
use crate::{Outcome, Trophy, Variant};

/// What counts towards the trophies that take more than a round's moves.
#[derive(Debug, Clone, Default)]
pub(crate) struct Tracker {
    pub(crate) best_score: u32,
    pub(crate) sheets: HashSet<Sheet>,
    pub(crate) has_outscored_mastermind: bool,
}

impl Tracker {
    pub(super) fn add(&mut self, sheet: Sheet, played: &PlayerGame<'_>) {
        if let Some(score) = played.score() {
            self.best_score = self.best_score.max(score.try_into().unwrap_or(0));
            self.sheets.insert(sheet);
        }
        self.has_outscored_mastermind |= played.against_mastermind() == Some(Outcome::Win);
    }
}

pub(super) const fn variant(sheet: Sheet) -> Variant {
    match sheet {
        Sheet::Classic => Variant::ClassicSheet,
        Sheet::MixedColours => Variant::MixedColours,
        Sheet::MixedNumbers => Variant::MixedNumbers,
        Sheet::Bonus => Variant::BonusSheet,
    }
}

pub(super) fn feats(game: &Game, seat: Seat, has_won: bool) -> Feats {
    let (card, end) = (game.card(seat), Position::Qwixx(game.clone()));
    let locks = Row::COLOURED.into_iter().filter(|&row| card.has_lock(row)).count();
    let lead = |position: &Position| {
        let best = game.seats().without(seat).iter().filter_map(|it| position.score(it)).max();
        position.score(seat).unwrap_or(0) - best.unwrap_or(0)
    };
    let mut position = end.beginning();
    let mut leads_between_turns = end.steps().into_iter().filter_map(|step| {
        position.apply(step).ok()?;
        position.awaits_roll().then(|| lead(&position))
    });
    Feats::among(&[
        (Trophy::Locksmith, locks >= 2),
        (Trophy::Spotless, has_won && card.penalties() == 0),
        (Trophy::Rainbow, Row::COLOURED.into_iter().all(|row| card.crosses_in(row) >= 6)),
        (Trophy::PhotoFinish, has_won && lead(&end) <= 2),
        (Trophy::DarkHorse, has_won && leads_between_turns.any(|lead| lead <= -15)),
    ])
}

/// A sheet for the sample history.
pub(super) fn sample(rng: &mut impl Rng) -> Option<Sheet> {
    Sheet::ALL[..3].choose(rng).copied()
}
