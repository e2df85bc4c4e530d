//! The game on this computer: its table, and all that subscribes to it.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use crisscross_engine::coach::Hint;
use crisscross_engine::{Events, Player, Refusal, Role, Save, Seat, Table, Viewer};
use iced::Subscription;
use iced::futures::stream;
use tokio::sync::Mutex;

use super::Input;
use super::commentary::Commentary;
use crate::component::resign;
use crate::component::review::STAND_IN;
use crate::component::table::Action;
use crate::effect::Effect;
use crate::screen::table::{Message, Screen};

#[derive(Debug)]
pub(super) struct Session {
    pub(super) table: Table,
    pub(super) screen: Screen,
    pub(super) commentary: Commentary,
    pub(super) feed: Feed,
    /// A second subscription, which is read at once: a result has to reach the history before the
    /// game that led to it is let go.
    pub(super) events: Events,
    /// Clicks and keys that the screen has yet to get. See [`Session::next_input`].
    pub(super) input: VecDeque<Message>,
    saves: mpsc::Receiver<Save>,
}

impl Session {
    /// `number` differs from that of every earlier session.
    pub(super) fn new(mut table: Table, number: u64) -> Self {
        let (sender, saves) = mpsc::channel();
        // The receiver lives as long as the table, so the send cannot fail.
        table.subscribe_to_saves(move |save| drop(sender.send(save)));
        let snapshot = Arc::new(table.snapshot(Viewer::Humans));
        Self {
            screen: Screen::new(Arc::clone(&snapshot)),
            commentary: Commentary::new(snapshot),
            feed: Feed { number, events: Arc::new(Mutex::new(table.subscribe(Viewer::Humans))) },
            events: table.subscribe(Viewer::Humans),
            table,
            input: VecDeque::new(),
            saves,
        }
    }

    /// Whether throwing the game away would cost anything, and so has to be asked about.
    pub(super) fn has_moves_to_lose(&self) -> bool {
        let game = self.table.snapshot(Viewer::Humans);
        let has_begun = game.position.progress() > 0
            || game.can_undo
            || game.can_redo
            || !game.tally.series().is_empty();
        has_begun && !self.table.is_finished()
    }

    /// Keys can come faster than events. Each waits until the screen shows what the last one did.
    pub(super) fn next_input(&mut self) -> Option<Message> {
        let is_behind = self.is_screen_behind();
        self.input.pop_front_if(|_| !is_behind)
    }

    /// Whether the screen is about to change: by an event on its way, or by a hint.
    pub(super) fn is_screen_stale(&self) -> bool {
        self.is_screen_behind() || self.screen.snapshot().hints.contains(&Some(Hint::Pending))
    }

    fn is_screen_behind(&self) -> bool {
        self.screen.snapshot().revision < self.table.revision()
    }

    /// Passes on what the screen asks of the table. The screen learns of a refused move as an event.
    /// The other refusals are of keys pressed when there is nothing to undo, and the like, which
    /// call for no word.
    pub(super) fn act(&mut self, action: Action) {
        // The table is asked who is next, since keys can come faster than events.
        let humans = self.table.setup().humans();
        let next = self.table.waiting().and(humans).iter().chain(humans.iter()).next();
        match action {
            Action::Play(seat, asked) => _ = seat.or(next).map(|seat| self.table.play(seat, asked)),
            Action::Hint(seat) => _ = seat.or(next).map(|seat| self.table.ask_for_hint(seat)),
            Action::Undo => drop(self.table.undo()),
            Action::Redo => drop(self.table.redo()),
            Action::Settle => drop(self.table.settle()),
            Action::TakeBackRoll => drop(self.table.take_back_roll()),
            Action::NextRound => drop(self.table.next_round()),
            Action::StopGuiding => self.table.set_guided(false),
            Action::SetPaused(paused) => self.table.set_paused(paused),
            Action::HoldClocks(seats) => self.table.hold_clocks(seats),
            _ => {}
        }
    }

    pub(super) fn swap(&mut self, seat: Seat, player: Player) -> Result<(), Refusal> {
        let table = &mut self.table;
        let is_under_way = table.position().progress() > 0 && table.winners().is_none();
        let changes_level = table.setup().player(seat).level() != player.level();
        table.swap(seat, player)?;
        // A win over Mastermind must not be had by seating her for the last move.
        if is_under_way && changes_level {
            table.mark_assisted();
        }
        Ok(())
    }

    /// It is refused only if the round has ended while the question was open.
    pub(super) fn resign(&mut self, seat: Seat) {
        let name = self.table.setup().player(seat).name.clone();
        let _ = match resign::plays_on(self.screen.snapshot(), false) {
            true if self.table.winners().is_none() => {
                self.swap(seat, Player { name, role: Role::Computer(STAND_IN) })
            }
            _ => self.table.forfeit(seat),
        };
    }

    /// Pauses a round that is against the clock.
    pub(super) fn stop_clocks(&mut self) {
        if self.table.setup().timer().is_some() && self.table.winners().is_none() {
            self.table.set_paused(true);
        }
    }

    /// Lets time pass in steps of at most a second, so that a computer that has been asleep or
    /// frozen does not cost anyone their turn.
    pub(super) fn advance(&mut self, elapsed: Duration) {
        let elapsed = elapsed.min(Duration::from_secs(1));
        self.screen.advance(elapsed);
        self.table.advance(elapsed);
    }

    /// What the changes since the last call need done: the latest save goes to the disk, and
    /// questions go to the computer players.
    pub(super) fn effects(&mut self) -> impl Iterator<Item = Effect> {
        let questions = self.table.questions().into_iter().map(Box::new).map(Effect::Think);
        self.saves.try_iter().last().map(Effect::Keep).into_iter().chain(questions)
    }
}

/// A table's events, on their way to the screen.
#[derive(Debug, Clone)]
pub(super) struct Feed {
    pub(super) number: u64,
    events: Arc<Mutex<Events>>,
}

impl Hash for Feed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number.hash(state);
    }
}

impl Feed {
    /// Each event comes with the feed's number, so that one from a game that is gone is dropped.
    pub(super) fn subscription(&self) -> Subscription<Input> {
        Subscription::run_with(self.clone(), |feed| {
            stream::unfold(feed.clone(), async |feed| {
                let event = feed.events.lock().await.recv().await?;
                Some((Input::Published(feed.number, event), feed))
            })
        })
    }

    /// The next event, where no subscription is running.
    pub(super) fn poll(&self) -> Option<Input> {
        Some(Input::Published(self.number, self.events.try_lock().ok()?.try_recv().ok()?))
    }
}
