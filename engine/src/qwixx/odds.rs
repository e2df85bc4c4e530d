//! The odds of a whole roll, without going through its 46,656 outcomes.
//!
//! Once the white dice are known, each coloured die offers something of its own and the roller
//! takes the best. The four are independent, so the chance that a face is the best is a product.

use std::ops::RangeInclusive;

/// The faces of a die.
pub(super) const FACES: usize = 6;
/// The numbers that two dice can make.
pub(super) const SUMS: RangeInclusive<usize> = 2..=2 * FACES;

/// Something for each face of each coloured die.
pub(super) type PerFace<T> = [[T; FACES]; 4];

/// Each pair of white faces that makes `sum`, the lower first, and its chance.
pub(super) fn white_pairs(sum: usize) -> impl Iterator<Item = ([usize; 2], f32)> {
    (lowest_face(sum)..=sum / 2).map(move |low| {
        let ways = if 2 * low == sum { 1.0 } else { 2.0 };
        ([low, sum - low], ways / 36.0)
    })
}

/// The numbers that a coloured die can make with one of two white dice that show `sum`.
pub(super) fn colour_sums(sum: usize) -> RangeInclusive<usize> {
    lowest_face(sum) + 1..=sum - lowest_face(sum) + FACES
}

fn lowest_face(sum: usize) -> usize {
    sum.saturating_sub(FACES).max(1)
}

/// How many pairs `(a, b)` there are with `b <= a < side`.
#[inline]
pub(super) const fn triangle(side: usize) -> usize {
    side * (side + 1) / 2
}

/// Shares `chance` out among the faces, by how often each is rolled and has the highest of the four
/// `values` on show. The earlier die takes a tie. Each of the `LANES` is a question of its own.
pub(super) fn chances_to_be_best<const LANES: usize>(
    values: &PerFace<[f32; LANES]>,
    chance: f32,
) -> PerFace<[f32; LANES]> {
    let mut chances = [[[chance / 1296.0; LANES]; FACES]; 4];
    for early in 0..4 {
        for late in early + 1..4 {
            // How many faces of the other die each face beats.
            let (mut early_wins, mut late_wins) = ([[0; LANES]; FACES], [[6; LANES]; FACES]);
            for (one, wins) in values[early].iter().zip(&mut early_wins) {
                for (other, losses) in values[late].iter().zip(&mut late_wins) {
                    for lane in 0..LANES {
                        let beats = i32::from(one[lane] >= other[lane]);
                        wins[lane] = i32::wrapping_add(wins[lane], beats);
                        losses[lane] = i32::wrapping_sub(losses[lane], beats);
                    }
                }
            }
            for (die, wins) in [(early, early_wins), (late, late_wins)] {
                let chances = chances[die].as_flattened_mut();
                for (chance, &wins) in chances.iter_mut().zip(wins.as_flattened()) {
                    *chance *= wins as f32;
                }
            }
        }
    }
    chances
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_chances_are_those_of_counting_every_roll() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..20 {
            // So few values make many ties.
            let values = [[(); FACES]; 4].map(|die| die.map(|()| [rng.random_range(0..5) as f32]));
            let mut counted = [[0.0; FACES]; 4];
            for roll in 0..1296 {
                let shown = [0, 1, 2, 3].map(|die| (die, roll / FACES.pow(die as u32) % FACES));
                let value = |&(die, face): &(usize, usize)| values[die][face][0] as i32;
                let (die, face) = shown.into_iter().rev().max_by_key(value).unwrap();
                counted[die][face] += 1.0 / 1296.0;
            }
            let chances = chances_to_be_best(&values, 1.0);
            for ([chance], counted) in chances.as_flattened().iter().zip(counted.as_flattened()) {
                assert!((chance - counted).abs() < 1e-5, "{values:?}");
            }
        }
    }
}
