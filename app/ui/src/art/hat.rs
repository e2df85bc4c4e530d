//! Hats, and how a portrait's number tells of one.

use crisscross_engine::{Portrait, Role};

use super::Character;
use super::drawing::sheet;
use crate::words::{Phrase, phrase, selector};

const FIGURES: u8 = Character::PLAYABLE.len() as u8;
/// How many figures share a block of portrait numbers.
const BLOCK_FIGURES: u8 = 6;
/// The numbers in a block: its figures once bareheaded, and then once in each hat.
const BLOCK: u8 = BLOCK_FIGURES * (1 + Hat::ALL.len() as u8);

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
    /// Every hat. Portrait numbers are stored and sent, so the order is fixed.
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

/// A person's figure and hat. Both are in a [`Portrait`]'s number, so a hat goes wherever a player
/// does: into saves, and to other computers.
///
/// The numbers come in blocks of six figures. An app that does not know a block shows the figure in
/// the same place of the first one, bareheaded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Outfit {
    /// Counts round [`Character::PLAYABLE`].
    pub(crate) figure: u8,
    pub(crate) hat: Option<Hat>,
}

impl Outfit {
    pub(crate) fn of(Portrait(number): Portrait) -> Self {
        let place = number % BLOCK_FIGURES;
        let figure = number / BLOCK * BLOCK_FIGURES + place;
        if figure >= FIGURES {
            return Self { figure: place, hat: None };
        }
        let hat = usize::from(number % BLOCK / BLOCK_FIGURES).checked_sub(1);
        Self { figure, hat: hat.map(|hat| Hat::ALL[hat]) }
    }

    /// That of a person. The computer's characters wear what they were drawn in.
    pub(crate) fn of_role(role: Role) -> Self {
        match role {
            Role::Human(portrait) => Self::of(portrait),
            Role::Computer(_) => Self::default(),
        }
    }

    pub(crate) fn portrait(self) -> Portrait {
        let (figure, hat) = (self.figure % FIGURES, self.hat.map_or(0, |hat| hat as u8 + 1));
        Portrait(figure / BLOCK_FIGURES * BLOCK + hat * BLOCK_FIGURES + figure % BLOCK_FIGURES)
    }

    pub(crate) fn character(self) -> Character {
        let person = &Character::PLAYABLE[usize::from(self.figure % FIGURES)];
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

    #[test]
    fn the_released_numbers_keep_their_figures_and_hats() {
        use Character::*;
        let hats = std::iter::once(None).chain(Hat::ALL.map(Some));
        let released = hats.flat_map(|hat| {
            [&Auburn, &Cap, &Plaits, &Headphones, &Ponytail, &BowTie]
                .map(|person| hat.map_or(*person, |hat| Hatted(person, hat)))
        });
        let today = (0..54).map(|number| Outfit::of(Portrait(number)).character());
        assert_eq!(Vec::from_iter(today), Vec::from_iter(released));
    }

    #[test]
    fn a_number_from_a_later_release_shows_somebody_bareheaded() {
        for number in 108..=u8::MAX {
            assert_eq!(Outfit::of(Portrait(number)), Outfit { figure: number % 6, hat: None });
        }
    }
}
