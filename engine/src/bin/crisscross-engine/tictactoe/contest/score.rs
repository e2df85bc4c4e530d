//! The score of a match, and how far it can be trusted.

use serde::Serialize;

/// How a game went for the first program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Win,
    Draw,
    Loss,
}

/// A match so far, for the first program.
#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Score {
    games: usize,
    wins: usize,
    draws: usize,
    losses: usize,
    /// The percentage of the points, a draw being half a win.
    score: f64,
    /// Half the width of the score's 95% confidence interval. One pair of games gives none.
    error: Option<f64>,
    /// The difference in rating that the score stands for. A clean sweep gives none.
    elo: Option<i32>,
}

impl Score {
    /// The two games from one opening are not independent, so the error is taken over `pairs`.
    pub(super) fn of(pairs: &[[Outcome; 2]]) -> Self {
        let count =
            |wanted| pairs.as_flattened().iter().filter(|&&outcome| outcome == wanted).count();
        let share = |outcome| match outcome {
            Outcome::Win => 0.5,
            Outcome::Draw => 0.25,
            Outcome::Loss => 0.0,
        };
        let shares = pairs.iter().map(|&[one, other]| share(one) + share(other));
        let samples = pairs.len() as f64;
        let mean = shares.clone().sum::<f64>() / samples;
        let variance = shares.map(|share| (share - mean).powi(2)).sum::<f64>() / (samples - 1.0);
        let percent = |share: f64| (1000.0 * share).round() / 10.0;
        let elo = 400.0 * (mean / (1.0 - mean)).log10();
        Self {
            games: 2 * pairs.len(),
            wins: count(Outcome::Win),
            draws: count(Outcome::Draw),
            losses: count(Outcome::Loss),
            score: percent(mean),
            error: (pairs.len() > 1).then(|| percent(1.96 * (variance / samples).sqrt())),
            elo: elo.is_finite().then(|| elo.round() as i32),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Outcome::{Draw, Loss, Win};
    use super::*;

    #[test]
    fn the_score_has_an_error_and_a_rating() {
        // The pairs score 1, 1, 1/2 and 1/2, so their mean's variance is 1/48.
        assert_eq!(
            Score::of(&[[Win, Win], [Win, Win], [Win, Loss], [Draw, Draw]]),
            Score {
                games: 8,
                wins: 5,
                draws: 2,
                losses: 1,
                score: 75.0,
                error: Some(28.3),
                elo: Some(191)
            }
        );
    }

    #[test]
    fn one_pair_has_no_error_and_a_clean_sweep_no_rating() {
        let score = Score::of(&[[Loss, Loss]]);
        assert_eq!((score.score, score.error, score.elo), (0.0, None, None));
    }
}
