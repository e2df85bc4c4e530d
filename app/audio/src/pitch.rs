//! Pitches by name.

const SEMITONE: f32 = 1.059_463_1;
const LOWEST_C: f32 = 16.351_598;

/// The frequency of a pitch such as `"A4"`, `"F#5"` or `"Bb2"`.
///
/// # Panics
/// On any other kind of name, which in a constant is an error when compiling.
pub const fn hz(name: &str) -> f32 {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave @ b'1'..=b'8'] => (letter, 0, octave),
        [letter, b'#', octave @ b'1'..=b'8'] => (letter, 1, octave),
        [letter, b'b', octave @ b'1'..=b'8'] => (letter, -1, octave),
        _ => panic!("a pitch is a letter, perhaps # or b, and an octave"),
    };
    let above_c = [9, 11, 0, 2, 4, 5, 7][(letter - b'A') as usize];
    let mut semitones = 12 * (octave - b'0') as i32 + above_c + accidental;
    let mut frequency = LOWEST_C;
    while semitones > 0 {
        frequency *= SEMITONE;
        semitones -= 1;
    }
    frequency
}

/// What a frequency is multiplied by to raise it.
pub(crate) fn ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_give_concert_pitch() {
        for (name, frequency) in [("A4", 440.0), ("C4", 261.63), ("Bb2", 116.54), ("F#5", 739.99)] {
            assert!((hz(name) - frequency).abs() < 0.02, "{name} is {}", hz(name));
        }
    }
}
