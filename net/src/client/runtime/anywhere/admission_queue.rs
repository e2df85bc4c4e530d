//! Who waits to be admitted, and who has been let in and has yet to sit down.

use std::time::Duration;

use crisscross_engine::Player;
use iroh::EndpointId;
use tokio::sync::watch;
use tokio::time::Instant;

use crate::protocol::Reason;
use crate::throttle::Throttle;
use crate::{JoinRequest, JoinRequestId, limits};

/// The time that somebody who was let in has to take their seat.
const TIME_TO_JOIN: Duration = Duration::from_secs(20);

/// Shared by the host's session, its rendezvous and its room.
#[derive(Debug, Clone)]
pub(super) struct AdmissionQueue(watch::Sender<State>);

#[derive(Debug)]
pub(super) struct State {
    opened: Instant,
    knocks: Throttle,
    last_id: u64,
    waiting: Vec<Waiting>,
    admitted: Vec<(EndpointId, Instant)>,
}

#[derive(Debug)]
struct Waiting {
    request: JoinRequest,
    is_admitted: Option<bool>,
}

/// A place in the queue, which is given up when this is dropped.
pub(super) struct QueueSlot {
    queue: AdmissionQueue,
    id: JoinRequestId,
}

impl State {
    /// Those whom the host has yet to answer.
    pub(super) fn unanswered(&self) -> Vec<JoinRequest> {
        let undecided = self.waiting.iter().filter(|waiting| waiting.is_admitted.is_none());
        undecided.map(|waiting| waiting.request.clone()).collect()
    }
}

impl AdmissionQueue {
    pub(super) fn new() -> Self {
        Self(watch::Sender::new(State {
            opened: Instant::now(),
            knocks: Throttle::default(),
            last_id: 0,
            waiting: Vec::new(),
            admitted: Vec::new(),
        }))
    }

    pub(super) fn watch(&self) -> watch::Receiver<State> {
        self.0.subscribe()
    }

    /// Joins the queue, unless too many are asking.
    pub(super) fn push(&self, player: Player) -> Result<QueueSlot, Reason> {
        let mut slot = Err(Reason::TooFast);
        self.0.send_if_modified(|state| {
            let has_capacity = state.waiting.len() < limits::WAITING_JOIN_REQUESTS
                && state.knocks.take(limits::JOIN_REQUESTS, state.opened.elapsed());
            if has_capacity {
                state.last_id += 1;
                let id = JoinRequestId(state.last_id);
                let request = JoinRequest { id, player };
                state.waiting.push(Waiting { request, is_admitted: None });
                slot = Ok(QueueSlot { queue: self.clone(), id });
            }
            has_capacity
        });
        slot
    }

    /// Answers a request. One that is withdrawn, or has had an answer, is passed over.
    pub(super) fn answer(&self, id: JoinRequestId, is_admitted: bool) {
        self.0.send_modify(|state| {
            for waiting in state.waiting.iter_mut().filter(|waiting| waiting.request.id == id) {
                waiting.is_admitted.get_or_insert(is_admitted);
            }
        });
    }

    pub(super) fn admit(&self, guest: EndpointId) {
        self.0.send_modify(|state| {
            state.admitted.retain(|(_, since)| since.elapsed() < TIME_TO_JOIN);
            state.admitted.push((guest, Instant::now()));
        });
    }

    pub(super) fn expects(&self, guest: EndpointId) -> bool {
        let admitted = &self.0.borrow().admitted;
        admitted.iter().any(|&(id, since)| id == guest && since.elapsed() < TIME_TO_JOIN)
    }
}

impl QueueSlot {
    /// Waits to hear whether the host lets this newcomer in.
    pub(super) async fn decision(&self) -> bool {
        let decision = |state: &State| {
            state.waiting.iter().find(|waiting| waiting.request.id == self.id)?.is_admitted
        };
        let mut changes = self.queue.watch();
        let decided = changes.wait_for(|state| decision(state).is_some()).await;
        decided.is_ok_and(|state| decision(&state) == Some(true))
    }
}

impl Drop for QueueSlot {
    fn drop(&mut self) {
        let id = self.id;
        self.queue.0.send_modify(|state| state.waiting.retain(|waiting| waiting.request.id != id));
    }
}

#[cfg(test)]
mod tests {
    use crisscross_engine::Seat;
    use iroh::SecretKey;
    use tokio::time::advance;

    use super::*;

    fn knock(queue: &AdmissionQueue) -> Result<QueueSlot, Reason> {
        queue.push(Player::human("Bob", Seat::SECOND))
    }

    #[tokio::test]
    async fn an_answer_reaches_only_its_request_and_cannot_be_taken_back() {
        let queue = AdmissionQueue::new();
        let [first, second, third] = [(); 3].map(|()| knock(&queue).unwrap());
        queue.answer(second.id, true);
        queue.answer(first.id, false);
        queue.answer(first.id, true);
        assert_eq!((first.decision().await, second.decision().await), (false, true));
        let unanswered = || queue.watch().borrow().unanswered();
        assert_eq!(unanswered().iter().map(|request| request.id).collect::<Vec<_>>(), [third.id]);
        drop(third);
        assert_eq!(unanswered(), []);
    }

    #[tokio::test(start_paused = true)]
    async fn a_host_gets_only_so_many_requests() {
        let queue = AdmissionQueue::new();
        let slots: Vec<_> = (0..99).filter_map(|_| knock(&queue).ok()).collect();
        assert_eq!(slots.len(), limits::WAITING_JOIN_REQUESTS);
        drop(slots);
        let further = (0..99).filter(|_| knock(&queue).is_ok()).count();
        assert_eq!(limits::WAITING_JOIN_REQUESTS + further, limits::JOIN_REQUESTS.burst as usize);
        advance(limits::JOIN_REQUESTS.interval).await;
        assert!(knock(&queue).is_ok());
    }

    #[tokio::test(start_paused = true)]
    async fn an_admission_is_for_one_key_and_does_not_last() {
        let queue = AdmissionQueue::new();
        let [bob, eve] = [1, 2].map(|byte| SecretKey::from_bytes(&[byte; 32]).public());
        queue.admit(bob);
        assert!(queue.expects(bob) && !queue.expects(eve));
        advance(TIME_TO_JOIN).await;
        assert!(!queue.expects(bob));
    }
}
