//! What trophies bring with them. Nothing else is ever locked.

use crisscross_progress::{Career, Trophy};

use crate::art::{Art, Emote, Hat, Outfit};
use crate::words::tr;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reward {
    Hat(Hat),
    Emote(Emote),
}

const REWARDS: [(Trophy, Reward); 12] = [
    (Trophy::OffTheMark, Reward::Hat(Hat::Party)),
    (Trophy::HatTrick, Reward::Hat(Hat::Top)),
    (Trophy::LadderClimber, Reward::Hat(Hat::Crown)),
    (Trophy::AllRounder, Reward::Hat(Hat::Wizard)),
    (Trophy::Goalkeeper, Reward::Hat(Hat::Viking)),
    (Trophy::Rainbow, Reward::Hat(Hat::Flowers)),
    (Trophy::DarkHorse, Reward::Hat(Hat::Cowboy)),
    (Trophy::OutKnitted, Reward::Hat(Hat::Bobble)),
    (Trophy::PenPal, Reward::Emote(Emote::Love)),
    (Trophy::Fork, Reward::Emote(Emote::Cool)),
    (Trophy::Century, Reward::Emote(Emote::Party)),
    (Trophy::Regular, Reward::Emote(Emote::Sleepy)),
];

impl Reward {
    pub(super) fn of(trophy: Trophy) -> Option<Self> {
        REWARDS.into_iter().find(|&(own, _)| own == trophy).map(|(_, reward)| reward)
    }

    /// The trophy that brings it.
    pub(super) fn trophy(self) -> Option<Trophy> {
        REWARDS.into_iter().find(|&(_, own)| own == self).map(|(trophy, _)| trophy)
    }

    pub(super) fn is_earned(self, career: &Career) -> bool {
        self.trophy().is_some_and(|trophy| career.has(trophy))
    }

    /// A hat is shown on the `figure` that would wear it.
    pub(super) fn art(self, figure: u8) -> Art {
        match self {
            Self::Hat(hat) => Art::Portrait(Outfit { figure, hat: Some(hat) }.character()),
            Self::Emote(emote) => Art::Emote(emote),
        }
    }

    pub(super) fn kind(self) -> String {
        match self {
            Self::Hat(_) => tr!("stats-reward-hat"),
            Self::Emote(_) => tr!("stats-reward-emote"),
        }
    }
}

/// The emotes that `career` has earned, beyond those that everybody has.
pub(crate) fn emotes(career: &Career) -> Vec<Emote> {
    Emote::ALL.into_iter().filter(|&emote| Reward::Emote(emote).is_earned(career)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hat_and_every_further_emote_comes_with_a_trophy_of_its_own() {
        let emotes = Emote::ALL.into_iter().filter(|emote| !Emote::BASIC.contains(emote));
        for reward in Hat::ALL.map(Reward::Hat).into_iter().chain(emotes.map(Reward::Emote)) {
            assert_eq!(reward.trophy().and_then(Reward::of), Some(reward));
        }
    }
}
