//! Finding a room, for the first time or after a break.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::{sleep, timeout};

use super::dial::{Dialler, Seated};
use crate::client::Failure;
use crate::discovery::MdnsBrowser;
use crate::protocol::{Command, Hello, Reason};
use crate::{Address, Token, limits};

/// How long a bare token is looked for. mDNS asks after 0, 1, 3 and 7 seconds.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(8);
/// How long an absent host is looked for by mDNS before its old address is tried again.
const SHORT_SEARCH_TIMEOUT: Duration = Duration::from_secs(4);
/// The most addresses that one search tries.
const CANDIDATES: usize = 64;
const FIRST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// Someone who wants a seat.
#[derive(Debug, Clone)]
pub(super) struct RoomFinder {
    pub(super) dialler: Dialler,
    pub(super) hello: Hello,
}

impl RoomFinder {
    async fn try_at(&self, address: &Address, command: &Command) -> Result<Seated, Failure> {
        self.dialler.dial(address).await?.take_seat(&self.hello, command).await
    }

    /// Asks at one address, and again if the connection breaks at once. The secret stays the same,
    /// so a seat that was given unheard is not taken twice.
    pub(super) async fn ask_at(
        &self,
        address: &Address,
        command: &Command,
    ) -> Result<Seated, Failure> {
        let attempts = async {
            for pause in backoff().take(3) {
                match self.try_at(address, command).await {
                    Err(Failure::Unreachable(_)) => sleep(pause).await,
                    settled => return settled,
                }
            }
            self.try_at(address, command).await
        };
        timeout(limits::HANDSHAKE, attempts)
            .await
            .map_err(|_| Failure::Unreachable(address.clone()))?
    }

    /// Looks for a bare token on this network, and on `server`.
    pub(super) async fn search(
        &self,
        token: &Token,
        server: Option<&Address>,
    ) -> Result<Seated, Failure> {
        let mut failure = Failure::NotFound;
        // Whatever else the server says, the room may still be on this network.
        let is_final = |error: &Failure, at_server: bool| match error {
            Failure::Declined(Reason::InvalidRoom) => false,
            Failure::Declined(reason) if !at_server || *reason == Reason::RoomFull => true,
            _ => {
                failure = error.clone();
                false
            }
        };
        let join = Command::Join(Some(token.clone()));
        let found =
            timeout(SEARCH_TIMEOUT, self.try_candidates(token, &join, server, is_final)).await;
        found.unwrap_or(Err(failure))
    }

    /// Tries to get a seat back until the room gives it, or says that it never will. If `may_move`,
    /// the room is also looked for on this network.
    pub(super) async fn reconnect(
        &self,
        token: &Token,
        last: &Address,
        may_move: bool,
    ) -> Result<Seated, Failure> {
        let is_final = |error: &Failure, at_last: bool| match error {
            Failure::Declined(Reason::SeatGone | Reason::Banned | Reason::UnsupportedVersion) => {
                true
            }
            Failure::Declined(Reason::InvalidRoom) => at_last,
            _ => false,
        };
        let rejoin = Command::Rejoin(token.clone());
        let mut backoff = backoff();
        loop {
            let outcome = if may_move {
                timeout(
                    SHORT_SEARCH_TIMEOUT,
                    self.try_candidates(token, &rejoin, Some(last), is_final),
                )
                .await
                .ok()
            } else {
                let outcome = self.try_at(last, &rejoin).await;
                Some(outcome).filter(|outcome| {
                    outcome.as_ref().err().is_none_or(|error| is_final(error, true))
                })
            };
            match outcome {
                Some(Err(Failure::Declined(Reason::InvalidRoom))) => return Err(Failure::Closed),
                Some(outcome) => return outcome,
                None if may_move => {}
                None => sleep(backoff.next().unwrap_or(LONGEST_PAUSE)).await,
            }
        }
    }

    /// Asks at `known` and wherever mDNS points, until there is a seat or a final failure.
    async fn try_candidates(
        &self,
        token: &Token,
        command: &Command,
        known: Option<&Address>,
        mut is_final: impl FnMut(&Failure, bool) -> bool,
    ) -> Result<Seated, Failure> {
        let browser = MdnsBrowser::start();
        if browser.is_none() && known.is_none() {
            return Err(Failure::NoDiscovery);
        }
        let dial =
            async |address: Address| (self.dialler.dial(&address).await, Some(&address) == known);
        let mut tried: HashSet<Address> = known.cloned().into_iter().collect();
        let mut dialling: FuturesUnordered<_> = known.iter().map(|&at| dial(at.clone())).collect();
        loop {
            tokio::select! {
                room = MdnsBrowser::next(browser.as_ref()) => {
                    for address in room.addresses.iter().filter(|_| room.may_be(token)) {
                        if tried.len() < CANDIDATES && tried.insert(address.clone()) {
                            dialling.push(dial(address.clone()));
                        }
                    }
                }
                // One at a time: two ways to the same room would take the seat from each other.
                Some((link, is_known)) = dialling.next() => {
                    match async { link?.take_seat(&self.hello, command).await }.await {
                        Err(failure) if !is_final(&failure, is_known) => {}
                        settled => return settled,
                    }
                }
            }
        }
    }
}

/// Growing pauses, a little uneven so that a server's clients do not all come back at one moment.
pub(super) fn backoff() -> impl Iterator<Item = Duration> {
    let doubling =
        std::iter::successors(Some(FIRST_PAUSE), |&pause| Some(LONGEST_PAUSE.min(2 * pause)));
    doubling.map(|pause| pause.mul_f64(rand::random_range(0.5..1.0)))
}
