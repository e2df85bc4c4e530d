//! Gives a room what it lacks: a clock, queues to its connections, and threads to think on.
//!
//! A connection acts on the room from its own task, under the room's lock. Nothing waits while
//! holding that lock, so no client can hold up another.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crisscross_engine::Question;
use tokio::sync::{Notify, mpsc};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout_at};

use super::barrier::Barrier;
use super::gate::Pass;
use super::hub::Hub;
use super::lock;
use crate::protocol::Reason;
use crate::room::{Output, PeerId, Referee};
use crate::{OpenGame, limits};

/// An alarm that rings later than this shows that the computer was asleep.
const OVERSLEPT: Duration = Duration::from_secs(2);
/// An app's room looks at the clock this often, so that it notices any sleep.
const EMBEDDED_NAP: Duration = Duration::from_secs(1);

/// What a room sends to a connection. A queue that ends without `Released` has overflowed.
#[derive(Debug)]
pub(super) enum Post {
    Frame(String),
    Barrier(Barrier),
    Released,
}

#[derive(Debug)]
pub(super) struct Hall {
    pub(super) serial: u64,
    inside: Mutex<Inside>,
    alarm_moved: Notify,
}

#[derive(Debug)]
struct Inside {
    room: Referee,
    queues: Vec<(PeerId, mpsc::Sender<Post>)>,
    /// The time up to which the room has been advanced.
    clock: Instant,
    /// `None` until the timer has been started.
    alarm: Option<Instant>,
    listing: Option<OpenGame>,
    /// That of the latest result, which whoever comes in must pass too.
    barrier: Option<Barrier>,
    /// Counts the room against the address that opened it.
    pass: Option<Pass>,
}

impl Hall {
    pub(super) fn new(hub: &Hub, room: Referee, pass: Option<Pass>) -> Arc<Self> {
        let inside = Inside {
            room,
            queues: Vec::new(),
            clock: Instant::now(),
            alarm: None,
            listing: None,
            barrier: None,
            pass,
        };
        Arc::new(Self {
            serial: hub.next_serial(),
            inside: Mutex::new(inside),
            alarm_moved: Notify::new(),
        })
    }

    pub(super) fn inspect<T>(&self, look: impl FnOnce(&Referee) -> T) -> T {
        look(&lock(&self.inside).room)
    }

    /// Does something to the room, unless the server is stopping.
    pub(super) fn act<T>(
        self: &Arc<Self>,
        hub: &Arc<Hub>,
        act: impl FnOnce(&mut Referee) -> T,
    ) -> Option<T> {
        self.visit(hub, |inside| act(&mut inside.room))
    }

    /// Asks the room for a seat, and gives the queue of what it then sends to `peer`.
    pub(super) fn enter(
        self: &Arc<Self>,
        hub: &Arc<Hub>,
        peer: PeerId,
        ask: impl FnOnce(&mut Referee) -> Result<(), Reason>,
    ) -> Option<Result<mpsc::Receiver<Post>, Reason>> {
        self.visit(hub, |inside| {
            ask(&mut inside.room)?;
            let (queue, posts) = mpsc::channel(limits::QUEUED_FRAMES);
            inside.queues.push((peer, queue));
            if let Some(barrier) = inside.barrier {
                inside.post(peer, Post::Barrier(barrier));
            }
            Ok(posts)
        })
    }

    /// Tells the room that `peer` has gone without a word.
    pub(super) fn leave(self: &Arc<Self>, hub: &Arc<Hub>, peer: PeerId) {
        self.visit(hub, |inside| {
            inside.queues.retain(|&(id, _)| id != peer);
            inside.room.disconnect(peer);
        });
    }

    fn visit<T>(self: &Arc<Self>, hub: &Arc<Hub>, act: impl FnOnce(&mut Inside) -> T) -> Option<T> {
        let inside = &mut *lock(&self.inside);
        // Asked under the lock, so that what is stored at the end is all that anyone was told.
        if *hub.stopping.borrow() {
            return None;
        }
        let was_closed = inside.room.is_closed();
        inside.catch_up();
        let result = act(inside);
        inside.deliver(hub);
        if !was_closed {
            self.report(hub, inside);
            self.set_alarm(hub, inside);
        }
        for question in inside.room.questions() {
            tokio::spawn(Arc::clone(self).think(Arc::clone(hub), question));
        }
        Some(result)
    }

    fn report(&self, hub: &Hub, inside: &mut Inside) {
        if inside.room.is_closed() {
            tracing::info!(room = self.serial, "room closed");
            hub.forget(inside.room.token());
            inside.pass = None;
        }
        if inside.room.take_unsaved() {
            hub.note_change(inside.room.token());
            let listing = inside.room.listing();
            if inside.listing != listing {
                inside.listing.clone_from(&listing);
                hub.set_listing(self.serial, listing);
            }
        }
    }

    /// An alarm is only ever brought forward. One that rings too early is set again, and that
    /// spares the timer's task a wake-up for each move.
    fn set_alarm(self: &Arc<Self>, hub: &Arc<Hub>, inside: &mut Inside) {
        let longest = if hub.policy.embedded { EMBEDDED_NAP } else { limits::LONGEST_WAIT };
        let wanted = inside.clock + inside.room.due_in().map_or(longest, |due| due.min(longest));
        match inside.alarm {
            None => drop(tokio::spawn(Arc::clone(self).keep_time(Arc::clone(hub)))),
            Some(alarm) if alarm <= inside.clock || wanted < alarm || inside.room.is_closed() => {
                self.alarm_moved.notify_one();
            }
            Some(_) => return,
        }
        inside.alarm = Some(wanted);
    }

    async fn keep_time(self: Arc<Self>, hub: Arc<Hub>) {
        let mut stopping = hub.stopping.subscribe();
        let ring = async {
            while let Some(alarm) = self.alarm() {
                let rang = timeout_at(alarm, self.alarm_moved.notified()).await.is_err();
                if rang && self.act(&hub, |_| ()).is_none() {
                    break;
                }
            }
        };
        tokio::select! {
            () = ring => {}
            _ = stopping.wait_for(|&stop| stop) => {}
        }
    }

    fn alarm(&self) -> Option<Instant> {
        let inside = lock(&self.inside);
        inside.alarm.filter(|_| !inside.room.is_closed())
    }

    /// A question's time runs while it waits its turn, so a busy server thinks less, not later.
    async fn think(self: Arc<Self>, hub: Arc<Hub>, question: Question) {
        let _turn = hub.thinkers.acquire().await;
        match spawn_blocking(|| question.answer()).await {
            Ok(answer) => drop(self.act(&hub, |room| room.accept(answer))),
            Err(error) => tracing::error!(room = self.serial, %error, "a computer player failed"),
        }
    }
}

impl Inside {
    fn catch_up(&mut self) {
        let now = Instant::now();
        let overslept = self.alarm.is_some_and(|alarm| now > alarm + OVERSLEPT);
        let elapsed = now - std::mem::replace(&mut self.clock, now);
        self.room.advance(if overslept { Duration::ZERO } else { elapsed });
    }

    /// Queues what the room has said, behind a barrier if a round has ended.
    fn deliver(&mut self, hub: &Hub) {
        loop {
            let (output, has_result) = (self.room.take_output(), self.room.take_new_result());
            for missed in self.room.take_missed() {
                hub.note_missed(self.room.token(), missed);
            }
            if has_result && let Some(barrier) = hub.note_result(self.room.token()) {
                self.barrier = Some(barrier);
                let peers: Vec<_> = self.queues.iter().map(|&(peer, _)| peer).collect();
                peers.into_iter().for_each(|peer| self.post(peer, Post::Barrier(barrier)));
            } else if output.is_empty() {
                return;
            }
            for output in output {
                match output {
                    Output::Send(peer, reply) => self.post(peer, Post::Frame(reply.to_string())),
                    Output::Release(peer) => self.post(peer, Post::Released),
                }
            }
        }
    }

    /// Drops a client whose queue is full.
    fn post(&mut self, peer: PeerId, post: Post) {
        let Some(index) = self.queues.iter().position(|&(id, _)| id == peer) else { return };
        let is_last = matches!(post, Post::Released);
        if self.queues[index].1.try_send(post).is_err() || is_last {
            self.queues.swap_remove(index);
            self.room.disconnect(peer);
        }
    }
}
