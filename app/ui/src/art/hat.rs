//! Hats, and how a portrait's number tells of one.

use crisscross_engine::{Portrait, Role};

use super::Character;
use super::drawing::sheet;
use crate::words::{Phrase, phrase, selector};

const FIGURES: u8 = Character::PEOPLE.len() as u8;

/// Something for a person's chibi to wear.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hat {
    /// A striped cone.
    Party,
    /// Tall and black, with a red band.
    Top,
    /// Gold, with jewels.
    Crown,
    /// Purple, with stars.
    Wizard,
    /// A helmet with horns.
    Viking,
    /// A ring of flowers.
    Flowers,
    /// Brown, with a wide brim.
    Cowboy,
    /// Knitted, with a bobble.
    Bobble,
}

impl Hat {
    /// Every hat. Portrait numbers are stored and sent, so the list grows only at its end.
    pub const ALL: [Self; 8] = {
        use Hat::*;
        [Party, Top, Crown, Wizard, Viking, Flowers, Cowboy, Bobble]
    };

    pub(crate) fn title(self) -> Phrase {
        phrase!("hat", hat = selector(self))
    }

    pub(super) const fn sheet(self) -> &'static str {
        match self {
            Self::Party => sheet!("hats/party"),
            Self::Top => sheet!("hats/top"),
            Self::Crown => sheet!("hats/crown"),
            Self::Wizard => sheet!("hats/wizard"),
            Self::Viking => sheet!("hats/viking"),
            Self::Flowers => sheet!("hats/flowers"),
            Self::Cowboy => sheet!("hats/cowboy"),
            Self::Bobble => sheet!("hats/bobble"),
        }
    }
}

/// A person's figure and hat. A [`Portrait`] counts through the figures once bareheaded and then
/// once for each hat, so a hat goes wherever a player does: into saves, and to other computers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Outfit {
    /// Counts round [`Character::PEOPLE`].
    pub(crate) figure: u8,
    pub(crate) hat: Option<Hat>,
}

impl Outfit {
    /// A hat that this release does not know is left off.
    pub(crate) fn of(Portrait(number): Portrait) -> Self {
        let hat = usize::from(number / FIGURES).checked_sub(1).and_then(|hat| Hat::ALL.get(hat));
        Self { figure: number % FIGURES, hat: hat.copied() }
    }

    /// That of a person. The computer's characters wear what they were drawn in.
    pub(crate) fn of_role(role: Role) -> Self {
        match role {
            Role::Human(portrait) => Self::of(portrait),
            Role::Computer(_) => Self::default(),
        }
    }

    pub(crate) fn portrait(self) -> Portrait {
        Portrait(self.figure % FIGURES + FIGURES * self.hat.map_or(0, |hat| hat as u8 + 1))
    }

    pub(crate) fn character(self) -> Character {
        let person = &Character::PEOPLE[usize::from(self.figure % FIGURES)];
        self.hat.map_or(*person, |hat| Character::Hatted(person, hat))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_outfit_has_a_number_of_its_own() {
        for number in 0..FIGURES * (1 + Hat::ALL.len() as u8) {
            assert_eq!(Outfit::of(Portrait(number)).portrait(), Portrait(number));
        }
    }
}
