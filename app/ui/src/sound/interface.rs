//! Controls, emotes and the intro.

use crisscross_net::Emote;

use super::Wave::{Bell, Noise, Pluck, Saw, Sine, Triangle, Vibes, Wood};
use super::win::brass;
use super::{Note, Sound, hz};

/// A control is pressed.
pub const CLICK: Sound =
    Sound::new(&[Note::new(Wood, hz("F6"), 55), Note::new(Sine, 520.0, 45).glide(340.0).gain(0.6)])
        .softer(7);

/// What goes with an emote.
pub const fn emote(emote: Emote) -> Sound {
    match emote {
        Emote::Hello => HELLO,
        Emote::Laugh => LAUGH,
        Emote::Wow => WOW,
        Emote::Think => THINK,
        Emote::Oops => OOPS,
        Emote::WellPlayed => WELL_PLAYED,
        Emote::Love => LOVE,
        Emote::Cool => COOL,
        Emote::Party => PARTY,
        Emote::Sleepy => SLEEPY,
    }
    .softer(2)
}

const HELLO: Sound = Sound::new(&[
    Note::new(Sine, hz("A5"), 150).glide(hz("D6")).attack(25).held(),
    Note::new(Sine, hz("B5"), 260).at(180).glide(hz("A5")).attack(25).held().vibrato(9.0, 0.01),
]);

const fn ha(pitch: &str, start: u32) -> Note {
    let pitch = hz(pitch);
    Note::new(Saw, pitch, 85).glide(pitch * 0.88).at(start).attack(10).held().wah(1500.0, 1000.0)
}

const LAUGH: Sound =
    Sound::new(&[ha("C5", 0), ha("Bb4", 125), ha("A4", 250), ha("G4", 375), ha("F4", 500)]);

const WOW: Sound = Sound::new(&[
    Note::new(Saw, hz("A3"), 300).glide(hz("F4")).attack(50).held().wah(400.0, 1500.0),
    Note::new(Saw, hz("F4"), 380).at(200).glide(hz("C4")).attack(90).held().wah(1400.0, 400.0),
]);

const THINK: Sound = Sound::new(&[
    Note::new(Wood, hz("C5"), 160),
    Note::new(Wood, hz("G4"), 160).at(200),
    Note::new(Triangle, hz("A4"), 380).at(400).glide(hz("D5")).attack(40).held().gain(0.5),
]);

const OOPS: Sound = Sound::new(&[
    Note::new(Sine, hz("D6"), 300).glide(hz("D4")).attack(15).held().gain(0.6),
    Note::new(Pluck, hz("G3"), 380).at(280).vibrato(17.0, 0.12),
]);

const WELL_PLAYED: Sound = Sound::new(&[
    Note::new(Noise, 1300.0, 70).pan(-0.4),
    Note::new(Noise, 1500.0, 70).at(130).pan(0.4),
    Note::new(Noise, 1200.0, 70).at(260).pan(-0.2),
    Note::new(Vibes, hz("A5"), 500).at(260).gain(0.5),
    Note::new(Bell, hz("F6"), 650).at(390).gain(0.5),
]);

const LOVE: Sound = Sound::new(&[
    Note::new(Vibes, hz("F5"), 420).gain(0.6),
    Note::new(Vibes, hz("A5"), 420).at(130).gain(0.6),
    Note::new(Vibes, hz("E6"), 620).at(260).tremolo(6.0, 0.3).gain(0.6),
]);

const COOL: Sound = Sound::new(&[
    Note::new(Pluck, hz("D3"), 240),
    Note::new(Pluck, hz("F3"), 200).at(220),
    Note::new(Pluck, hz("G3"), 460).at(340).glide(hz("A3")),
    Note::new(Noise, 3200.0, 50).at(340).gain(0.6),
]);

const PARTY: Sound = Sound::new(&[
    Note::new(Noise, 900.0, 60),
    Note::new(Saw, hz("G4"), 420).at(70).glide(hz("C5")).attack(25).held().wah(900.0, 2200.0),
    Note::new(Bell, hz("G6"), 420).at(420).gain(0.4),
]);

const SLEEPY: Sound = Sound::new(&[
    Note::new(Saw, hz("D2"), 420).attack(160).held().tremolo(24.0, 0.7).wah(350.0, 800.0),
    Note::new(Sine, hz("C6"), 420).at(480).glide(hz("F5")).attack(70).held().gain(0.4),
]);

const fn knock(pitch: f32, start: u32, gain: f32, pan: f32) -> Note {
    Note::new(Wood, pitch, 60).at(start).gain(gain).pan(pan)
}

const fn bar(pitch: &str, start: u32, length: u32) -> Note {
    Note::new(Vibes, hz(pitch), length).at(start).tremolo(5.0, 0.2).gain(0.6)
}

/// Dice bounce, the name lands, the cast comes on, and all cheer. It is in the music's key.
pub const INTRO: Sound = Sound::new(&[
    Note::new(Noise, 600.0, 1000).attack(150).glide(1500.0).tremolo(17.0, 0.7).gain(0.2),
    knock(1050.0, 215, 1.3, -0.7),
    knock(1400.0, 245, 1.1, 0.7),
    knock(1180.0, 655, 1.1, -0.3),
    knock(1560.0, 690, 0.9, 0.3),
    knock(1270.0, 1085, 0.7, 0.0),
    Note::new(Sine, 170.0, 260).at(1100).glide(60.0).gain(1.2),
    Note::new(Pluck, hz("C3"), 900).at(1100).gain(0.8),
    Note::new(Noise, 6500.0, 900).at(1100).gain(0.25),
    bar("G4", 1380, 500).pan(-0.4),
    bar("Bb4", 1540, 500).pan(0.4),
    bar("D5", 1700, 500).pan(-0.2),
    bar("E5", 1860, 700),
    brass("G4", 2180, 120).gain(0.35),
    brass("E5", 2180, 120).gain(0.4),
    brass("A4", 2350, 700).gain(0.3).pan(-0.5),
    brass("D5", 2350, 700).gain(0.3).pan(0.5),
    brass("F5", 2350, 700).gain(0.4).vibrato(6.0, 0.006),
    Note::new(Pluck, hz("F2"), 1200).at(2350).gain(0.9),
    Note::new(Noise, 6500.0, 1100).at(2350).gain(0.25),
    Note::new(Bell, hz("C6"), 700).at(2480).gain(0.3).pan(-0.4),
    Note::new(Bell, hz("F6"), 900).at(2600).gain(0.3).pan(0.4),
])
.echoing();
