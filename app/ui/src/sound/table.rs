//! What happens at a table, whatever its skin.

use super::Wave::{Bell, Keys, Noise, Saw, Sine, Square, Triangle, Vibes, Wood};
use super::win::brass;
use super::{Note, Sound, hz};

const fn bounce(pitch: f32, start: u32, gain: f32, pan: f32) -> Note {
    Note::new(Wood, pitch, 42).at(start).gain(gain).pan(pan)
}

/// Dice that tumble over felt.
pub const ROLL: Sound = Sound::new(&[
    Note::new(Noise, 700.0, 560).attack(30).tremolo(21.0, 0.8).gain(0.25),
    Note::new(Sine, 210.0, 70).gain(0.6),
    bounce(1250.0, 0, 0.9, -0.6),
    bounce(1720.0, 34, 0.7, -0.2),
    bounce(980.0, 71, 1.0, -0.4),
    bounce(1480.0, 128, 0.8, 0.1),
    bounce(1130.0, 166, 0.7, -0.1),
    bounce(1850.0, 231, 0.6, 0.4),
    bounce(1040.0, 268, 0.7, 0.2),
    bounce(1390.0, 349, 0.5, 0.5),
    bounce(1610.0, 412, 0.35, 0.3),
    bounce(1180.0, 481, 0.35, 0.6),
    bounce(1270.0, 530, 0.2, 0.5),
])
.softer(2);

/// A box is pencilled in.
pub const PICK: Sound =
    Sound::new(&[Note::new(Wood, hz("C6"), 70), Note::new(Noise, 2600.0, 50).gain(0.3)]).softer(7);

/// A box is crossed.
pub const CROSS: Sound = Sound::new(&[
    Note::new(Noise, 1900.0, 60).glide(3200.0).attack(12).held().gain(0.45),
    Note::new(Noise, 3000.0, 70).at(80).glide(1800.0).attack(12).held().gain(0.45),
    Note::new(Wood, hz("A5"), 200).at(85),
])
.softer(3);

/// A row is locked.
pub const LOCK: Sound = Sound::new(&[
    Note::new(Noise, 2800.0, 30),
    Note::new(Wood, 740.0, 60),
    Note::new(Wood, 330.0, 140).at(90).gain(1.4),
    Note::new(Noise, 1500.0, 40).at(90),
    Note::new(Bell, hz("F5"), 700).at(210).gain(0.7),
    Note::new(Bell, hz("C6"), 900).at(310).gain(0.7),
])
.echoing();

/// A penalty is taken.
pub const PENALTY: Sound = Sound::new(&[
    Note::new(Sine, 160.0, 160).glide(70.0).gain(1.5),
    Note::new(Saw, hz("Eb3"), 190).attack(15).held().wah(450.0, 1100.0),
    Note::new(Saw, hz("C3"), 420).at(210).glide(hz("A2")).attack(15).held().wah(1100.0, 300.0),
]);

/// It is your turn.
pub const YOUR_TURN: Sound =
    Sound::new(&[Note::new(Vibes, hz("C5"), 350).at(260), Note::new(Vibes, hz("F5"), 600).at(380)])
        .softer(5);

/// One of the clock's last seconds.
pub const TICK: Sound =
    Sound::new(&[Note::new(Wood, hz("A5"), 90), Note::new(Sine, hz("A4"), 60).gain(0.4)]).softer(3);

/// The clock has run out.
pub const TIME_UP: Sound = Sound::new(&[
    Note::new(Bell, hz("D6"), 550).tremolo(18.0, 0.8),
    Note::new(Bell, hz("F6"), 550).tremolo(18.0, -0.8).gain(0.6),
])
.softer(2);

/// That move is not allowed.
pub const REFUSAL: Sound = Sound::new(&[
    Note::new(Square, hz("A3"), 85).attack(6).held().muffled(800.0),
    Note::new(Square, hz("F3"), 140).at(115).attack(6).held().muffled(700.0),
])
.softer(3);

/// A move is taken back.
pub const UNDO: Sound = Sound::new(&[
    Note::new(Triangle, hz("A5"), 170).glide(hz("A4")).attack(35),
    Note::new(Noise, 2600.0, 170).glide(800.0).attack(50).gain(0.3),
])
.softer(6);

/// Nobody has won.
pub const DRAW: Sound = Sound::new(&[
    Note::new(Keys, hz("C5"), 350).at(200),
    Note::new(Keys, hz("D5"), 350).at(370),
    Note::new(Keys, hz("C5"), 900).at(540),
    Note::new(Keys, hz("G4"), 900).at(540).gain(0.7),
])
.echoing()
.softer(2);

/// Somebody else has won.
pub const DEFEAT: Sound = Sound::new(&[
    Note::new(Keys, hz("C5"), 450).at(200),
    Note::new(Keys, hz("Ab4"), 450).at(420),
    Note::new(Keys, hz("G4"), 450).at(640),
    Note::new(Keys, hz("F4"), 1100).at(860),
    Note::new(Keys, hz("Ab3"), 1100).at(860).gain(0.6),
])
.echoing()
.softer(2);

/// A drum roll and a flourish, as the scores are added up.
pub const SCORES: Sound = Sound::new(&[
    Note::new(Noise, 1700.0, 760).attack(600).held().tremolo(22.0, 0.8).gain(0.7),
    Note::new(Noise, 6000.0, 1200).at(700).gain(0.5),
    Note::new(Sine, 150.0, 260).at(700).glide(70.0).gain(1.5),
    brass("G4", 700, 130).gain(0.7),
    brass("E5", 700, 130),
    brass("A4", 880, 650).gain(0.6).pan(-0.4),
    brass("C5", 880, 650).gain(0.6).pan(0.4),
    brass("F5", 880, 650).vibrato(6.0, 0.006),
])
.echoing();
