//! The skins that only Qwixx wears.

pub(crate) mod card;
pub(crate) mod crosses;
pub(crate) mod dice;
#[cfg(test)]
mod tests;

use super::{Chosen, Skins};

impl Skins {
    pub(crate) fn card(self) -> Chosen<card::Card> {
        self.card.unwrap_or(Chosen(self.theme.card))
    }

    pub(crate) fn crosses(self) -> Chosen<crosses::Crosses> {
        self.crosses.unwrap_or(Chosen(self.theme.crosses))
    }

    pub(crate) fn dice(self) -> Chosen<dice::Dice> {
        self.dice.unwrap_or(Chosen(self.theme.dice))
    }
}
