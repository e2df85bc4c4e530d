//! How a character talks.

mod people;
mod rivals;

use super::{Character, Companion, Mood};
use crate::sound::Voice;

/// A voice, and a few lines for each [`Occasion`]. A line fits two short rows of a bubble.
#[derive(Debug)]
pub(crate) struct Personality {
    pub(crate) voice: Voice,
    pub(crate) greeting: Lines,
    pub(crate) thinking: Lines,
    pub(crate) pleased: Lines,
    pub(crate) oops: Lines,
    pub(crate) won: Lines,
    pub(crate) lost: Lines,
    pub(crate) drew: Lines,
    pub(crate) poked: Lines,
}

type Lines = &'static [&'static str];

/// A reason to speak. A companion's reasons are those of the player whom it keeps company.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Occasion {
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
    pub(crate) const fn mood(self) -> Mood {
        match self {
            Self::Greeting | Self::Drew => Mood::Wave,
            Self::Thinking => Mood::Think,
            Self::Pleased | Self::Won => Mood::Cheer,
            Self::Lost => Mood::Sulk,
            Self::Oops | Self::Poked => Mood::Surprised,
        }
    }
}

impl Personality {
    pub(crate) fn of(character: Character) -> &'static Self {
        match character {
            Character::Fae => Companion::default().personality(),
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

    pub(crate) const fn lines(&self, occasion: Occasion) -> Lines {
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

    fn everybody() -> Vec<&'static Personality> {
        let companions = Companion::ALL[1..].iter().map(|companion| companion.personality());
        Character::ALL.into_iter().map(Personality::of).chain(companions).collect()
    }

    #[test]
    fn everybody_has_short_clean_lines_of_their_own_for_every_occasion() {
        let mut said = std::collections::HashSet::new();
        for personality in everybody() {
            for occasion in [Greeting, Thinking, Pleased, Oops, Won, Lost, Drew, Poked] {
                assert!(personality.lines(occasion).len() > usize::from(occasion == Poked));
                for line in personality.lines(occasion) {
                    assert!(line.chars().count() <= 28 && said.insert(line), "{line}");
                    assert_clean(line, personality.voice.say(line));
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
