//! A round that is gone through again, with the analysis that has arrived so far.

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use super::{Grade, Standing};
use crate::game::{Analysis, Standings};
use crate::{
    Budget, Cancel, GameId, Player, Position, Refusal, Seat, Seats, Setup, Snapshot, Step, Table,
};

/// The longest search in one position.
const THINKING_TIME: Duration = Duration::from_millis(400);

/// The review of one round.
///
/// A *moment* is the position after that many marks or Qwixx turns, from 0 to [`Review::last`].
/// The verdicts of a moment are on the mark or turn that led to it.
///
/// Its owner takes one [`Study`] after another to some other thread, and brings back what was
/// found. Until then, whatever depends on that is `None`. Dropping the review ends the search.
#[derive(Debug)]
pub struct Review {
    setup: Setup,
    end: Position,
    steps: Vec<Step>,
    /// By moment: how many of the steps lead to it.
    moments: Vec<usize>,
    /// By moment: the seats for which the clock moved on the way to it.
    timed_out: Vec<Seats>,
    analyses: Vec<Option<Analysis>>,
    standings: Vec<Standings>,
    /// A moment whose study failed has no analysis, and is not studied again.
    is_studied: Vec<bool>,
    running: Option<Running>,
}

#[derive(Debug)]
struct Running {
    id: u64,
    moment: usize,
    _cancel: Cancel,
}

impl Review {
    /// The review of the round in `game`, up to its last whole move or turn.
    pub fn new(game: &Snapshot) -> Self {
        let (mut steps, mut moments) = (game.position.steps(), vec![0]);
        let mut position = game.position.beginning();
        let (mut timed_out, mut late) = (vec![Seats::NONE], Seats::NONE);
        for (&step, count) in steps.iter().zip(1..) {
            let is_late = |&seat: &Seat| game.timeouts.contains(&(position.decision(), seat));
            late = step.decider().filter(is_late).map_or(late, |seat| late.with(seat));
            if position.apply(step).is_ok() && position.progress() == moments.len() {
                moments.push(count);
                timed_out.push(std::mem::replace(&mut late, Seats::NONE));
            }
        }
        steps.truncate(moments[moments.len() - 1]);
        Self {
            setup: game.setup.clone(),
            end: game.position.clone(),
            steps,
            analyses: vec![None; moments.len()],
            standings: vec![Standings::default(); moments.len()],
            is_studied: vec![false; moments.len()],
            moments,
            timed_out,
            running: None,
        }
    }

    /// This round up to `moment`, and then one `step` that leads to another. `known` is the analysis
    /// of that moment with that step, and what is known of the earlier ones carries over.
    pub(crate) fn branch(
        &self,
        moment: usize,
        step: Step,
        known: Option<Analysis>,
    ) -> Result<Self, Refusal> {
        let (moment, mut end) = (moment.min(self.last()), self.position(moment));
        end.apply(step)?;
        let mut branch = Self::new(&Snapshot::new(GameId(0), self.setup.clone(), end));
        branch.analyses[..moment].clone_from_slice(&self.analyses[..moment]);
        branch.is_studied[..moment].copy_from_slice(&self.is_studied[..moment]);
        branch.timed_out[..=moment].copy_from_slice(&self.timed_out[..=moment]);
        (branch.is_studied[moment], branch.analyses[moment]) = (known.is_some(), known);
        branch.update_standings();
        Ok(branch)
    }

    /// Leaves the moves that lead to `moment` unjudged, for a position that was set up by hand.
    #[doc(hidden)]
    pub fn skip_to(&mut self, moment: usize) {
        self.is_studied.iter_mut().take(moment).for_each(|is_studied| *is_studied = true);
    }

    /// The position at the last moment or, in the middle of a turn, a little after it.
    #[doc(hidden)]
    pub const fn end(&self) -> &Position {
        &self.end
    }

    /// The last moment that this line of play shares with `other`.
    #[doc(hidden)]
    pub fn last_shared(&self, other: &Self) -> usize {
        let steps =
            self.steps.iter().zip(&other.steps).take_while(|(own, other)| own == other).count();
        self.moments.partition_point(|&count| count <= steps) - 1
    }

    /// Whether a study is out.
    #[doc(hidden)]
    pub const fn is_studying(&self) -> bool {
        self.running.is_some()
    }

    /// The last moment, which is also the number of marks or turns.
    pub const fn last(&self) -> usize {
        self.moments.len() - 1
    }

    /// The position at `moment`, or at the last one if there are fewer.
    pub fn position(&self, moment: usize) -> Position {
        let mut position = self.end.beginning();
        for &step in self.steps_to(moment) {
            // These steps have been through the rules before.
            let _ = position.apply(step);
        }
        position
    }

    fn steps_to(&self, moment: usize) -> &[Step] {
        &self.steps[..self.moments[moment.min(self.last())]]
    }

    /// How many moments have yet to be analysed.
    pub fn remaining(&self) -> usize {
        self.is_studied.iter().filter(|&&is_studied| !is_studied).count()
    }

    /// The next position to analyse, unless one is out or all are done. Those that the verdicts of
    /// `watched` need come first, and then the rest from there on.
    pub fn next_study(&mut self, watched: usize) -> Option<Study> {
        let first = watched.saturating_sub(1).min(self.last());
        let mut order = (first..=self.last()).chain(0..first);
        let moment = order.find(|&at| !self.is_studied[at]).filter(|_| self.running.is_none())?;
        let position = Box::new(self.position(moment));
        let played = self.steps_to(moment + 1)[self.moments[moment]..].to_vec();
        let (id, budget) = (rand::random(), Budget::new(THINKING_TIME));
        self.running = Some(Running { id, moment, _cancel: budget.cancel_on_drop() });
        Some(Study { id, position, played, budget })
    }

    /// Takes what a study found. The finding of another review's study is dropped.
    pub fn accept(&mut self, finding: Finding) {
        let Some(running) = self.running.take_if(|own| own.id == finding.id) else {
            return;
        };
        (self.analyses[running.moment], self.is_studied[running.moment]) = (finding.analysis, true);
        self.update_standings();
    }

    fn update_standings(&mut self) {
        let mut next = Standings::default();
        for (standings, analysis) in self.standings.iter_mut().zip(&self.analyses).rev() {
            next = analysis.as_ref().map(|analysis| analysis.standings(&next)).unwrap_or_default();
            *standings = next;
        }
    }

    pub(crate) fn analysis(&self, moment: usize) -> Option<&Analysis> {
        self.analyses.get(moment)?.as_ref()
    }

    /// How things stand for `seat` at `moment`. In Qwixx it is always an estimate: of the chance to
    /// win, or of a lone player's final score.
    pub fn standing(&self, moment: usize, seat: Seat) -> Option<Standing> {
        self.standings.get(moment)?[seat.index()]
    }

    /// Who is to mark, or to roll, at `moment`.
    pub fn mover(&self, moment: usize) -> Seat {
        let count = self.setup.players().len();
        Seat::new((self.end.starter().index() + moment) % count).unwrap_or_default()
    }

    /// Whether the time of `seat` ran out on the way to `moment`, so that the clock moved for it.
    pub fn is_timed_out(&self, moment: usize, seat: Seat) -> bool {
        self.timed_out.get(moment).is_some_and(|seats| seats.contains(seat))
    }

    /// The grade of what `seat` did to get to `moment`, in either game. The clock's moves get none.
    pub fn grade(&self, moment: usize, seat: Seat) -> Option<Grade> {
        self.end.game().grade(self, moment, seat).filter(|_| !self.is_timed_out(moment, seat))
    }

    /// A new, assisted game for `players` that goes on from `moment`, unless the round is over
    /// there. It is a single untimed round, whose id and dice follow from `seed`.
    pub fn play_on(&self, moment: usize, players: Vec<Player>, seed: u64) -> Option<Table> {
        self.continue_from(self.steps_to(moment), players, seed)
    }

    /// The same from just before the choices that led to `moment`: in Qwixx, with the same roll.
    pub fn retry(&self, moment: usize, players: Vec<Player>, seed: u64) -> Option<Table> {
        let before = self.steps_to(moment.checked_sub(1)?).len();
        let roll = matches!(self.steps.get(before), Some(Step::Roll(_)));
        self.continue_from(&self.steps[..before + usize::from(roll)], players, seed)
    }

    fn continue_from(&self, steps: &[Step], players: Vec<Player>, seed: u64) -> Option<Table> {
        let setup = Setup::new(self.setup.rules().clone(), players).ok()?;
        let setup = setup.with_starter(self.end.starter());
        Table::continued_from(setup, steps, seed).ok().filter(|table| table.winners().is_none())
    }
}

/// A position to be analysed on any thread.
#[derive(Debug)]
pub struct Study {
    id: u64,
    position: Box<Position>,
    /// The steps that led on to the next moment.
    played: Vec<Step>,
    budget: Budget,
}

/// What came of a [`Study`], to be handed to [`Review::accept`].
#[derive(Debug, Clone)]
pub struct Finding {
    id: u64,
    /// None if the analysis panicked.
    analysis: Option<Analysis>,
}

impl Finding {
    /// Whether the analysis went wrong, so that its position gets no verdict.
    pub const fn has_failed(&self) -> bool {
        self.analysis.is_none()
    }
}

impl Study {
    /// Analyses the position, in a fraction of a second. A search stops once its review is dropped.
    pub fn carry_out(self) -> Finding {
        let analyse = || self.position.game().analyse(&self.played, &self.budget);
        Finding { id: self.id, analysis: panic::catch_unwind(AssertUnwindSafe(analyse)).ok() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Viewer, record};

    #[test]
    fn a_review_goes_on_past_a_study_that_fails() {
        let table = record::read(b"game: tictactoe\nplayers: Ann, Bob\nb2 a1").expect("a game");
        let mut review = Review::new(&table.snapshot(Viewer::Humans));
        for remaining in [2, 1, 0] {
            let study = review.next_study(0).expect("a moment is left");
            review.accept(Finding { id: study.id, analysis: None });
            assert_eq!(review.remaining(), remaining);
        }
        assert!(review.next_study(0).is_none());
    }
}
