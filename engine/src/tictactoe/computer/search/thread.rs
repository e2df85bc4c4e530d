//! One thread's part of the search.

use super::note::Note;
use super::order::{Choice, Habits};
use super::{DECISIVE, Frame, LONGEST_LINE, PLY, WIN, economy};
use crate::tictactoe::computer::{Arena, Clock, Cpu, Shared, Situation, Spent, Spot};

/// What a thread has found.
#[derive(Debug)]
pub(super) struct Verdict {
    /// The best first.
    pub(super) moves: Vec<Spot>,
    pub(super) score: i32,
    pub(super) depth: i32,
}

pub(super) struct Thread<'a, A> {
    arena: A,
    notes: &'a Shared<Note>,
    age: u8,
    clock: Clock,
    cpu: Cpu,
    habits: Habits,
    /// The moves of every position on the way to this one, and those of them that were tried.
    choices: Vec<Choice>,
    tried: Vec<Spot>,
}

impl<'a, A: Arena> Thread<'a, A> {
    pub(super) fn new(arena: A, notes: &'a Shared<Note>, age: u8, clock: Clock) -> Self {
        let (cpu, habits) = (Cpu::detect(), Habits::new());
        Self { arena, notes, age, clock, cpu, habits, choices: Vec::new(), tried: Vec::new() }
    }

    /// Looks ever deeper. Threads with another `number` stop at other depths on the way.
    pub(super) fn deepen(mut self, moves: Vec<Spot>, number: usize) -> Verdict {
        let mut verdict = Verdict { moves, score: 0, depth: 0 };
        let first = PLY + number as i32 * PLY / 2;
        let mut rounds_decided = 0;
        for depth in (first..=PLY * LONGEST_LINE / 2).step_by(PLY as usize) {
            if self.search_around_last_score(&mut verdict, depth).is_err() {
                break;
            }
            verdict.depth = depth;
            // A few more rounds may find a quicker win, or a way out.
            rounds_decided = if verdict.score.abs() >= DECISIVE { rounds_decided + 1 } else { 0 };
            if rounds_decided > 4 {
                break;
            }
        }
        verdict
    }

    /// Narrow bounds save work, so they widen only when the score falls outside them.
    fn search_around_last_score(&mut self, verdict: &mut Verdict, depth: i32) -> Result<(), Spent> {
        let is_steady = depth > 4 * PLY && verdict.score.abs() < DECISIVE;
        let mut leeway = A::SWING.filter(|_| is_steady).map_or(2 * WIN, |swing| swing / 5);
        let (mut alpha, mut beta) = (verdict.score - leeway, verdict.score + leeway);
        loop {
            let frame = Frame { depth, ply: 0, alpha: alpha.max(-WIN), beta: beta.min(WIN) };
            verdict.score = self.reorder(&mut verdict.moves, frame)?;
            leeway *= 2;
            match verdict.score {
                score if score <= alpha => alpha = score - leeway,
                score if score >= beta => beta = score + leeway,
                _ => return Ok(()),
            }
        }
    }

    /// Moves each of `moves` that beats those before it to the front, and gives the best score.
    fn reorder(&mut self, moves: &mut [Spot], mut frame: Frame) -> Result<i32, Spent> {
        let mut best = -WIN;
        for rank in 0..moves.len() {
            let reduction = economy::reduction(rank, 0, frame);
            let score = self.try_move(moves[rank], PLY, (rank > 0).then_some(reduction), frame)?;
            best = best.max(score);
            if score > frame.alpha {
                frame.alpha = score;
                moves[..=rank].rotate_right(1);
            }
            if score >= frame.beta {
                break;
            }
        }
        Ok(best)
    }

    /// The score of a move that uses up `cost` of the depth. One with a `reduction` must first
    /// beat `alpha` in a cheaper search to earn a full one.
    #[inline(always)]
    fn try_move(
        &mut self,
        spot: Spot,
        cost: i32,
        reduction: Option<i32>,
        frame: Frame,
    ) -> Result<i32, Spent> {
        if frame.depth > cost {
            self.notes.prefetch(self.arena.key_after(spot));
        }
        self.arena.play(spot);
        let score = self.score_of_last_move(cost, reduction, frame);
        self.arena.take_back();
        score
    }

    #[inline(always)]
    fn score_of_last_move(
        &mut self,
        cost: i32,
        reduction: Option<i32>,
        frame: Frame,
    ) -> Result<i32, Spent> {
        if let Some(reduction) = reduction {
            // The opponent still gets to answer.
            let reduction = reduction.min(frame.depth - cost - 1).max(0);
            let narrow = Frame { beta: frame.alpha + 1, ..frame };
            let mut score = -self.score(narrow.next(cost + reduction))?;
            if score > frame.alpha && score < DECISIVE && reduction > 0 && frame.depth > cost {
                score = -self.score(narrow.next(cost))?;
            }
            if score <= frame.alpha || !frame.is_wide() {
                return Ok(score);
            }
        }
        Ok(-self.score(frame.next(cost))?)
    }

    /// The score for the player to move.
    pub(super) fn score(&mut self, frame: Frame) -> Result<i32, Spent> {
        self.cpu.run(
            #[inline(always)]
            || {
                self.clock.tick()?;
                match self.arena.situation() {
                    Situation::Won(plies) => Ok(frame.win_in(plies)),
                    Situation::Lost(plies) => Ok(-frame.win_in(plies)),
                    Situation::Drawn => Ok(0),
                    _ if frame.ply >= LONGEST_LINE => Ok(self.static_score()),
                    Situation::Forced(spot) => self.try_move(spot, 0, None, frame),
                    situation => self.score_with_a_choice(situation == Situation::Pressed, frame),
                }
            },
        )
    }

    #[inline(always)]
    fn static_score(&self) -> i32 {
        self.arena.score().clamp(-DECISIVE / 2, DECISIVE / 2)
    }

    #[inline(always)]
    fn score_with_a_choice(&mut self, is_pressed: bool, mut frame: Frame) -> Result<i32, Spent> {
        let mut guess = self.static_score();
        if frame.depth <= economy::horizon(is_pressed) {
            let win = if guess < frame.beta { self.arena.quick_win() } else { None };
            return Ok(win.map_or(guess, |plies| frame.win_in(plies)));
        }
        // No win from here on could be quicker than one that is already known.
        if frame.alpha >= frame.win_in(1) {
            return Ok(frame.win_in(1));
        }

        let note = self.notes.get(self.arena.key());
        if let Some(note) = note {
            if let Some(score) = note.settles(frame) {
                return Ok(score);
            }
            guess = note.corrects(guess);
        }
        if A::SWING.is_some_and(|swing| economy::is_safely_ahead(guess, swing, is_pressed, frame)) {
            return Ok(guess);
        } else if note.is_none()
            && let Some(plies) = self.arena.quick_win()
        {
            return Ok(frame.win_in(plies));
        } else if A::SWING.is_some_and(|swing| economy::is_hopelessly_behind(guess, swing, frame)) {
            return Ok(guess);
        }

        // A position that no earlier round came to is unlikely to matter.
        if note.is_none() && frame.depth > 4 * PLY {
            frame.depth -= PLY * 3 / 4;
        }
        let favourite = note.map(Note::best).filter(|&spot| self.arena.allows(spot));
        let starts = (self.choices.len(), self.tried.len());
        let best = self.best_move(favourite, is_pressed, frame);
        self.choices.truncate(starts.0);
        self.tried.truncate(starts.1);
        let Some((spot, score)) = best? else {
            return Ok(if is_pressed { -frame.win_in(4) } else { guess });
        };
        self.notes.put(self.arena.key(), Note::new(spot, score, frame, self.age));
        Ok(score)
    }

    /// The best move and its score, if there is any move. The `favourite` is tried first.
    #[inline(always)]
    fn best_move(
        &mut self,
        favourite: Option<Spot>,
        is_pressed: bool,
        mut frame: Frame,
    ) -> Result<Option<(Spot, i32)>, Spent> {
        let cost = economy::cost(is_pressed);
        let (listed, tried) = (self.choices.len(), self.tried.len());
        let mut best = None;
        if let Some(spot) = favourite {
            let score = self.try_move(spot, cost, None, frame)?;
            best = Some((spot, score));
            if score >= frame.beta {
                self.habits.reward(spot, &[], frame.ply, frame.depth);
                return Ok(best);
            }
            frame.alpha = frame.alpha.max(score);
            self.tried.push(spot);
        }

        self.habits.list(&self.arena, frame.ply, &mut self.choices);
        let (mut choice, mut top) = (Choice::TOP, None);
        while let Some(next) = choice.next_of(&self.choices[listed..]) {
            choice = next;
            let shortfall = *top.get_or_insert(choice.priority()) - choice.priority();
            let (spot, rank) = (choice.spot(), self.tried.len() - tried);
            if Some(spot) == favourite {
                continue;
            }
            let reduction = economy::reduction(rank, shortfall, frame);
            // Until some move holds, none is too unlikely to try.
            let holds = best.is_some_and(|(_, score)| score > -DECISIVE);
            if A::SWING.is_some() && holds && economy::is_too_unlikely(rank, reduction, frame) {
                break;
            }
            let reduction = if frame.is_wide() { reduction * 3 / 4 } else { reduction };
            let score = self.try_move(spot, cost, (rank > 0).then_some(reduction), frame)?;
            best = Some(match best {
                // A score below alpha is only a bound, and no reason to prefer a later move.
                Some((earlier, most)) if score <= most || (holds && score <= frame.alpha) => {
                    (earlier, most.max(score))
                }
                _ => (spot, score),
            });
            if score >= frame.beta {
                self.habits.reward(spot, &self.tried[tried..], frame.ply, frame.depth);
                break;
            }
            frame.alpha = frame.alpha.max(score);
            self.tried.push(spot);
        }
        Ok(best)
    }
}
