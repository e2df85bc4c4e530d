//! The screen on which a game is played.
//!
//! It knows the table only by its events, and acts on it only by returning an [`Action`], so it
//! cannot tell whether that table is on this computer or another.

pub(crate) mod tictactoe;

use std::sync::Arc;
use std::time::Instant;

use crisscross_engine::{Event, Move, Position, Seat, Seats, Snapshot};

use super::Context;
use crate::key::Key;
use crate::motion::Tempo;
use crate::widget::{Element, Layer};

#[derive(Debug)]
pub(crate) struct Screen {
    snapshot: Arc<Snapshot>,
    tictactoe: tictactoe::Screen,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    /// A control that means just this.
    Asked(Action),
    Pressed(Key),
}

/// What the player wants of the table, or of the app around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    /// A move by the seat named or, without one, by whichever of the viewer's seats is to act.
    Play(Option<Seat>, Move),
    Undo,
    Redo,
    NextRound,
    SetPaused(bool),
    HoldClocks(Seats),
    Swap(Seat),
    HowToPlay,
    Home,
}

impl Screen {
    pub(crate) fn new(snapshot: Arc<Snapshot>) -> Self {
        Self { snapshot, tictactoe: tictactoe::Screen::default() }
    }

    pub(crate) fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Follows the table. This is the only way that what is shown of the game changes.
    pub(crate) fn follow(&mut self, event: Event, now: Instant) -> Option<Action> {
        let before = std::mem::replace(&mut self.snapshot, event.snapshot);
        if let (Position::TicTacToe(before), Position::TicTacToe(after)) =
            (&before.position, &self.snapshot.position)
        {
            self.tictactoe.follow(&event.change, before.board(), after.board(), now);
        }
        None
    }

    pub(crate) fn update(&mut self, message: Message, _now: Instant) -> Option<Action> {
        let action = match (message, &self.snapshot.position) {
            (Message::Asked(action), _) => Some(action),
            (Message::Pressed(Key::Escape), _) => Some(Action::Home),
            (Message::Pressed(key), Position::TicTacToe(duel)) => {
                tictactoe::action_for(key, duel.board())
            }
            (Message::Pressed(_), Position::Qwixx(_)) => None,
        };
        if let Some(Action::Play(_, Move::Mark(cell))) = action {
            self.tictactoe.tried(cell);
        }
        action
    }

    pub(crate) fn tempo(&self, now: Instant) -> Tempo {
        self.tictactoe.tempo(now)
    }

    pub(crate) fn view(&self, context: Context) -> Layer<'_, Message> {
        match &self.snapshot.position {
            Position::TicTacToe(duel) => {
                self.tictactoe.view(&self.snapshot, duel, context).map(Message::Asked)
            }
            Position::Qwixx(_) => Layer::new("qwixx", iced::widget::space()),
        }
    }
}

/// A small picture of where a game stands.
pub(crate) fn thumbnail<'a, Message: 'a>(snapshot: &Snapshot) -> Element<'a, Message> {
    match &snapshot.position {
        Position::TicTacToe(duel) => tictactoe::BoardView::still(duel.board().clone()).into(),
        Position::Qwixx(_) => iced::widget::space().into(),
    }
}

/// Whether anything at the table happens by itself that someone might want to stop.
pub(crate) fn can_pause(snapshot: &Snapshot) -> bool {
    snapshot.winners.is_none()
        && (snapshot.paused
            || snapshot.setup.humans().is_empty()
            || snapshot.setup.timer().is_some())
}
