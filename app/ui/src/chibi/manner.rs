//! How a character talks.

use crate::sound::Voice;

/// A voice, and a few lines for each occasion. A line fits two short rows of a bubble.
#[derive(Debug)]
pub(super) struct Manner {
    pub(super) voice: Voice,
    pub(super) greeting: Lines,
    /// While they, or the player whose companion they are, take their time.
    pub(super) thinking: Lines,
    /// After a good move.
    pub(super) pleased: Lines,
    /// After a penalty, a refused move or a clock that ran out.
    pub(super) oops: Lines,
    pub(super) won: Lines,
    pub(super) lost: Lines,
    pub(super) drew: Lines,
    pub(super) poked: Lines,
}

pub(super) type Lines = &'static [&'static str];
