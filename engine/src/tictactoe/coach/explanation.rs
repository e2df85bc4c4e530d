//! Why one move is better than another: what the worse one allows, and what the better does about it.

use super::{Analysis, ExplainedMove, MarkVerdict};
use crate::coach::{Review, Standing};
use crate::tictactoe::computer::threat_on;
use crate::tictactoe::{Board, Cell, Purpose, Threat, Value};
use crate::{Position, Seat};

/// What is wrong with a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// It makes a line, where that loses.
    MakesLine,
    /// It leaves the opponent a win on this square.
    LeavesOpen(Cell),
    /// Under gravity, it brings this square within reach, on which the opponent wins.
    PlaysUnder(Cell),
    /// It passes up a proven win.
    MissesWin,
    /// It still wins, but passes up a win that was one or two marks away.
    PutsOffWin,
    /// It makes a threat that comes to nothing, once the opponent blocks on this square.
    Blocked(Cell),
    /// In Ultimate, it sends the opponent where they have a strong move.
    Sends {
        /// The small board, unless they get a choice.
        to: Option<u8>,
        /// Their best answer.
        reply: ExplainedMove,
    },
    /// It lets the opponent make this move.
    Allows {
        /// The opponent's best answer.
        reply: Cell,
        /// The threat that the answer makes or leads to, and the square on which it is made.
        threat: Option<(Cell, Threat)>,
    },
}

/// What the better move does about a [`Fault`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    /// It wins: with so many marks, itself included, if that is known.
    Wins(Option<u16>),
    /// It takes a square that the opponent needs.
    TakesSquare,
    /// It blocks the same open line as the worse move, but in another place.
    OtherEnd,
    /// It keeps out of the column.
    LeavesColumn,
    /// It makes this threat, which the opponent has to answer first.
    GainsTime(Threat),
    /// After it, a mark on this square no longer makes that threat.
    Defuses(Cell, Threat),
    /// It is proven to draw.
    Draws,
    /// There is no more to say than what the move does.
    Other,
}

/// A fault, and its remedy.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Explanation {
    /// What is wrong with the move that was played.
    pub fault: Fault,
    /// The better move.
    pub better: ExplainedMove,
    /// What that does about it.
    pub remedy: Remedy,
    /// Whether the better move is better for sure, and not only by an estimate.
    pub is_certain: bool,
}

impl Review {
    /// Why the mark that led to `moment` was not the best, if it was not.
    #[doc(hidden)]
    pub fn explanation(&self, moment: usize) -> Option<Explanation> {
        let verdict = self.mark(moment)?;
        let Position::TicTacToe(game) = self.position(moment - 1) else { return None };
        let (before, after) = (self.marks_analysis(moment - 1)?, self.marks_analysis(moment)?);
        let (better, fault) = (verdict.better?, self.fault(&verdict, after, moment)?);
        let remedy = match verdict.before {
            Standing::Proven(Value::Win) => Remedy::Wins(before.win.as_ref().map(|win| win.marks)),
            _ if matches!(fault, Fault::Allows { .. })
                && [verdict.played.stops, better.stops] == [Some(Threat::OpenFour); 2] =>
            {
                Remedy::OtherEnd
            }
            standing => remedy(game.board(), fault, better, standing),
        };
        let is_certain = matches!(verdict.before, Standing::Proven(_))
            || verdict.after == Standing::Proven(Value::Loss);
        Some(Explanation { fault, better, remedy, is_certain })
    }

    fn fault(&self, verdict: &MarkVerdict, after: &Analysis, moment: usize) -> Option<Fault> {
        let (played, is_lost) = (verdict.played, verdict.after == Standing::Proven(Value::Loss));
        Some(match played.purpose {
            Purpose::Loses => Fault::MakesLine,
            Purpose::Allows(_) if let Some(effect) = played.effect => {
                Fault::Sends { to: effect.sends_to, reply: after.best? }
            }
            Purpose::Allows(win) | Purpose::BlocksOneOfTwo(win) => {
                let Position::TicTacToe(game) = self.position(moment - 1) else { return None };
                let was_in_reach = game.board().landing(win) == win;
                if was_in_reach { Fault::LeavesOpen(win) } else { Fault::PlaysUnder(win) }
            }
            _ if verdict.after == Standing::Proven(Value::Win) => Fault::PutsOffWin,
            _ if verdict.before == Standing::Proven(Value::Win) && !is_lost => Fault::MissesWin,
            _ => {
                // A loss may be proven only by how the game went on, which then shows the way.
                let is_hindsight = is_lost && after.standing != Some(Standing::Proven(Value::Win));
                let reply = after.played.filter(|_| is_hindsight).or(after.best)?;
                let key = after.win.as_ref().and_then(|win| win.key);
                let threat = key.or(reply.makes.map(|threat| (reply.cell, threat)));
                let is_block = matches!(reply.purpose, Purpose::Blocks)
                    || reply.stops == Some(Threat::OpenFour);
                match threat {
                    _ if let Some(effect) = played.effect => {
                        Fault::Sends { to: effect.sends_to, reply }
                    }
                    None if is_block && played.makes.is_some() => Fault::Blocked(reply.cell),
                    _ => Fault::Allows { reply: reply.cell, threat },
                }
            }
        })
    }

    /// The win that the player to move at `moment` is proven to have: their seat, and its length.
    #[doc(hidden)]
    pub fn win_at(&self, moment: usize) -> Option<(Seat, u16)> {
        let analysis = self.marks_analysis(moment)?;
        Some((analysis.mover, analysis.win.as_ref()?.marks))
    }
}

fn remedy(board: &Board, fault: Fault, better: ExplainedMove, standing: Standing) -> Remedy {
    let (needed, direct) = match fault {
        Fault::LeavesOpen(win) => (vec![win], None),
        Fault::PlaysUnder(_) => return Remedy::LeavesColumn,
        Fault::Allows { reply, threat } => {
            let key = threat.map_or(reply, |(key, _)| key);
            (vec![reply, key], threat.filter(|_| key == reply))
        }
        Fault::MakesLine
        | Fault::MissesWin
        | Fault::PutsOffWin
        | Fault::Blocked(_)
        | Fault::Sends { .. } => (Vec::new(), None),
    };
    let mut after = board.clone();
    let is_defused = |&(cell, threat): &(Cell, Threat)| {
        after.play(better.cell).is_ok()
            && threat_on(&after, cell).is_none_or(|now| threat.is_double() && !now.is_double())
    };
    if needed.contains(&better.cell) {
        Remedy::TakesSquare
    } else if let Some(threat) = better.makes.filter(|threat| threat.is_immediate()) {
        Remedy::GainsTime(threat)
    } else if let Some((cell, threat)) = direct.filter(is_defused) {
        Remedy::Defuses(cell, threat)
    } else if standing == Standing::Proven(Value::Draw) {
        Remedy::Draws
    } else {
        Remedy::Other
    }
}
