//! Solving a game that can go round in circles, by mapping all of it.
//!
//! Where marks vanish, no search of limited depth can prove a draw. The 3x3 board is small enough
//! to list every position that can follow, and to pass wins and losses back until nothing changes.
//! Whatever is left undecided is a draw.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use super::{Arena, Outlook, Position, Proof, Spot, Value};

/// The score of a win on the spot. Each further move brings a win or a loss one point nearer 0.
const WIN: i32 = 1_000_000;

#[derive(Debug)]
struct Node {
    score: i32,
    next: Vec<usize>,
}

/// Every position that can follow, each with its score for the player to move.
#[derive(Debug, Default)]
struct Map {
    numbers: HashMap<u64, usize>,
    nodes: Vec<Node>,
}

/// The quickest win, a draw or the longest defence. Among equally good `moves` it takes the first.
pub(super) fn solve(position: &mut Position, moves: &[Spot]) -> Option<Proof> {
    let mut map = Map::default();
    map.explore(position, moves);
    while map.pass_scores_back() {}

    let scored = moves
        .iter()
        .zip(&map.nodes[0].next)
        .map(|(&spot, &next)| (spot, map.score_of_move_to(next)));
    let (spot, score) = scored.min_by_key(|&(_, score)| Reverse(score))?;
    let value = match score.cmp(&0) {
        Ordering::Greater => Value::Win,
        Ordering::Equal => Value::Draw,
        Ordering::Less => Value::Loss,
    };
    Some(Proof { spot, value })
}

impl Map {
    /// Walks the game depth first. The path grows too long for recursion.
    fn explore(&mut self, position: &mut Position, moves: &[Spot]) {
        // The first node gets no key: coming back to it can be a draw by repetition.
        self.nodes.push(Node { score: 0, next: Vec::new() });
        let mut path = vec![(0, moves.to_vec())];
        while let Some((from, moves)) = path.last() {
            let from = *from;
            let Some(&spot) = moves.get(self.nodes[from].next.len()) else {
                path.pop();
                if !path.is_empty() {
                    position.take_back();
                }
                continue;
            };
            position.play(spot);
            let unused = self.nodes.len();
            let number = *self.numbers.entry(position.canonical_key()).or_insert(unused);
            self.nodes[from].next.push(number);
            if number == unused {
                path.push((number, self.add(position)));
            } else {
                position.take_back();
            }
        }
    }

    /// Adds a node for `position`, and gives the moves that lead on from it.
    fn add(&mut self, position: &Position) -> Vec<Spot> {
        let (score, moves) = match position.outlook() {
            Outlook::Win { plies, .. } => (WIN - i32::from(plies), Vec::new()),
            Outlook::Loss { plies, .. } => (i32::from(plies) - WIN, Vec::new()),
            Outlook::Draw => (0, Vec::new()),
            open => (0, position.moves_for(open)),
        };
        self.nodes.push(Node { score, next: Vec::new() });
        moves
    }

    /// Gives each node the score of its best move, and tells whether that changed any.
    fn pass_scores_back(&mut self) -> bool {
        let mut changed = false;
        for number in (0..self.nodes.len()).rev() {
            let moves = self.nodes[number].next.iter();
            if let Some(best) = moves.map(|&next| self.score_of_move_to(next)).max() {
                changed |= std::mem::replace(&mut self.nodes[number].score, best) != best;
            }
        }
        changed
    }

    fn score_of_move_to(&self, node: usize) -> i32 {
        let score = self.nodes[node].score;
        score.signum() - score
    }
}
