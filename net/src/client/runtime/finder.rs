//! Finding a room, for the first time or after a break.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use super::dial::{Seated, ServerLink};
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

/// Someone who is looking for a room.
#[derive(Debug, Clone)]
pub(super) struct RoomFinder {
    #[cfg_attr(not(feature = "tls"), expect(dead_code, reason = "only TLS has roots"))]
    pub(super) extra_roots: Option<PathBuf>,
    pub(super) hello: Hello,
}

impl RoomFinder {
    pub(super) async fn dial(&self, address: &Address) -> Result<ServerLink, Failure> {
        if address.is_secure() && cfg!(not(feature = "tls")) {
            return Err(Failure::TlsNotBuilt);
        }
        let unreachable = || Failure::Unreachable(address.clone());
        let connect = async {
            let stream = TcpStream::connect((address.host(), address.port())).await;
            let stream = stream.and_then(|stream| stream.set_nodelay(true).map(|()| stream));
            let stream = stream.map_err(|_| unreachable())?;
            #[cfg(feature = "tls")]
            if address.is_secure() {
                let stream = super::tls::secure(stream, address, self.extra_roots.as_deref());
                return ServerLink::open(stream.await?, address).await;
            }
            ServerLink::open(stream, address).await
        };
        timeout(limits::HANDSHAKE, connect).await.map_err(|_| unreachable())?
    }

    async fn try_at(&self, address: &Address, command: &Command) -> Result<Seated, Failure> {
        self.dial(address).await?.take_seat(&self.hello, command).await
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
        let answer = timeout(limits::HANDSHAKE, attempts).await;
        answer.map_err(|_| Failure::Unreachable(address.clone()))?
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
        rejoin: &Command,
        last: &Address,
        may_move: bool,
    ) -> Result<Seated, Failure> {
        let is_final = |error: &Failure, at_last: bool| match error {
            Failure::Declined(
                Reason::SeatGone | Reason::Banned | Reason::UnsupportedVersion | Reason::RoomFull,
            ) => true,
            Failure::Declined(Reason::InvalidRoom) => at_last,
            _ => false,
        };
        let mut backoff = backoff();
        loop {
            let outcome = if may_move {
                let search = self.try_candidates(token, rejoin, Some(last), is_final);
                let Ok(outcome) = timeout(SHORT_SEARCH_TIMEOUT, search).await else { continue };
                outcome
            } else {
                self.try_at(last, rejoin).await
            };
            match outcome {
                Err(Failure::Declined(Reason::InvalidRoom)) => return Err(Failure::Closed),
                Err(failure) if !may_move && !is_final(&failure, true) => {}
                settled => return settled,
            }
            sleep(backoff.next().unwrap_or(LONGEST_PAUSE)).await;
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
        let dial = async |address: Address| (self.dial(&address).await, Some(&address) == known);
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
