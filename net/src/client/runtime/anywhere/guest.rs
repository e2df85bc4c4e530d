//! The endpoint of somebody whose room is in another home.

use std::path::Path;
use std::time::Duration;

use iroh::endpoint::ConnectionError::ApplicationClosed;
use iroh::endpoint::{Connection as Quic, RecvStream};
use iroh::{Endpoint, EndpointId, SecretKey};
use tokio::io::BufReader;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::endpoint::{self, Relays};
use super::{
    LINGER, NOT_ADMITTED, RENDEZVOUS_PROTOCOL, ROOM_PROTOCOL, keys, read_line, write_line,
};
use crate::client::runtime::AppChannel;
use crate::client::runtime::dial::{Seated, ServerLink};
use crate::client::runtime::finder::backoff;
use crate::client::ticket::Credentials;
use crate::client::{Connection, Failure};
use crate::protocol::{Command, Hello, Knock, KnockReply, Reason};
use crate::{Address, limits};

/// How long the rendezvous is looked for. Left alone, iroh would try for 30 s.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(10);
/// The time from setting out to sitting down, not counting the wait for the host's answer.
const JOIN_TIMEOUT: Duration = Duration::from_secs(14);
/// QUIC pauses ever longer between its own tries, so starting afresh is quicker.
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(5);

/// The connection to a rendezvous, the stream of its further answers, and its first.
type Knocked = (Quic, BufReader<RecvStream>, KnockReply);

#[derive(Clone)]
pub(crate) struct Guest {
    credentials: Credentials,
    relays: Relays,
    endpoint: Endpoint,
    /// Once the guest has been let in, nobody else is ever taken for the host.
    host: Option<EndpointId>,
}

impl Guest {
    /// A newcomer, or the guest who was once let in by `host`.
    pub(crate) async fn open(
        credentials: Credentials,
        host: Option<[u8; 32]>,
        extra_roots: Option<&Path>,
    ) -> Result<Self, Failure> {
        let host = host.as_ref().map(EndpointId::from_bytes).transpose();
        let host = host.map_err(|_| Failure::Damaged)?;
        let relays = Relays::new(credentials.relay(), extra_roots)?;
        let endpoint =
            endpoint::bind(relays.endpoint(SecretKey::from_bytes(&credentials.key))).await?;
        Ok(Self { credentials, relays, endpoint, host })
    }

    /// Finds the rendezvous, waits to be let in, and takes a seat.
    pub(crate) async fn connect(
        &mut self,
        hello: &Hello,
        app: &AppChannel,
    ) -> Result<Seated, Failure> {
        let mut deadline = Instant::now() + JOIN_TIMEOUT;
        let (rendezvous, mut answers, mut answer) = self.search(hello, app).await?;
        if let KnockReply::Asked(host) = answer {
            let asked = Instant::now();
            app.show_connection(Connection::Knocking(host)).await;
            let decision = timeout(limits::ADMISSION + LINGER, read_answer(&mut answers)).await;
            answer = decision.ok().flatten().ok_or(Failure::HostOutOfReach)?;
            deadline += asked.elapsed();
        }
        rendezvous.close(0u8.into(), b"");
        let (host, room) = match answer {
            KnockReply::Admitted(host, room) => (host, room),
            KnockReply::TurnedAway => return Err(Failure::TurnedAway),
            KnockReply::Unanswered => return Err(Failure::Unanswered),
            KnockReply::Decline(reason) => return Err(Failure::Declined(reason)),
            KnockReply::Asked(_) => return Err(Failure::Garbled),
        };
        app.show_connection(Connection::Connecting).await;
        self.host = Some(EndpointId::from_bytes(&host).map_err(|_| Failure::Garbled)?);
        let seated = timeout_at(deadline, self.take_seat(hello, &Command::Join(Some(room)))).await;
        seated.map_err(|_| Failure::HostOutOfReach)?
    }

    async fn search(&self, hello: &Hello, app: &AppChannel) -> Result<Knocked, Failure> {
        self.relays.check_network()?;
        app.show_connection(Connection::ReachingRelay).await;
        let mut is_online = false;
        let watch_relay = async {
            self.endpoint.online().await;
            is_online = true;
            app.show_connection(Connection::Searching).await;
            std::future::pending().await
        };
        // A knock need not wait for a relay of our own, which takes seconds where UDP is blocked.
        let knocked = tokio::select! {
            knocked = timeout(SEARCH_TIMEOUT, self.knock(hello)) => knocked,
            never = watch_relay => never,
        };
        match knocked {
            Ok(knocked) => knocked.ok_or(Failure::HostOutOfReach),
            Err(_) if is_online => Err(Failure::NobodyHome),
            Err(_) => Err(self.relays.out_of_reach()),
        }
    }

    async fn knock(&self, hello: &Hello) -> Option<Knocked> {
        let rendezvous =
            self.relays.address_of(keys::rendezvous(self.credentials.token.0).public());
        let connection =
            Box::pin(self.endpoint.connect(rendezvous, RENDEZVOUS_PROTOCOL)).await.ok()?;
        let (mut send, receive) = connection.open_bi().await.ok()?;
        let proof = keys::proof(self.credentials.token.0, self.endpoint.id()).into();
        let hello = Hello::new(hello.identity.clone(), None);
        write_line(&mut send, &Knock { proof, hello }).await?;
        let mut answers = BufReader::new(receive);
        let answer = read_answer(&mut answers).await?;
        Some((connection, answers, answer))
    }

    pub(crate) const fn credentials(&self) -> &Credentials {
        &self.credentials
    }

    pub(crate) fn host(&self) -> Option<[u8; 32]> {
        self.host.map(|host| *host.as_bytes())
    }

    /// Asks for a seat until the room gives it, or says that it never will.
    pub(crate) async fn take_seat(
        &self,
        hello: &Hello,
        command: &Command,
    ) -> Result<Seated, Failure> {
        for pause in backoff() {
            match async { self.dial().await?.take_seat(hello, command).await }.await {
                Err(Failure::Unreachable(_) | Failure::Busy(_))
                | Err(Failure::Declined(Reason::NotNow | Reason::TooFast)) => sleep(pause).await,
                Err(Failure::Declined(Reason::InvalidRoom)) => return Err(Failure::Closed),
                settled => return settled,
            }
        }
        Err(Failure::HostOutOfReach)
    }

    async fn dial(&self) -> Result<ServerLink, Failure> {
        let address = Address::of_peer();
        let unreachable = || Failure::Unreachable(address.clone());
        let host = self.relays.address_of(self.host.ok_or(Failure::HostOutOfReach)?);
        let connecting = self.endpoint.connect(host, ROOM_PROTOCOL);
        let connected = timeout(ATTEMPT_TIMEOUT, Box::pin(connecting)).await;
        let connection = connected.ok().and_then(Result::ok).ok_or_else(unreachable)?;
        let open = async {
            let (send, receive) = connection.open_bi().await.map_err(|_| unreachable())?;
            ServerLink::open(tokio::io::join(receive, send), &address).await
        };
        let link = timeout(ATTEMPT_TIMEOUT, open).await.map_err(|_| unreachable())?;
        link.map_err(|failure| match connection.close_reason() {
            Some(ApplicationClosed(why)) if why.error_code == NOT_ADMITTED.into() => {
                Failure::Declined(Reason::SeatGone)
            }
            _ => failure,
        })
    }

    pub(crate) async fn close(self) {
        endpoint::close(&self.endpoint).await;
    }
}

async fn read_answer(answers: &mut BufReader<RecvStream>) -> Option<KnockReply> {
    KnockReply::read(&read_line(answers).await?)
}
