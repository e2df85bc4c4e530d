//! One client, from its HTTP request to its last frame.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::OptionFuture;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::address_limits::Permit;
use super::commits::Commit;
use super::http::{self, Upgraded};
use super::hub::Hub;
use super::lock;
use super::room_runner::{Outgoing, RoomRunner};
use crate::link::{self, CloseReason, Link, Received, Transport};
use crate::protocol::{Command, Hello, Reason, Reply, Round, VERSION};
use crate::room::{Client, Dialect, PeerId, Referee};
use crate::throttle::Throttle;
use crate::{Identity, Secret, Settings, Token, limits};

/// The time that an address over its limit gets to ask, and to be told so.
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(1);

/// Serves a client at `peer`, or this process's own if there is no address. A `pinned` secret is
/// the only one that the client can hold a seat by.
pub(super) async fn serve(
    hub: Arc<Hub>,
    stream: impl Transport,
    peer: Option<IpAddr>,
    pinned: Option<Secret>,
) {
    let slot = hub.connections.try_acquire();
    if slot.is_err() && peer.is_some() {
        return tracing::warn!(limit = hub.config.max_connections, "too many connections");
    }
    // Boxed, so that a connection does not carry the handshake's memory all its life.
    let opening = Box::pin(open(&hub, stream, peer.map(|ip| ip.to_canonical())));
    let Some(mut connection) = opening.await else { return };
    (connection.pinned, connection.client.secret) = (pinned, pinned);
    let mut stopping = hub.stopping.subscribe();
    let why = loop {
        let outgoing = connection.seat.as_mut().map(|seat| seat.outgoing.recv());
        let outcome = tokio::select! {
            biased;
            Some(item) = OptionFuture::from(outgoing) => connection.forward(item).await,
            _ = stopping.wait_for(|&stop| stop).map(drop) => Err(CloseReason::Stopping),
            received = connection.link.receive() => match received {
                Ok(received) => connection.on_received(received).await,
                Err(why) => Err(why),
            },
        };
        if let Err(why) = outcome {
            break why;
        }
    };
    connection.end(why).await;
}

/// Answers the HTTP request, and gives the connection if it has become a WebSocket.
async fn open<S: Transport>(
    hub: &Arc<Hub>,
    stream: S,
    peer: Option<IpAddr>,
) -> Option<Box<Connection<S>>> {
    // A direct client counts from the start, so that it cannot pile up unfinished requests.
    let proxies = &hub.config.trusted_proxies;
    let admit = |address| hub.addresses.admit_connection(address);
    let direct = peer.filter(|peer| !proxies.contains(peer)).map(admit);
    let time_limit = if matches!(direct, Some(None)) { REFUSAL_TIMEOUT } else { limits::HANDSHAKE };
    let handshake = http::answer(stream, |forwarded| {
        let address = peer.map(|peer| http::client_address(peer, &forwarded, proxies));
        let permit = direct.or_else(|| address.map(admit));
        if matches!(permit, Some(None)) {
            let address = address.map(tracing::field::display);
            tracing::warn!(address, "too many connections from one address");
            return None;
        }
        Some((address, permit.flatten()))
    });
    let Upgraded { stream, rest, is_foreign, admission: (address, permit) } =
        timeout(time_limit, handshake).await.ok()??;

    let config = Some(link::config(limits::COMMAND_BYTES));
    let socket = WebSocketStream::from_partially_read(stream, rest, Role::Server, config).await;
    let peer = PeerId(hub.next_serial());
    let logged = address.map(tracing::field::display);
    tracing::info!(connection = peer.0, address = logged, "connected");
    Some(Box::new(Connection {
        hub: Arc::clone(hub),
        link: Link::new(socket, limits::PLAIN_SILENCE),
        client: Client {
            peer,
            identity: Identity::default(),
            secret: None,
            dialect: Dialect::Version1,
        },
        pinned: None,
        is_foreign,
        address,
        permit,
        seat: None,
        opened: Instant::now(),
        last_active: Instant::now(),
        commands: Throttle::default(),
        excess: Throttle::default(),
        quiet: false,
    }))
}

struct Connection<S> {
    hub: Arc<Hub>,
    link: Link<S>,
    client: Client,
    pinned: Option<Secret>,
    /// Whether it is a page of some website's, which must not find a family table by its port.
    is_foreign: bool,
    /// `None` for the client of the app that hosts, which no limit applies to.
    address: Option<IpAddr>,
    permit: Option<Permit>,
    seat: Option<Membership>,
    opened: Instant,
    last_active: Instant,
    commands: Throttle,
    excess: Throttle,
    quiet: bool,
}

struct Membership {
    runner: Arc<RoomRunner>,
    outgoing: mpsc::Receiver<Outgoing>,
}

impl<S: Transport> Connection<S> {
    /// Sends `first`, and whatever else the room has queued.
    async fn forward(&mut self, first: Option<Outgoing>) -> Result<(), CloseReason> {
        let mut frames = Vec::new();
        let mut next = Some(first.ok_or(CloseReason::Slow)?);
        while let Some(item) = next {
            match item {
                Outgoing::Frame(frame) => frames.push(frame),
                Outgoing::Commit(commit) => {
                    self.link.send(std::mem::take(&mut frames)).await?;
                    frames.extend(self.wait_for_commit(commit).await);
                }
                Outgoing::Released => (self.seat, self.last_active) = (None, Instant::now()),
            }
            next = self.seat.as_mut().and_then(|seat| seat.outgoing.try_recv().ok());
        }
        self.link.send(frames).await
    }

    /// Reads no command meanwhile, so that no answer overtakes the result. If the disk does not
    /// answer, the game goes on all the same, and this gives the frame that says so.
    async fn wait_for_commit(&mut self, commit: Commit) -> Option<String> {
        if self.hub.commits.wait_for(commit).await {
            return None;
        }
        let room = self.seat.as_ref().map(|seat| seat.runner.serial);
        tracing::error!(connection = self.client.peer.0, room, "a result is told unsaved");
        self.client.secret.map(|_| Reply::Unsaved.to_string())
    }

    async fn on_received(&mut self, received: Received) -> Result<(), CloseReason> {
        self.watch_silence();
        let command = match received {
            Received::Heartbeat => {
                let is_idle = self.seat.is_none()
                    && self.last_active.elapsed() >= self.hub.config.idle_connection;
                return if is_idle { Err(CloseReason::Idle) } else { Ok(()) };
            }
            Received::Control => return self.is_within_rate().map(drop),
            _ if !self.is_within_rate()? => Err(Reason::TooFast),
            Received::Binary => Err(Reason::InvalidCommand),
            Received::Text(text) => text.parse(),
        };
        self.last_active = Instant::now();
        // An answer is written before the next command is read, so answers cannot pile up.
        match command.and_then(|command| self.on_command(command)) {
            Ok(replies) if replies.is_empty() => Ok(()),
            Ok(replies) => self.link.send(replies.iter().map(Reply::to_string)).await,
            Err(reason) => {
                tracing::debug!(connection = self.client.peer.0, ?reason, "declined");
                self.link.send([Reply::Decline(reason).to_string()]).await
            }
        }
    }

    fn watch_silence(&mut self) {
        let quiet = self.link.silence() >= limits::QUIET;
        if std::mem::replace(&mut self.quiet, quiet) != quiet
            && let Some(seat) = &self.seat
        {
            seat.runner.update(|room| room.set_quiet(self.client.peer, quiet));
        }
    }

    fn is_within_rate(&mut self) -> Result<bool, CloseReason> {
        let now = self.opened.elapsed();
        let rate = self.address.and(self.hub.config.command_rate());
        if rate.is_none_or(|rate| self.commands.take(rate, now)) {
            Ok(true)
        } else if self.excess.take(limits::FLOOD, now) {
            Ok(false)
        } else {
            Err(CloseReason::Flooding)
        }
    }

    /// Carries out a command, and gives the answer if it does not come from a room.
    fn on_command(&mut self, command: Command) -> Result<Vec<Reply>, Reason> {
        match command {
            Command::Hello(hello) => return self.on_hello(hello).map(|reply| vec![reply]),
            _ if self.client.secret.is_none() && !command.is_plain() => Err(Reason::InvalidCommand),
            _ if self.client.dialect == Dialect::Version1 && command.version() > 1 => {
                Err(Reason::InvalidCommand)
            }
            Command::Ping => return Ok(vec![Reply::Pong]),
            Command::Peek(token) => return self.peek(token.as_ref()).map(|reply| vec![reply]),
            Command::Views => self
                .check_unseated(Reason::AlreadyInRoom)
                .map(|()| self.client.dialect = Dialect::Views),
            Command::List => {
                let (mut games, is_older) =
                    (self.hub.open_games(), self.client.dialect == Dialect::Version1);
                games.retain(|game| !is_older || game.settings.suits_version_1());
                return Ok(vec![Reply::Games(games)]);
            }
            Command::Missed(token) => return Ok(self.missed(&token)),
            Command::Host(settings) => self.host(settings.unwrap_or_default()),
            Command::Join(token) => self.join(token.as_ref(), false),
            Command::Rejoin(token) => self.join(Some(&token), true),
            Command::End => Ok(()),
            command => self.send_to_room(command),
        }
        .map(|()| Vec::new())
    }

    fn missed(&self, token: &Token) -> Vec<Reply> {
        let rounds = self.client.secret.map(|secret| lock(&self.hub.missed).of(token, secret));
        rounds.iter().flatten().flat_map(Round::frames).chain([Reply::Missed]).collect()
    }

    fn on_hello(&mut self, hello: Hello) -> Result<Reply, Reason> {
        if hello.version < 1 {
            return Err(Reason::UnsupportedVersion);
        } else if self.seat.is_some() {
            return Err(Reason::AlreadyInRoom);
        }
        let secret = self.pinned.or(hello.secret).unwrap_or_else(Secret::random);
        (self.client.identity, self.client.secret) = (hello.identity, Some(secret));
        self.link.set_silence_limit(limits::SILENCE);
        let version = hello.version.min(VERSION);
        self.client.dialect = if version == 1 { Dialect::Version1 } else { Dialect::Version2 };
        Ok(Reply::Welcome(version, secret))
    }

    /// A wrong token counts as it does for `join`.
    fn peek(&self, token: Option<&Token>) -> Result<Reply, Reason> {
        self.check_unseated(Reason::AlreadyInRoom)?;
        if self.address.is_some_and(|address| !self.hub.addresses.may_guess(address)) {
            return Err(Reason::TooManyGuesses);
        }
        let runner = match token {
            Some(token) => self.hub.find(token),
            None => self.hub.family_table().filter(|_| !self.is_foreign),
        };
        if let (None, Some(_), Some(address)) = (&runner, token, self.address) {
            self.hub.addresses.count_wrong_guess(address);
        }
        Ok(runner.ok_or(Reason::InvalidRoom)?.inspect(Referee::peek))
    }

    fn send_to_room(&self, command: Command) -> Result<(), Reason> {
        let unseated = match command {
            // Both players may leave at the same moment, and neither has done wrong.
            Command::Exit => Ok(()),
            Command::Turn(_) | Command::Play(..) | Command::PlayAs(..) => {
                Err(Reason::UnexpectedTurn)
            }
            _ => Err(Reason::NotInRoom),
        };
        let Some(seat) = &self.seat else { return unseated };
        match seat.runner.update(|room| room.handle(self.client.peer, command)) {
            Some(Err(Reason::NotInRoom)) => unseated,
            outcome => outcome.unwrap_or(Ok(())),
        }
    }

    fn check_unseated(&self, otherwise: Reason) -> Result<(), Reason> {
        if self.address.is_some_and(|address| self.hub.addresses.is_banned(address)) {
            Err(Reason::Banned)
        } else {
            self.seat.as_ref().map_or(Ok(()), |_| Err(otherwise))
        }
    }

    fn host(&mut self, settings: Settings) -> Result<(), Reason> {
        self.check_unseated(Reason::RoomExists)?;
        let permit = match self.address {
            None => None,
            Some(_) if self.hub.policy.embedded => return Err(Reason::ServerFull),
            Some(ip) => Some(self.hub.addresses.admit_room(ip).ok_or(Reason::ServerFull)?),
        };
        let runner = self.hub.open(settings, &self.client, permit)?;
        self.take_seat(runner, "hosted", |_, _| Ok(()))
    }

    fn join(&mut self, token: Option<&Token>, only_rejoin: bool) -> Result<(), Reason> {
        self.check_unseated(Reason::AlreadyInRoom)?;
        let may_guess = self.address.is_none_or(|address| self.hub.addresses.may_guess(address));
        // A secret is no guess, so someone else at the same address cannot keep its owner out.
        let ask = if only_rejoin || !may_guess { Referee::rejoin } else { Referee::join };
        let runner = token.and_then(|token| self.hub.find(token)).ok_or(Reason::InvalidRoom);
        let outcome = runner.and_then(|runner| self.take_seat(runner, "joined", ask));
        match (outcome, self.address) {
            (Err(_), _) if !may_guess => return Err(Reason::TooManyGuesses),
            (Err(Reason::InvalidRoom), Some(ip)) => self.hub.addresses.count_wrong_guess(ip),
            _ => {}
        }
        outcome
    }

    fn take_seat(
        &mut self,
        runner: Arc<RoomRunner>,
        event: &str,
        ask: fn(&mut Referee, &Client) -> Result<(), Reason>,
    ) -> Result<(), Reason> {
        let Client { peer, identity, .. } = &self.client;
        if let Some(outgoing) = runner.connect(*peer, |room| ask(room, &self.client)).transpose()? {
            let name = identity.name.as_ref().map(|name| name.as_str());
            tracing::info!(connection = peer.0, room = runner.serial, name, "{event}");
            self.seat = Some(Membership { runner, outgoing });
        }
        Ok(())
    }

    async fn end(&mut self, why: CloseReason) {
        tracing::info!(connection = self.client.peer.0, ?why, "disconnected");
        if let Some(seat) = self.seat.take() {
            seat.runner.disconnect(self.client.peer);
            if why == CloseReason::Stopping && self.client.secret.is_none() {
                // A plain client cannot come back, and takes no notice of a closed connection.
                let _ = self.link.send([Reply::Exit.to_string()]).await;
            }
        }
        // Whoever sees the connection close may open another at once.
        self.permit = None;
        self.link.close(why).await;
    }
}
