//! Retrograde analysis, which solves a game whose positions can repeat.
//!
//! Where marks vanish, no search of limited depth can prove a draw. The 3x3 board is small enough
//! to list every position that can follow, and to pass wins and losses back until nothing changes.
//! Whatever is left undecided is a draw.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use super::{Position, Proof, Searchable, Square, Tactics, Value};

/// The score of a win on the spot. Each further move brings a win or a loss one point nearer 0.
const WIN: i32 = 1_000_000;

#[derive(Debug)]
struct Vertex {
    score: i32,
    children: Vec<usize>,
}

/// Every position that can follow, each with its score for the player to move.
#[derive(Debug, Default)]
struct GameGraph {
    ids: HashMap<u64, usize>,
    vertices: Vec<Vertex>,
}

/// The quickest win, a draw or the longest defence. Among equally good `moves` it takes the first.
pub(super) fn solve(position: &mut Position, moves: &[Square]) -> Option<Proof> {
    let mut graph = GameGraph::default();
    graph.explore(position, moves);
    while graph.back_up_scores() {}

    let children = moves.iter().zip(&graph.vertices[0].children);
    let scored = children.map(|(&square, &next)| (square, graph.score_of_move_to(next)));
    let (square, score) = scored.min_by_key(|&(_, score)| Reverse(score))?;
    let value = match score.cmp(&0) {
        Ordering::Greater => Value::Win,
        Ordering::Equal => Value::Draw,
        Ordering::Less => Value::Loss,
    };
    Some(Proof::new(square, value))
}

impl GameGraph {
    /// Walks the game depth first. The path grows too long for recursion.
    fn explore(&mut self, position: &mut Position, moves: &[Square]) {
        // The first vertex gets no key: coming back to it can be a draw by repetition.
        self.vertices.push(Vertex { score: 0, children: Vec::new() });
        let mut path = vec![(0, moves.to_vec())];
        while let Some((from, moves)) = path.last() {
            let from = *from;
            let Some(&square) = moves.get(self.vertices[from].children.len()) else {
                path.pop();
                if !path.is_empty() {
                    position.take_back();
                }
                continue;
            };
            position.play(square);
            let new_id = self.vertices.len();
            let id = *self.ids.entry(position.canonical_key()).or_insert(new_id);
            self.vertices[from].children.push(id);
            if id == new_id {
                path.push((id, self.add(position)));
            } else {
                position.take_back();
            }
        }
    }

    /// Adds a vertex for `position`, and gives the moves that lead on from it.
    fn add(&mut self, position: &Position) -> Vec<Square> {
        let (score, moves) = match position.tactics() {
            Tactics::Win { plies, .. } => (WIN - i32::from(plies), Vec::new()),
            Tactics::Loss { plies, .. } => (i32::from(plies) - WIN, Vec::new()),
            Tactics::Draw => (0, Vec::new()),
            open => (0, position.moves_for(open)),
        };
        self.vertices.push(Vertex { score, children: Vec::new() });
        moves
    }

    /// Gives each vertex the score of its best move, and tells whether that changed any.
    fn back_up_scores(&mut self) -> bool {
        let mut changed = false;
        for id in (0..self.vertices.len()).rev() {
            let moves = self.vertices[id].children.iter();
            if let Some(best) = moves.map(|&next| self.score_of_move_to(next)).max() {
                changed |= std::mem::replace(&mut self.vertices[id].score, best) != best;
            }
        }
        changed
    }

    fn score_of_move_to(&self, vertex: usize) -> i32 {
        let score = self.vertices[vertex].score;
        score.signum() - score
    }
}
