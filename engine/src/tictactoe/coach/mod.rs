//! Judging the moves of Tic Tac Toe.

mod explanation;

use std::num::NonZeroUsize;

use rand::SeedableRng;
use rand::rngs::StdRng;

pub use self::explanation::{Explanation, Fault, Remedy};
use super::computer::{Analyst, threat_on, threat_stopped_on};
use super::{
    Advice, Board, Cell, Effect, ForcedWin, Game, Mastermind, Purpose, Size, Threat, Value,
};
use crate::coach::{Grade, Review, Standing};
use crate::game::{self, Standings};
use crate::{Budget, Position, Seat, Step};

/// Where each grade begins. A short search rates two neighbouring positions some way apart even
/// after a good move, so smaller costs mean nothing.
const GRADES: [f32; 3] = [0.08, 0.25, 0.45];

/// A move, and what it does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExplainedMove {
    /// Where the mark goes.
    pub cell: Cell,
    /// What it does there.
    pub purpose: Purpose,
    /// The threat that it makes.
    #[doc(hidden)]
    pub makes: Option<Threat>,
    /// The threat that it keeps the opponent from making.
    #[doc(hidden)]
    pub stops: Option<Threat>,
    /// What it does in Ultimate.
    #[doc(hidden)]
    pub effect: Option<Effect>,
}

impl ExplainedMove {
    /// The move on `cell`, if it is legal.
    #[doc(hidden)]
    pub fn new(board: &Board, cell: Cell) -> Option<Self> {
        let purpose = Purpose::of(board, cell)?;
        // Marks that vanish make no shapes, but they do fork.
        let makes =
            threat_on(board, cell).or((purpose == Purpose::Forks).then_some(Threat::Double));
        let effect = board.small_boards().map(|boards| Effect::of(boards, cell));
        Some(Self { cell, purpose, makes, stops: threat_stopped_on(board, cell), effect })
    }

    /// Mastermind's move, but on 3x3 the centre if that is proven to be as good. Mastermind draws
    /// lots among equals, while a learner should be shown the move that is easiest to play on from.
    pub(super) fn advised(board: &Board, advice: Advice) -> Option<Self> {
        let centre = Self::new(board, Cell { x: 1, y: 1 }).filter(|centre| {
            let mut after = board.clone();
            board.rules().size() == Size::default()
                && advice.value == Some(Value::Draw)
                && after.play(centre.cell).is_ok()
                && prove_tiny(&after) == Some(Value::Draw)
        });
        centre.or_else(|| Self::new(board, advice.cell))
    }
}

/// 3x3 is solved whatever the budget.
fn prove_tiny(board: &Board) -> Option<Value> {
    let budget = Budget::new(std::time::Duration::ZERO);
    Mastermind::new().choose(board, &budget, &mut StdRng::seed_from_u64(0))?.value
}

/// The mover's standing, from what was `found` in a position and how they stood `after` their
/// move. They stood at least as well as that move shows.
fn with_hindsight(found: Standing, after: Option<Standing>) -> Standing {
    match (found, after) {
        (_, Some(win @ Standing::Proven(Value::Win))) => win,
        (Standing::Estimated(worth), Some(after)) => Standing::estimated(worth.max(after.worth())),
        _ => found,
    }
}

/// What the coach makes of one move. Both standings are the mover's.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct MarkVerdict {
    /// The move that was made.
    pub played: ExplainedMove,
    /// A move that is better, unless the grade is [`Grade::Best`].
    pub better: Option<ExplainedMove>,
    /// How things stood before the move.
    pub before: Standing,
    /// How they stood after it.
    pub after: Standing,
    /// How it compares with the best move.
    pub grade: Grade,
}

impl MarkVerdict {
    fn new(analysis: &Analysis, before: Standing, after: Standing) -> Option<Self> {
        let (played, best) = (analysis.played?, analysis.best?);
        let puts_off_win = match analysis.win.as_ref().map(|win| win.marks) {
            _ if played.purpose == Purpose::Wins => false,
            Some(2) => is_unstoppable(best) && !is_unstoppable(played),
            _ => best.purpose == Purpose::Wins,
        };
        let grade = match (before, after) {
            _ if played.cell == best.cell => Grade::Best,
            (Standing::Proven(_), Standing::Proven(_)) if after.worth() < before.worth() => {
                Grade::Blunder
            }
            _ => Grade::of(before.worth() - after.worth(), GRADES),
        };
        // None of these needs a search to be seen as worse, however the game stands.
        let ignores_open_line = best.stops == Some(Threat::OpenFour)
            && played.stops.or(played.makes).is_none()
            && after == Standing::Proven(Value::Loss);
        let gives_up = ignores_open_line || (is_fatal(played.purpose) && !is_fatal(best.purpose));
        let grade = match (gives_up, puts_off_win) {
            (true, _) => grade.max(Grade::Mistake),
            (_, true) => grade.max(Grade::Fine),
            _ => grade,
        };
        Some(Self { played, better: (grade != Grade::Best).then_some(best), before, after, grade })
    }

    /// Whether the grade rests on proofs alone.
    pub const fn is_proven(&self) -> bool {
        matches!((self.before, self.after), (Standing::Proven(_), Standing::Proven(_)))
    }
}

fn is_unstoppable(play: ExplainedMove) -> bool {
    matches!(play.makes, Some(Threat::OpenFour | Threat::Double | Threat::Stacked))
}

const fn is_fatal(purpose: Purpose) -> bool {
    matches!(purpose, Purpose::Allows(_) | Purpose::BlocksOneOfTwo(_) | Purpose::Loses)
}

/// What was found in one position.
#[derive(Debug, Clone)]
pub(crate) struct Analysis {
    mover: Seat,
    /// The mover's. A position with just one sensible move may have none.
    standing: Option<Standing>,
    best: Option<ExplainedMove>,
    played: Option<ExplainedMove>,
    /// The mover's win, which begins with the best move, if its length is known.
    win: Option<ForcedWin>,
}

impl Analysis {
    pub(super) fn new(game: &Game, played: Option<Cell>, budget: &Budget) -> Self {
        let board = game.board();
        let mut mastermind = Mastermind::new();
        // The other cores are the window's, and those of whatever else the computer is doing.
        mastermind.set_threads(NonZeroUsize::MIN);
        let advice = mastermind.choose(board, budget, &mut StdRng::seed_from_u64(0));
        let value = Value::of_finished(board).or_else(|| advice?.value);
        let rating = mastermind.rating().map(Standing::estimated);
        let standing = value.map(Standing::Proven).or(rating);
        // A position without a choice takes the next one's standing, if the game went that way.
        let went_on = played.is_some() && played == advice.map(|advice| advice.cell);
        let mut analyst = Analyst::new();
        let standing = standing.or_else(|| (!went_on).then(|| analyst.quick_standing(board)));
        let is_won = advice.is_some() && standing == Some(Standing::Proven(Value::Win));
        let win = is_won.then(|| analyst.forced_win(board)).flatten();
        let quickest = win.as_ref().and_then(|win| ExplainedMove::new(board, *win.line.first()?));
        Self {
            mover: game.seat(board.turn()),
            standing,
            best: quickest.or_else(|| ExplainedMove::advised(board, advice?)),
            played: played.and_then(|cell| ExplainedMove::new(board, cell)),
            win,
        }
    }

    pub(crate) fn standings(&self, next: &Standings) -> Standings {
        let after = next[self.mover.index()];
        let own = self.standing.map(|found| with_hindsight(found, after)).or(after);
        let mut standings = [own.map(Standing::opposite); Seat::LIMIT];
        standings[self.mover.index()] = own;
        standings
    }
}

impl Review {
    /// The verdict on the mark that led to `moment`.
    pub fn mark(&self, moment: usize) -> Option<MarkVerdict> {
        let earlier = moment.checked_sub(1)?;
        let analysis = self.marks_analysis(earlier)?;
        let standing = |moment| self.standing(moment, analysis.mover);
        MarkVerdict::new(analysis, standing(earlier)?, standing(moment)?)
    }

    /// The review of a variation, which leaves this line at `moment` with a mark on `cell`.
    ///
    /// # Errors
    /// If that move is not legal there.
    #[doc(hidden)]
    pub fn with_mark(&self, moment: usize, cell: Cell) -> Result<Self, crate::Refusal> {
        let Position::TicTacToe(game) = self.position(moment) else {
            return Err(crate::Refusal::OutOfPlace);
        };
        let played = ExplainedMove::new(game.board(), cell);
        let known = self.marks_analysis(moment).map(|known| Analysis { played, ..known.clone() });
        self.branch(
            moment,
            Step::Mark(self.mover(moment), cell),
            known.map(game::Analysis::TicTacToe),
        )
    }

    fn marks_analysis(&self, moment: usize) -> Option<&Analysis> {
        let game::Analysis::TicTacToe(analysis) = self.analysis(moment)? else { return None };
        Some(analysis)
    }
}
