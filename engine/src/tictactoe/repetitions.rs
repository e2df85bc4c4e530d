//! Noticing that a position has come round again, where marks vanish.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::Cell;

/// How often each digest of a position has come up, so that a move in a very long game costs no
/// more than one in a short game.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub(super) struct Repetitions(HashMap<u64, u8>);

impl Repetitions {
    /// Counts the position after `moves`, and tells whether it has now stood three times with the
    /// same player to move. The last `lifetime` moves are the whole of a position.
    pub(super) fn is_third_visit(&mut self, moves: &[Cell], lifetime: usize) -> bool {
        let mut positions = moves.windows(lifetime).rev().step_by(2);
        let Some(now) = positions.next() else { return false };
        let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one((moves.len() % 2, now));
        let visits = self.0.entry(digest).or_default();
        *visits = visits.saturating_add(1);
        // Two positions can share a digest, so the moves themselves have the last word.
        *visits >= 3 && positions.filter(|&then| then == now).nth(1).is_some()
    }
}
