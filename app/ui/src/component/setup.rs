//! What every game's set-up page has in common. A page edits the preferences in place, so what was
//! chosen is still there the next time.

use crisscross_engine::Setup;

/// The timers on offer, in seconds.
pub(crate) const TIMERS: [u64; 5] = [15, 30, 60, 120, 300];

/// What a set-up page asks of the app.
#[derive(Debug)]
pub(crate) enum Action {
    Start(Setup),
    /// Starts the guided game.
    Learn,
    Home,
}
