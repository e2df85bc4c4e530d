//! The best few moves of a position, found in passes that each look further than the last.

use std::num::NonZeroUsize;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{
    ForcedWin, Limits, Mastermind, Position, Properties, Prover, ShapeBoard, Square, Value,
    Weights, ultimate,
};
use crate::Budget;
use crate::coach::Standing;
use crate::tictactoe::{Board, Cell, ExplainedMove, Status};

/// The nodes for each move, in each pass.
const PASSES: [u64; 4] = [2000, 20_000, 200_000, 1_500_000];
/// How many of a large board's likeliest moves are looked at.
const BREADTH: usize = 6;
/// With this many legal moves or fewer, all are looked at.
const FEW: usize = 9;
/// The nodes to spend on the length and the line of a win that is known to be there.
const LINE_NODES: u64 = 60_000;

/// A move, and what it comes to for its player.
#[derive(Debug, Clone, PartialEq)]
pub struct Candidate {
    /// The move.
    pub play: ExplainedMove,
    /// How things stand after it.
    pub standing: Standing,
    /// Either side's win, beginning with this move, once its length is known.
    pub win: Option<ForcedWin>,
}

impl Candidate {
    /// Whether no further pass could tell more.
    const fn is_settled(&self) -> bool {
        self.win.is_some() || matches!(self.standing, Standing::Proven(Value::Draw))
    }

    /// Greater for a better move: a quicker win, or a longer defence.
    fn merit(&self) -> f32 {
        let speed = 1.0 / f32::from(1 + self.win.as_ref().map_or(u8::MAX.into(), |win| win.marks));
        match self.standing {
            Standing::Proven(Value::Win) => 1.0 + speed,
            Standing::Proven(Value::Loss) => -speed,
            standing => standing.worth(),
        }
    }
}

/// What is known so far about the moves of one position.
#[derive(Debug, Clone, PartialEq)]
pub struct Candidates {
    board: Board,
    wanted: Vec<Cell>,
    found: Vec<Candidate>,
    passes: usize,
}

impl Candidates {
    /// Nothing yet about `board`. The moves that are `wanted` are looked at, however poor they seem.
    pub const fn new(board: Board, wanted: Vec<Cell>) -> Self {
        Self { board, wanted, found: Vec::new(), passes: 0 }
    }

    /// The position.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The best first. Under gravity there is one for every column that has room.
    pub fn moves(&self) -> &[Candidate] {
        &self.found
    }

    /// Whether the next pass is one of the first, which take no time to speak of.
    pub const fn is_next_pass_quick(&self) -> bool {
        self.passes < 2
    }

    /// Whether there is no further pass to make.
    pub fn is_final(&self) -> bool {
        let is_settled = self.passes > 0 && self.found.iter().all(Candidate::is_settled);
        let has_best = self.passes > 1 || self.board.legal_moves().len() <= FEW;
        self.board.status() != Status::Playing
            || self.passes == PASSES.len()
            || (is_settled && has_best)
    }

    /// Makes the next pass. What one finds whose `budget` is cancelled is worth nothing.
    #[must_use]
    pub fn deepened(mut self, budget: &Budget) -> Self {
        let Some(&nodes) = PASSES.get(self.passes).filter(|_| !self.is_final()) else {
            return self;
        };
        let (mut analyst, limits) = (Analyst::new(), Limits::new(budget).max_nodes(nodes));
        let mut cells: Vec<_> = self.found.iter().map(|it| it.play.cell).collect();
        let likely = if self.passes == 0 { self.likely_moves() } else { Vec::new() };
        let chosen = analyst.mastermind.decide(&self.board, &limits, &mut analyst.rng).cell;
        for cell in [chosen].into_iter().chain(likely) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        let known = std::mem::take(&mut self.found);
        let look_at = |cell| match known.iter().find(|it| it.play.cell == cell && it.is_settled()) {
            Some(settled) => Some(settled.clone()),
            None => analyst.candidate(&self.board, cell, &limits),
        };
        self.found = cells.into_iter().filter_map(look_at).collect();
        self.sort();
        self.passes += 1;
        self
    }

    /// Takes over a proof from elsewhere, that the move on `cell` comes to `value`.
    pub fn add_proof(&mut self, cell: Cell, value: Value) {
        let is_open = |it: &&mut Candidate| matches!(it.standing, Standing::Estimated(_));
        if let Some(found) = self.found.iter_mut().filter(is_open).find(|it| it.play.cell == cell) {
            found.standing = Standing::Proven(value);
            self.sort();
        }
    }

    /// Equal moves come in the order in which a proof tries them, so the coach names the first.
    fn sort(&mut self) {
        let (size, ranked) = (self.board.rules().size(), self.ranked_moves());
        let order =
            |it: &Candidate| ranked.iter().position(|&square| square == size.index(it.play.cell));
        self.found.sort_by(|one, other| {
            other.merit().total_cmp(&one.merit()).then(order(one).cmp(&order(other)))
        });
    }

    /// Every legal move, the likeliest first.
    fn ranked_moves(&self) -> Vec<Square> {
        if let Some(boards) = self.board.small_boards() {
            return ultimate::ranked_moves(boards);
        }
        let position = Position::new(&self.board);
        position.best_moves(position.legal_moves(), usize::MAX)
    }

    fn likely_moves(&self) -> Vec<Cell> {
        let (rules, mut moves) = (self.board.rules(), self.ranked_moves());
        if moves.len() > FEW && !Properties::of(rules).has_gravity {
            if !rules.is_ultimate() {
                let position = Position::new(&self.board);
                moves = position.best_moves(position.candidates(), usize::MAX);
            }
            if let Some(shapes) = ShapeBoard::new(&self.board, &Weights::TUNED) {
                shapes.sort_by_priority(&mut moves);
            }
            moves.truncate(BREADTH);
        }
        let cells = moves.into_iter().map(|square| rules.size().cell(square));
        cells.chain(self.wanted.iter().copied()).collect()
    }
}

/// Judges positions of one set of rules, on one core.
#[derive(Debug)]
pub(crate) struct Analyst {
    mastermind: Mastermind,
    prover: Prover,
    rng: StdRng,
}

impl Analyst {
    pub(crate) fn new() -> Self {
        let mut mastermind = Mastermind::new();
        mastermind.set_threads(NonZeroUsize::MIN);
        Self { mastermind, prover: Prover::new(), rng: StdRng::seed_from_u64(0) }
    }

    /// The win of either side on `board`, if a short search finds one.
    pub(crate) fn forced_win(&mut self, board: &Board) -> Option<ForcedWin> {
        self.prover.forced_win(board, &Limits::unlimited().max_nodes(LINE_NODES))
    }

    /// How the player to move stands, by a short search.
    pub(crate) fn quick_standing(&mut self, board: &Board) -> Standing {
        self.standing(board, &Limits::unlimited().max_nodes(LINE_NODES))
    }

    fn candidate(&mut self, board: &Board, cell: Cell, limits: &Limits) -> Option<Candidate> {
        let mut after = board.clone();
        after.play(cell).ok()?;
        let win = self.prover.forced_win(&after, limits).map(|win| win.preceded_by(board, cell));
        let standing = match &win {
            Some(win) if win.winner == board.turn() => Standing::Proven(Value::Win),
            Some(_) => Standing::Proven(Value::Loss),
            None => self.standing(&after, limits).opposite(),
        };
        Some(Candidate { play: ExplainedMove::new(board, cell)?, standing, win })
    }

    /// A position without a choice gets no rating, so it takes that of the next one that has.
    fn standing(&mut self, board: &Board, limits: &Limits) -> Standing {
        /// Where marks vanish, forced moves may never end.
        const MOST_FORCED: usize = 20;
        let (mover, mut board) = (board.turn(), board.clone());
        for _ in 0..MOST_FORCED {
            let found = match Value::of_finished(&board) {
                Some(value) => Standing::Proven(value),
                None => {
                    let advice = self.mastermind.decide(&board, limits, &mut self.rng);
                    let rating = self.mastermind.rating().map(Standing::estimated);
                    match advice.value.map(Standing::Proven).or(rating) {
                        Some(standing) => standing,
                        None if board.play(advice.cell).is_ok() => continue,
                        None => break,
                    }
                }
            };
            return if board.turn() == mover { found } else { found.opposite() };
        }
        Standing::Estimated(0.5)
    }
}
