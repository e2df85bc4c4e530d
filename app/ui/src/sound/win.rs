//! What a win effect sounds like.

use super::Wave::{Bell, Noise, Pluck, Saw, Sine, Triangle, Vibes};
use super::{Note, Sound, hz};

pub(super) const fn brass(pitch: &str, start: u32, length: u32) -> Note {
    Note::new(Saw, hz(pitch), length).at(start).attack(18).held().muffled(2100.0)
}

/// A party popper and a little fanfare.
pub const CONFETTI: Sound = Sound::new(&[
    Note::new(Sine, 520.0, 70).glide(140.0).gain(2.5),
    Note::new(Noise, 1800.0, 90).gain(1.5),
    Note::new(Noise, 5200.0, 1100).at(40).attack(80).tremolo(23.0, 0.7).gain(0.25),
    brass("C5", 140, 105),
    brass("F5", 260, 105),
    brass("G5", 380, 105),
    brass("A5", 500, 620).vibrato(6.0, 0.006).gain(0.8),
    brass("F5", 500, 620).gain(0.55).pan(-0.5),
    brass("C5", 500, 620).gain(0.55).pan(0.5),
])
.echoing();

/// A rocket's whistle, three bursts and their crackle.
pub const FIREWORKS: Sound = Sound::new(&[
    Note::new(Sine, 700.0, 380).glide(2000.0).attack(90).held().vibrato(24.0, 0.01).gain(0.2),
    Note::new(Noise, 700.0, 600).at(380).glide(120.0),
    Note::new(Sine, 170.0, 350).at(380).glide(55.0),
    Note::new(Noise, 900.0, 500).at(820).glide(150.0).gain(0.8).pan(-0.6),
    Note::new(Noise, 600.0, 600).at(1150).glide(110.0).gain(0.8).pan(0.6),
    Note::new(Noise, 4200.0, 900).at(520).attack(120).tremolo(19.0, 1.0).gain(0.2).pan(0.4),
    Note::new(Noise, 3300.0, 900).at(1050).attack(120).tremolo(27.0, 1.0).gain(0.2).pan(-0.4),
])
.echoing();

const fn harp(pitch: &str, place: u32) -> Note {
    Note::new(Pluck, hz(pitch), 900).at(75 * place).pan(place as f32 / 5.0 - 0.7)
}

/// A harp, swept from one side to the other.
pub const RAINBOW: Sound = Sound::new(&[
    harp("F4", 0),
    harp("A4", 1),
    harp("C5", 2),
    harp("D5", 3),
    harp("F5", 4),
    harp("G5", 5),
    harp("A5", 6),
    harp("C6", 7),
    Note::new(Triangle, hz("F5"), 1000).at(520).attack(250).held().gain(0.3),
    Note::new(Triangle, hz("A5"), 1000).at(520).attack(250).held().vibrato(5.0, 0.004).gain(0.25),
])
.echoing();

/// Small bells that twinkle.
pub const STARS: Sound = Sound::new(&[
    Note::new(Vibes, hz("F5"), 1300).gain(0.7),
    Note::new(Bell, hz("C6"), 600).pan(-0.5),
    Note::new(Bell, hz("A6"), 600).at(130).pan(0.5).gain(0.8),
    Note::new(Bell, hz("F6"), 600).at(260).pan(-0.2),
    Note::new(Bell, hz("C7"), 600).at(390).pan(0.6).gain(0.6),
    Note::new(Bell, hz("G6"), 600).at(560).pan(-0.6).gain(0.7),
    Note::new(Bell, hz("A6"), 1100).at(720),
    Note::new(Vibes, hz("C6"), 1100).at(720).gain(0.6),
])
.echoing();

const fn bubble(pitch: &str, start: u32, pan: f32) -> Note {
    Note::new(Sine, hz(pitch) * 0.7, 150).glide(hz(pitch) * 1.6).at(start).pan(pan)
}

/// Bubbles or balloons that rise and burst.
pub const BUBBLES: Sound = Sound::new(&[
    bubble("F4", 0, -0.5),
    bubble("A4", 120, 0.4),
    bubble("C5", 210, -0.2),
    bubble("F5", 340, 0.6),
    bubble("D5", 430, -0.6),
    bubble("A5", 540, 0.2),
    Note::new(Vibes, hz("C6"), 900).at(680).gain(0.6),
    Note::new(Vibes, hz("F5"), 900).at(680).gain(0.6),
])
.echoing();
