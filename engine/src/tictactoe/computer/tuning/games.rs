//! Games of self-play, and what there is to learn from each of their positions.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::tictactoe::computer::field::{Crossing, Field, Traits, Weights};
use crate::tictactoe::computer::mastermind::SHORTLIST;
use crate::tictactoe::computer::{Arena, Clock, DECISIVE, Search, Situation, Spot};
use crate::tictactoe::{Board, Cell, Rules, Size};

const SIDE: u8 = 15;
/// Later than this, a game is only filling up the board.
const LONGEST_GAME: usize = 110;
/// How often a move is picked at random, so that lopsided positions come up as in a search.
const SLIPS: f64 = 0.08;
/// How much of a position's chance is taken from the next position, rather than its own search.
const HINDSIGHT: f32 = 0.7;

/// A position in which the player to move had a choice, and no quick win.
#[derive(Debug)]
pub(super) struct Lesson {
    /// How many cells have each crossing, for the player to move and for the other.
    pub(super) counts: [[u8; Crossing::COUNT]; 2],
    /// The mover's chance to win.
    pub(super) chance: f32,
    /// The moves, the best first. There are none if they all lose.
    pub(super) moves: Vec<Traits>,
}

/// One move of a game.
enum Step {
    Forced,
    Searched { lesson: Lesson, is_slip: bool },
}

pub(super) fn play(weights: &Weights, positions: u64, rng: &mut impl Rng) -> Vec<Lesson> {
    let Some(mut field) = opening(rng).and_then(|board| Field::new(&board, weights)) else {
        return Vec::new();
    };
    let mut search = Search::default();
    let (entries, clock) = (8 * positions as usize, Clock::endless().at_most(positions));
    let mut steps = Vec::new();
    while steps.len() < LONGEST_GAME {
        let (spot, step) = match field.situation() {
            Situation::Forced(spot) => (spot, Step::Forced),
            Situation::Pressed | Situation::Quiet if field.quick_win().is_none() => {
                let mut moves: Vec<_> = field.candidates().collect();
                field.put_likeliest_first(&mut moves);
                let shortlist = moves.len().min(SHORTLIST);
                let Some(&slip) = moves[..moves.len().min(12)].choose(rng) else { break };
                let score =
                    search.put_best_first(&field, &mut moves[..shortlist], 1, entries, &clock);
                let is_slip = rng.random_bool(SLIPS);
                let lesson = lesson(&field, &moves, score);
                (if is_slip { slip } else { moves[0] }, Step::Searched { lesson, is_slip })
            }
            _ => break,
        };
        field.play(spot);
        steps.push(step);
    }
    with_hindsight(steps)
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

fn lesson(field: &Field, moves: &[Spot], score: i32) -> Lesson {
    let counts = [field.turn(), field.turn().other()].map(|mark| {
        let mut counts = [0; Crossing::COUNT];
        for spot in 0..usize::from(SIDE).pow(2) {
            counts[field.crossing(mark, spot).index()] += 1;
        }
        // Cells that offer nothing are worth nothing.
        counts[0] = 0;
        counts
    });
    let moves = if score > -DECISIVE { moves } else { &[] };
    Lesson {
        counts,
        chance: Weights::win_chance(score),
        moves: moves.iter().copied().map(field.traits()).collect(),
    }
}

/// Blends into each position's chance what came of it, as far as the next slip.
fn with_hindsight(steps: Vec<Step>) -> Vec<Lesson> {
    let mut later: Option<f32> = None;
    let mut lessons = Vec::new();
    for step in steps.into_iter().rev() {
        later = later.map(|chance| 1.0 - chance);
        if let Step::Searched { mut lesson, is_slip } = step {
            if let Some(later) = later.filter(|_| !is_slip) {
                lesson.chance += HINDSIGHT * (later - lesson.chance);
            }
            later = Some(lesson.chance);
            lessons.push(lesson);
        }
    }
    lessons
}
