//! What the app and its parts have to say: effects for the host, and notices for the player.

use crate::effect::Effect;
use crate::overlay::notices::Notices;
use crate::preferences::Preferences;

#[derive(Debug)]
pub(super) struct Outbox {
    pub(super) effects: Vec<Effect>,
    pub(super) notices: Notices,
}

impl Outbox {
    pub(super) fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn remember(&mut self, preferences: &Preferences) {
        self.push(Effect::Remember(Box::new(preferences.clone())));
    }
}
