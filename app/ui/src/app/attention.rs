//! Calling the player back to a window in the background when others are waiting for them.

use super::{App, Effect};

impl App {
    /// Whether it is the player's turn in an online game.
    pub(super) fn is_awaited_online(&self) -> bool {
        let game = self.visit.as_ref().and_then(|visit| visit.screen.snapshot());
        game.is_some_and(|game| !game.waiting().and(game.yours).is_empty())
    }

    pub(super) fn call_if_awaited(&mut self, was_awaited: bool) {
        if !was_awaited && self.is_awaited_online() && !self.ambience.is_focused() {
            self.effects.push(Effect::RequestAttention);
        }
    }
}
