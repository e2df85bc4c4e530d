//! What a board sounds like when it is touched.

use super::Wave::{Noise, Sine, Wood};
use super::{Note, Sound};

/// A rustle of paper.
pub const PAPER: Sound = Sound::new(&[
    Note::new(Noise, 2600.0, 70).attack(12),
    Note::new(Noise, 3800.0, 130).at(45).attack(25).glide(2400.0).tremolo(47.0, 0.6).gain(0.8),
    Note::new(Sine, 190.0, 50).gain(0.5),
])
.softer(7);

/// A tap of chalk, and its dust.
pub const CHALKBOARD: Sound = Sound::new(&[
    Note::new(Wood, 1150.0, 45),
    Note::new(Sine, 240.0, 70).gain(0.6),
    Note::new(Noise, 3000.0, 260).attack(20).glide(1500.0).gain(0.3),
])
.softer(6);

/// Sand that shifts, with a wave behind it.
pub const BEACH: Sound = Sound::new(&[
    Note::new(Noise, 4200.0, 160).attack(15).tremolo(61.0, 0.7).gain(0.7),
    Note::new(Noise, 500.0, 700).attack(220).glide(1900.0).pan(-0.3),
    Note::new(Noise, 2400.0, 600).at(200).attack(150).glide(1000.0).gain(0.5).pan(0.3),
])
.softer(7);

/// A drop into still water.
pub const POND: Sound = Sound::new(&[
    Note::new(Sine, 420.0, 130).glide(1250.0),
    Note::new(Sine, 760.0, 90).at(130).glide(1700.0).gain(0.3).pan(0.4),
    Note::new(Noise, 1800.0, 60).gain(0.08),
])
.echoing()
.softer(5);

/// A knock on a wooden rack.
pub const RACK: Sound = Sound::new(&[
    Note::new(Wood, 310.0, 130),
    Note::new(Wood, 415.0, 110).at(85).gain(0.55),
    Note::new(Noise, 1300.0, 20).gain(0.4),
])
.softer(5);
