//! One player's figures.

use std::collections::{BTreeMap, HashMap};

use crisscross_engine::Level;

use crate::trophy::TrophyTracker;
use crate::{
    Experience, Game, Month, Outcome, PastGame, Period, PersonId, Placing, Record, RecordByGame,
    Title, Totals, Trophy, TrophyProgress, Variant,
};

/// What one player's games add up to. Reading any of it takes no longer for more games.
#[derive(Debug, Clone, Default)]
pub struct Career {
    by_game: RecordByGame,
    online: Record,
    rivals: BTreeMap<PersonId, RecordByGame>,
    computers: HashMap<(Level, Game), Record>,
    streak: u32,
    best_streak: u32,
    milestones: Vec<Milestone>,
    scores: Scores,
    unaided_scores: [Scores; Variant::COUNT],
    totals: BTreeMap<Period, Totals>,
    points: u64,
    trophies: TrophyTracker,
}

/// Where a player stood after one of their games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Milestone {
    /// The game's index in [`Statistics::games`](crate::Statistics::games).
    pub game: usize,
    /// Their record up to and including it.
    pub record: Record,
}

/// A player's scores in those scored games that were played to the end.
#[derive(Debug, Clone, Default)]
pub struct Scores {
    best: Option<i32>,
    /// Each game's index, and the sum of the scores up to and including it.
    sums: Vec<(usize, i64)>,
}

/// One player's part in one game.
pub(crate) struct PlayerGame<'a> {
    pub(crate) game: &'a PastGame,
    pub(crate) index: usize,
    pub(crate) placing: Placing,
    pub(crate) outcome: Option<Outcome>,
}

impl PlayerGame<'_> {
    pub(crate) fn rivals(&self) -> impl Iterator<Item = &Placing> {
        self.game.rivals_of(self.placing.person)
    }

    pub(crate) fn computers(&self) -> impl Iterator<Item = Level> {
        self.rivals().filter_map(|rival| rival.person.level())
    }

    /// Whether it can win trophies. People may agree to take a move back, and can see what the
    /// dice on the table say; the computer cannot.
    pub(crate) fn is_fair(&self) -> bool {
        !(self.game.is_aided || self.game.has_real_dice) || self.computers().next().is_none()
    }

    fn against(&self, rival: &Placing) -> Outcome {
        self.placing.rank().cmp(&rival.rank()).into()
    }

    pub(crate) fn against_mastermind(&self) -> Option<Outcome> {
        let mastermind = self.rivals().find(|it| it.person.level() == Some(Level::Mastermind))?;
        Some(self.against(mastermind))
    }

    /// The score, if the game has one and was played to the end.
    pub(crate) fn score(&self) -> Option<i32> {
        (self.game.game.is_scored() && !self.game.is_forfeited).then_some(self.placing.score)
    }

    /// The score, if it may set a record.
    pub(crate) fn unaided_score(&self) -> Option<i32> {
        self.score().filter(|_| !self.game.is_aided)
    }
}

impl Career {
    /// The record in all games.
    pub fn record(&self) -> Record {
        self.by_game.total()
    }

    /// The record in each game.
    pub const fn by_game(&self) -> RecordByGame {
        self.by_game
    }

    /// The record in games played online, which is part of the whole.
    pub const fn online(&self) -> Record {
        self.online
    }

    /// The record against each opponent. At a table of several it tells who finished ahead.
    pub fn rivals(&self) -> impl ExactSizeIterator<Item = (PersonId, RecordByGame)> {
        self.rivals.iter().map(|(&rival, &records)| (rival, records))
    }

    /// The record against the computer at that `level`, in just that `game`.
    pub fn against(&self, level: Level, game: Game) -> Record {
        self.computers.get(&(level, game)).copied().unwrap_or_default()
    }

    /// The wins since the last loss or draw.
    pub const fn streak(&self) -> u32 {
        self.streak
    }

    /// The most wins in a row.
    pub const fn best_streak(&self) -> u32 {
        self.best_streak
    }

    /// One for each game, oldest first. Games without an opponent are among them.
    pub fn milestones(&self) -> &[Milestone] {
        &self.milestones
    }

    /// The scores on all sheets together, with help or without.
    pub const fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The scores on one sheet, in games without help. The best and the average that players see
    /// are these.
    pub const fn scores_on(&self, sheet: Variant) -> &Scores {
        &self.unaided_scores[sheet as usize]
    }

    /// What the games in `period` add up to.
    pub fn totals(&self, period: Period) -> Totals {
        self.totals.get(&period).copied().unwrap_or_default()
    }

    /// Each month with a game in it, oldest first.
    pub fn months(&self) -> impl Iterator<Item = (Month, &Totals)> {
        self.totals.iter().filter_map(|(period, totals)| match period {
            Period::AllTime => None,
            Period::Month(month) => Some((*month, totals)),
        })
    }

    /// The title for the record, in the words of the game that has been played most.
    #[doc(hidden)]
    pub fn earned_title(&self) -> Title {
        let (title, totals) = (self.record().earned_title(), self.totals(Period::AllTime));
        let prefers_sheets = totals.games_in(Variant::SHEETS) > totals.games_in(Variant::BOARDS);
        if prefers_sheets { title.for_scored_games() } else { title }
    }

    /// The points from games and trophies.
    pub fn experience(&self) -> Experience {
        Experience(self.points + Experience::TROPHY * self.trophies().count() as u64)
    }

    /// How near `trophy` is.
    pub fn progress(&self, trophy: Trophy) -> TrophyProgress {
        trophy.progress(&self.trophies)
    }

    /// Whether `trophy` has been won.
    pub fn has(&self, trophy: Trophy) -> bool {
        self.progress(trophy).is_complete()
    }

    /// The trophies that have been won.
    pub fn trophies(&self) -> impl Iterator<Item = Trophy> {
        Trophy::ALL.into_iter().filter(|&trophy| self.has(trophy))
    }

    pub(crate) fn add(&mut self, played: &PlayerGame<'_>, collects_trophies: bool) {
        if let Some(outcome) = played.outcome {
            self.by_game.count(played.game.game, outcome);
            if played.game.is_online {
                self.online.count(outcome);
            }
            self.streak = if outcome == Outcome::Win { self.streak + 1 } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
        }
        for rival in played.rivals() {
            let outcome = played.against(rival);
            self.rivals.entry(rival.person).or_default().count(played.game.game, outcome);
            if let Some(level) = rival.person.level() {
                self.computers.entry((level, played.game.game)).or_default().count(outcome);
            }
        }
        if let Some(score) = played.score() {
            self.scores.add(played.index, score);
        }
        if let Some(score) = played.unaided_score() {
            self.unaided_scores[played.game.game.variant() as usize].add(played.index, score);
        }
        self.milestones.push(Milestone { game: played.index, record: self.record() });
        let beaten = played.computers().max().filter(|_| !played.game.is_aided);
        self.points += Experience::for_game(played.outcome, beaten);
        let mut new_trophies = 0;
        if collects_trophies {
            self.trophies.add(played);
            let before = self.totals.get(&Period::AllTime).map_or(0, Totals::trophies);
            new_trophies = self.trophies().count() - before;
        }
        for period in [Period::AllTime, Period::Month(Month::of(played.game.date))] {
            self.totals.entry(period).or_default().add(played, new_trophies);
        }
    }
}

impl Scores {
    /// How many there are.
    pub const fn count(&self) -> usize {
        self.sums.len()
    }

    /// The highest.
    pub const fn best(&self) -> Option<i32> {
        self.best
    }

    /// The mean of them all.
    pub fn average(&self) -> Option<f64> {
        self.average_of(0..self.count())
    }

    /// The mean of some, counted from the oldest.
    pub fn average_of(&self, range: std::ops::Range<usize>) -> Option<f64> {
        let sum_before = |end: usize| match end.checked_sub(1) {
            Some(last) => self.sums.get(last).map(|&(_, sum)| sum),
            None => Some(0),
        };
        let sum = sum_before(range.end)? - sum_before(range.start)?;
        (!range.is_empty()).then(|| sum as f64 / range.len() as f64)
    }

    /// The index in [`Statistics::games`](crate::Statistics::games) of the game with that score.
    pub fn game(&self, score: usize) -> Option<usize> {
        self.sums.get(score).map(|&(game, _)| game)
    }

    fn add(&mut self, game: usize, score: i32) {
        let before = self.sums.last().map_or(0, |&(_, sum)| sum);
        self.sums.push((game, before + i64::from(score)));
        self.best = self.best.max(Some(score));
    }
}
