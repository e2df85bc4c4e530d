//! The game on this computer: its table, and all that subscribes to it.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use crisscross_engine::coach::Hint;
use crisscross_engine::{Event, Events, Player, Refusal, Save, Seat, Table, Viewer};
use iced::Subscription;
use iced::futures::stream;
use tokio::sync::Mutex;

use super::sound::Commentary;
use crate::component::table::Action;
use crate::effect::Effect;
use crate::screen::table::Screen;

#[derive(Debug)]
pub(super) struct Session {
    pub(super) table: Table,
    pub(super) screen: Screen,
    pub(super) commentary: Commentary,
    pub(super) feed: Feed,
    /// A second subscription, which is read at once: a result has to reach the history before the
    /// game that led to it is let go.
    pub(super) events: Events,
    saves: mpsc::Receiver<Save>,
    /// The table's revision when a hint was last asked for.
    hint_asked_at: u64,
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
            saves,
            hint_asked_at: 0,
        }
    }

    /// The person who is to act. It asks the table, since keys can come faster than events.
    fn human_to_act(&self) -> Option<Seat> {
        let humans = self.table.setup().humans();
        self.table.waiting().and(humans).iter().chain(humans.iter()).next()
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

    fn ask_for_hint(&mut self, seat: Seat) {
        if self.table.ask_for_hint(seat).is_ok() {
            self.hint_asked_at = self.table.snapshot(Viewer::Humans).revision;
        }
    }

    /// Whether a hint has been asked for that the screen does not show yet.
    pub(super) fn awaits_hint(&self) -> bool {
        let shown = self.screen.snapshot();
        shown.revision < self.hint_asked_at || shown.hints.contains(&Some(Hint::Pending))
    }

    /// Passes on what the screen asks of the table. The screen hears of a refused move as an event.
    /// The other refusals are of keys pressed when there is nothing to undo, and the like, which
    /// call for no word.
    pub(super) fn act(&mut self, action: Action) {
        let seat_or_next = |seat: Option<Seat>| seat.or(self.human_to_act());
        match action {
            Action::Play(seat, asked) => {
                _ = seat_or_next(seat).map(|seat| self.table.play(seat, asked))
            }
            Action::Hint(seat) => {
                seat_or_next(seat).into_iter().for_each(|seat| self.ask_for_hint(seat))
            }
            Action::Undo => drop(self.table.undo()),
            Action::Redo => drop(self.table.redo()),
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
    pub(super) fn subscription(&self) -> Subscription<(u64, Event)> {
        Subscription::run_with(self.clone(), |feed| {
            stream::unfold(feed.clone(), async |feed| {
                let event = feed.events.lock().await.recv().await?;
                Some(((feed.number, event), feed))
            })
        })
    }

    /// The next event, where no subscription is running.
    pub(super) fn poll(&self) -> Option<(u64, Event)> {
        Some((self.number, self.events.try_lock().ok()?.try_recv().ok()?))
    }
}
