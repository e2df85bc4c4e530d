//! How a character talks.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use super::{Character, Companion, Mood};
use crate::sound::Wave::{Saw, Sine, Square, Triangle};
use crate::sound::{Sound, Voice, hz};
use crate::words::{selector, tr};

/// A voice, and a few lines for each [`Occasion`]. A line fits two short rows of a bubble.
#[derive(Debug)]
pub(crate) struct Personality {
    pub(super) voice: Voice,
    /// From an occasion's selector to a message with one remark on each line.
    pub(super) lines: fn(&str) -> String,
}

/// A reason to speak. A companion's reasons are those of the player whom it keeps company.
///
/// The names, in lower case, are the selectors of the `chibi-` messages.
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
        use Character::*;
        macro_rules! talks {
            ($id:literal, $voice:expr) => {
                &const { Self { voice: $voice, lines: |occasion| tr!($id, occasion) } }
            };
        }
        match character {
            Fae => Companion::default().personality(),
            Bo => talks!("chibi-bo", Voice::new(Square, hz("G3"), 125).lilt(1.8).slide(3.0)),
            Pip => talks!("chibi-pip", Voice::new(Triangle, hz("E5"), 68).lilt(1.2).slide(1.0)),
            Marlo => talks!("chibi-marlo", Voice::new(Saw, hz("C3"), 105).lilt(0.8)),
            Vera => talks!("chibi-vera", Voice::new(Saw, hz("A3"), 90).vibrato(0.05).slide(-2.0)),
            Bolt => talks!("chibi-bolt", Voice::new(Square, hz("D4"), 74).lilt(0.0)),
            NanaMax => talks!(
                "chibi-nana-max",
                Voice::new(Triangle, hz("G4"), 135).vibrato(0.04).lilt(0.8)
            ),
            Auburn => talks!("chibi-auburn", Voice::new(Triangle, hz("C5"), 82)),
            Cap => talks!("chibi-cap", Voice::new(Square, hz("F#4"), 72).slide(1.0)),
            Plaits => talks!("chibi-plaits", Voice::new(Sine, hz("F5"), 78).lilt(1.3)),
            Headphones => {
                talks!("chibi-headphones", Voice::new(Saw, hz("D4"), 96).lilt(0.7).slide(-1.0))
            }
            Ponytail => talks!("chibi-ponytail", Voice::new(Triangle, hz("A4"), 98).slide(-1.5)),
            BowTie => talks!("chibi-bow-tie", Voice::new(Saw, hz("A2"), 130).vibrato(0.025)),
            Waves => talks!("chibi-waves", Voice::new(Sine, hz("B4"), 92).lilt(1.1).slide(-0.5)),
            Hoodie => talks!("chibi-hoodie", Voice::new(Square, hz("B2"), 112).lilt(0.3)),
            Streak => talks!("chibi-streak", Voice::new(Saw, hz("G#4"), 70).lilt(0.9).slide(2.0)),
            Beard => talks!("chibi-beard", Voice::new(Triangle, hz("D3"), 108).lilt(1.1)),
            SilverCurls => {
                talks!("chibi-silver-curls", Voice::new(Sine, hz("E4"), 120).vibrato(0.03))
            }
            Glasses => talks!("chibi-glasses", Voice::new(Saw, hz("F3"), 86).lilt(1.4)),
            Hatted(person, _) => Self::of(*person),
        }
    }

    pub(crate) fn lines(&self, occasion: Occasion) -> Vec<String> {
        (self.lines)(&selector(occasion)).lines().map(str::to_owned).collect()
    }

    /// The babble for one of its lines.
    pub(crate) fn say(&'static self, line: &str) -> Sound {
        // A `Sound` borrows its text for ever, so each line is interned. There are a few hundred.
        static INTERNED: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
        let mut interned = INTERNED.lock().unwrap_or_else(PoisonError::into_inner);
        let line = interned.get(line).copied().unwrap_or_else(|| line.to_owned().leak());
        interned.insert(line);
        self.voice.say(line)
    }
}

#[cfg(test)]
mod tests {
    use super::Occasion::*;
    use super::*;
    use crate::sound::tests::assert_clean;

    fn everybody() -> Vec<&'static Personality> {
        let companions = Companion::ALL[1..].iter().map(|companion| companion.personality());
        Character::CAST.iter().copied().map(Personality::of).chain(companions).collect()
    }

    #[test]
    fn everybody_has_short_clean_lines_of_their_own_for_every_occasion() {
        let mut said = std::collections::HashSet::new();
        for personality in everybody() {
            for occasion in [Greeting, Thinking, Pleased, Oops, Won, Lost, Drew, Poked] {
                assert!(personality.lines(occasion).len() > usize::from(occasion == Poked));
                for line in personality.lines(occasion) {
                    assert!(line.chars().count() <= 28 && said.insert(line.clone()), "{line}");
                    assert_clean(&line, personality.say(&line));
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
