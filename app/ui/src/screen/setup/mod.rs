//! The pages on which a game is set up. They edit the preferences in place, so what was chosen is
//! still there the next time.

pub(crate) mod qwixx;
pub(crate) mod seat;
pub(crate) mod tictactoe;

use crisscross_engine::Setup;

/// What a set-up page asks of the app.
#[derive(Debug)]
pub(crate) enum Action {
    Start(Setup),
    /// Starts the guided game of Qwixx.
    Learn,
    Home,
}
