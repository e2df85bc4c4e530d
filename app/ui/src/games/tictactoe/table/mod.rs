//! The Tic Tac Toe table: the board between the two players' cards.

mod moves;
mod player;
mod status;

use std::borrow::Cow;
use std::time::{Duration, Instant};

use crisscross_engine::coach::Hint;
use crisscross_engine::tictactoe::{Board, Cell, Game};
use crisscross_engine::{Change, Move, Refusal};
use crisscross_net::OfferKind;
use iced::widget::{bottom, column};

use super::board::{self, Animation, BoardView};
use super::{cell_for, is_three_by_three, marks};
use crate::component::clock::{self, Reading};
use crate::component::end_screen::{self, EndScreen};
use crate::component::prelude::*;
use crate::component::table::Action;
use crate::component::{chibi, tip};
use crate::games;
use crate::key::Key;
use crate::motion::{Motion, TickRate};

const SHAKE: Duration = Duration::from_millis(450);
const WARNING: Duration = Duration::from_millis(2000);

/// What is moving on the board. The game itself is in the snapshot.
#[derive(Debug, Default)]
pub(crate) struct Screen {
    /// The last move being shown: its mark, and any win.
    mark: Option<Motion>,
    tried: Option<Cell>,
    warning: Option<Warning>,
    /// The board as it was earlier, while the player looks back at it.
    earlier: Option<Board>,
}

#[derive(Debug)]
struct Warning {
    words: String,
    cell: Option<Cell>,
    shake: Motion,
    shown: Motion,
}

pub(crate) fn action_for(key: Key, board: &Board) -> Option<Action> {
    if key.is('h', &tr!("key-hint")) {
        Some(Action::Hint(None))
    } else {
        cell_for(key, board).map(mark)
    }
}

const fn mark(cell: Cell) -> Action {
    Action::Play(None, Move::Mark(cell))
}

impl Screen {
    /// Passes `action` on, noting which cell to shake should the table refuse it. A click on an
    /// earlier position only returns to the game.
    pub(crate) fn update(&mut self, action: Action, board: &Board) -> Option<Action> {
        let was_looking_back = self.earlier.take().is_some();
        match action {
            Action::LookBack(count) => {
                let mut earlier = Board::new(board.rules().clone());
                board.moves().iter().take(count).try_for_each(|&cell| earlier.play(cell)).ok()?;
                self.earlier = (count < board.moves().len()).then_some(earlier);
                None
            }
            Action::Play(..) if was_looking_back => None,
            Action::Play(_, Move::Mark(cell)) => {
                self.tried = Some(cell);
                Some(action)
            }
            _ => Some(action),
        }
    }

    pub(crate) fn on_event(&mut self, change: &Change, before: &Game, after: &Game, now: Instant) {
        match change {
            Change::BoardChanged => {
                let is_new = after.board().moves().len() > before.board().moves().len();
                self.mark = is_new.then(|| Motion::new(now, Animation::length(after.board())));
                (self.warning, self.earlier) = (None, None);
            }
            Change::Refused(refusal) => {
                let (shake, shown) = (Motion::new(now, SHAKE), Motion::new(now, WARNING));
                let words = match refusal {
                    Refusal::NoSuchSeat => tr!("room-only-shows"),
                    _ => games::refusal(refusal),
                };
                self.warning = Some(Warning { words, cell: self.tried, shake, shown });
            }
            _ => {}
        }
    }

    fn warning(&self, now: Instant) -> Option<&Warning> {
        self.warning.as_ref().filter(|warning| !warning.shown.is_over(now))
    }

    pub(crate) fn tick_rate(&self, now: Instant) -> TickRate {
        let warning = self.warning(now);
        let motions = self.mark.into_iter().chain(warning.map(|warning| warning.shake));
        TickRate::of(motions, now).max(TickRate::ticking_if(warning.is_some()))
    }

    pub(crate) fn view<'a>(
        &self,
        snapshot: &'a Snapshot,
        game: &'a Game,
        age: Duration,
        context @ Context { fit, now, reduced_motion, capabilities, skins, .. }: Context,
    ) -> Layer<'a, Action> {
        let is_small = is_three_by_three(game.board().rules().size());
        let reading = snapshot.waiting().iter().find_map(|seat| Reading::new(snapshot, seat, age));
        let clock = reading.map(|reading| reading.pill(fit));
        let warning = self.warning(now);
        let hint = snapshot.hints.into_iter().flatten().next().filter(|_| !snapshot.paused);
        let advised = hint.and_then(|hint| match hint {
            Hint::Mark(play, _) => Some((play.cell, game.board().turn())),
            _ => None,
        });
        let animation = self.mark.filter(|mark| !reduced_motion && !mark.is_over(now));
        let animation = animation.map(|mark| Animation::at(game.board(), mark.elapsed(now)));
        let shake = warning.and_then(|warning| Some((warning.cell?, warning.shake.linear(now))));
        let present = BoardView {
            board: Cow::Borrowed(game.board()),
            on_choose: Some(mark),
            has_names: !is_small,
            accepts_moves: !snapshot.paused && !snapshot.waiting().and(snapshot.yours).is_empty(),
            animation: animation.unwrap_or(Animation::DONE),
            celebration_room: Some(fit.size.height),
            on_touch: Some(Action::Sound(skins.board.sound)),
            leaves_trail: !reduced_motion,
            shake: shake.filter(|&(_, progress)| progress < 1.0 && !reduced_motion),
            advised,
            is_swapped: marks::are_swapped(game),
            notes: None,
            on_click: None,
        };
        let board = match &self.earlier {
            Some(earlier) => BoardView {
                on_choose: Some(mark),
                has_names: true,
                is_swapped: present.is_swapped,
                ..BoardView::picture(earlier.clone())
            },
            None => present,
        };
        let shown = board.board.moves().len();
        let (middle, focus) = match snapshot.winners {
            Some(winners) => {
                let end = EndScreen {
                    snapshot,
                    winners,
                    reason: status::reason(snapshot, game, winners),
                    body: center(board).into(),
                    extra: capabilities.emote_button(snapshot),
                    is_narrow: true,
                    on_action: std::convert::identity,
                };
                (end.view(context), end_screen::lead(snapshot))
            }
            None => {
                let warning = warning.map(|warning| &*warning.words);
                let status = status::view(snapshot, game, hint, warning, shown, fit);
                let (buttons, focus) = buttons(snapshot, context);
                let middle = column![status, center(board), buttons].spacing(fit.pick(14, 10));
                (middle.align_x(Center).into(), focus.unwrap_or_else(board::name))
            }
        };

        let is_tall = is_small || fit.compact;
        let card = |seat| player::card(snapshot, game, seat, is_tall, context);
        let footer = fit.pick(140.0, 92.0);
        let companion = chibi::companion(snapshot, footer, context);
        let tip = context.tip.map(|words| container(tip::card(words).map(Action::Tip)));
        let tip = tip.map(|card| card.height(footer).padding(Padding::ZERO.top(6)));
        let (left, right_side): (Element<'_, _>, Element<'_, _>) = if is_tall {
            let tall = |seat, below: Element<'a, Action>| {
                let card = container(card(seat)).max_height(fit.pick(520, 400));
                column![bottom(card), below].spacing(4).into()
            };
            let tip = container(tip).height(footer);
            (tall(Seat::FIRST, tip.into()), tall(Seat::SECOND, companion))
        } else {
            (
                column![card(Seat::FIRST), card(Seat::SECOND)].spacing(fit.gap()).into(),
                column![moves::view(game, shown), tip, companion].spacing(4).into(),
            )
        };
        let side = |top: Element<'a, Action>, body| {
            column![container(top).height(52), body].spacing(fit.gap()).width(fit.pick(272, 212))
        };
        let help = match clock {
            Some(_) => icon_button(phrase!("how-to-play"), Icon::Book, Face::GREEN, 48.0),
            None => button(phrase!("how-to-play"), Icon::Book, Face::GREEN).height(50),
        };
        let help = row![clock, help.on_press(Action::HowToPlay)].spacing(12);
        let content = row![
            side(
                header(
                    games::title(snapshot.setup.rules()),
                    games::options(&snapshot.setup),
                    Action::Home
                ),
                left
            ),
            container(middle).width(Fill),
            side(right(help).into(), right_side),
        ];
        let margins = Padding::new(fit.margin()).top(fit.gap()).bottom(fit.pick(26.0, 12.0));
        let content = content.spacing(fit.pick(24, 16)).padding(margins);
        let page = clock::edged(content.into(), reading, reduced_motion);
        // A hint takes the focus back to the board, for Enter to play it.
        Layer::new("tic tac toe table", page).focus_on(focus).refocus_if(advised.is_some())
    }
}

/// The buttons under the board, and the name of one that is more likely wanted next than the board.
fn buttons(snapshot: &Snapshot, context: Context) -> (Element<'static, Action>, Option<Phrase>) {
    let Context { capabilities, fit, .. } = context;
    let (pause, symbol) = match snapshot.paused {
        true => (phrase!("carry-on"), Icon::Play),
        false => (phrase!("pause"), Icon::Pause),
    };
    let (can_pause, height) = (capabilities.can_pause(snapshot), fit.pick(60.0, 48.0));
    let step = |name, symbol, is_possible, action| {
        // Beside a gold button there is no room for their words.
        let control = match can_pause {
            true => icon_button(name, symbol, Face::GREEN, height),
            false => button(name, symbol, Face::GREEN),
        };
        capabilities.may_control.then(|| control.repeating().on_press_if(is_possible, action))
    };
    let hint = button(phrase!("hint"), Icon::Bulb, Face::GREEN)
        .on_press_if(capabilities.can_hint(snapshot), Action::Hint(None));
    let take_back = button(phrase!("ask-take-back"), Icon::Undo, Face::GREEN).on_press_if(
        capabilities.can_offer(snapshot, OfferKind::TakeBack),
        Action::Offer(OfferKind::TakeBack),
    );
    let pause_button =
        button(&pause, symbol, Face::GOLD).on_press(Action::SetPaused(!snapshot.paused));
    let buttons = [
        step(phrase!("undo"), Icon::Undo, snapshot.can_undo, Action::Undo),
        step(phrase!("redo"), Icon::Redo, snapshot.can_redo, Action::Redo),
        (capabilities.has_emotes && snapshot.setup.humans() != snapshot.yours).then_some(take_back),
        capabilities.emote_button(snapshot),
        (capabilities.may_control && !snapshot.yours.is_empty()).then_some(hint),
        can_pause.then(|| pause_button.width(fit.pick(200, 180))),
    ];
    let buttons = row(buttons.into_iter().flatten().map(|button| button.height(height).into()));
    let is_idle = snapshot.paused || snapshot.yours.is_empty();
    (buttons.spacing(fit.pick(14, 10)).into(), (can_pause && is_idle).then_some(pause))
}
