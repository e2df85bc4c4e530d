//! Who waits at the door, and who has been let in and has yet to sit down.

use std::time::Duration;

use crisscross_engine::Player;
use iroh::EndpointId;
use tokio::sync::watch;
use tokio::time::Instant;

use crate::protocol::Reason;
use crate::throttle::Throttle;
use crate::{Caller, CallerId, limits};

/// The time that somebody who was let in has to take their seat.
const WELCOME: Duration = Duration::from_secs(20);

/// Shared by the host's session, its door and its room.
#[derive(Debug, Clone)]
pub(super) struct Porch(watch::Sender<State>);

#[derive(Debug)]
pub(super) struct State {
    opened: Instant,
    knocks: Throttle,
    last_id: u64,
    waiting: Vec<Waiting>,
    welcome: Vec<(EndpointId, Instant)>,
}

#[derive(Debug)]
struct Waiting {
    caller: Caller,
    is_admitted: Option<bool>,
}

/// A place in the queue, which is given up when this is dropped.
pub(super) struct Place {
    porch: Porch,
    id: CallerId,
}

impl State {
    /// Those whom the host has yet to answer.
    pub(super) fn callers(&self) -> Vec<Caller> {
        let undecided = self.waiting.iter().filter(|waiting| waiting.is_admitted.is_none());
        undecided.map(|waiting| waiting.caller.clone()).collect()
    }
}

impl Porch {
    pub(super) fn new() -> Self {
        Self(watch::Sender::new(State {
            opened: Instant::now(),
            knocks: Throttle::default(),
            last_id: 0,
            waiting: Vec::new(),
            welcome: Vec::new(),
        }))
    }

    pub(super) fn watch(&self) -> watch::Receiver<State> {
        self.0.subscribe()
    }

    /// Joins the queue, unless the host is being pestered.
    pub(super) fn queue(&self, player: Player) -> Result<Place, Reason> {
        let mut place = Err(Reason::TooFast);
        self.0.send_if_modified(|state| {
            let has_room = state.waiting.len() < limits::CALLERS
                && state.knocks.take(limits::KNOCKS, state.opened.elapsed());
            if has_room {
                state.last_id += 1;
                let id = CallerId(state.last_id);
                state.waiting.push(Waiting { caller: Caller { id, player }, is_admitted: None });
                place = Ok(Place { porch: self.clone(), id });
            }
            has_room
        });
        place
    }

    /// Answers a caller. One who has gone, or has had an answer, is passed over.
    pub(super) fn answer(&self, id: CallerId, is_admitted: bool) {
        self.0.send_modify(|state| {
            for waiting in state.waiting.iter_mut().filter(|waiting| waiting.caller.id == id) {
                waiting.is_admitted.get_or_insert(is_admitted);
            }
        });
    }

    pub(super) fn welcome(&self, guest: EndpointId) {
        self.0.send_modify(|state| {
            state.welcome.retain(|(_, since)| since.elapsed() < WELCOME);
            state.welcome.push((guest, Instant::now()));
        });
    }

    pub(super) fn expects(&self, guest: EndpointId) -> bool {
        self.0.borrow().welcome.iter().any(|&(id, since)| id == guest && since.elapsed() < WELCOME)
    }
}

impl Place {
    /// Waits to hear whether the host lets this caller in.
    pub(super) async fn verdict(&self) -> bool {
        let verdict = |state: &State| {
            state.waiting.iter().find(|waiting| waiting.caller.id == self.id)?.is_admitted
        };
        let mut changes = self.porch.watch();
        let decided = changes.wait_for(|state| verdict(state).is_some()).await;
        decided.is_ok_and(|state| verdict(&state) == Some(true))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let id = self.id;
        self.porch.0.send_modify(|state| state.waiting.retain(|waiting| waiting.caller.id != id));
    }
}

#[cfg(test)]
mod tests {
    use crisscross_engine::Seat;
    use iroh::SecretKey;
    use tokio::time::advance;

    use super::*;

    fn knock(porch: &Porch) -> Result<Place, Reason> {
        porch.queue(Player::human("Bob", Seat::SECOND))
    }

    #[tokio::test]
    async fn an_answer_reaches_only_its_caller_and_cannot_be_taken_back() {
        let porch = Porch::new();
        let [first, second, third] = [(); 3].map(|()| knock(&porch).unwrap());
        porch.answer(second.id, true);
        porch.answer(first.id, false);
        porch.answer(first.id, true);
        assert_eq!((first.verdict().await, second.verdict().await), (false, true));
        let callers = || porch.watch().borrow().callers();
        assert_eq!(callers().iter().map(|caller| caller.id).collect::<Vec<_>>(), [third.id]);
        drop(third);
        assert_eq!(callers(), []);
    }

    #[tokio::test(start_paused = true)]
    async fn a_host_is_not_pestered() {
        let porch = Porch::new();
        let queue: Vec<_> = (0..99).filter_map(|_| knock(&porch).ok()).collect();
        assert_eq!(queue.len(), limits::CALLERS);
        drop(queue);
        let further = (0..99).filter(|_| knock(&porch).is_ok()).count();
        assert_eq!(limits::CALLERS + further, limits::KNOCKS.burst as usize);
        advance(limits::KNOCKS.interval).await;
        assert!(knock(&porch).is_ok());
    }

    #[tokio::test(start_paused = true)]
    async fn a_welcome_is_for_one_key_and_does_not_last() {
        let porch = Porch::new();
        let [bob, eve] = [1, 2].map(|byte| SecretKey::from_bytes(&[byte; 32]).public());
        porch.welcome(bob);
        assert!(porch.expects(bob) && !porch.expects(eve));
        advance(WELCOME).await;
        assert!(!porch.expects(bob));
    }
}
