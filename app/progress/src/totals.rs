//! A player's figures over a month, or over all time.

use crate::career::PlayerGame;
use crate::{Month, Record, Variant};

/// A stretch of the history.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Period {
    /// All of it.
    AllTime,
    /// The games that are dated in this month.
    Month(Month),
}

/// What one player's games in a [`Period`] add up to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Totals {
    variants: [VariantTotals; Variant::COUNT],
    trophies: usize,
}

/// The part of some [`Totals`] that belongs to one [`Variant`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct VariantTotals {
    /// How many games there were, also without an opponent.
    pub games: u32,
    /// How those with an opponent ended.
    pub record: Record,
    /// The highest score in a game without help.
    pub best: Option<i32>,
}

impl Totals {
    /// The figures on one kind of board, or one sheet.
    pub const fn of(&self, variant: Variant) -> VariantTotals {
        self.variants[variant as usize]
    }

    /// The record in all games.
    pub fn record(&self) -> Record {
        self.variants.iter().fold(Record::default(), |sum, figures| sum + figures.record)
    }

    /// How many games were played in any of `variants`.
    pub(crate) fn games_in(&self, variants: &[Variant]) -> u32 {
        variants.iter().map(|&variant| self.of(variant).games).sum()
    }

    /// How many trophies were won.
    pub const fn trophies(&self) -> usize {
        self.trophies
    }

    pub(crate) fn add(&mut self, played: &PlayerGame<'_>, new_trophies: usize) {
        let figures = &mut self.variants[played.game.game.variant() as usize];
        figures.games += 1;
        if let Some(outcome) = played.outcome {
            figures.record.count(outcome);
        }
        figures.best = figures.best.max(played.unaided_score());
        self.trophies += new_trophies;
    }
}
