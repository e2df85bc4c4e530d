//! The coach's words for a move.

use crisscross_engine::coach::Hint;
use crisscross_engine::tictactoe::{
    Cell, ExplainedMove, Explanation, Fault, Purpose, Remedy, Size, Threat, Value,
};

use super::{is_three_by_three, ultimate};
use crate::words::tr;

/// How the coach names the squares and the shapes of one board.
#[derive(Debug, Clone, Copy)]
pub(super) struct Wording {
    size: Size,
    /// Whether the board shows its letters and numbers.
    has_names: bool,
}

/// A number as a word, if it is small.
pub(super) fn spelt(count: impl Into<usize>) -> String {
    tr!("tictactoe-number", count = count.into())
}

impl Wording {
    pub(super) const fn new(size: Size) -> Self {
        Self { size, has_names: true }
    }

    pub(super) fn square(self, cell: Cell) -> String {
        match self.has_names {
            true => self.size.name(cell),
            false => tr!("tictactoe-place", number = 3 * cell.y + cell.x + 1),
        }
    }

    /// A noun, such as "an open three".
    pub(super) fn threat(self, threat: Threat) -> String {
        let line = self.size.line();
        match threat {
            Threat::OpenFour => tr!("tictactoe-threat-open-four", line),
            Threat::Double => tr!("tictactoe-threat-double"),
            Threat::Stacked => tr!("tictactoe-threat-stacked"),
            Threat::FourThree => tr!("tictactoe-threat-four-three", line),
            Threat::DoubleThree => tr!("tictactoe-threat-double-three", line),
            Threat::Four(cell) => tr!("tictactoe-threat-four", line, square = self.square(cell)),
            Threat::OpenThree => tr!("tictactoe-threat-open-three", line),
            Threat::Fork(cell) => tr!("tictactoe-threat-fork", square = self.square(cell)),
            Threat::Waiting(cell) => tr!("tictactoe-threat-waiting", square = self.square(cell)),
        }
    }

    /// What a move does, in a few words and without a full stop.
    pub(super) fn does(self, play: ExplainedMove) -> String {
        let line = self.size.line();
        let is_block = matches!(play.purpose, Purpose::Blocks | Purpose::BlocksAndThreatens(_));
        let is_final = matches!(
            play.purpose,
            Purpose::Wins
                | Purpose::Loses
                | Purpose::Draws
                | Purpose::Allows(_)
                | Purpose::BlocksOneOfTwo(_)
        );
        match (play.makes, play.stops) {
            _ if is_final => self.purpose(play.purpose),
            _ if let Some(effect) = play.effect => ultimate::does(effect),
            (Some(threat), _) if is_block => {
                tr!("tictactoe-does-block-and-make", threat = self.threat(threat))
            }
            _ if is_block => self.purpose(play.purpose),
            (Some(threat), _) if threat.is_immediate() => {
                tr!("tictactoe-does-make", threat = self.threat(threat))
            }
            (Some(threat), Some(Threat::OpenFour)) => {
                tr!("tictactoe-does-block-and-make", threat = self.threat(threat))
            }
            (None, Some(Threat::OpenFour)) => tr!("tictactoe-does-block-open-three", line),
            (Some(threat), _) if threat.is_double() => {
                tr!("tictactoe-does-make", threat = self.threat(threat))
            }
            (_, Some(threat)) if threat.is_double() => {
                tr!("tictactoe-does-prevent", threat = self.threat(threat))
            }
            (Some(threat), _) => tr!("tictactoe-does-make", threat = self.threat(threat)),
            (None, Some(threat @ Threat::OpenThree)) => {
                tr!("tictactoe-does-prevent", threat = self.threat(threat))
            }
            (None, _) => self.purpose(play.purpose),
        }
    }

    /// The same for a list, which has no room for both sides of a move of Ultimate.
    pub(super) fn does_briefly(self, play: ExplainedMove) -> String {
        match (play.effect, play.purpose) {
            (Some(effect), Purpose::Opens(_) | Purpose::Builds(_)) => {
                ultimate::does_briefly(effect)
            }
            _ => self.does(play),
        }
    }

    fn purpose(self, purpose: Purpose) -> String {
        let line = self.size.line();
        match purpose {
            Purpose::Wins if self.size.is_ultimate() => tr!("ultimate-does-win"),
            Purpose::Wins => tr!("tictactoe-does-win", line),
            Purpose::Loses => tr!("tictactoe-does-lose", line),
            Purpose::Draws => tr!("tictactoe-does-draw"),
            Purpose::Allows(cell) => tr!("tictactoe-does-allow", square = self.square(cell)),
            Purpose::BlocksOneOfTwo(cell) => {
                tr!("tictactoe-does-block-one", square = self.square(cell))
            }
            Purpose::Forks => tr!("tictactoe-does-make", threat = self.threat(Threat::Double)),
            Purpose::BlocksAndThreatens(cell) => {
                tr!("tictactoe-does-block-and-make", threat = self.threat(Threat::Four(cell)))
            }
            Purpose::Blocks => tr!("tictactoe-does-block", line),
            Purpose::Threatens(cell) => {
                tr!("tictactoe-does-make", threat = self.threat(Threat::Four(cell)))
            }
            Purpose::Cuts(count) => tr!("tictactoe-does-cut", count, spelt = spelt(count)),
            Purpose::Builds(count) => tr!("tictactoe-does-build", count, spelt = spelt(count)),
            Purpose::Centre => tr!("tictactoe-does-take-centre"),
            Purpose::Corner => tr!("tictactoe-does-take-corner"),
            Purpose::Opens(count) => tr!("tictactoe-does-open", count, spelt = spelt(count)),
            Purpose::StaysSafe(count) => tr!("tictactoe-does-stay-safe", count),
        }
    }

    /// What a mistake allowed, as a sentence. `other` is the opponent's name.
    pub(super) fn fault(self, fault: Fault, other: &str) -> String {
        match fault {
            Fault::MakesLine => tr!("tictactoe-does", does = self.purpose(Purpose::Loses)),
            Fault::LeavesOpen(cell) => {
                tr!("tictactoe-fault-open", other, square = self.square(cell))
            }
            Fault::PlaysUnder(cell) => {
                tr!("tictactoe-fault-under", other, square = self.square(cell))
            }
            Fault::Blocked(cell) => {
                tr!("tictactoe-fault-blocked", other, square = self.square(cell))
            }
            Fault::Sends { to, reply } => ultimate::fault(to, reply, other),
            Fault::PutsOffWin => tr!("tictactoe-fault-put-off"),
            Fault::MissesWin => tr!("tictactoe-fault-missed"),
            Fault::Allows { reply, threat: None } => {
                tr!("tictactoe-fault-reply", other, reply = self.square(reply))
            }
            Fault::Allows { reply, threat: Some((key, threat)) } => {
                let (is_direct, reply, threat) =
                    (key == reply, self.square(reply), self.threat(threat));
                match is_direct {
                    true => tr!("tictactoe-fault-threat", other, reply, threat),
                    false => {
                        tr!("tictactoe-fault-plan", other, reply, key = self.square(key), threat)
                    }
                }
            }
        }
    }

    /// The better move and what it does about the fault, in words that no fault has.
    pub(super) fn remedy(
        self,
        Explanation { fault, better, remedy, is_certain }: Explanation,
        other: &str,
    ) -> String {
        let (square, does) = (self.square(better.cell), self.does(better));
        let why = match remedy {
            Remedy::Wins(Some(1)) => tr!("tictactoe-does", does),
            Remedy::Wins(Some(marks)) => tr!("tictactoe-remedy-wins-in", does, marks),
            Remedy::Wins(None) => tr!("tictactoe-remedy-wins", does),
            Remedy::TakesSquare if matches!(fault, Fault::LeavesOpen(_)) => {
                return tr!("tictactoe-review-needed", square, does);
            }
            Remedy::TakesSquare if better.stops.is_some() => {
                tr!("tictactoe-remedy-takes-and", does)
            }
            Remedy::TakesSquare => tr!("tictactoe-remedy-takes"),
            Remedy::OtherEnd => tr!("tictactoe-remedy-other-end"),
            Remedy::LeavesColumn => tr!("tictactoe-remedy-column"),
            Remedy::GainsTime(threat) => {
                tr!("tictactoe-remedy-time", other, threat = self.threat(threat))
            }
            Remedy::Defuses(_, Threat::OpenFour) => tr!("tictactoe-does", does),
            Remedy::Defuses(cell, _) => {
                tr!("tictactoe-remedy-defuses", does, square = self.square(cell))
            }
            Remedy::Draws => tr!("tictactoe-hint-draws", does),
            Remedy::Other => tr!("tictactoe-does", does),
        };
        match is_certain {
            true => tr!("tictactoe-review-better", square, why),
            false => tr!("tictactoe-review-probably-better", square, why),
        }
    }
}

/// The two lines above the board while there is a hint.
pub(super) fn hint(hint: Hint, size: Size) -> (String, String) {
    let Hint::Mark(play, value) = hint else {
        return (tr!("tictactoe-hint-pending"), tr!("tictactoe-hint-pending-about"));
    };
    // At the table a 3 × 3 board shows no letters and numbers.
    let wording = Wording { size, has_names: !is_three_by_three(size) };
    let ends_the_game = matches!(play.purpose, Purpose::Wins | Purpose::Loses | Purpose::Draws);
    let does = wording.does(play);
    let why = match value {
        _ if ends_the_game => tr!("tictactoe-does", does),
        Some(Value::Win) => tr!("tictactoe-hint-wins", does),
        Some(Value::Draw) => tr!("tictactoe-hint-draws", does),
        Some(Value::Loss) => tr!("tictactoe-hint-loses", does),
        None => tr!("tictactoe-hint-unproven", does),
    };
    (tr!("tictactoe-hint", square = wording.square(play.cell)), why)
}
