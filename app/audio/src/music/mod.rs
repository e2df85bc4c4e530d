//! The lounge music: vibraphone, electric piano, double bass and brushed drums.

mod instruments;
mod score;

use crate::reverb::{self, Reverb};
use crate::{Frame, frames_in, loudness};

/// The [`loudness`] of the music at full volume. It is usually played well below that.
pub const LOUDNESS: f32 = -19.0;

/// The whole piece, whose last frame leads into its first. This takes a while.
pub fn render() -> Vec<Frame> {
    let bars = score::bars();
    let mut frames = vec![[0.0; 2]; bars.len() * frames_in(4 * instruments::BEAT)];
    for instrument in
        [instruments::bass, instruments::piano, instruments::vibraphone, instruments::drums]
    {
        instrument(&bars).iter().for_each(|note| note.add_to(&mut frames));
    }
    // The reverb still rings with the end of the piece when it begins again.
    let mut reverb = Reverb::new();
    for &frame in &frames[frames.len() - 2 * reverb::TAIL..] {
        reverb.process(frame);
    }
    frames.iter_mut().for_each(|frame| *frame = reverb.process(*frame));
    loudness::level(&mut frames, LOUDNESS);
    frames
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RATE;

    #[test]
    fn every_bar_is_full() {
        for bar in score::bars() {
            let counts = [bar.bass, bar.melody].map(|line| line.split_whitespace().count());
            assert_eq!(counts, [4, 8], "{bar:?}");
        }
    }

    #[test]
    fn every_instrument_is_heard_and_none_drowns_the_melody() {
        let bars = &score::bars()[..4];
        let levels =
            [instruments::vibraphone, instruments::bass, instruments::piano, instruments::drums]
                .map(|instrument| {
                    let mut frames = vec![[0.0; 2]; frames_in(16 * instruments::BEAT)];
                    instrument(bars).iter().for_each(|note| note.add_to(&mut frames));
                    loudness::of(&frames)
                });
        let below_melody = levels.map(|level| levels[0] - level);
        assert!(below_melody.iter().all(|gap| (0.0..20.0).contains(gap)), "{below_melody:?}");
    }

    #[test]
    fn the_loop_is_long_even_unclipped_and_seamless() {
        let mut frames = render();
        let second = RATE as usize;
        assert!(frames.len() >= 45 * second);
        assert!(loudness::peak(&frames) <= loudness::CEILING + 1e-4);
        for (bar, frames) in frames.chunks(2 * second).enumerate() {
            let below = LOUDNESS - loudness::of(frames);
            assert!((-0.5..7.0).contains(&below), "bar {bar} is {below} dB down");
        }

        // Across the join, the wave bends no more sharply than it does just before.
        frames.rotate_right(second);
        let sharpest = |frames: &[Frame]| {
            let bends = frames.windows(3).map(|at| (at[0][0] - 2.0 * at[1][0] + at[2][0]).abs());
            bends.fold(0.0, f32::max)
        };
        let (before, join) = (&frames[second - 300..second], &frames[second - 2..second + 2]);
        assert!(sharpest(join) <= sharpest(before), "{} {}", sharpest(join), sharpest(before));
    }
}
