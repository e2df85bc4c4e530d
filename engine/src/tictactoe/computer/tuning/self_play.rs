//! Games of self-play, and a training sample from each of their positions.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::tictactoe::computer::mastermind::MAX_ROOT_MOVES;
use crate::tictactoe::computer::shapes::{MoveFeatures, ShapeBoard, ShapePair, Weights};
use crate::tictactoe::computer::{DECISIVE, Limits, Search, Searchable, Square, ThreatState};
use crate::tictactoe::{Board, Cell, Rules, Size};

const SIDE: u8 = 15;
/// Later than this, a game is only filling up the board.
const MAX_PLIES: usize = 110;
/// Epsilon-greedy exploration: how often a move is picked at random, so that lopsided positions
/// come up as in a search.
const EXPLORATION_RATE: f64 = 0.08;
/// How much of a position's chance is taken from the next position, rather than its own search.
const LAMBDA: f32 = 0.7;

/// A position in which the player to move had a choice, and no quick win.
#[derive(Debug)]
pub(super) struct Sample {
    /// How many cells have each shape pair, for the player to move and for the other.
    pub(super) counts: [[u8; ShapePair::COUNT]; 2],
    /// The mover's chance to win.
    pub(super) chance: f32,
    /// The moves, the best first. There are none if they all lose.
    pub(super) moves: Vec<MoveFeatures>,
}

/// One move of a game.
enum PlayedMove {
    Forced,
    Searched { sample: Sample, is_random: bool },
}

pub(super) fn play(weights: &Weights, positions: u64, rng: &mut impl Rng) -> Vec<Sample> {
    let Some(mut shapes) = opening(rng).and_then(|board| ShapeBoard::new(&board, weights)) else {
        return Vec::new();
    };
    let mut search = Search::default();
    let (entries, limits) = (8 * positions as usize, Limits::unlimited().max_nodes(positions));
    let mut played = Vec::new();
    while played.len() < MAX_PLIES {
        let (square, played_move) = match shapes.threat_state() {
            ThreatState::Forced(square) => (square, PlayedMove::Forced),
            ThreatState::ForkThreat | ThreatState::Quiet if shapes.quick_win().is_none() => {
                let mut moves: Vec<_> = shapes.candidates().collect();
                shapes.sort_by_priority(&mut moves);
                let root_moves = moves.len().min(MAX_ROOT_MOVES);
                let Some(&random_move) = moves[..moves.len().min(12)].choose(rng) else { break };
                let score = search.run(&shapes, &mut moves[..root_moves], 1, entries, &limits);
                let is_random = rng.random_bool(EXPLORATION_RATE);
                let sample = sample(&shapes, &moves, score);
                let square = if is_random { random_move } else { moves[0] };
                (square, PlayedMove::Searched { sample, is_random })
            }
            _ => break,
        };
        shapes.play(square);
        played.push(played_move);
    }
    with_lambda_returns(played)
}

/// A few marks close together, anywhere on the board.
fn opening(rng: &mut impl Rng) -> Option<Board> {
    let mut board = Board::new(Rules::classic(Size::new(SIDE, SIDE, 5).ok()?));
    let (left, top) = (rng.random_range(0..=SIDE - 5), rng.random_range(0..=SIDE - 5));
    let marks = rng.random_range(2..=6);
    while board.moves().len() < marks {
        let cell = Cell { x: left + rng.random_range(0..5), y: top + rng.random_range(0..5) };
        if board.get(cell).is_none() {
            board.play(cell).ok()?;
        }
    }
    Some(board)
}

fn sample(shapes: &ShapeBoard, moves: &[Square], score: i32) -> Sample {
    let counts = [shapes.turn(), shapes.turn().other()].map(|mark| {
        let mut counts = [0; ShapePair::COUNT];
        for square in 0..usize::from(SIDE).pow(2) {
            counts[shapes.pair(mark, square).index()] += 1;
        }
        // Cells that have no shape are worth nothing.
        counts[0] = 0;
        counts
    });
    let moves = if score > -DECISIVE { moves } else { &[] };
    Sample {
        counts,
        chance: Weights::win_chance(score),
        moves: moves.iter().copied().map(shapes.features()).collect(),
    }
}

/// TD(λ): blends into each position's chance what came of it, as far as the next random move.
fn with_lambda_returns(played: Vec<PlayedMove>) -> Vec<Sample> {
    let mut later: Option<f32> = None;
    let mut samples = Vec::new();
    for played_move in played.into_iter().rev() {
        later = later.map(|chance| 1.0 - chance);
        if let PlayedMove::Searched { mut sample, is_random } = played_move {
            if let Some(later) = later.filter(|_| !is_random) {
                sample.chance += LAMBDA * (later - sample.chance);
            }
            later = Some(sample.chance);
            samples.push(sample);
        }
    }
    samples
}
