//! A whole recipe.

use crate::note::smoothstep;
use crate::reverb::{self, Reverb};
use crate::{Frame, Note, Voice, loudness, pitch};

/// A recipe for a short sound.
#[derive(Debug, Clone, Copy, PartialEq)]
#[must_use]
pub struct Sound {
    source: Source,
    semitones: i8,
    softer: u8,
    is_echoing: bool,
}

// Recipes are constants, and hold no NaN.
impl Eq for Sound {}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Notes(&'static [Note]),
    Speech(&'static Voice, &'static str),
}

impl Sound {
    /// These notes together.
    pub const fn new(notes: &'static [Note]) -> Self {
        Self::of(Source::Notes(notes))
    }

    pub(crate) const fn of(source: Source) -> Self {
        Self { source, semitones: 0, softer: 0, is_echoing: false }
    }

    /// So many decibels below the usual loudness, for what is heard all the time.
    pub const fn softer(self, decibels: u8) -> Self {
        Self { softer: decibels, ..self }
    }

    /// So many semitones higher, or lower.
    pub const fn transposed(self, semitones: i8) -> Self {
        Self { semitones: self.semitones.saturating_add(semitones), ..self }
    }

    /// With reverb.
    pub const fn echoing(self) -> Self {
        Self { is_echoing: true, ..self }
    }

    /// The [`loudness`] that it is rendered at.
    pub const fn loudness(&self) -> f32 {
        loudness::EFFECTS - self.softer as f32
    }

    /// Its samples, at [`RATE`](crate::RATE). They begin and end in silence.
    pub fn render(&self) -> Vec<Frame> {
        let notes = match self.source {
            Source::Notes(notes) => notes.to_vec(),
            Source::Speech(voice, line) => voice.notes(line),
        };
        let length = notes.iter().map(Note::end).max().unwrap_or(0);
        let mut frames = vec![[0.0; 2]; length + if self.is_echoing { reverb::TAIL } else { 0 }];
        for note in notes {
            note.transposed(pitch::ratio(self.semitones.into())).add_to(&mut frames);
        }
        if self.is_echoing {
            let mut reverb = Reverb::new();
            for (left, frame) in (0..frames.len()).rev().zip(&mut frames) {
                let fade = smoothstep(left, reverb::TAIL / 2);
                *frame = reverb.process(*frame).map(|sample| sample * fade);
            }
        }
        loudness::level(&mut frames, self.loudness());
        frames
    }
}
