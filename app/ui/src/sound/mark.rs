//! What a mark sounds like as it is made. An O is played a little lower than an X.

use super::Wave::{Bell, Noise, Saw, Sine, Triangle, Wood};
use super::{Note, Sound, hz};

/// A round, friendly pop.
pub const POP: Sound = Sound::new(&[
    Note::new(Sine, 380.0, 90).glide(820.0),
    Note::new(Wood, hz("G5"), 170).at(35).gain(0.7),
])
.softer(2);

/// Two strokes of a pencil.
pub const PENCIL: Sound = Sound::new(&[
    Note::new(Noise, 1700.0, 85).glide(3000.0).attack(18).held().tremolo(90.0, 0.4),
    Note::new(Noise, 2800.0, 100).at(105).glide(1600.0).attack(18).held().tremolo(80.0, 0.4),
])
.softer(5);

/// Chalk, with a hint of a squeak.
pub const CHALK: Sound = Sound::new(&[
    Note::new(Wood, 1300.0, 35),
    Note::new(Noise, 2300.0, 110).attack(10).held().tremolo(55.0, 0.7).gain(0.45),
    Note::new(Wood, 1150.0, 35).at(125),
    Note::new(Noise, 1900.0, 120).at(125).attack(10).held().tremolo(62.0, 0.7).gain(0.45),
    Note::new(Sine, 2300.0, 70).at(160).glide(2650.0).attack(20).gain(0.12),
])
.softer(4);

/// A neon tube that flickers on.
pub const NEON: Sound = Sound::new(&[
    Note::new(Saw, 110.0, 90).held().tremolo(38.0, 0.9).muffled(2400.0).gain(0.6),
    Note::new(Saw, hz("A3"), 260).at(70).wah(500.0, 3200.0),
    Note::new(Triangle, hz("E5"), 300).at(90).attack(20).gain(0.6),
])
.softer(3);

/// A shell or a jewel, set down.
pub const CLINK: Sound = Sound::new(&[
    Note::new(Bell, hz("E6"), 220),
    Note::new(Bell, hz("B6"), 300).at(60).gain(0.5),
    Note::new(Sine, 260.0, 60).gain(0.6),
])
.softer(4);

/// A wooden counter that drops and settles.
pub const COUNTER: Sound = Sound::new(&[
    Note::new(Wood, 520.0, 110),
    Note::new(Sine, 170.0, 90).gain(0.7),
    Note::new(Wood, 560.0, 70).at(110).gain(0.45),
    Note::new(Wood, 590.0, 50).at(175).gain(0.2),
])
.softer(2);
