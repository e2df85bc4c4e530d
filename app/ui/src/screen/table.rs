//! The screen on which a game is played.
//!
//! It knows the table only by its events, and acts on it only by returning an [`Action`], so it
//! cannot tell whether that table is on this computer or another.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crisscross_engine::{Event, Snapshot};

use crate::component::Context;
use crate::component::table::{Action, Readout};
pub(crate) use crate::games::TableMessage as Message;
use crate::games::TableScreen;
use crate::key::Key;
use crate::motion::TickRate;
use crate::widget::Layer;

#[derive(Debug)]
pub(crate) struct Screen {
    snapshot: Arc<Snapshot>,
    /// How much time has passed at the table since the snapshot.
    age: Duration,
    game: TableScreen,
}

impl Screen {
    pub(crate) fn new(snapshot: Arc<Snapshot>) -> Self {
        Self { game: TableScreen::new(&snapshot.position), snapshot, age: Duration::ZERO }
    }

    pub(crate) fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Counts time that has passed at the table, so that clocks go down between its events.
    pub(crate) fn advance(&mut self, elapsed: Duration) {
        self.age += elapsed;
    }

    /// This is the only way that what is shown of the game changes.
    pub(crate) fn on_event(&mut self, event: Event, now: Instant) -> Option<Action> {
        let before = std::mem::replace(&mut self.snapshot, event.snapshot);
        self.age = Duration::ZERO;
        self.game.on_event(&event.change, &before.position, &self.snapshot, now)
    }

    pub(crate) fn update(&mut self, message: Message, now: Instant) -> Option<Action> {
        let message = match message {
            Message::Pressed(Key::Escape) => Message::Asked(Action::Home),
            Message::Pressed(key) if let Some(readout) = Readout::of(key) => {
                return Some(Action::ReadOut(readout, self.game.seat(&self.snapshot)));
            }
            message => message,
        };
        self.game.update(message, &self.snapshot, now)
    }

    pub(crate) fn tick_rate(&self, now: Instant) -> TickRate {
        let mut clocks = self.snapshot.clocks.iter().chain([&self.snapshot.roll]).flatten();
        TickRate::ticking_if(clocks.any(|clock| clock.running)).max(self.game.tick_rate(now))
    }

    pub(crate) fn view(&self, context: Context) -> Layer<'_, Message> {
        self.game.view(&self.snapshot, self.age, context)
    }
}
