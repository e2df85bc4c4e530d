//! Minimax with alpha-beta, for the best move that can be found where nothing can be proven.
//!
//! It looks only at the more promising moves and trusts the heuristic, so its scores are opinions.
//! None of them is ever reported as a position's value.

use super::clock::{Clock, Spent};
use super::heuristic;
use super::memory::Memory;
use super::position::{Outlook, Plies, Position, Spot};
use super::threats::Threats;
use crate::tictactoe::Mode;

/// The score of a win on the spot, far above any that the heuristic gives.
const WIN: i32 = 100_000_000;
/// Scores from here on stand for a win.
const DECISIVE: i32 = WIN - 1000;
/// The longest line of play to follow, since forced moves cost no depth and may never end.
const LONGEST_LINE: i32 = 80;
/// How far beyond its depth a line of play is followed while forks are threatened.
const OVERTIME: i32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Debug, Clone, Copy, Default)]
struct Note {
    /// A win's or a loss's distance is counted from the noted position.
    score: i32,
    best: u16,
    depth: i8,
    bound: Bound,
}

/// How far to look, and which scores would change the choice of move.
#[derive(Debug, Clone, Copy)]
struct Frame {
    depth: i32,
    /// The moves made since the real position.
    ply: i32,
    alpha: i32,
    beta: i32,
}

impl Frame {
    /// The opponent's frame, after a move that uses up `cost` of the depth.
    const fn next(self, cost: i32) -> Self {
        Self { depth: self.depth - cost, ply: self.ply + 1, alpha: -self.beta, beta: -self.alpha }
    }

    fn win_in(self, plies: Plies) -> i32 {
        WIN - self.ply - i32::from(plies)
    }
}

struct Search<'a> {
    memory: Memory<Note>,
    threats: &'a mut Threats,
    clock: Clock,
}

/// Searches one move deeper at a time until `clock` runs out, and leaves the best of `moves`
/// first. Of equally good moves, the earlier stays ahead.
pub(super) fn put_best_first(
    position: &mut Position,
    moves: &mut [Spot],
    threats: &mut Threats,
    clock: Clock,
) {
    let mut search = Search { memory: Memory::new(8), threats, clock };
    for depth in 1..=position.moves_left().map_or(LONGEST_LINE, i32::from).min(LONGEST_LINE) {
        match search.deepen(position, moves, depth) {
            // A win or a loss that is well within the horizon will not change any more.
            Ok(score) if WIN - score.abs() + 2 > depth => {}
            Ok(_) | Err(Spent) => break,
        }
    }
}

impl Search<'_> {
    fn deepen(
        &mut self,
        position: &mut Position,
        moves: &mut [Spot],
        depth: i32,
    ) -> Result<i32, Spent> {
        let mut frame = Frame { depth, ply: 0, alpha: -WIN, beta: WIN };
        for rank in 0..moves.len() {
            let score = self.try_move(position, moves[rank], rank, frame)?;
            if score > frame.alpha {
                frame.alpha = score;
                moves[..=rank].rotate_right(1);
            }
        }
        Ok(frame.alpha)
    }

    /// The score of a move. Any but the first must beat `alpha` in a cheaper search to earn a
    /// full one.
    fn try_move(
        &mut self,
        position: &mut Position,
        spot: Spot,
        rank: usize,
        frame: Frame,
    ) -> Result<i32, Spent> {
        position.after(spot, |next| {
            if rank > 0 {
                let narrow = Frame { beta: frame.alpha + 1, ..frame };
                let saving =
                    if frame.depth < 3 { 0 } else { i32::from(rank > 2) + i32::from(rank > 7) };
                let mut score = -self.score(next, narrow.next(1 + saving))?;
                if score > frame.alpha && saving > 0 {
                    score = -self.score(next, narrow.next(1))?;
                }
                if score <= frame.alpha || score >= frame.beta {
                    return Ok(score);
                }
            }
            Ok(-self.score(next, frame.next(1))?)
        })
    }

    /// The score of `position` for the player to move.
    fn score(&mut self, position: &mut Position, frame: Frame) -> Result<i32, Spent> {
        self.clock.tick()?;
        let outlook = position.outlook();
        let horizon = match outlook {
            Outlook::Win { plies, .. } => return Ok(frame.win_in(plies)),
            Outlook::Loss { plies, .. } => return Ok(-frame.win_in(plies)),
            Outlook::Draw => return Ok(0),
            _ if frame.ply >= LONGEST_LINE => return Ok(heuristic::score(position)),
            Outlook::Forced(spot) => {
                return position.after(spot, |next| Ok(-self.score(next, frame.next(0))?));
            }
            Outlook::Among(_) if position.is_plain() => -OVERTIME,
            Outlook::Among(_) | Outlook::Quiet => 0,
        };
        if position.is_plain()
            && let Some(plies) = self.threats.glance(position, &mut self.clock)?
        {
            return Ok(frame.win_in(plies));
        }
        if frame.depth <= horizon {
            return Ok(heuristic::score(position));
        }

        let note = self.memory.get(position.key());
        if let Some(score) = note.and_then(|note| note.settles(frame)) {
            return Ok(score);
        }
        let mut moves = position.best_first(position.moves_for(outlook), breadth(position, frame));
        if let Some(best) = note.map(|note| Spot::from(note.best)) {
            moves.retain(|&spot| spot != best);
            moves.insert(0, best);
        }
        self.best_of(position, &moves, frame)
    }

    fn best_of(
        &mut self,
        position: &mut Position,
        moves: &[Spot],
        frame: Frame,
    ) -> Result<i32, Spent> {
        let (mut best_score, mut best) = (-WIN, 0);
        for (rank, &spot) in moves.iter().enumerate() {
            let alpha = frame.alpha.max(best_score);
            let score = self.try_move(position, spot, rank, Frame { alpha, ..frame })?;
            if score > best_score {
                (best_score, best) = (score, spot);
            }
            if score >= frame.beta {
                break;
            }
        }
        self.memory.put(position.key(), Note::new(best, best_score, frame));
        Ok(best_score)
    }
}

/// How many moves to try: fewer near the horizon, but under gravity every column.
fn breadth(position: &Position, frame: Frame) -> usize {
    if position.mode() == Mode::Gravity {
        usize::MAX
    } else {
        (8 + 2 * frame.depth).min(20) as usize
    }
}

impl Note {
    fn new(best: Spot, score: i32, frame: Frame) -> Self {
        let bound = match score {
            _ if score >= frame.beta => Bound::AtLeast,
            _ if score <= frame.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        Self {
            score: hastened(score, frame.ply),
            best: best as u16,
            depth: frame.depth as i8,
            bound,
        }
    }

    /// The noted score, if it is good enough to stand in for a search.
    fn settles(self, frame: Frame) -> Option<i32> {
        let score = hastened(self.score, -frame.ply);
        let decides = match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => score >= frame.beta,
            Bound::AtMost => score <= frame.alpha,
        };
        (decides && i32::from(self.depth) >= frame.depth).then_some(score)
    }
}

/// The score of the same win or loss, `plies` sooner.
const fn hastened(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tictactoe::computer::testing::random_games;

    /// Minimax over the same moves, with the same heuristic and no pruning, where nothing is plain.
    fn minimax(position: &mut Position, frame: Frame) -> i32 {
        let (moves, cost) = match position.outlook() {
            Outlook::Win { plies, .. } => return frame.win_in(plies),
            Outlook::Loss { plies, .. } => return -frame.win_in(plies),
            Outlook::Draw => return 0,
            Outlook::Forced(spot) => (vec![spot], 0),
            _ if frame.depth == 0 => return heuristic::score(position),
            outlook => (position.moves_for(outlook), 1),
        };
        let scores = moves
            .into_iter()
            .map(|spot| -position.after(spot, |next| minimax(next, frame.next(cost))));
        scores.max().unwrap()
    }

    #[test]
    fn alpha_beta_scores_as_minimax_does() {
        // Late moves are looked at less deeply from depth 3 on, unless there are only three.
        for (size, depth) in [("7x6x4", 2), ("3x9x4", 6)] {
            for board in
                random_games(&[size], 10).filter(|board| board.rules().mode() == Mode::Gravity)
            {
                let mut position = Position::new(&board);
                let frame = Frame { depth, ply: 0, alpha: -WIN, beta: WIN };
                let mut search = Search {
                    memory: Memory::new(1),
                    threats: &mut Threats::new(),
                    clock: Clock::endless(),
                };
                assert_eq!(
                    search.score(&mut position, frame),
                    Ok(minimax(&mut position, frame)),
                    "{board:?}"
                );
            }
        }
    }
}
