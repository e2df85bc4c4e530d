//! The screen on which a game is played.
//!
//! It knows the table only by its events, and acts on it only by returning an [`Action`], so it
//! cannot tell whether that table is on this computer or another.

mod clock;
pub(crate) mod qwixx;
mod terms;
pub(crate) mod tictactoe;

use std::sync::Arc;
use std::time::{Duration, Instant};

use crisscross_engine::{Event, Move, Position, Seat, Seats, Snapshot};
use iced::widget::{container, space};

pub(crate) use terms::{Manner, Rematch, Terms};

use super::Context;
use crate::chibi::Actor;
use crate::key::Key;
use crate::motion::Tempo;
use crate::sound::Sound;
use crate::tips;
use crate::widget::{Element, Layer};

#[derive(Debug)]
pub(crate) struct Screen {
    snapshot: Arc<Snapshot>,
    /// How much time has passed at the table since the snapshot.
    age: Duration,
    game: Game,
}

/// What the screen keeps for the game being played.
#[derive(Debug)]
enum Game {
    TicTacToe(tictactoe::Screen),
    Qwixx(Box<qwixx::Screen>),
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    /// A control that means just this.
    Asked(Action),
    Pressed(Key),
    Qwixx(qwixx::Message),
}

/// What the player wants of the table, or of the app around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    /// A move by the seat named or, without one, by whichever of the viewer's seats is to act.
    Play(Option<Seat>, Move),
    Undo,
    Redo,
    /// For the seat named or, without one, as for a move.
    Hint(Option<Seat>),
    Review,
    StopGuiding,
    Tip(tips::Reply),
    NextRound,
    SetPaused(bool),
    HoldClocks(Seats),
    Swap(Seat),
    Poke(Actor),
    /// Opens the emotes to choose from.
    Emote,
    Sound(Sound),
    HowToPlay,
    Home,
}

impl Game {
    fn new(position: &Position) -> Self {
        match position {
            Position::TicTacToe(_) => Self::TicTacToe(tictactoe::Screen::default()),
            Position::Qwixx(_) => Self::Qwixx(Box::default()),
        }
    }
}

impl Screen {
    pub(crate) fn new(snapshot: Arc<Snapshot>) -> Self {
        Self { game: Game::new(&snapshot.position), snapshot, age: Duration::ZERO }
    }

    pub(crate) fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Counts time that has passed at the table, so that clocks go down between its events.
    pub(crate) fn advance(&mut self, elapsed: Duration) {
        self.age += elapsed;
    }

    /// Follows the table. This is the only way that what is shown of the game changes.
    pub(crate) fn follow(&mut self, event: Event, now: Instant) -> Option<Action> {
        let before = std::mem::replace(&mut self.snapshot, event.snapshot);
        self.age = Duration::ZERO;
        match (&mut self.game, &before.position, &self.snapshot.position) {
            (Game::TicTacToe(screen), Position::TicTacToe(before), Position::TicTacToe(after)) => {
                screen.follow(&event.change, before.board(), after.board(), now);
            }
            (Game::Qwixx(screen), Position::Qwixx(before), Position::Qwixx(after)) => {
                return screen.follow(&event.change, before, (&self.snapshot, after), now);
            }
            (game, _, other) => *game = Game::new(other),
        }
        None
    }

    pub(crate) fn update(&mut self, message: Message, now: Instant) -> Option<Action> {
        match (&mut self.game, &self.snapshot.position, message) {
            (.., Message::Pressed(Key::Escape)) => Some(Action::Home),
            (Game::TicTacToe(screen), Position::TicTacToe(duel), message) => {
                let action = match message {
                    Message::Asked(action) => action,
                    Message::Pressed(key) => tictactoe::action_for(key, duel.board())?,
                    Message::Qwixx(_) => return None,
                };
                if let Action::Play(_, Move::Mark(cell)) = action {
                    screen.tried(cell);
                }
                Some(action)
            }
            (Game::Qwixx(screen), Position::Qwixx(game), message) => {
                let message = match message {
                    Message::Asked(action) => qwixx::Message::Asked(action),
                    Message::Pressed(key) => screen.message_for(key, &self.snapshot, game)?,
                    Message::Qwixx(message) => message,
                };
                screen.update(message, &self.snapshot, game, now)
            }
            _ => None,
        }
    }

    pub(crate) fn tempo(&self, now: Instant) -> Tempo {
        let mut clocks = self.snapshot.clocks.iter().chain([&self.snapshot.roll]).flatten();
        let counting = Tempo::ticking_if(clocks.any(|clock| clock.running));
        counting.max(match &self.game {
            Game::TicTacToe(screen) => screen.tempo(now),
            Game::Qwixx(screen) => screen.tempo(now),
        })
    }

    pub(crate) fn view(&self, context: Context) -> Layer<'_, Message> {
        let (snapshot, fit) = (&*self.snapshot, context.fit);
        let clock_of = |seat| clock::Reading::new(snapshot, seat, self.age);
        let (layer, clock) = match (&self.game, &snapshot.position) {
            (Game::TicTacToe(screen), Position::TicTacToe(duel)) => {
                let clock = snapshot.waiting().iter().find_map(clock_of);
                let pill = clock.map(|clock| clock.pill(fit));
                (screen.view(snapshot, duel, pill, context).map(Message::Asked), clock)
            }
            (Game::Qwixx(screen), Position::Qwixx(game)) => {
                let clock = clock_of(screen.seat(snapshot, game));
                let pill = clock.map(|clock| clock.pill(fit));
                (screen.view((snapshot, game), self.age, pill, context).map(Message::Qwixx), clock)
            }
            // `follow` keeps the two alike.
            _ => (Layer::new("table", space()), None),
        };
        layer.wrap(|page| clock::edged(page, clock, context.calm))
    }
}

/// A small picture of where a game stands.
pub(crate) fn thumbnail<'a, Message: Clone + 'a>(snapshot: &Snapshot) -> Element<'a, Message> {
    match &snapshot.position {
        Position::TicTacToe(duel) => tictactoe::BoardView::still(duel.board().clone()).into(),
        Position::Qwixx(game) => {
            let paper = qwixx::Paper::of(game, snapshot.yours.iter().next().unwrap_or_default());
            container(paper.view()).max_height(130).into()
        }
    }
}
