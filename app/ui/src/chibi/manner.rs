//! How a character talks.

use super::{Companion, people, rivals};
use crate::art::{Character, Mood};
use crate::sound::Voice;

/// A voice, and a few lines for each [`Occasion`]. A line fits two short rows of a bubble.
#[derive(Debug)]
pub(super) struct Manner {
    pub(super) voice: Voice,
    pub(super) greeting: Lines,
    pub(super) thinking: Lines,
    pub(super) pleased: Lines,
    pub(super) oops: Lines,
    pub(super) won: Lines,
    pub(super) lost: Lines,
    pub(super) drew: Lines,
    pub(super) poked: Lines,
}

type Lines = &'static [&'static str];

/// A reason to speak. A companion's reasons are those of the player whom it keeps company.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    Greeting,
    Thinking,
    /// A good move.
    Pleased,
    /// A penalty, a refused move or a clock that ran out.
    Oops,
    Won,
    Lost,
    Drew,
    Poked,
}

impl Occasion {
    pub(super) const fn mood(self) -> Mood {
        match self {
            Self::Greeting | Self::Drew => Mood::Wave,
            Self::Thinking => Mood::Think,
            Self::Pleased | Self::Won => Mood::Cheer,
            Self::Lost => Mood::Sulk,
            Self::Oops | Self::Poked => Mood::Surprised,
        }
    }
}

impl Manner {
    pub(super) fn of(character: Character) -> &'static Self {
        match character {
            Character::Fae => Companion::default().manner(),
            Character::Bo => &rivals::BO,
            Character::Pip => &rivals::PIP,
            Character::Marlo => &rivals::MARLO,
            Character::Vera => &rivals::VERA,
            Character::Bolt => &rivals::BOLT,
            Character::NanaMax => &rivals::NANA_MAX,
            Character::Auburn => &people::AUBURN,
            Character::Cap => &people::CAP,
            Character::Plaits => &people::PLAITS,
            Character::Headphones => &people::HEADPHONES,
            Character::Ponytail => &people::PONYTAIL,
            Character::BowTie => &people::BOW_TIE,
            Character::Hatted(person, _) => Self::of(*person),
        }
    }

    pub(super) const fn lines(&self, occasion: Occasion) -> Lines {
        match occasion {
            Occasion::Greeting => self.greeting,
            Occasion::Thinking => self.thinking,
            Occasion::Pleased => self.pleased,
            Occasion::Oops => self.oops,
            Occasion::Won => self.won,
            Occasion::Lost => self.lost,
            Occasion::Drew => self.drew,
            Occasion::Poked => self.poked,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Occasion::*;
    use super::*;
    use crate::sound::tests::assert_clean;

    fn everybody() -> Vec<&'static Manner> {
        let companions = Companion::ALL[1..].iter().map(|companion| companion.manner());
        Character::ALL.into_iter().map(Manner::of).chain(companions).collect()
    }

    #[test]
    fn everybody_has_short_clean_lines_of_their_own_for_every_occasion() {
        let mut said = std::collections::HashSet::new();
        for manner in everybody() {
            for occasion in [Greeting, Thinking, Pleased, Oops, Won, Lost, Drew, Poked] {
                assert!(manner.lines(occasion).len() > usize::from(occasion == Poked));
                for line in manner.lines(occasion) {
                    assert!(line.chars().count() <= 28 && said.insert(line), "{line}");
                    assert_clean(line, manner.voice.say(line));
                }
            }
        }
    }

    #[test]
    fn no_two_voices_are_alike() {
        let hellos: Vec<_> = everybody().iter().map(|own| own.voice.say("Hi!").render()).collect();
        for (index, hello) in hellos.iter().enumerate() {
            assert!(!hellos[..index].contains(hello), "voice {index}");
        }
    }
}
