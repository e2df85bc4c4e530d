//! One client, from its HTTP request to its last frame.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::barrier::Barrier;
use super::gate::Pass;
use super::hall::{Hall, Post};
use super::http::{self, Request, Wish};
use super::hub::Hub;
use crate::link::{self, Gone, Heard, Link, Transport};
use crate::protocol::{Command, Hello, Reason, Reply, Round, VERSION};
use crate::room::{PeerId, Referee, Visitor};
use crate::throttle::Throttle;
use crate::{Identity, Secret, Settings, Token, limits};

/// The time that an address over its limit gets to ask, and to be told so.
const SHORT_SHRIFT: Duration = Duration::from_secs(1);

/// Serves a client at `peer`, or this process's own if there is no address. A `pinned` secret is
/// the only one that the client can hold a seat by.
pub(super) async fn serve(
    hub: Arc<Hub>,
    stream: impl Transport,
    peer: Option<IpAddr>,
    pinned: Option<Secret>,
) {
    let permit = hub.connections.try_acquire();
    if permit.is_err() && peer.is_some() {
        return tracing::warn!(limit = hub.config.max_connections, "too many connections");
    }
    // Boxed, so that a connection does not carry the handshake's memory all its life.
    let Some(mut connection) = Box::pin(open(&hub, stream, peer.map(|ip| ip.to_canonical()))).await
    else {
        return;
    };
    (connection.pinned, connection.visitor.secret) = (pinned, pinned);
    let mut stopping = hub.stopping.subscribe();
    let why = loop {
        let step = tokio::select! {
            biased;
            post = next_post(&mut connection.seat) => Step::Post(post),
            _ = stopping.wait_for(|&stop| stop) => break Gone::Stopping,
            heard = connection.link.hear() => Step::Heard(heard),
        };
        let outcome = match step {
            Step::Post(post) => connection.forward(post).await,
            Step::Heard(Ok(heard)) => connection.react(heard).await,
            Step::Heard(Err(why)) => Err(why),
        };
        if let Err(why) = outcome {
            break why;
        }
    };
    connection.end(why).await;
}

enum Step {
    Post(Option<Post>),
    Heard(Result<Heard, Gone>),
}

/// Answers the HTTP request, and gives the connection if it has become a WebSocket.
async fn open<S: Transport>(
    hub: &Arc<Hub>,
    mut stream: S,
    peer: Option<IpAddr>,
) -> Option<Box<Connection<S>>> {
    // A direct client counts from the start, so that it cannot pile up unfinished requests.
    let proxies = &hub.config.trusted_proxies;
    let direct =
        peer.filter(|peer| !proxies.contains(peer)).map(|peer| hub.gate.admit_connection(peer));
    let patience = if matches!(direct, Some(None)) { SHORT_SHRIFT } else { limits::HANDSHAKE };
    let handshake = async {
        let request = Request::read(&mut stream).await.ok()?;
        let address = peer.map(|peer| request.client(peer, proxies));
        let pass = direct.or_else(|| address.map(|address| hub.gate.admit_connection(address)));
        let (status, text) = match (request.wish, pass) {
            (Wish::Health { with_body }, _) => ("200 OK", if with_body { "ok\n" } else { "" }),
            (Wish::Other, _) => {
                ("400 Bad Request", "This is a Crisscross server. Connect by WebSocket.\n")
            }
            (Wish::WebSocket { .. }, Some(None)) => {
                let address = address.map(tracing::field::display);
                tracing::warn!(address, "too many connections from one address");
                ("429 Too Many Requests", "There are too many connections from your address.\n")
            }
            (Wish::WebSocket { key }, pass) => {
                http::upgrade(&mut stream, &key).await.ok()?;
                return Some((address, pass.flatten(), request.rest));
            }
        };
        http::answer(&mut stream, status, text).await.ok().and(None)
    };
    let (address, pass, rest) = timeout(patience, handshake).await.ok()??;

    let config = Some(link::config(limits::COMMAND_BYTES));
    let socket = WebSocketStream::from_partially_read(stream, rest, Role::Server, config).await;
    let peer = PeerId(hub.next_serial());
    tracing::info!(
        connection = peer.0,
        address = address.map(tracing::field::display),
        "connected"
    );
    Some(Box::new(Connection {
        hub: Arc::clone(hub),
        link: Link::new(socket, limits::PLAIN_SILENCE),
        visitor: Visitor { peer, identity: Identity::default(), secret: None },
        pinned: None,
        address,
        pass,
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
    visitor: Visitor,
    pinned: Option<Secret>,
    /// `None` for the client of the app that hosts, which no limit applies to.
    address: Option<IpAddr>,
    pass: Option<Pass>,
    seat: Option<Seated>,
    opened: Instant,
    last_active: Instant,
    commands: Throttle,
    excess: Throttle,
    quiet: bool,
}

struct Seated {
    hall: Arc<Hall>,
    posts: mpsc::Receiver<Post>,
}

async fn next_post(seat: &mut Option<Seated>) -> Option<Post> {
    match seat {
        Some(seat) => seat.posts.recv().await,
        None => std::future::pending().await,
    }
}

impl<S: Transport> Connection<S> {
    /// Sends `first`, and whatever else the room has queued.
    async fn forward(&mut self, first: Option<Post>) -> Result<(), Gone> {
        let mut frames = Vec::new();
        let mut next = Some(first.ok_or(Gone::Slow)?);
        while let Some(post) = next {
            match post {
                Post::Frame(frame) => frames.push(frame),
                Post::Barrier(barrier) => {
                    self.link.say(std::mem::take(&mut frames)).await?;
                    frames.extend(self.wait_at(barrier).await);
                }
                Post::Released => (self.seat, self.last_active) = (None, Instant::now()),
            }
            next = self.seat.as_mut().and_then(|seat| seat.posts.try_recv().ok());
        }
        self.link.say(frames).await
    }

    /// Reads no command meanwhile, so that no answer overtakes the result. If the disk does not
    /// answer, the game goes on all the same, and this gives the frame that says so.
    async fn wait_at(&mut self, barrier: Barrier) -> Option<String> {
        if self.hub.barriers.pass(barrier).await {
            return None;
        }
        let room = self.seat.as_ref().map(|seat| seat.hall.serial);
        tracing::error!(connection = self.visitor.peer.0, room, "a result is told unsaved");
        self.visitor.secret.map(|_| Reply::Unsaved.to_string())
    }

    async fn react(&mut self, heard: Heard) -> Result<(), Gone> {
        self.watch_silence();
        let command = match heard {
            Heard::Beat => {
                let is_idle = self.last_active.elapsed() >= self.hub.config.idle_connection;
                return if is_idle && self.seat.is_none() { Err(Gone::Idle) } else { Ok(()) };
            }
            Heard::Control => return self.is_within_rate().map(drop),
            _ if !self.is_within_rate()? => Err(Reason::TooFast),
            Heard::Binary => Err(Reason::InvalidCommand),
            Heard::Text(text) => text.parse(),
        };
        self.last_active = Instant::now();
        // An answer is written before the next command is read, so answers cannot pile up.
        match command.and_then(|command| self.obey(command)) {
            Ok(replies) if replies.is_empty() => Ok(()),
            Ok(replies) => self.link.say(replies.iter().map(Reply::to_string)).await,
            Err(reason) => {
                tracing::debug!(connection = self.visitor.peer.0, ?reason, "declined");
                self.link.say([Reply::Decline(reason).to_string()]).await
            }
        }
    }

    fn watch_silence(&mut self) {
        let quiet = self.link.silence() >= limits::QUIET;
        if std::mem::replace(&mut self.quiet, quiet) != quiet
            && let Some(seat) = &self.seat
        {
            seat.hall.act(&self.hub, |room| room.set_quiet(self.visitor.peer, quiet));
        }
    }

    fn is_within_rate(&mut self) -> Result<bool, Gone> {
        let now = self.opened.elapsed();
        let rate = self.address.and(self.hub.config.command_rate());
        if rate.is_none_or(|rate| self.commands.take(rate, now)) {
            Ok(true)
        } else if self.excess.take(limits::FLOOD, now) {
            Ok(false)
        } else {
            Err(Gone::Flooding)
        }
    }

    /// Carries out a command, and gives the answer if it does not come from a room.
    fn obey(&mut self, command: Command) -> Result<Vec<Reply>, Reason> {
        match command {
            Command::Hello(hello) => return self.greet(hello).map(|reply| vec![reply]),
            _ if self.visitor.secret.is_none() && !command.is_plain() => {
                Err(Reason::InvalidCommand)
            }
            Command::List => return Ok(vec![Reply::Games(self.hub.open_games())]),
            Command::Missed(token) => return Ok(self.missed(&token)),
            Command::Host(settings) => self.host(settings.unwrap_or_default()),
            Command::Join(token) => self.join(token.as_ref(), false),
            Command::Rejoin(token) => self.join(Some(&token), true),
            Command::End => Ok(()),
            command => self.pass_on(command),
        }
        .map(|()| Vec::new())
    }

    fn missed(&self, token: &Token) -> Vec<Reply> {
        let rounds = self.visitor.secret.map(|secret| self.hub.missed(token, secret));
        rounds.iter().flatten().flat_map(Round::frames).chain([Reply::Missed]).collect()
    }

    fn greet(&mut self, hello: Hello) -> Result<Reply, Reason> {
        if hello.version < VERSION {
            return Err(Reason::UnsupportedVersion);
        } else if self.seat.is_some() {
            return Err(Reason::AlreadyInRoom);
        }
        let secret = self.pinned.or(hello.secret).unwrap_or_else(Secret::random);
        (self.visitor.identity, self.visitor.secret) = (hello.identity, Some(secret));
        self.link.set_patience(limits::SILENCE);
        Ok(Reply::Welcome(VERSION, secret))
    }

    fn pass_on(&self, command: Command) -> Result<(), Reason> {
        let unseated = match command {
            // Both players may leave at the same moment, and neither has done wrong.
            Command::Exit => Ok(()),
            Command::Turn(_) | Command::Play(..) => Err(Reason::UnexpectedTurn),
            _ => Err(Reason::NotInRoom),
        };
        let Some(seat) = &self.seat else { return unseated };
        match seat.hall.act(&self.hub, |room| room.handle(self.visitor.peer, command)) {
            Some(Err(Reason::NotInRoom)) => unseated,
            outcome => outcome.unwrap_or(Ok(())),
        }
    }

    fn check_unseated(&self, otherwise: Reason) -> Result<(), Reason> {
        if self.address.is_some_and(|address| self.hub.gate.is_banned(address)) {
            Err(Reason::Banned)
        } else {
            self.seat.as_ref().map_or(Ok(()), |_| Err(otherwise))
        }
    }

    fn host(&mut self, settings: Settings) -> Result<(), Reason> {
        self.check_unseated(Reason::RoomExists)?;
        let pass = match self.address {
            None => None,
            Some(_) if self.hub.policy.embedded => return Err(Reason::ServerFull),
            Some(address) => Some(self.hub.gate.admit_room(address).ok_or(Reason::ServerFull)?),
        };
        let hall = self.hub.open(settings, &self.visitor, pass)?;
        self.enter(hall, "hosted", |_, _| Ok(()))
    }

    fn join(&mut self, token: Option<&Token>, only_back: bool) -> Result<(), Reason> {
        self.check_unseated(Reason::AlreadyInRoom)?;
        let may_guess = self.address.is_none_or(|address| self.hub.gate.may_guess(address));
        // A secret is no guess, so someone else at the same address cannot keep its owner out.
        let ask = if only_back || !may_guess { Referee::rejoin } else { Referee::join };
        let hall = token.and_then(|token| self.hub.find(token)).ok_or(Reason::InvalidRoom);
        let outcome = hall.and_then(|hall| self.enter(hall, "joined", ask));
        match (outcome, self.address) {
            (Err(_), _) if !may_guess => return Err(Reason::TooManyGuesses),
            (Err(Reason::InvalidRoom), Some(address)) => self.hub.gate.note_wrong_guess(address),
            _ => {}
        }
        outcome
    }

    fn enter(
        &mut self,
        hall: Arc<Hall>,
        event: &str,
        ask: fn(&mut Referee, &Visitor) -> Result<(), Reason>,
    ) -> Result<(), Reason> {
        let Visitor { peer, identity, .. } = &self.visitor;
        if let Some(posts) =
            hall.enter(&self.hub, *peer, |room| ask(room, &self.visitor)).transpose()?
        {
            let name = identity.name.as_ref().map(|name| name.as_str());
            tracing::info!(connection = peer.0, room = hall.serial, name, "{event}");
            self.seat = Some(Seated { hall, posts });
        }
        Ok(())
    }

    async fn end(&mut self, why: Gone) {
        tracing::info!(connection = self.visitor.peer.0, ?why, "disconnected");
        if let Some(seat) = self.seat.take() {
            seat.hall.leave(&self.hub, self.visitor.peer);
            if why == Gone::Stopping && self.visitor.secret.is_none() {
                // A plain client cannot come back, and takes no notice of a closed connection.
                let _ = self.link.say([Reply::Exit.to_string()]).await;
            }
        }
        // Whoever sees the connection close may open another at once.
        self.pass = None;
        self.link.close(why).await;
    }
}
