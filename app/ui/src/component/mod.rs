//! What the games and the screens are both built from. Unlike a widget, a component knows about
//! seats, players and snapshots. It never knows which game is played.

pub(crate) mod chibi;
pub(crate) mod clock;
pub(crate) mod end_screen;
pub(crate) mod honours;
pub(crate) mod job;
pub(crate) mod language;
pub(crate) mod prelude;
pub(crate) mod resign;
pub(crate) mod review;
pub(crate) mod seat;
pub(crate) mod seat_choice;
pub(crate) mod setup;
pub(crate) mod table;
pub(crate) mod tip;

use std::time::Instant;

use crate::chibi::Poses;
use crate::fit::Fit;
use crate::skin::Skins;

/// What a view knows besides its own state.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Context {
    pub(crate) fit: Fit,
    pub(crate) now: Instant,
    /// Whether the player wants reduced motion: no flash, pulse, shake or flight.
    pub(crate) reduced_motion: bool,
    /// Seconds on the clock for loops, which needs no `TickRate` of the screen's. It stands still
    /// when `reduced_motion`, when nobody is watching, and once a page has settled.
    pub(crate) loop_time: f32,
    /// What the table in view has on offer.
    pub(crate) capabilities: table::Capabilities,
    /// Whether the round in view counts for nobody.
    pub(crate) is_practice: bool,
    pub(crate) skins: Skins,
    pub(crate) chibis: Poses,
    /// What the round in view has brought, once it is over.
    pub(crate) honours: honours::Honours,
    /// What Fae has to say just now.
    pub(crate) tip: Option<tip::Tip>,
}
