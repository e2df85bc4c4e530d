//! The puzzles that a player has tried.

use serde::{Deserialize, Serialize};

/// Which puzzle it was. This is stored, so it grows only at its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleKind {
    /// The lesson of the course that has this number.
    Lesson(u8),
    /// One of the endless ones, with lines of this length.
    Graded(u8),
    /// That of a day, such as 20261231.
    Daily(u32),
    /// One of the player's own mistakes: where the game's moves are kept, and how many came before.
    Mistake(u64, u16),
}

/// How it went. This is stored too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleResult {
    /// At the first try, without a hint.
    Solved,
    /// After a hint or a wrong move.
    SolvedWithHelp,
    /// It was passed over.
    Skipped,
}

/// One player's puzzles, oldest first.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PuzzleProgress(pub(crate) Vec<(PuzzleKind, PuzzleResult)>);

impl PuzzleProgress {
    /// Takes one more into account.
    pub fn add(&mut self, kind: PuzzleKind, result: PuzzleResult) {
        self.0.push((kind, result));
    }

    /// Whether one of that `kind` has been solved or passed over.
    pub fn has_tried(&self, kind: PuzzleKind) -> bool {
        self.results(kind).next().is_some()
    }

    /// How many of that `kind` have been solved, with help or without.
    pub fn solved(&self, kind: PuzzleKind) -> usize {
        self.results(kind).filter(|&result| result != PuzzleResult::Skipped).count()
    }

    /// A rating from 0 to `most`: one up for each that was solved alone, and one down for any other.
    pub fn rating(&self, kind: PuzzleKind, most: u8) -> u8 {
        self.results(kind).fold(0, |rating: u8, result| match result {
            PuzzleResult::Solved => rating.saturating_add(1).min(most),
            PuzzleResult::SolvedWithHelp | PuzzleResult::Skipped => rating.saturating_sub(1),
        })
    }

    fn results(&self, kind: PuzzleKind) -> impl Iterator<Item = PuzzleResult> {
        self.0.iter().filter(move |&&(own, _)| own == kind).map(|&(_, result)| result)
    }
}
