//! Victory by continuous threats (VCT): a chain of fours and open threes that ends in a fork.
//!
//! The attacker tries only moves that demand an answer, so the search sees far on any board. The
//! defender tries every answer, so a chain that is found is a proof. Finding none proves nothing.

use super::local_table::LocalTable;
use super::{
    Limits, Plies, Proof, Searchable, ShapeBoard, ShapePair, Square, Stopped, ThreatState, Value,
};

/// A number of threats. Forced blocks do not count, so the defender gains nothing by stalling.
type Depth = u8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum Vct {
    /// There is a chain of at most so many `threats`, and the game ends within so many `plies`.
    Win { threats: Depth, plies: Plies },
    /// There is none this short, but there may be a longer one.
    NotWithin(Depth),
    /// The threats run out.
    #[default]
    NoWin,
}

#[derive(Debug)]
pub(super) struct VctSearch {
    table: LocalTable<Vct>,
    limits: Limits,
}

impl VctSearch {
    const MAX_DEPTH: Depth = 30;

    pub(super) fn new() -> Self {
        Self { table: LocalTable::new(2), limits: Limits::unlimited() }
    }

    /// The shortest VCT that starts with one of `moves`, or else a longer VCF.
    pub(super) fn prove_win(
        &mut self,
        board: &mut ShapeBoard,
        moves: &[Square],
        limits: Limits,
    ) -> Option<Proof> {
        let fours = board.shortest_vcf(&limits.percent(50));
        self.limits = limits;
        let (square, plies) = self.winning_move(board, moves).or(fours)?;
        Some(Proof::within(plies, square, Value::Win))
    }

    /// Iterative deepening: the one of `moves` that starts the shortest chain that can be found.
    fn winning_move(
        &mut self,
        board: &mut ShapeBoard,
        moves: &[Square],
    ) -> Option<(Square, Plies)> {
        let mut open = moves.to_vec();
        for depth in 0..Self::MAX_DEPTH {
            let mut longer = Vec::new();
            for square in open {
                match board.with_move(square, |next| self.defend(next, depth)).ok()? {
                    Vct::Win { plies, .. } => return Some((square, plies + 1)),
                    Vct::NotWithin(_) => longer.push(square),
                    Vct::NoWin => {}
                }
            }
            open = longer;
        }
        None
    }

    /// If the opponent has a chain after each of `moves`, the move that holds out longest.
    pub(super) fn prove_loss(
        &mut self,
        board: &mut ShapeBoard,
        moves: &[Square],
        limits: Limits,
    ) -> Option<Proof> {
        self.limits = limits;
        let mut longest = None;
        for &square in moves {
            let plies = board.with_move(square, |next| self.shortest(next))?;
            if longest.is_none_or(|(most, _)| plies > most) {
                longest = Some((plies, square));
            }
        }
        longest.map(|(plies, square)| Proof::within(plies + 1, square, Value::Loss))
    }

    fn shortest(&mut self, board: &mut ShapeBoard) -> Option<Plies> {
        for depth in 0..Self::MAX_DEPTH {
            match self.attack(board, depth, true).ok()? {
                Vct::Win { plies, .. } => return Some(plies),
                Vct::NotWithin(_) => {}
                Vct::NoWin => break,
            }
        }
        None
    }

    /// A chain of at most `depth` threats for the player to move. Unless it `is_first`, each
    /// threat must build on one of their last two moves.
    fn attack(
        &mut self,
        board: &mut ShapeBoard,
        depth: Depth,
        is_first: bool,
    ) -> Result<Vct, Stopped> {
        self.limits.count_node()?;
        match board.threat_state() {
            ThreatState::Won(plies) => return Ok(Vct::Win { threats: 0, plies }),
            ThreatState::Lost(_) | ThreatState::Drawn => return Ok(Vct::NoWin),
            ThreatState::Forced(block) => {
                return Ok(board.with_move(block, |next| self.defend(next, depth))?.after_move(0));
            }
            _ if depth == 0 => return Ok(Vct::NotWithin(0)),
            ThreatState::ForkThreat | ThreatState::Quiet => {}
        }
        match self.table.probe(board.key()) {
            Some(Vct::Win { threats, .. }) if threats > depth => {}
            Some(Vct::NotWithin(tried)) if tried < depth => {}
            Some(Vct::NotWithin(_) | Vct::NoWin) if is_first => {}
            Some(known) => return Ok(known),
            None => {}
        }

        let latest = [board.move_from(2), board.move_from(4)];
        let is_threat = |square| {
            board.pair(board.turn(), square) >= ShapePair::OPEN_THREE
                && (is_first || latest.iter().flatten().any(|&own| board.are_in_line(own, square)))
        };
        let mut result = Vct::NoWin;
        for square in sorted_candidates(board, is_threat) {
            match board.with_move(square, |next| self.defend(next, depth - 1))?.after_move(1) {
                Vct::NoWin => {}
                Vct::NotWithin(_) => result = Vct::NotWithin(depth),
                found @ Vct::Win { .. } => {
                    result = found;
                    break;
                }
            }
        }
        self.table.store(board.key(), result);
        Ok(result)
    }

    /// The attacker's chain against the longest answer of the player to move.
    fn defend(&mut self, board: &mut ShapeBoard, depth: Depth) -> Result<Vct, Stopped> {
        self.limits.count_node()?;
        let answers = match board.threat_state() {
            ThreatState::Lost(plies) => return Ok(Vct::Win { threats: 0, plies }),
            ThreatState::Forced(block) => vec![block],
            ThreatState::ForkThreat => sorted_candidates(board, |_| true),
            ThreatState::Won(_) | ThreatState::Drawn | ThreatState::Quiet => {
                return Ok(Vct::NoWin);
            }
        };
        // Any other move lets the attacker fork, and the game ends two moves after that.
        let (mut most_threats, mut most_plies) = (0, 4);
        for square in answers {
            match board.with_move(square, |next| self.attack(next, depth, false))?.after_move(0) {
                Vct::Win { threats, plies } => {
                    (most_threats, most_plies) = (most_threats.max(threats), most_plies.max(plies));
                }
                held => return Ok(held),
            }
        }
        Ok(Vct::Win { threats: most_threats, plies: most_plies })
    }
}

impl Vct {
    /// This chain, with one more move and `more` threats in front.
    const fn after_move(self, more: Depth) -> Self {
        match self {
            Self::Win { threats, plies } => Self::Win { threats: threats + more, plies: plies + 1 },
            other => other,
        }
    }
}

fn sorted_candidates(board: &ShapeBoard, test: impl Fn(Square) -> bool) -> Vec<Square> {
    let mut moves: Vec<_> = board.candidates().filter(|&square| test(square)).collect();
    board.sort_by_priority(&mut moves);
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tictactoe::computer::testing::random_games;
    use crate::tictactoe::computer::{Position, Solver, Tactics, Weights};

    #[test]
    fn the_solver_confirms_every_chain() {
        let (mut wins, mut fours, mut losses) = (0, 0, 0);
        for game in random_games(&["5x5x4", "6x4x4"], 60) {
            let Some(mut board) = ShapeBoard::new(&game, &Weights::TUNED) else { continue };
            let mut position = Position::new(&game);
            let tactics @ (Tactics::Only(_) | Tactics::Quiet) = position.tactics() else {
                continue;
            };
            let moves = position.moves_for(tactics);
            let mut confirm = |mut moves: Vec<Square>, value, count: &mut i32| {
                let proof = Solver::new().solve(&mut position, &mut moves, Limits::unlimited());
                assert_eq!(proof.map(|proof| proof.value), Some(value), "{game:?}");
                *count += 1;
            };
            if let Some((square, _)) = VctSearch::new().winning_move(&mut board, &moves) {
                confirm(vec![square], Value::Win, &mut wins);
            }
            if let Some((square, _)) = board.shortest_vcf(&Limits::unlimited()) {
                confirm(vec![square], Value::Win, &mut fours);
            }
            if VctSearch::new().prove_loss(&mut board, &moves, Limits::unlimited()).is_some() {
                confirm(moves, Value::Loss, &mut losses);
            }
        }
        assert!(wins > 100 && fours > 100 && losses > 10, "{wins}, {fours}, {losses}");
    }
}
