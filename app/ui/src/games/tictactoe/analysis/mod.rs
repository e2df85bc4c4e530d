//! The analysis board: a review in which moves can be tried, and any position set up.

mod best_moves;
mod comment;
mod editor;
mod highlights;
mod moves;
mod view;

use std::time::Duration;

use crisscross_engine::coach::{Grade, Standing};
use crisscross_engine::tictactoe::{Board, Candidate, Candidates, Cell, Game, Mark, Value};
use crisscross_engine::{Budget, Cancel, GameId, Rules};
use rand::Rng;

use super::cell_for;
use crate::component::job::Job;
use crate::component::prelude::*;
use crate::component::review::{self, Action, Reviewer};
use crate::games;
use crate::key::Key;
use editor::Editor;

#[derive(Debug)]
pub(crate) struct Screen {
    pub(crate) reviewer: Reviewer,
    /// Those of the position in view.
    candidates: Candidates,
    /// The pass over them that is under way, with a number that tells it from any late one.
    pass: Option<(u64, Cancel)>,
    /// The candidate whose line is shown, unless that is the best one.
    chosen: Option<Cell>,
    shows_advice: bool,
    retry: Option<Retry>,
    /// Why the last move that was tried is not legal.
    refusal: Option<String>,
    editor: Option<Editor>,
    /// Flips to send the focus back to the graph, so that the arrows go on stepping through the game.
    refocus: bool,
}

/// A move that the player is trying to improve on.
#[derive(Debug, Clone)]
struct Retry {
    from: Board,
    played: Cell,
    grade: Grade,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Review(review::Message),
    /// A move by a key on the board, which keeps the focus there.
    Marked(Cell),
    Clicked(Cell),
    /// The pointer or the focus has come to a candidate, or left it.
    Chose(Option<Cell>),
    AdviceShown(bool),
    BetterShown,
    Deepened(u64, Box<Candidates>),
    SetUp,
    Editor(editor::Message),
}

/// A review of `board` between X and O, whose `first` moves only set the position up.
pub(super) fn scratch(board: Board, first: usize) -> Option<Reviewer> {
    let players = [(Mark::X, Seat::FIRST), (Mark::O, Seat::SECOND)];
    let players = players.map(|(mark, seat)| Player::human(&mark.to_string(), seat));
    let setup = Setup::new(Rules::TicTacToe(board.rules().clone()), players.into()).ok()?;
    let position = Position::TicTacToe(Game::new(board, Seat::FIRST));
    Some(Reviewer::of_scratch(Snapshot::new(GameId(rand::random()), setup, position), first))
}

fn game(position: &Position) -> &Game {
    let Position::TicTacToe(game) = position else {
        unreachable!("a round is of one game from start to end")
    };
    game
}

impl Screen {
    pub(crate) fn new(reviewer: Reviewer) -> Self {
        let candidates = candidates(&reviewer);
        Self {
            reviewer,
            candidates,
            pass: None,
            chosen: None,
            shows_advice: true,
            retry: None,
            refusal: None,
            editor: None,
            refocus: false,
        }
    }

    pub(crate) fn update(
        &mut self,
        message: Message,
        you: &Player,
        rng: &mut impl Rng,
    ) -> Option<Action> {
        self.refocus ^= matches!(
            message,
            Message::Clicked(_)
                | Message::BetterShown
                | Message::Review(review::Message::RoundChosen(_))
        );
        let action = self.on_message(message, you, rng);
        if self.board() != self.candidates.board() {
            (self.candidates, self.pass) = (candidates(&self.reviewer), None);
            (self.chosen, self.refusal) = (None, None);
        }
        if self
            .retry_at(&self.reviewer.position)
            .or(self.retry_at(&self.reviewer.earlier))
            .is_none()
        {
            self.retry = None;
        }
        action
    }

    fn on_message(&mut self, message: Message, you: &Player, rng: &mut impl Rng) -> Option<Action> {
        match message {
            Message::Review(review::Message::Back | review::Message::Pressed(Key::Escape))
                if self.editor.is_some() =>
            {
                self.editor = None;
            }
            Message::Review(_) if self.editor.is_some() => {}
            Message::Review(review::Message::Pressed(key))
                if let Some(cell) = cell_for(key, self.board()) =>
            {
                self.try_mark(cell)
            }
            Message::Review(review::Message::Retry) => self.try_again(),
            Message::Review(message) => {
                self.retry = None;
                return self.reviewer.update(message, you, rng);
            }
            Message::Marked(cell) | Message::Clicked(cell) => self.try_mark(cell),
            Message::Chose(cell) => self.chosen = cell,
            Message::AdviceShown(is_shown) => self.shows_advice = is_shown,
            Message::BetterShown => {
                let moment = self.reviewer.moment();
                let better = self.reviewer.review().mark(moment)?.better?;
                self.retry = None;
                self.reviewer
                    .follow(self.reviewer.review().with_mark(moment - 1, better.cell).ok()?);
            }
            Message::Deepened(number, found) => {
                self.pass.take_if(|(own, _)| *own == number).map(drop)?;
                self.candidates = *found;
            }
            Message::SetUp => self.editor = Some(Editor::new(self.board())),
            Message::Editor(message) => {
                let (board, first) = self.editor.as_mut()?.update(message)?;
                *self = Self::new(scratch(board, first)?);
            }
        }
        None
    }

    fn try_mark(&mut self, cell: Cell) {
        match self.reviewer.review().with_mark(self.reviewer.moment(), cell) {
            Ok(tried) => self.reviewer.follow(tried),
            Err(refusal) => self.refusal = Some(games::refusal(&refusal)),
        }
    }

    /// Takes the move in view back, for the player to find a better one.
    fn try_again(&mut self) {
        let moment = self.reviewer.moment();
        let Some(verdict) = self.reviewer.review().mark(moment) else { return };
        let from = game(&self.reviewer.earlier).board().clone();
        self.retry.get_or_insert(Retry { from, played: verdict.played.cell, grade: verdict.grade });
        self.reviewer.go_to(moment - 1);
    }

    /// The review also learns from how the game went on, so it may have proofs that the list lacks.
    fn share_proofs(&mut self) {
        let (review, moment) = (self.reviewer.review(), self.reviewer.moment());
        let is_lost =
            review.standing(moment, review.mover(moment)) == Some(Standing::Proven(Value::Loss));
        let all = self.candidates.moves().iter().filter(|_| is_lost);
        let mut known: Vec<_> = all.map(|it| (it.play, Standing::Proven(Value::Loss))).collect();
        if let Some(verdict) = review.mark(moment + 1) {
            known.push((verdict.played, verdict.after));
            known.extend(verdict.better.map(|better| (better, verdict.before)));
        }
        for (play, standing) in known {
            if let Standing::Proven(value) = standing {
                self.candidates.add_proof(play.cell, value);
            }
        }
    }

    /// The next pass over the best moves, if one is wanted and none is under way.
    pub(crate) fn next_job(&mut self) -> Option<Job<Message>> {
        self.share_proofs();
        if self.pass.is_some() || self.candidates.is_final() || !self.lists_best_moves() {
            return None;
        }
        let (budget, candidates, number) =
            (Budget::new(Duration::MAX), self.candidates.clone(), rand::random());
        self.pass = Some((number, budget.cancel_on_drop()));
        let is_optional = !candidates.is_next_pass_quick();
        Some(
            Job::new(move || Message::Deepened(number, Box::new(candidates.deepened(&budget))))
                .optional_if(is_optional),
        )
    }

    fn board(&self) -> &Board {
        game(&self.reviewer.position).board()
    }

    fn retry_at(&self, position: &Position) -> Option<&Retry> {
        self.retry.as_ref().filter(|retry| retry.from == *game(position).board())
    }

    /// Whether the player has been asked for a better move, and has yet to make it.
    fn awaits_try(&self) -> bool {
        self.retry_at(&self.reviewer.position).is_some()
    }

    /// Whether the try in view is right, once it has been judged.
    fn is_try_right(&self) -> Option<bool> {
        let retry = self.retry_at(&self.reviewer.earlier)?;
        let tried = self.reviewer.review().mark(self.reviewer.moment())?.grade;
        Some(tried < retry.grade && !tried.is_error())
    }

    fn is_trying(&self) -> bool {
        self.retry.is_some() && self.is_try_right() != Some(true)
    }

    /// Whether the page sums a game up, as it does before the first move.
    fn is_overview(&self) -> bool {
        self.reviewer.moment() == 0 && self.reviewer.review().last() > 0 && !self.awaits_try()
    }

    /// They would give a try away, so they are hidden until it is right.
    fn lists_best_moves(&self) -> bool {
        !self.is_overview() && !self.is_trying() && self.editor.is_none()
    }

    /// The few best moves that are listed.
    fn best_moves(&self) -> &[Candidate] {
        let moves = self.candidates.moves();
        &moves[..moves.len().min(if self.lists_best_moves() { best_moves::COUNT } else { 0 })]
    }

    fn chosen_move(&self) -> Option<&Candidate> {
        let moves = self.best_moves();
        moves.iter().find(|it| Some(it.play.cell) == self.chosen).or(moves.first())
    }
}

/// Nothing yet about the position in view. The move that followed it, and the coach's, are wanted.
fn candidates(reviewer: &Reviewer) -> Candidates {
    let (review, moment) = (reviewer.review(), reviewer.moment());
    let played = game(review.end()).board().moves().get(moment).copied();
    let better =
        review.mark(moment + 1).and_then(|verdict| verdict.better).map(|better| better.cell);
    Candidates::new(
        game(&reviewer.position).board().clone(),
        played.into_iter().chain(better).collect(),
    )
}
