//! Wins, losses and draws, and the series that they make up.

use crate::{Seat, Seats};

/// The most rounds in a series.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum BestOf {
    /// A single game.
    #[default]
    One = 1,
    /// Best of three.
    Three = 3,
    /// Best of five.
    Five = 5,
    /// Best of seven.
    Seven = 7,
}

impl BestOf {
    /// Every length, shortest first.
    pub const ALL: [Self; 4] = [Self::One, Self::Three, Self::Five, Self::Seven];

    /// The series of that many rounds, if there is one.
    pub fn new(rounds: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|best_of| best_of.rounds() == rounds)
    }

    /// The number of rounds.
    pub const fn rounds(self) -> usize {
        self as usize
    }
}

/// The winners of every finished round at a table. It follows the seats, not the marks.
///
/// ```
/// use crisscross_engine::{BestOf, Seat, Seats, Tally};
///
/// let mut tally = Tally::new(BestOf::Three);
/// for winners in [Seat::FIRST.into(), Seats::NONE, Seat::SECOND.into()] {
///     tally.record(winners);
/// }
/// assert_eq!(tally.series_winners(), Some(Seats::NONE), "the draw used up a round");
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally {
    best_of: BestOf,
    rounds: Vec<Seats>,
    series_start: usize,
}

impl Tally {
    /// No round played yet.
    pub const fn new(best_of: BestOf) -> Self {
        Self { best_of, rounds: Vec::new(), series_start: 0 }
    }

    /// Notes that a round has begun. After a finished series it opens a new one.
    pub fn begin_round(&mut self) {
        if self.series_winners().is_some() {
            self.series_start = self.rounds.len();
        }
    }

    /// Adds a finished round: no winners for a draw.
    pub fn record(&mut self, winners: Seats) {
        self.begin_round();
        self.rounds.push(winners);
    }

    /// The winners of each finished round, through all series.
    pub fn rounds(&self) -> &[Seats] {
        &self.rounds
    }

    /// The winners of each finished round of the present series.
    pub fn series(&self) -> &[Seats] {
        &self.rounds[self.series_start..]
    }

    /// Rounds that `seat` won, through all series.
    pub fn wins(&self, seat: Seat) -> usize {
        wins_in(&self.rounds, seat)
    }

    /// Rounds that nobody won, through all series.
    pub fn draws(&self) -> usize {
        self.rounds.iter().filter(|winners| winners.is_empty()).count()
    }

    /// Rounds that someone other than `seat` won, through all series.
    pub fn losses(&self, seat: Seat) -> usize {
        self.rounds.len() - self.wins(seat) - self.draws()
    }

    /// Rounds that `seat` won in the present series.
    pub fn series_wins(&self, seat: Seat) -> usize {
        wins_in(self.series(), seat)
    }

    /// The winner of the series, once its rounds are used up or nobody can catch the leader.
    /// A tied series has no winner.
    pub fn series_winners(&self) -> Option<Seats> {
        let left = self.best_of.rounds().saturating_sub(self.series().len());
        let everyone = Seats::all(Seat::LIMIT);
        let out_of_reach = |&seat: &Seat| {
            let mut rivals = everyone.without(seat).iter();
            rivals.all(|rival| self.series_wins(seat) > self.series_wins(rival) + left)
        };
        let winner = everyone.iter().find(out_of_reach);
        (left == 0 || winner.is_some()).then(|| winner.into_iter().collect())
    }
}

fn wins_in(rounds: &[Seats], seat: Seat) -> usize {
    rounds.iter().filter(|winners| winners.contains(seat)).count()
}
