use crisscross_audio::{RATE, loudness};

use super::*;

/// Checks that `sound` is as loud as it should be, and neither clips nor clicks.
pub(crate) fn assert_clean(name: &str, sound: Sound) {
    let frames = sound.render();
    assert!(frames.as_flattened().iter().all(|sample| sample.is_finite()), "{name}");
    assert!(frames.len() < 5 * RATE as usize, "{name} goes on too long");
    let peak = loudness::peak(&frames);
    assert!(peak <= loudness::CEILING + 1e-4, "{name} peaks at {peak}");

    // A very short sound meets the ceiling before it is quite as loud as the rest.
    let level = loudness::of(&frames);
    assert!((-2.0..0.1).contains(&(level - sound.loudness())), "{name} is at {level} dB");
    assert!(level > loudness::EFFECTS - 9.0, "{name} is lost among the others at {level} dB");

    for edge in [&frames[..3], &frames[frames.len() - 3..]] {
        assert!(loudness::peak(edge) < 0.002, "{name} starts or ends with a jump");
    }
    let offset = frames.as_flattened().iter().sum::<f32>() / (2 * frames.len()) as f32;
    assert!(offset.abs() < 0.003, "{name} is off centre by {offset}");
}

#[test]
fn every_sound_is_clean_and_unlike_any_other() {
    let all = library();
    for (index, (name, sound)) in all.iter().enumerate() {
        assert_clean(name, *sound);
        assert!(all[..index].iter().all(|(_, other)| other != sound), "{name} has a twin");
    }
}

#[test]
fn no_note_clicks_however_short_or_sudden() {
    const SUDDEN: Sound = Sound::new(&[
        Note::new(Wave::Sine, 200.0, 31).attack(0).held(),
        Note::new(Wave::Sine, 230.0, 9).at(17).attack(0),
        Note::new(Wave::Sine, 170.0, 12).at(40).attack(50),
    ]);
    let frames = SUDDEN.render();
    // Tones this low hardly bend from one sample to the next, where a break would.
    let bends = frames.windows(3).map(|at| (at[0][0] - 2.0 * at[1][0] + at[2][0]).abs());
    assert!(bends.fold(0.0, f32::max) < 0.01 * loudness::peak(&frames));
}

#[test]
fn the_library_lists_every_recipe() {
    let sources = [
        include_str!("board.rs"),
        include_str!("interface.rs"),
        include_str!("mark.rs"),
        include_str!("table.rs"),
        include_str!("win.rs"),
    ];
    assert_eq!(library().len(), sources.concat().matches(": Sound =").count());
}
