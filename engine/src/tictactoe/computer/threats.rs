//! The search for wins by a chain of threats.
//!
//! The attacker tries only moves that demand an answer, so the search sees far on any board. The
//! defender tries every answer, so a chain that is found is a proof. Finding none proves nothing.

use super::memory::Memory;
use super::{Arena, Clock, Crossing, Field, Plies, Proof, Situation, Spent, Spot, Value};

/// A number of threats. Forced blocks do not count, so the defender gains nothing by stalling.
type Length = u8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum Chain {
    /// There is one of at most so many `threats`, and the game ends within so many `plies`.
    Found { threats: Length, plies: Plies },
    /// There is none this short, but there may be a longer one.
    Beyond(Length),
    /// The threats run out.
    #[default]
    Broken,
}

#[derive(Debug)]
pub(super) struct Threats {
    memory: Memory<Chain>,
    clock: Clock,
}

impl Threats {
    const LONGEST: Length = 30;

    pub(super) fn new() -> Self {
        Self { memory: Memory::new(2), clock: Clock::endless() }
    }

    /// The shortest chain of threats that starts with one of `moves`, or else a long chain of fours.
    pub(super) fn prove_win(
        &mut self,
        field: &mut Field,
        moves: &[Spot],
        clock: Clock,
    ) -> Option<Proof> {
        self.clock = clock;
        let spot = self.winner(field, moves).or_else(|| field.chain_of_fours())?;
        Some(Proof { spot, value: Value::Win })
    }

    /// The one of `moves` that starts the shortest chain that can be found.
    fn winner(&mut self, field: &mut Field, moves: &[Spot]) -> Option<Spot> {
        let mut open = moves.to_vec();
        for limit in 0..Self::LONGEST {
            let mut longer = Vec::new();
            for spot in open {
                match field.after(spot, |next| self.defend(next, limit)).ok()? {
                    Chain::Found { .. } => return Some(spot),
                    Chain::Beyond(_) => longer.push(spot),
                    Chain::Broken => {}
                }
            }
            open = longer;
        }
        None
    }

    /// If the opponent has a chain after each of `moves`, the move that holds out longest.
    pub(super) fn prove_loss(
        &mut self,
        field: &mut Field,
        moves: &[Spot],
        clock: Clock,
    ) -> Option<Proof> {
        self.clock = clock;
        let mut longest = None;
        for &spot in moves {
            let plies = field.after(spot, |next| self.shortest(next))?;
            if longest.is_none_or(|(most, _)| plies > most) {
                longest = Some((plies, spot));
            }
        }
        longest.map(|(_, spot)| Proof { spot, value: Value::Loss })
    }

    fn shortest(&mut self, field: &mut Field) -> Option<Plies> {
        for limit in 0..Self::LONGEST {
            match self.attack(field, limit, true).ok()? {
                Chain::Found { plies, .. } => return Some(plies),
                Chain::Beyond(_) => {}
                Chain::Broken => break,
            }
        }
        None
    }

    /// A chain of at most `limit` threats for the player to move. Unless it `is_first`, each
    /// threat must build on one of their last two moves.
    fn attack(&mut self, field: &mut Field, limit: Length, is_first: bool) -> Result<Chain, Spent> {
        self.clock.tick()?;
        match field.situation() {
            Situation::Won(plies) => return Ok(Chain::Found { threats: 0, plies }),
            Situation::Lost(_) | Situation::Drawn => return Ok(Chain::Broken),
            Situation::Forced(block) => {
                return Ok(field.after(block, |next| self.defend(next, limit))?.after_move(0));
            }
            _ if limit == 0 => return Ok(Chain::Beyond(0)),
            Situation::Pressed | Situation::Quiet => {}
        }
        match self.memory.get(field.key()) {
            Some(Chain::Found { threats, .. }) if threats > limit => {}
            Some(Chain::Beyond(tried)) if tried < limit => {}
            Some(Chain::Beyond(_) | Chain::Broken) if is_first => {}
            Some(known) => return Ok(known),
            None => {}
        }

        let latest = [field.move_from(2), field.move_from(4)];
        let is_threat = |spot| {
            field.crossing(field.turn(), spot) >= Crossing::OPEN_THREE
                && (is_first || latest.iter().flatten().any(|&own| field.are_in_line(own, spot)))
        };
        let mut chain = Chain::Broken;
        for spot in best_first(field, is_threat) {
            match field.after(spot, |next| self.defend(next, limit - 1))?.after_move(1) {
                Chain::Broken => {}
                Chain::Beyond(_) => chain = Chain::Beyond(limit),
                found @ Chain::Found { .. } => {
                    chain = found;
                    break;
                }
            }
        }
        self.memory.put(field.key(), chain);
        Ok(chain)
    }

    /// The attacker's chain against the longest answer of the player to move.
    fn defend(&mut self, field: &mut Field, limit: Length) -> Result<Chain, Spent> {
        self.clock.tick()?;
        let answers = match field.situation() {
            Situation::Lost(plies) => return Ok(Chain::Found { threats: 0, plies }),
            Situation::Forced(block) => vec![block],
            Situation::Pressed => best_first(field, |_| true),
            Situation::Won(_) | Situation::Drawn | Situation::Quiet => return Ok(Chain::Broken),
        };
        // Any other move lets the attacker fork, and the game ends two moves after that.
        let (mut most_threats, mut most_plies) = (0, 4);
        for spot in answers {
            match field.after(spot, |next| self.attack(next, limit, false))?.after_move(0) {
                Chain::Found { threats, plies } => {
                    (most_threats, most_plies) = (most_threats.max(threats), most_plies.max(plies));
                }
                held => return Ok(held),
            }
        }
        Ok(Chain::Found { threats: most_threats, plies: most_plies })
    }
}

impl Chain {
    /// This chain, with one more move and `more` threats in front.
    const fn after_move(self, more: Length) -> Self {
        match self {
            Self::Found { threats, plies } => {
                Self::Found { threats: threats + more, plies: plies + 1 }
            }
            other => other,
        }
    }
}

fn best_first(field: &Field, test: impl Fn(Spot) -> bool) -> Vec<Spot> {
    let mut moves: Vec<_> = field.candidates().filter(|&spot| test(spot)).collect();
    field.put_likeliest_first(&mut moves);
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tictactoe::computer::testing::random_games;
    use crate::tictactoe::computer::{Outlook, Position, Solver, Weights};

    #[test]
    fn the_solver_confirms_every_chain() {
        let (mut wins, mut fours, mut losses) = (0, 0, 0);
        for board in random_games(&["5x5x4", "6x4x4"], 60) {
            let Some(mut field) = Field::new(&board, &Weights::TUNED) else { continue };
            let mut position = Position::new(&board);
            let outlook @ (Outlook::Among(_) | Outlook::Quiet) = position.outlook() else {
                continue;
            };
            let moves = position.moves_for(outlook);
            let mut confirm = |mut moves: Vec<Spot>, value, count: &mut i32| {
                let proof = Solver::new().solve(&mut position, &mut moves, Clock::endless());
                assert_eq!(proof.map(|proof| proof.value), Some(value), "{board:?}");
                *count += 1;
            };
            if let Some(spot) = Threats::new().winner(&mut field, &moves) {
                confirm(vec![spot], Value::Win, &mut wins);
            }
            if let Some(spot) = field.chain_of_fours() {
                confirm(vec![spot], Value::Win, &mut fours);
            }
            if Threats::new().prove_loss(&mut field, &moves, Clock::endless()).is_some() {
                confirm(moves, Value::Loss, &mut losses);
            }
        }
        assert!(wins > 100 && fours > 100 && losses > 10, "{wins}, {fours}, {losses}");
    }
}
