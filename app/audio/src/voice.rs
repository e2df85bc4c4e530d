//! Babble: a note for each syllable of a line, with the tune that its punctuation asks for.

use crate::sound::Source;
use crate::{Note, Sound, Wave, pitch};

/// A long line is not babbled to its end, which would outstay its welcome.
const MOST_SYLLABLES: usize = 8;
/// Semitones above a voice's pitch. Any order of these makes a tune.
const SCALE: [f32; 5] = [0.0, 2.0, 4.0, -3.0, -5.0];

/// How somebody sounds.
#[derive(Debug, Clone, Copy, PartialEq)]
#[must_use]
pub struct Voice {
    wave: Wave,
    pitch: f32,
    syllable: u32,
    lilt: f32,
    slide: f32,
    vibrato: f32,
}

impl Voice {
    /// A voice around `pitch` that takes `syllable` milliseconds for each.
    pub const fn new(wave: Wave, pitch: f32, syllable: u32) -> Self {
        Self { wave, pitch, syllable, lilt: 1.0, slide: 0.0, vibrato: 0.0 }
    }

    /// How far its tune wanders: 0 is a drone, and 1 is usual.
    pub const fn lilt(self, lilt: f32) -> Self {
        Self { lilt, ..self }
    }

    /// Each syllable slides by so many semitones.
    pub const fn slide(self, slide: f32) -> Self {
        Self { slide, ..self }
    }

    /// It trembles by this much. 0.06 is a semitone.
    pub const fn vibrato(self, vibrato: f32) -> Self {
        Self { vibrato, ..self }
    }

    /// The babble for `line`. It ends high after `!` or `?`, and droops after `…`.
    pub const fn say(&'static self, line: &'static str) -> Sound {
        Sound::of(Source::Speech(self, line)).softer(3)
    }

    pub(crate) fn notes(&self, line: &str) -> Vec<Note> {
        let vowels = vowels(line);
        let (climb, last_slide) = match line.chars().last() {
            Some('!') => (5.0, 2.0),
            Some('?') => (0.0, 6.0),
            Some('…') => (-5.0, -4.0),
            _ => (-2.0, -1.0),
        };
        let mut start = 0;
        let notes = vowels.iter().enumerate().map(|(index, &(vowel, begins_word))| {
            let is_last = index + 1 == vowels.len();
            let step = SCALE[(vowel as usize + index * index) % SCALE.len()] * self.lilt;
            let drift = (climb * index as f32 / vowels.len() as f32).round();
            let pitch = self.pitch * pitch::ratio(step + drift);
            let slide = self.slide + if is_last { last_slide } else { 0.0 };
            let length = if is_last { 2 * self.syllable } else { self.syllable };
            if index > 0 {
                start += self.syllable + if begins_word { self.syllable / 4 } else { 0 };
            }
            let syllable = match self.wave {
                Wave::Bell | Wave::Wood | Wave::Vibes => Note::new(self.wave, pitch, 3 * length),
                wave => {
                    let mouth = pitch + openness(vowel);
                    let note = Note::new(wave, pitch, length).glide(pitch * pitch::ratio(slide));
                    note.held().attack(12).wah(0.7 * mouth, 1.2 * mouth)
                }
            };
            syllable.at(start).vibrato(11.0, self.vibrato)
        });
        notes.collect()
    }
}

/// The first vowel of each syllable, and whether it is the first of its word.
fn vowels(line: &str) -> Vec<(char, bool)> {
    let line = line.to_lowercase();
    let syllables = line.split_whitespace().flat_map(|word| {
        let runs = word.split(|letter| !"aeiouy".contains(letter));
        let mut firsts = runs.filter_map(|run| run.chars().next());
        // "Hmm" is a syllable too.
        let first = (firsts.next().unwrap_or('u'), true);
        std::iter::once(first).chain(firsts.map(|vowel| (vowel, false)))
    });
    syllables.take(MOST_SYLLABLES).collect()
}

/// How far above the pitch a mouth rings for this vowel, in hertz.
const fn openness(vowel: char) -> f32 {
    match vowel {
        'u' => 350.0,
        'o' => 550.0,
        'a' => 900.0,
        'e' => 1400.0,
        _ => 1900.0,
    }
}
