//! "House Rules": thirty-two bars of swing in F, in the form A A B A.

/// Beats in a minute.
pub(super) const TEMPO: u32 = 120;

/// Four beats. A dash holds the note before it, and a dot is a rest.
#[derive(Debug, Clone, Copy)]
pub(super) struct Bar {
    /// One for each half of the bar.
    pub(super) chords: [Chord; 2],
    /// Four quarter notes.
    pub(super) bass: &'static str,
    /// Eight eighth notes.
    pub(super) melody: &'static str,
}

/// The piano's notes. It leaves the root to the bass.
pub(super) type Chord = &'static str;

const F_MAJOR_9: Chord = "A3 C4 E4 G4";
const F_6: Chord = "A3 C4 D4 G4";
const F_9: Chord = "A3 C4 Eb4 G4";
const G_MINOR_9: Chord = "Bb3 D4 F4 A4";
const G_13: Chord = "F3 A3 B3 E4";
const A_FLAT_DIMINISHED: Chord = "Ab3 B3 D4 F4";
const A_MINOR_7: Chord = "G3 A3 C4 E4";
const B_FLAT_MAJOR_7: Chord = "A3 C4 D4 F4";
const B_FLAT_MINOR_6: Chord = "G3 Bb3 Db4 F4";
const C_9: Chord = "G3 Bb3 D4 E4";
const C_MINOR_7: Chord = "Bb3 C4 Eb4 G4";
const D_7: Chord = "F#3 A3 C4 D4";

const fn bar(chords: [Chord; 2], bass: &'static str, melody: &'static str) -> Bar {
    Bar { chords, bass, melody }
}

#[rustfmt::skip]
const THEME: [Bar; 3] = [
    bar([F_MAJOR_9; 2],          "F2 A2 C3 Bb2",   ".   A4  C5  E5  -   -   D5  C5"),
    bar([A_MINOR_7, D_7],        "A2 E2 D2 F#2",   "E5  -   .   C5  A4  -   -   ."),
    bar([G_MINOR_9; 2],          "G2 A2 Bb2 D3",   ".   Bb4 D5  F5  -   -   E5  D5"),
];

#[rustfmt::skip]
const QUESTION: [Bar; 5] = [
    bar([C_9; 2],                "C3 G2 E2 G2",    "E5  -   .   G4  -   -   .   ."),
    bar([A_MINOR_7; 2],          "A2 C3 E3 A2",    ".   C5  E5  G5  -   E5  C5  -"),
    bar([A_FLAT_DIMINISHED; 2],  "Ab2 B2 D3 Ab2",  ".   B4  D5  F5  -   D5  B4  -"),
    bar([G_MINOR_9; 2],          "G2 D2 G2 Bb2",   "Bb4 -   D5  A4  -   -   G4  A4"),
    bar([C_9; 2],                "C3 Bb2 G2 E2",   "G4  -   -   -   .   .   .   ."),
];

#[rustfmt::skip]
const ANSWER: [Bar; 4] = [
    bar([B_FLAT_MINOR_6; 2],     "Bb2 Db3 F2 Bb2", "G5  -   F5  Db5 -   -   .   ."),
    bar([A_MINOR_7, D_7],        "A2 C3 D3 F#2",   "C5  E5  G5  E5  F#5 -   D5  -"),
    bar([G_MINOR_9, C_9],        "G2 Bb2 C3 E2",   "Bb4 D5  F5  D5  E5  -   C5  F5"),
    bar([F_6; 2],                "F2 A2 C3 D3",    "-   -   -   -   .   .   .   ."),
];

#[rustfmt::skip]
const BRIDGE: [Bar; 9] = [
    bar([C_MINOR_7, F_9],        "C3 G2 F2 A2",    ".   .   .   .   .   C5  Eb5 F5"),
    bar([B_FLAT_MAJOR_7; 2],     "Bb2 - F2 -",     "A5  -   -   -   -   F5  D5  F5"),
    bar([B_FLAT_MINOR_6; 2],     "Bb2 - Db3 Bb2",  "G5  -   -   -   -   F5  Db5 F5"),
    bar([A_MINOR_7; 2],          "A2 - E2 -",      "E5  -   -   G5  -   -   E5  C5"),
    bar([D_7; 2],                "D2 - A2 F#2",    "D5  -   -   -   .   A4  C5  D5"),
    bar([G_13; 2],               "G2 B2 D3 B2",    "E5  -   -   B4  -   -   D5  E5"),
    bar([G_13; 2],               "G2 F2 E2 D2",    "A5  -   G5  E5  -   -   .   ."),
    bar([G_MINOR_9; 2],          "G2 A2 Bb2 B2",   "F5  -   -   D5  -   -   Bb4 D5"),
    bar([C_9; 2],                "C3 Bb2 G2 E2",   "C5  -   -   -   -   -   .   ."),
];

#[rustfmt::skip]
const TURNAROUND: [Bar; 1] = [
    bar([G_MINOR_9, C_9],        "G2 D2 C3 E2",    ".   .   D5  Bb4 G4  -   .   ."),
];

pub(super) fn bars() -> Vec<Bar> {
    [&THEME[..], &QUESTION, &THEME, &ANSWER, &BRIDGE, &THEME, &ANSWER, &TURNAROUND].concat()
}

/// The piano's rhythms, which it takes in turn: an x is a chord.
pub(super) const COMPING: [&str; 4] =
    ["x - . x - - . .", ". x - . x - - .", "x - - . . x - .", "x - . x - . x ."];
