//! Judging the choices of Qwixx, and telling them from luck.
//!
//! Every worth here is an estimate: the chance to win from 0 to 1, or a lone player's final score.

use super::{Choice, Game, Move, Row, Turn, luck, prospects, weigh};
use crate::Seat;
use crate::coach::{Grade, Review, Standing};
use crate::game::{self, Standings};

/// Where each grade begins, among rivals and alone.
const CHANCES: [f32; 3] = [0.005, 0.04, 0.10];
const POINTS: [f32; 3] = [0.5, 3.0, 7.0];
/// Where a lone player can expect more than this, as on the bonus sheet, the grades grow with it.
const USUAL_SCORE: f32 = 100.0;

/// What the coach makes of one player's part in a turn.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct ChoiceVerdict {
    /// What was crossed.
    pub played: Choice,
    /// A choice that is better, unless the grade is [`Grade::Best`].
    pub better: Option<Choice>,
    /// Whether there was nothing to cross.
    pub was_forced: bool,
    /// How far the choice's worth is below the best one's, going by what the player could know.
    pub cost: f32,
    /// How much better or worse the roll was for this player than the average roll.
    pub luck: f32,
    /// How it compares with the best choice.
    pub grade: Grade,
}

/// How one player got from their prospects at the start to their result.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Breakdown {
    /// Their worth before the first roll.
    pub start: f32,
    /// Their worth at the end.
    pub end: f32,
    /// The luck of all rolls.
    pub luck: f32,
    /// The cost of all their choices.
    pub cost: f32,
    /// The cost of the choices that the clock made for them.
    pub clock: f32,
}

impl Breakdown {
    /// What the dice, the player's choices and the clock do not account for: the rivals' choices,
    /// and the error of the estimates.
    pub fn rest(&self) -> f32 {
        self.end - self.start - self.luck + self.cost + self.clock
    }

    /// The part that the dice had in the result, from 0 to 1. The other part is everyone's choices.
    pub fn share_of_luck(&self) -> f32 {
        let all = self.luck.abs() + self.cost + self.clock + self.rest().abs();
        if all > 0.0 { self.luck.abs() / all } else { 0.0 }
    }
}

/// What was found between two turns, and of the turn that follows.
#[derive(Debug, Clone)]
pub(crate) struct Analysis {
    prospects: [f32; Seat::LIMIT],
    verdicts: Vec<ChoiceVerdict>,
}

impl Analysis {
    pub(super) fn new(game: &Game, turn: Option<Turn>) -> Self {
        let prospects = prospects(game);
        let scale = (prospects[0] / USUAL_SCORE).max(1.0);
        let grades = if game.seats().len() == 1 { POINTS.map(|it| scale * it) } else { CHANCES };
        let verdicts = turn.and_then(|turn| {
            let mut rolled = game.clone();
            rolled.roll(turn.dice()).ok()?;
            game.seats().iter().map(|seat| judge(&rolled, &turn, seat, grades)).collect()
        });
        Self { prospects, verdicts: verdicts.unwrap_or_default() }
    }

    pub(crate) fn standings(&self) -> Standings {
        self.prospects.map(|worth| Some(Standing::Estimated(worth)))
    }
}

impl Review {
    /// The verdict on what `seat` crossed in the turn that led to `moment`.
    pub fn choice(&self, moment: usize, seat: Seat) -> Option<ChoiceVerdict> {
        let earlier = moment.checked_sub(1)?;
        let game::Analysis::Qwixx(analysis) = self.analysis(earlier)? else { return None };
        analysis.verdicts.get(seat.index()).copied()
    }

    /// What the dice and their choices did for `seat`, once a whole game of Qwixx is analysed.
    pub fn breakdown(&self, seat: Seat) -> Option<Breakdown> {
        let worth = |moment| self.standing(moment, seat).map(Standing::worth);
        let verdicts = || (1..=self.last()).map(|moment| self.choice(moment, seat));
        let cost = |by_clock: bool| {
            let moments = (1..=self.last()).filter(|&at| self.is_timed_out(at, seat) == by_clock);
            moments.map(|moment| Some(self.choice(moment, seat)?.cost)).sum::<Option<f32>>()
        };
        Some(Breakdown {
            start: worth(0)?,
            end: worth(self.last())?,
            luck: verdicts().map(|verdict| Some(verdict?.luck)).sum::<Option<_>>()?,
            cost: cost(false)?,
            clock: cost(true)?,
        })
    }
}

fn judge(rolled: &Game, turn: &Turn, seat: Seat, grades: [f32; 3]) -> Option<ChoiceVerdict> {
    let played = turn.choice(seat);
    let (best, cost) = match after_rivals_lock(rolled, turn).filter(|_| seat == turn.roller()) {
        None => compare(rolled, seat, |choice| choice == played)?,
        // The roller was asked again, so the two crosses were two choices.
        Some(revealed) => {
            let (plan, white_cost) = compare(rolled, seat, |choice| choice.white == played.white)?;
            let rest = compare(&revealed, seat, |choice| choice.colour == played.colour);
            let (rest, colour_cost) = rest.unwrap_or_default();
            let is_white = white_cost > colour_cost;
            let best = if is_white { plan } else { Choice { white: played.white, ..rest } };
            (best, white_cost + colour_cost)
        }
    };
    let grade = Grade::of(cost, grades);
    Some(ChoiceVerdict {
        played,
        better: (grade != Grade::Best).then_some(best),
        was_forced: rolled.must_pass(seat),
        cost,
        luck: luck(rolled, seat)?,
        grade,
    })
}

/// The best choice of `seat`, and how far the best one that `was_played` is behind it.
fn compare(game: &Game, seat: Seat, was_played: impl Fn(Choice) -> bool) -> Option<(Choice, f32)> {
    let weighed = weigh(game, seat);
    let (best, played) = (weighed.first()?, weighed.iter().find(|own| was_played(own.0))?);
    Some((best.0, best.1 - played.1))
}

/// The game after the white crosses of `turn`, if one of the roller's rivals locked a row with theirs.
fn after_rivals_lock(rolled: &Game, turn: &Turn) -> Option<Game> {
    let mut game = rolled.clone();
    for seat in rolled.seats().iter() {
        game.play(seat, Move::White(turn.choice(seat).white)).ok()?;
    }
    let own = turn.choice(turn.roller()).white;
    let is_rivals_lock =
        |row: Row| game.is_locked(row) && !rolled.is_locked(row) && own != Some(row.last());
    Row::COLOURED.into_iter().any(is_rivals_lock).then_some(game)
}
