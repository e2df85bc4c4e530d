//! Gives a room what it lacks: a clock, queues to its connections, and threads to think on.
//!
//! A connection acts on the room from its own task, under the room's lock. Nothing waits while
//! holding that lock, so no client can hold up another.

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use crisscross_engine::Question;
use tokio::sync::{Notify, mpsc};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout_at};

use super::address_limits::Permit;
use super::commits::Commit;
use super::hub::Hub;
use super::lock;
use crate::protocol::Reason;
use crate::room::{Output, PeerId, Referee};
use crate::{OpenGame, limits};

/// A deadline that is missed by more than this shows that the computer was asleep.
const SUSPEND_THRESHOLD: Duration = Duration::from_secs(2);
/// An app's room looks at the clock this often, so that it notices any sleep.
const EMBEDDED_INTERVAL: Duration = Duration::from_secs(1);

/// What a room sends to a connection. A queue that ends without `Released` has overflowed.
#[derive(Debug)]
pub(super) enum Outgoing {
    Frame(String),
    Commit(Commit),
    Released,
}

#[derive(Debug)]
pub(super) struct RoomRunner {
    pub(super) serial: u64,
    hub: Weak<Hub>,
    state: Mutex<State>,
    deadline_moved: Notify,
}

#[derive(Debug)]
struct State {
    room: Referee,
    queues: Vec<(PeerId, mpsc::Sender<Outgoing>)>,
    /// The time up to which the room has been advanced.
    clock: Instant,
    /// `None` until the timer has been started.
    deadline: Option<Instant>,
    listing: Option<OpenGame>,
    /// That of the latest result, which whoever connects must wait for too.
    commit: Option<Commit>,
    /// Counts the room against the address that opened it.
    permit: Option<Permit>,
}

impl RoomRunner {
    pub(super) fn new(hub: &Arc<Hub>, room: Referee, permit: Option<Permit>) -> Arc<Self> {
        let state = State {
            room,
            queues: Vec::new(),
            clock: Instant::now(),
            deadline: None,
            listing: None,
            commit: None,
            permit,
        };
        Arc::new(Self {
            serial: hub.next_serial(),
            hub: Arc::downgrade(hub),
            state: Mutex::new(state),
            deadline_moved: Notify::new(),
        })
    }

    pub(super) fn inspect<T>(&self, look: impl FnOnce(&Referee) -> T) -> T {
        look(&lock(&self.state).room)
    }

    /// Does something to the room, unless the server is stopping.
    pub(super) fn update<T>(self: &Arc<Self>, change: impl FnOnce(&mut Referee) -> T) -> Option<T> {
        self.with_state(|state| change(&mut state.room))
    }

    /// Asks the room for a seat, and gives the queue of what it then sends to `peer`.
    pub(super) fn connect(
        self: &Arc<Self>,
        peer: PeerId,
        ask: impl FnOnce(&mut Referee) -> Result<(), Reason>,
    ) -> Option<Result<mpsc::Receiver<Outgoing>, Reason>> {
        self.with_state(|state| {
            ask(&mut state.room)?;
            let (queue, outgoing) = mpsc::channel(limits::QUEUED_FRAMES);
            state.queues.push((peer, queue));
            if let Some(commit) = state.commit {
                state.enqueue(peer, Outgoing::Commit(commit));
            }
            Ok(outgoing)
        })
    }

    /// Tells the room that `peer` has gone without a word.
    pub(super) fn disconnect(self: &Arc<Self>, peer: PeerId) {
        self.with_state(|state| {
            state.queues.retain(|&(id, _)| id != peer);
            state.room.disconnect(peer);
        });
    }

    fn with_state<T>(self: &Arc<Self>, change: impl FnOnce(&mut State) -> T) -> Option<T> {
        let hub = &self.hub.upgrade()?;
        let state = &mut *lock(&self.state);
        // Asked under the lock, so that what is stored at the end is all that anyone was told.
        if *hub.stopping.borrow() {
            return None;
        }
        let was_closed = state.room.is_closed();
        state.advance_clock();
        let result = change(state);
        state.deliver(hub);
        if !was_closed {
            self.update_hub(hub, state);
            self.set_deadline(hub, state);
        }
        for question in state.room.questions() {
            tokio::spawn(Arc::clone(self).answer(Arc::clone(hub), question));
        }
        Some(result)
    }

    fn update_hub(&self, hub: &Hub, state: &mut State) {
        if state.room.is_closed() {
            tracing::info!(room = self.serial, "room closed");
            hub.forget(state.room.token());
            state.permit = None;
        }
        if state.room.take_unsaved() {
            hub.on_change(state.room.token());
            let listing = state.room.listing();
            if state.listing != listing {
                state.listing.clone_from(&listing);
                hub.set_listing(self.serial, listing);
            }
        }
    }

    /// A deadline is only ever brought forward. One that comes too early is set again, and that
    /// spares the timer's task a wake-up for each move.
    fn set_deadline(self: &Arc<Self>, hub: &Arc<Hub>, state: &mut State) {
        let longest = if hub.policy.embedded { EMBEDDED_INTERVAL } else { limits::LONGEST_WAIT };
        let wanted = state.clock + state.room.due_in().map_or(longest, |due| due.min(longest));
        match state.deadline {
            None => drop(tokio::spawn(Arc::clone(self).run_timer(Arc::clone(hub)))),
            Some(set) if set <= state.clock || wanted < set || state.room.is_closed() => {
                self.deadline_moved.notify_one();
            }
            Some(_) => return,
        }
        state.deadline = Some(wanted);
    }

    async fn run_timer(self: Arc<Self>, hub: Arc<Hub>) {
        let mut stopping = hub.stopping.subscribe();
        let timer = async {
            while let Some(deadline) = self.deadline() {
                let is_due = timeout_at(deadline, self.deadline_moved.notified()).await.is_err();
                if is_due && self.update(|_| ()).is_none() {
                    break;
                }
            }
        };
        tokio::select! {
            () = timer => {}
            _ = stopping.wait_for(|&stop| stop) => {}
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let state = lock(&self.state);
        state.deadline.filter(|_| !state.room.is_closed())
    }

    /// A question's time runs while it waits its turn, so a busy server thinks less, not later.
    async fn answer(self: Arc<Self>, hub: Arc<Hub>, question: Question) {
        let _thread = hub.computer_threads.acquire().await;
        match spawn_blocking(|| question.answer()).await {
            Ok(answer) => drop(self.update(|room| room.accept(answer))),
            Err(error) => tracing::error!(room = self.serial, %error, "a computer player failed"),
        }
    }
}

impl State {
    fn advance_clock(&mut self) {
        let now = Instant::now();
        let was_suspended =
            self.deadline.is_some_and(|deadline| now > deadline + SUSPEND_THRESHOLD);
        let elapsed = now - std::mem::replace(&mut self.clock, now);
        self.room.advance(if was_suspended { Duration::ZERO } else { elapsed });
    }

    /// Queues what the room has said, behind a commit if a round has ended.
    fn deliver(&mut self, hub: &Hub) {
        loop {
            let (output, has_result) = (self.room.take_output(), self.room.take_new_result());
            for missed in self.room.take_missed() {
                lock(&hub.missed).add(self.room.token(), missed);
            }
            if has_result && let Some(commit) = hub.on_result(self.room.token()) {
                self.commit = Some(commit);
                let peers: Vec<_> = self.queues.iter().map(|&(peer, _)| peer).collect();
                peers.into_iter().for_each(|peer| self.enqueue(peer, Outgoing::Commit(commit)));
            } else if output.is_empty() {
                return;
            }
            for output in output {
                let (peer, item) = match output {
                    Output::Send(peer, reply) => (peer, Outgoing::Frame(reply.to_string())),
                    Output::Release(peer) => (peer, Outgoing::Released),
                };
                self.enqueue(peer, item);
            }
        }
    }

    /// Drops a client whose queue is full.
    fn enqueue(&mut self, peer: PeerId, item: Outgoing) {
        let Some(index) = self.queues.iter().position(|&(id, _)| id == peer) else { return };
        let is_last = matches!(item, Outgoing::Released);
        if self.queues[index].1.try_send(item).is_err() || is_last {
            self.queues.swap_remove(index);
            self.room.disconnect(peer);
        }
    }
}
