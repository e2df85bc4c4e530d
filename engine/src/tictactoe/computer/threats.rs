//! The search for wins by a chain of threats, in the plain modes.
//!
//! The attacker tries only moves that demand an answer, so the search sees far on any board. The
//! defender tries every answer, so a chain that is found is a proof. Finding none proves nothing.

use super::clock::{Clock, Spent};
use super::memory::Memory;
use super::position::{Outlook, Plies, Position, Spot};

/// Which moves the attacker tries.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// Those that threaten a line: the fours of five in a row.
    Lines,
    /// Also those that threaten a fork: its open threes.
    Forks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum Chain {
    /// This move starts a win of this length.
    Found { spot: u16, plies: Plies },
    /// There is none this short, but there may be a longer one.
    Beyond(Plies),
    /// The threats run out.
    #[default]
    Broken,
}

#[derive(Debug)]
pub(super) struct Threats {
    memory: Memory<Chain>,
}

impl Threats {
    /// A win that the outlook does not show takes at least this long.
    const SHORTEST: Plies = 5;
    const LONGEST: Plies = 61;
    /// The longest chain that a quick look considers.
    const GLANCE: Plies = 15;

    pub(super) fn new() -> Self {
        Self { memory: Memory::new(2) }
    }

    /// The first move and the length of a chain for the player to move, trying short ones first.
    pub(super) fn find(
        &mut self,
        position: &mut Position,
        mut clock: Clock,
    ) -> Option<(Spot, Plies)> {
        [Reach::Lines, Reach::Forks].into_iter().find_map(|reach| {
            let mut hunt = self.hunt(position, reach, &mut clock);
            for limit in (Self::SHORTEST..=Self::LONGEST).step_by(2) {
                match hunt.attack(position, limit).ok()? {
                    Chain::Found { spot, plies } => return Some((spot.into(), plies)),
                    Chain::Beyond(_) => {}
                    Chain::Broken => break,
                }
            }
            None
        })
    }

    /// The length of a chain of the most forcing kind, if a quick look finds one.
    pub(super) fn glance(
        &mut self,
        position: &mut Position,
        clock: &mut Clock,
    ) -> Result<Option<Plies>, Spent> {
        if position.open_lines(position.turn(), 2) == 0 {
            return Ok(None);
        }
        Ok(match self.hunt(position, Reach::Lines, clock).attack(position, Self::GLANCE)? {
            Chain::Found { plies, .. } => Some(plies),
            Chain::Beyond(_) | Chain::Broken => None,
        })
    }

    fn hunt<'a>(&'a mut self, position: &Position, reach: Reach, clock: &'a mut Clock) -> Hunt<'a> {
        Hunt { memory: &mut self.memory, clock, reach, start: position.moves().len() }
    }
}

/// One search for a chain.
struct Hunt<'a> {
    memory: &'a mut Memory<Chain>,
    clock: &'a mut Clock,
    reach: Reach,
    /// How many moves were made before the chain.
    start: usize,
}

impl Hunt<'_> {
    fn attack(&mut self, position: &mut Position, limit: Plies) -> Result<Chain, Spent> {
        self.clock.tick()?;
        let moves = match position.outlook() {
            Outlook::Win { plies, moves } => {
                return Ok(Chain::Found { spot: moves[0] as u16, plies });
            }
            Outlook::Loss { .. } | Outlook::Draw => return Ok(Chain::Broken),
            _ if limit < Threats::SHORTEST => return Ok(Chain::Beyond(limit)),
            Outlook::Forced(spot) => vec![spot],
            Outlook::Among(mut moves) => {
                moves.retain(|&spot| self.is_worth_trying(position, spot));
                moves
            }
            Outlook::Quiet => position.select(|spot| self.is_worth_trying(position, spot)),
        };

        let key = if self.reach == Reach::Lines { position.key() } else { !position.key() };
        match self.memory.get(key) {
            Some(Chain::Beyond(tried)) if tried < limit => {}
            Some(known) => return Ok(known),
            None => {}
        }
        let mut chain = Chain::Broken;
        for spot in position.best_first(moves, usize::MAX) {
            match position.after(spot, |next| self.defend(next, limit - 1))? {
                Chain::Found { plies, .. } => {
                    chain = Chain::Found { spot: spot as u16, plies: plies + 1 };
                    break;
                }
                Chain::Beyond(_) => chain = Chain::Beyond(limit),
                Chain::Broken => {}
            }
        }
        self.memory.put(key, chain);
        Ok(chain)
    }

    /// The attacker's chain against the defender's longest answer.
    fn defend(&mut self, position: &mut Position, limit: Plies) -> Result<Chain, Spent> {
        self.clock.tick()?;
        let moves = match position.outlook() {
            Outlook::Loss { plies, moves } => {
                return Ok(Chain::Found { spot: moves[0] as u16, plies });
            }
            Outlook::Forced(spot) => vec![spot],
            Outlook::Among(moves) if self.reach == Reach::Forks => {
                position.best_first(moves, usize::MAX)
            }
            _ => return Ok(Chain::Broken),
        };
        let mut longest = (0, 0);
        for spot in moves {
            match position.after(spot, |next| self.attack(next, limit - 1))? {
                Chain::Found { plies, .. } => longest = longest.max((plies + 1, spot as u16)),
                held => return Ok(held),
            }
        }
        Ok(Chain::Found { spot: longest.1, plies: longest.0 })
    }

    /// Whether `spot` threatens something, and builds on one of the chain's last two threats.
    fn is_worth_trying(&self, position: &Position, spot: Spot) -> bool {
        let prospect = position.prospect(position.turn(), spot);
        let threatens =
            prospect.missing(2) > 0 || (self.reach == Reach::Forks && prospect.missing(3) > 1);
        threatens && {
            let chain = &position.moves()[self.start..];
            let mut latest = chain.iter().step_by(2).rev().take(2);
            chain.is_empty() || latest.any(|&threat| position.grid().are_in_line(threat, spot))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tictactoe::computer::Value;
    use crate::tictactoe::computer::solver::Solver;
    use crate::tictactoe::computer::testing::random_games;

    #[test]
    fn the_solver_confirms_every_chain() {
        let mut chains = 0;
        for board in random_games(&["5x5x4", "6x4x4"], 40) {
            let mut position = Position::new(&board);
            if !position.is_plain() || matches!(position.outlook(), Outlook::Win { .. }) {
                continue;
            }
            if let Some((spot, _)) = Threats::new().find(&mut position, Clock::endless()) {
                let proof = Solver::new().solve(&mut position, &mut vec![spot], Clock::endless());
                assert_eq!(proof.map(|proof| proof.value), Some(Value::Win), "{board:?}");
                chains += 1;
            }
        }
        assert!(chains > 100, "{chains}");
    }
}
