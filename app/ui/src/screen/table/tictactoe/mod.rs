//! The Tic Tac Toe table: the board between the two players' cards.

pub(crate) mod advice;
mod board;
pub(crate) mod marks;
mod moves;
mod player;
mod status;

use std::time::{Duration, Instant};

use crisscross_engine::coach::Hint;
use crisscross_engine::tictactoe::{Board, Cell, Size};
use crisscross_engine::{Change, Duel, Move, Seat, Snapshot};
use iced::widget::{bottom, center, column, container, right, row};
use iced::{Center, Fill, Padding};

pub(crate) use board::{BoardView, Progress};

use super::{Action, Terms};
use crate::art::Icon;
use crate::chibi;
use crate::fit::Fit;
use crate::key::Key;
use crate::motion::{Motion, Tempo};
use crate::screen::{Context, words};
use crate::tips;
use crate::widget::{Element, Face, Layer, button, header, icon_button};

const SHAKE: Duration = Duration::from_millis(450);
const WARNING: Duration = Duration::from_millis(2000);

/// What is moving on the board. The game itself is in the snapshot.
#[derive(Debug, Default)]
pub(crate) struct Screen {
    /// The last move being shown: its mark, and any win.
    mark: Option<Motion>,
    tried: Option<Cell>,
    warning: Option<Warning>,
}

#[derive(Debug)]
struct Warning {
    words: String,
    cell: Option<Cell>,
    shake: Motion,
    shown: Motion,
}

/// On a 3 × 3 board the digits mark cells: in reading order, or as the number pad has them.
pub(super) fn action_for(key: Key, board: &Board) -> Option<Action> {
    let cell = match key {
        Key::Letter('h') => return Some(Action::Hint(None)),
        _ if !is_three_by_three(board.rules().size()) => return None,
        Key::Digit(digit @ 1..=9) => Cell { x: (digit - 1) % 3, y: (digit - 1) / 3 },
        Key::Pad(digit @ 1..=9) => Cell { x: (digit - 1) % 3, y: 2 - (digit - 1) / 3 },
        _ => return None,
    };
    Some(mark(board.landing(cell)))
}

const fn mark(cell: Cell) -> Action {
    Action::Play(None, Move::Mark(cell))
}

const fn is_three_by_three(size: Size) -> bool {
    size.width() == 3 && size.height() == 3
}

impl Screen {
    pub(super) fn tried(&mut self, cell: Cell) {
        self.tried = Some(cell);
    }

    pub(super) fn follow(&mut self, change: &Change, before: &Board, after: &Board, now: Instant) {
        match change {
            Change::BoardChanged => {
                self.mark = (after.moves().len() > before.moves().len())
                    .then(|| Motion::new(now, Progress::length(after)));
                self.warning = None;
            }
            Change::Refused(refusal) => {
                let (shake, shown) = (Motion::new(now, SHAKE), Motion::new(now, WARNING));
                self.warning =
                    Some(Warning { words: format!("{refusal}."), cell: self.tried, shake, shown });
            }
            _ => {}
        }
    }

    fn warning(&self, now: Instant) -> Option<&Warning> {
        self.warning.as_ref().filter(|warning| !warning.shown.is_over(now))
    }

    pub(super) fn tempo(&self, now: Instant) -> Tempo {
        let warning = self.warning(now);
        let motions = self.mark.into_iter().chain(warning.map(|warning| warning.shake));
        Tempo::of(motions, now).max(Tempo::ticking_if(warning.is_some()))
    }

    pub(super) fn view<'a>(
        &self,
        snapshot: &'a Snapshot,
        duel: &'a Duel,
        clock: Option<Element<'a, Action>>,
        context @ Context { fit, now, calm, terms, skins, .. }: Context,
    ) -> Layer<'a, Action> {
        let is_small = is_three_by_three(duel.board().rules().size());
        let warning = self.warning(now);
        let hint = snapshot.hints.into_iter().flatten().next().filter(|_| !snapshot.paused);
        let advised = hint.and_then(|hint| match hint {
            Hint::Mark(play, _) => Some((play.cell, duel.board().turn())),
            _ => None,
        });
        let board = BoardView::live(duel.board(), mark)
            .advising(advised)
            .named_cells(!is_small)
            .inviting(!snapshot.paused && !snapshot.waiting().and(snapshot.yours).is_empty())
            .progress(
                self.mark
                    .filter(|mark| !calm && !mark.is_over(now))
                    .map_or(Progress::DONE, |mark| Progress::at(duel.board(), mark.elapsed(now))),
            )
            .celebrating(fit.size.height)
            .on_touch(Action::Sound(skins.board.sound), calm)
            .shaking(
                warning
                    .filter(|_| !calm)
                    .and_then(|warning| Some((warning.cell?, warning.shake.linear(now)))),
            );
        let (buttons, lead) = buttons(snapshot, terms, fit);
        let lead = lead.unwrap_or(board::focus_name(advised.is_some()));
        let status =
            status::view(snapshot, duel, hint, warning.map(|warning| &*warning.words), fit);
        let middle =
            column![status, center(board), buttons].spacing(fit.pick(14, 10)).align_x(Center);

        let card = |seat| player::card(snapshot, duel, seat, context);
        let company = fit.pick(140.0, 92.0);
        let companion = chibi::companion(snapshot, company, context);
        let tip = |height: f32| {
            let card = context.tip.map(|words| tips::card(words).map(Action::Tip));
            card.map(|card| container(card).height(height).padding(Padding::ZERO.top(6)))
        };
        let (left, right_side): (Element<'_, _>, Element<'_, _>) = if is_small || fit.compact {
            let tall = |seat, below: Element<'a, Action>| {
                let card = container(card(seat)).max_height(fit.pick(520, 400));
                column![bottom(card), below].spacing(4).into()
            };
            (
                tall(Seat::FIRST, container(tip(company)).height(company).into()),
                tall(Seat::SECOND, companion),
            )
        } else {
            (
                column![card(Seat::FIRST), card(Seat::SECOND)].spacing(fit.gap()).into(),
                column![moves::view(duel.board()), tip(company), companion].spacing(4).into(),
            )
        };
        let side = |top: Element<'a, Action>, body| {
            column![container(top).height(52), body].spacing(fit.gap()).width(fit.pick(272, 212))
        };
        let help = match clock {
            Some(_) => icon_button("How to play", Icon::Book, Face::GREEN, 48.0),
            None => button("How to play", Icon::Book, Face::GREEN).height(50),
        };
        let help = row![clock, help.on_press(Action::HowToPlay)].spacing(12);
        let content = row![
            side(header("Tic Tac Toe", words::options(&snapshot.setup), Action::Home), left),
            middle.width(Fill),
            side(right(help).into(), right_side),
        ];
        let margins = Padding::new(fit.margin()).top(fit.gap()).bottom(fit.pick(26.0, 12.0));
        Layer::new("tic tac toe table", content.spacing(fit.pick(24, 16)).padding(margins))
            .focus_on(lead)
    }
}

/// The buttons under the board, and the name of one that is more likely wanted next than the board.
fn buttons(
    snapshot: &Snapshot,
    terms: Terms,
    fit: Fit,
) -> (Element<'static, Action>, Option<&'static str>) {
    let leading = match (snapshot.winners, snapshot.tally.series_winners()) {
        (Some(_), Some(_)) => Some(("Play again", Icon::Again, Action::NextRound)),
        (Some(_), None) => Some(("Next round", Icon::Play, Action::NextRound)),
        (None, _) if !terms.can_pause(snapshot) => None,
        (None, _) if snapshot.paused => Some(("Carry on", Icon::Play, Action::SetPaused(false))),
        (None, _) => Some(("Pause", Icon::Pause, Action::SetPaused(true))),
    };
    let height = fit.pick(60.0, 48.0);
    let steer = |words, symbol, may, action| {
        // Beside a gold button there is no room for their words.
        let control = match leading {
            Some(_) => icon_button(words, symbol, Face::GREEN, height),
            None => button(words, symbol, Face::GREEN),
        };
        terms.may_steer.then(|| control.repeating().on_press_if(may, action))
    };
    let coach = match snapshot.winners {
        Some(_) => Some(
            button("Review", Icon::Lens, Face::GREEN)
                .on_press_if(terms.can_review(snapshot), Action::Review),
        ),
        None if !terms.may_steer || snapshot.yours.is_empty() => None,
        None => Some(
            button("Hint", Icon::Bulb, Face::GREEN)
                .on_press_if(terms.can_hint(snapshot), Action::Hint(None)),
        ),
    };
    let lead = leading.map(|(words, symbol, action)| match action {
        Action::NextRound => terms.rematch_button(words, symbol, action),
        _ => button(words, symbol, Face::GOLD).on_press(action),
    });
    let buttons = [
        steer("Undo", Icon::Undo, snapshot.can_undo, Action::Undo),
        steer("Redo", Icon::Redo, snapshot.can_redo, Action::Redo),
        terms.emote_button(snapshot),
        coach,
        lead.map(|lead| lead.width(fit.pick(200, 180))),
    ];
    let buttons = row(buttons.into_iter().flatten().map(|button| button.height(height).into()));
    let is_playing = snapshot.winners.is_none() && !snapshot.paused && !snapshot.yours.is_empty();
    (
        buttons.spacing(fit.pick(14, 10)).into(),
        leading.filter(|_| !is_playing).map(|(words, ..)| words),
    )
}
