//! The solver: a search that proves or gives up, and never guesses.
//!
//! It is a depth-limited AND/OR search: "can this side force a win within so many moves?". The
//! evaluation plays no part, and a move's score decides only when it is tried.

use super::local_table::LocalTable;
use super::{Limits, Plies, Position, Proof, Searchable, Square, Stopped, Tactics, Value};
use crate::tictactoe::{Mark, Size};

/// A transposition table's entry: what is known about one side's chances in one position.
#[derive(Debug, Clone, Copy, Default)]
struct WinBounds {
    wins_in: Option<Plies>,
    needs_more_than: Plies,
}

/// The length of a forced win, or `None` if there is none within the limit.
type WinLength = Result<Option<Plies>, Stopped>;

#[derive(Debug)]
pub(super) struct Solver {
    table: LocalTable<WinBounds>,
    limits: Limits,
}

impl Solver {
    /// Where marks vanish a game has no longest length, so looking ahead stops here.
    const MAX_PLIES: Plies = 99;

    pub(super) fn new() -> Self {
        Self { table: LocalTable::new(8), limits: Limits::unlimited() }
    }

    /// A solver whose questions share these `limits`.
    pub(super) fn within(limits: Limits) -> Self {
        Self { limits, ..Self::new() }
    }

    pub(super) const fn limits(&mut self) -> &mut Limits {
        &mut self.limits
    }

    /// Whether `side` can force a win within `plies`, the first of which is the move on `square`.
    pub(super) fn wins_after(
        &mut self,
        position: &mut Position,
        square: Square,
        side: Mark,
        plies: Plies,
    ) -> Result<bool, Stopped> {
        if position.completes(position.turn(), square) {
            return Ok((position.turn() == side) != position.properties().line_loses);
        }
        Ok(plies > 1
            && position.with_move(square, |next| self.wins(next, side, plies - 1))?.is_some())
    }

    /// Iterative deepening, which finds the quickest win or the longest defence. Among equally good
    /// `moves` it takes the first.
    pub(super) fn solve_shortest(
        &mut self,
        position: &mut Position,
        moves: &[Square],
        limits: Limits,
    ) -> Option<Proof> {
        self.limits = limits;
        let mut remaining = moves.to_vec();
        for plies in 1..=position.moves_left().unwrap_or(Self::MAX_PLIES) {
            // A game ends on the winner's move, or on the loser's where lines lose.
            if (plies % 2 == 1) != position.properties().line_loses {
                if let Some(square) = self.first_win(position, &remaining, plies).ok()? {
                    return Some(Proof::within(plies, square, Value::Win));
                }
            } else if let Some(square) = self.drop_losses(position, &mut remaining, plies).ok()? {
                return Some(Proof::within(plies, square, Value::Loss));
            }
        }
        position.moves_left().map(|_| Proof::new(remaining[0], Value::Draw))
    }

    /// Looks straight to the end of the game, which is much quicker when that is far off.
    /// If it gives up, it has still taken the moves that it found to lose out of `moves`.
    pub(super) fn solve(
        &mut self,
        position: &mut Position,
        moves: &mut Vec<Square>,
        limits: Limits,
    ) -> Option<Proof> {
        self.limits = limits;
        let plies = position.moves_left()?;
        if let Some(square) = self.first_win(position, moves, plies).ok()? {
            return Some(Proof::new(square, Value::Win));
        }
        Some(match self.drop_losses(position, moves, plies).ok()? {
            Some(square) => Proof::new(square, Value::Loss),
            None => Proof::new(moves[0], Value::Draw),
        })
    }

    fn first_win(
        &mut self,
        position: &mut Position,
        moves: &[Square],
        plies: Plies,
    ) -> Result<Option<Square>, Stopped> {
        let mover = position.turn();
        if could_win(position, mover, plies) {
            for &square in moves {
                if position.with_move(square, |next| self.wins(next, mover, plies - 1))?.is_some() {
                    return Ok(Some(square));
                }
            }
        }
        Ok(None)
    }

    /// Drops moves from the front until one holds for `plies`. If none does, it gives the one
    /// that seemed to hold longest.
    fn drop_losses(
        &mut self,
        position: &mut Position,
        moves: &mut Vec<Square>,
        plies: Plies,
    ) -> Result<Option<Square>, Stopped> {
        let opponent = position.turn().other();
        let mut longest = None;
        while let Some(&square) = moves.first() {
            let Some(length) =
                position.with_move(square, |next| self.wins(next, opponent, plies - 1))?
            else {
                return Ok(None);
            };
            if longest.is_none_or(|(most, _)| length > most) {
                longest = Some((length, square));
            }
            moves.remove(0);
        }
        Ok(longest.map(|(_, square)| square))
    }

    /// Whether `side` can force a win within `plies`.
    pub(super) fn wins(&mut self, position: &mut Position, side: Mark, plies: Plies) -> WinLength {
        self.limits.count_node()?;
        if !could_win(position, side, plies) {
            return Ok(None);
        }
        let to_move = position.turn() == side;
        let tactics = position.tactics();
        match tactics {
            Tactics::Win { plies: end, .. } => return Ok((to_move && end <= plies).then_some(end)),
            Tactics::Loss { plies: end, .. } => {
                return Ok((!to_move && end <= plies).then_some(end));
            }
            Tactics::Draw => return Ok(None),
            // Any quicker win would have needed a fork by now.
            Tactics::Quiet if plies < 5 => return Ok(None),
            Tactics::Forced(_) | Tactics::Only(_) | Tactics::Quiet => {}
        }

        let key =
            if side == Mark::X { position.canonical_key() } else { !position.canonical_key() };
        let mut bounds = self.table.probe(key).unwrap_or_default();
        if bounds.wins_in.is_some_and(|length| length <= plies) {
            return Ok(bounds.wins_in);
        } else if plies <= bounds.needs_more_than {
            return Ok(None);
        }

        let must_threaten = to_move && plies < 7 && position.properties().is_gomoku_like;
        let moves = match tactics {
            Tactics::Quiet if must_threaten => position.threatening_moves(),
            tactics => position.moves_for(tactics),
        };
        let mut length = None;
        for square in position.best_moves(moves, usize::MAX) {
            let reply = position.with_move(square, |next| self.wins(next, side, plies - 1))?;
            // The attacker needs one move that wins, and the defender one that holds.
            if reply.is_some() == to_move {
                length = reply;
                break;
            }
            length = length.max(reply);
        }
        let length = length.map(|length| length + 1);
        match length {
            Some(_) => bounds.wins_in = length,
            None => bounds.needs_more_than = plies,
        }
        self.table.store(key, bounds);
        Ok(length)
    }
}

/// False only if counting open lines shows that `side` cannot force a win within `plies`.
fn could_win(position: &Position, side: Mark, plies: Plies) -> bool {
    let properties = position.properties();
    if properties.marks_vanish {
        // Blocked lines open again.
        return plies > 0;
    }
    let maker = if properties.line_loses { side.other() } else { side };
    let to_move = position.turn() == maker;
    let marks = usize::from(plies + Plies::from(to_move)) / 2;

    // The Erdős–Selfridge criterion: weigh each open line at a half for every mark that it misses.
    // A defender to move who always takes the heaviest cell stops them all, if they weigh less than
    // 1 together.
    const ONE: u64 = 1 << Size::MAX_SIDE;
    let weigh = |missing| position.open_lines(maker, missing) as u64 * (ONE >> missing);
    let weight: u64 = (1..=marks.min(position.grid().line())).map(weigh).sum();
    match (properties.is_gomoku_like, to_move) {
        (true, true) => weight >= ONE / 2,
        (true, false) => weight >= ONE,
        (false, _) => weight > 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tictactoe::computer::testing::undecided;

    /// The endgames that static tactics leave open, each with its moves.
    fn endgames() -> impl Iterator<Item = (Position, Vec<Square>)> {
        undecided(&["4x3x3", "4x4x3", "5x4x4"], 20).filter_map(|(_, position, moves)| {
            (position.moves_left()? <= 13).then_some((position, moves))
        })
    }

    #[test]
    fn looking_straight_to_the_end_gives_the_same_value_as_deepening() {
        let mut checked = 0;
        for (mut position, mut moves) in endgames() {
            let mut deepen = |moves: &[Square]| {
                Solver::new()
                    .solve_shortest(&mut position, moves, Limits::unlimited())
                    .unwrap()
                    .value
            };
            let value = deepen(&moves);
            let keeps_value: Vec<_> =
                moves.iter().copied().filter(|&square| deepen(&[square]) == value).collect();
            let proof =
                Solver::new().solve(&mut position, &mut moves, Limits::unlimited()).unwrap();
            assert!(proof.value == value && keeps_value.contains(&proof.square), "{position:?}");
            checked += 1;
        }
        assert!(checked > 1000, "{checked}");
    }

    #[test]
    fn giving_up_leaves_the_position_whole_and_nothing_false_in_the_table() {
        let mut interrupted = 0;
        for (mut position, moves) in endgames() {
            let expected = Solver::new().solve_shortest(&mut position, &moves, Limits::unlimited());
            let mut solver = Solver::new();
            let hurried =
                solver.solve(&mut position, &mut moves.clone(), Limits::unlimited().max_nodes(30));
            interrupted += usize::from(hurried.is_none());
            assert_eq!(solver.solve_shortest(&mut position, &moves, Limits::unlimited()), expected);
        }
        assert!(interrupted > 100, "{interrupted}");
    }
}
