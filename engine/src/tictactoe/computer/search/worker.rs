//! One thread's part of the search.

use super::move_ordering::{MoveHistory, ScoredMove, refine_best};
use super::table_entry::TableEntry;
use super::{DECISIVE, MAX_PLY, Node, ONE_PLY, WIN};
use crate::tictactoe::computer::{
    Cpu, Limits, Searchable, SharedTable, Square, Stopped, ThreatState,
};

/// What a thread has found.
#[derive(Debug)]
pub(super) struct RootResult {
    /// The best first.
    pub(super) moves: Vec<Square>,
    pub(super) score: i32,
    pub(super) depth: i32,
}

pub(super) struct Worker<'a, P> {
    position: P,
    table: &'a SharedTable<TableEntry>,
    generation: u8,
    limits: Limits,
    cpu: Cpu,
    history: MoveHistory,
    /// The moves of every position on the way to this one, and those of them that were tried.
    listed: Vec<ScoredMove>,
    tried: Vec<Square>,
}

impl<'a, P: Searchable> Worker<'a, P> {
    pub(super) fn new(
        position: P,
        table: &'a SharedTable<TableEntry>,
        generation: u8,
        limits: Limits,
    ) -> Self {
        let (cpu, history) = (Cpu::detect(), MoveHistory::new());
        Self { position, table, generation, limits, cpu, history, listed: vec![], tried: vec![] }
    }

    /// Iterative deepening: each iteration orders the moves of the next. Each `thread` starts at
    /// another depth, so that they do not all do the same work.
    pub(super) fn iterative_deepening(mut self, moves: Vec<Square>, thread: usize) -> RootResult {
        let mut result = RootResult { moves, score: 0, depth: 0 };
        let first = ONE_PLY + thread as i32 * ONE_PLY / 2;
        let mut decided = 0;
        for depth in (first..=ONE_PLY * MAX_PLY / 2).step_by(ONE_PLY as usize) {
            if self.aspiration_search(&mut result, depth).is_err() {
                break;
            }
            result.depth = depth;
            // A few more iterations may find a quicker win, or a way out.
            decided = if result.score.abs() >= DECISIVE { decided + 1 } else { 0 };
            if decided > 4 {
                break;
            }
        }
        result
    }

    /// Aspiration windows: narrow bounds around the last score save work, and widen on a miss.
    fn aspiration_search(&mut self, result: &mut RootResult, depth: i32) -> Result<(), Stopped> {
        let is_stable = depth > 4 * ONE_PLY && result.score.abs() < DECISIVE;
        let mut delta =
            P::SELECTIVITY.margins.filter(|_| is_stable).map_or(2 * WIN, |it| it.window);
        let (mut alpha, mut beta) = (result.score - delta, result.score + delta);
        loop {
            let node = Node { depth, ply: 0, alpha: alpha.max(-WIN), beta: beta.min(WIN) };
            result.score = self.search_root(&mut result.moves, node)?;
            delta *= 2;
            match result.score {
                score if score <= alpha => alpha = score - delta,
                score if score >= beta => beta = score + delta,
                _ => return Ok(()),
            }
        }
    }

    /// Moves each of `moves` that beats those before it to the front, and gives the best score.
    fn search_root(&mut self, moves: &mut [Square], mut node: Node) -> Result<i32, Stopped> {
        let mut best = -WIN;
        for move_index in 0..moves.len() {
            let reduction = P::SELECTIVITY.reduction(move_index, 0, node);
            let reduction = (move_index > 0).then_some(reduction);
            let score = self.try_move(moves[move_index], ONE_PLY, reduction, node)?;
            best = best.max(score);
            if score > node.alpha {
                node.alpha = score;
                moves[..=move_index].rotate_right(1);
            }
            if score >= node.beta {
                break;
            }
        }
        Ok(best)
    }

    /// The score of a move that uses up `cost` of the depth. The first move has no `reduction`.
    #[inline(always)]
    fn try_move(
        &mut self,
        square: Square,
        cost: i32,
        reduction: Option<i32>,
        node: Node,
    ) -> Result<i32, Stopped> {
        if node.depth > cost {
            self.table.prefetch(self.position.key_after(square));
        }
        self.position.play(square);
        let score = self.pvs(cost, reduction, node);
        self.position.take_back();
        score
    }

    /// Principal variation search: a later move seldom beats `alpha`, so it must first do that
    /// with a null window, reduced and then at full depth, to earn a full search.
    #[inline(always)]
    fn pvs(&mut self, cost: i32, reduction: Option<i32>, node: Node) -> Result<i32, Stopped> {
        if let Some(reduction) = reduction {
            // The opponent still gets to answer.
            let reduction = reduction.min(node.depth - cost - 1).max(0);
            let null_window = Node { beta: node.alpha + 1, ..node };
            let mut score = -self.alpha_beta(null_window.child(cost + reduction))?;
            if score > node.alpha && score < DECISIVE && reduction > 0 && node.depth > cost {
                score = -self.alpha_beta(null_window.child(cost))?;
            }
            if score <= node.alpha || !node.is_pv() {
                return Ok(score);
            }
        }
        Ok(-self.alpha_beta(node.child(cost))?)
    }

    /// Fail-soft negamax: the score for the player to move. A forced move costs no depth.
    pub(super) fn alpha_beta(&mut self, node: Node) -> Result<i32, Stopped> {
        self.cpu.run(
            #[inline(always)]
            || {
                self.limits.count_node()?;
                match self.position.threat_state() {
                    ThreatState::Won(plies) => Ok(node.win_in(plies)),
                    ThreatState::Lost(plies) => Ok(-node.win_in(plies)),
                    ThreatState::Drawn => Ok(0),
                    _ if node.ply >= MAX_PLY => Ok(self.static_eval()),
                    ThreatState::Forced(square) => self.try_move(square, 0, None, node),
                    threat_state => self.search_node(threat_state == ThreatState::ForkThreat, node),
                }
            },
        )
    }

    #[inline(always)]
    fn static_eval(&self) -> i32 {
        self.position.evaluate().clamp(-DECISIVE / 2, DECISIVE / 2)
    }

    #[inline(always)]
    fn search_node(&mut self, is_threatened: bool, mut node: Node) -> Result<i32, Stopped> {
        let mut eval = self.static_eval();
        if node.depth <= if is_threatened { -P::SELECTIVITY.threat_horizon } else { 0 } {
            // Quiescence search: a leaf may hide a forced win that the evaluation misses.
            let win = if eval < node.beta { self.position.quick_win() } else { None };
            return Ok(win.map_or(eval, |plies| node.win_in(plies)));
        }
        // Mate distance pruning: no win from here could be quicker than one that is known.
        if node.alpha >= node.win_in(1) {
            return Ok(node.win_in(1));
        }

        let entry = self.table.probe(self.position.key());
        if let Some(entry) = entry {
            if let Some(score) = entry.cutoff(node) {
                return Ok(score);
            }
            eval = entry.refine_eval(eval);
        }
        let margins = P::SELECTIVITY.margins;
        if margins.is_some_and(|it| it.is_safe(eval, is_threatened, node)) {
            return Ok(eval);
        } else if entry.is_none()
            && let Some(plies) = self.position.quick_win()
        {
            return Ok(node.win_in(plies));
        } else if margins.is_some_and(|it| it.is_futile(eval, node)) {
            return Ok(eval);
        }

        // A node that no iteration has stored is unlikely to matter.
        if entry.is_none() && node.depth > 4 * ONE_PLY {
            node.depth -= P::SELECTIVITY.unstored_cost;
        }
        let table_move =
            entry.map(TableEntry::best).filter(|&square| self.position.is_legal(square));
        let starts = (self.listed.len(), self.tried.len());
        let best = self.search_moves(table_move, is_threatened, node);
        self.listed.truncate(starts.0);
        self.tried.truncate(starts.1);
        let Some((square, score)) = best? else {
            return Ok(if is_threatened { -node.win_in(4) } else { eval });
        };
        let entry = TableEntry::new(square, score, node, self.generation);
        self.table.store(self.position.key(), entry);
        Ok(score)
    }

    /// The best move and its score, if there is any move. The `table_move` is tried first.
    #[inline(always)]
    fn search_moves(
        &mut self,
        table_move: Option<Square>,
        is_threatened: bool,
        mut node: Node,
    ) -> Result<Option<(Square, i32)>, Stopped> {
        let cost = if is_threatened { P::SELECTIVITY.threat_cost } else { ONE_PLY };
        let (start, tried) = (self.listed.len(), self.tried.len());
        let mut best = None;
        if let Some(square) = table_move {
            let score = self.try_move(square, cost, None, node)?;
            best = Some((square, score));
            if score >= node.beta {
                self.history.record_cutoff(&self.position, square, &[], node);
                return Ok(best);
            }
            node.alpha = node.alpha.max(score);
            self.tried.push(square);
        }

        self.history.push_moves(&self.position, node.ply, &mut self.listed);
        if node.depth >= 3 * ONE_PLY {
            refine_best(&mut self.position, &mut self.listed[start..]);
        }
        let (mut current, mut top) = (ScoredMove::TOP, None);
        while let Some(next) = current.next_best(&self.listed[start..]) {
            current = next;
            let priority_gap = *top.get_or_insert(current.priority()) - current.priority();
            let (square, move_index) = (current.square(), self.tried.len() - tried);
            if Some(square) == table_move {
                continue;
            }
            let reduction = P::SELECTIVITY.reduction(move_index, priority_gap, node);
            // Until some move avoids a loss, none is too unlikely to try.
            let avoids_loss = best.is_some_and(|(_, score)| score > -DECISIVE);
            let margins = P::SELECTIVITY.margins.filter(|_| avoids_loss);
            if margins.is_some_and(|it| it.is_too_late(move_index, reduction, node)) {
                break;
            }
            let reduction = if node.is_pv() { reduction * 3 / 4 } else { reduction };
            let score = self.try_move(square, cost, (move_index > 0).then_some(reduction), node)?;
            best = Some(match best {
                // A score below alpha is only a bound, and no reason to prefer a later move.
                Some((earlier, most)) if score <= most || (avoids_loss && score <= node.alpha) => {
                    (earlier, most.max(score))
                }
                _ => (square, score),
            });
            if score >= node.beta {
                self.history.record_cutoff(&self.position, square, &self.tried[tried..], node);
                break;
            }
            node.alpha = node.alpha.max(score);
            self.tried.push(square);
        }
        Ok(best)
    }
}
