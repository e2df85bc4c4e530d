//! The notes that each instrument makes of the score.

use super::score::{Bar, COMPING, TEMPO};
use crate::wave::Xorshift;
use crate::{Note, Wave, hz};

pub(super) const BEAT: u32 = 60_000 / TEMPO;
/// The first of two eighths takes nearly two thirds of their beat.
const SWING: u32 = BEAT * 16 / 25;

/// When that eighth of the piece begins.
const fn time(eighth: usize) -> u32 {
    (eighth / 2) as u32 * BEAT + (eighth % 2) as u32 * SWING
}

/// Each word of a line that begins a note, with its place and how many places it lasts.
fn read<'a>(bars: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize, usize)> {
    let words: Vec<_> = bars.flat_map(str::split_whitespace).collect();
    let begun = words.iter().enumerate().filter(|(_, word)| !["-", "."].contains(word));
    let held = |place: usize| words[place + 1..].iter().take_while(|&&word| word == "-").count();
    begun.map(|(place, &word)| (word, place, 1 + held(place))).collect()
}

/// Nobody plays two notes equally hard.
fn humanise(seed: u32) -> impl FnMut(f32) -> f32 {
    let mut random = Xorshift::new(seed);
    move |gain| gain * (1.0 + 0.12 * random.next())
}

pub(super) fn vibraphone(bars: &[Bar]) -> Vec<Note> {
    let mut humanise = humanise(1);
    let notes = read(bars.iter().map(|bar| bar.melody)).into_iter().map(|(pitch, place, held)| {
        let ringing = (time(place + held) - time(place)) * 3 / 2 + 380;
        let note = Note::new(Wave::Vibes, hz(pitch), ringing).at(time(place));
        note.attack(4).tremolo(5.0, 0.22).gain(humanise(0.55)).pan(0.25)
    });
    notes.collect()
}

pub(super) fn piano(bars: &[Bar]) -> Vec<Note> {
    let (mut notes, mut humanise) = (Vec::new(), humanise(2));
    for (_, place, held) in read(COMPING.into_iter().cycle().take(bars.len())) {
        // A chord just before the middle of the bar belongs to its second half.
        let chord = bars[place / 8].chords[usize::from(place % 8 >= 3)];
        let ringing = (time(place + held) - time(place)) * 3 / 2 + 150;
        notes.extend((0..).zip(chord.split_whitespace()).map(|(finger, pitch)| {
            let note = Note::new(Wave::Keys, hz(pitch), ringing).at(time(place) + 7 * finger);
            note.attack(6).gain(humanise(0.19)).pan(0.1 * finger as f32 - 0.5)
        }));
    }
    notes
}

pub(super) fn bass(bars: &[Bar]) -> Vec<Note> {
    let mut humanise = humanise(3);
    let notes =
        read(bars.iter().map(|bar| bar.bass)).into_iter().flat_map(|(pitch, beat, held)| {
            let note =
                |wave| Note::new(wave, hz(pitch), held as u32 * BEAT + 30).at(time(2 * beat));
            // The pluck dies quickly, and the body of the note carries on under it.
            let body = note(Wave::Triangle).attack(25).held().gain(0.11);
            [note(Wave::Pluck).attack(7).gain(humanise(0.5)), body]
        });
    notes.collect()
}

pub(super) fn drums(bars: &[Bar]) -> Vec<Note> {
    let (mut notes, mut humanise) = (Vec::new(), humanise(4));
    let ride = Note::new(Wave::Noise, 7200.0, 420).pan(0.5);
    let hat = Note::new(Wave::Noise, 5200.0, 60).pan(-0.4);
    let brush = Note::new(Wave::Noise, 2100.0, 190).attack(8).pan(-0.15);
    let sweep = Note::new(Wave::Noise, 2800.0, BEAT).attack(BEAT / 2).held().pan(-0.2);
    let kick = Note::new(Wave::Sine, 95.0, 170).glide(48.0);
    for eighth in 0..8 * bars.len() {
        let hits: &[(Note, f32)] = match eighth % 8 {
            0 | 4 => &[(ride, 0.10), (kick, 0.25), (sweep, 0.018)],
            2 | 6 => &[(ride, 0.12), (hat, 0.14), (brush, 0.12)],
            3 | 7 => &[(ride, 0.07)],
            _ => &[],
        };
        // Every eighth bar ends with a fill.
        let fill = matches!(eighth % 64, 59 | 60 | 61 | 63).then_some((brush, 0.16));
        let hits = hits.iter().copied().chain(fill);
        notes.extend(hits.map(|(drum, gain)| drum.at(time(eighth)).gain(humanise(gain))));
    }
    notes
}
