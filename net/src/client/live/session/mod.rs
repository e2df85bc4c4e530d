//! A seat in a room, from asking for it to leaving it, through any number of connections.

mod converse;

use std::collections::VecDeque;
use std::pin::pin;
use std::time::{Duration, Instant, SystemTime};

use crisscross_engine::Seat;
use tokio::time::{sleep, timeout};

use super::App;
use super::dial::{Dialler, Line, Seated};
use super::follower::Follower;
use super::hosting::Hosting;
use super::seek::Seeker;
use crate::client::ticket::Place;
use crate::client::{Connection, Failure, Options, Plan, Request, Ticket, Update};
use crate::protocol::{Command, Hello, Reason, Reply};
use crate::throttle::Throttle;
use crate::{Address, Invite, Room, Secret, Settings};

/// How long leaving waits for the room to have heard.
const GOODBYE: Duration = Duration::from_secs(1);
/// Keeps a server that drops us as soon as we are back from making us spin.
const BREATHER: Duration = Duration::from_millis(20);

/// Why a session stops.
enum End {
    Leave,
    Suspend,
    Failed(Failure),
}

impl From<Failure> for End {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

struct Session<'a> {
    app: &'a mut App,
    seeker: Seeker,
    hosting: Option<Hosting>,
    address: Address,
    /// Whether the room was found by its token alone.
    was_discovered: bool,
    room: Room,
    follower: Follower,
    line: Option<Line>,
    /// What is to be sent next.
    outgoing: Vec<Command>,
    /// Requests that came before there was a seat.
    early: VecDeque<Request>,
    /// Whether the app has been told of its seat.
    is_seated: bool,
    keeps_ready: bool,
    /// A tick, and the settings that it was for, until the room shows it.
    tick: Option<(bool, Settings)>,
    /// The round after which the player last voted.
    vote: Option<u32>,
    started: Instant,
    emotes: [Throttle; Seat::LIMIT],
}

/// Carries out any plan but browsing, and gives the failure that ended it, if one did.
pub(super) async fn run(
    app: &mut App,
    dialler: Dialler,
    plan: Plan,
    options: Options,
) -> Option<Failure> {
    let mut seeker =
        Seeker { dialler, hello: Hello::new(options.identity, Some(Secret::random())) };
    let mut early = VecDeque::new();
    let mut seated = None;
    let was_discovered = match &plan {
        Plan::Join { invite, .. } => invite.address.is_none(),
        Plan::Rejoin(ticket) => matches!(ticket.place, Place::Discovered(_)),
        _ => false,
    };
    let (hosting, address, room) = match plan {
        Plan::Rejoin(Ticket { hello, room, place, .. }) => {
            seeker.hello = hello;
            match place {
                Place::Remote(address) | Place::Discovered(address) => (None, address, room),
                Place::Embedded { listen, stored } => match Hosting::reopen(listen, &stored) {
                    Ok(hosting) => (Some(hosting), listen.into(), room),
                    Err(failure) => return Some(failure),
                },
            }
        }
        plan => {
            let progress =
                if was_discovered { Connection::Searching } else { Connection::Connecting };
            app.tell(Update::Connection(progress)).await;
            let mut arriving = pin!(arrive(&seeker, plan));
            let (hosting, first) = loop {
                tokio::select! {
                    arrived = &mut arriving => match arrived {
                        Ok(arrived) => break arrived,
                        Err(failure) => return Some(failure),
                    },
                    request = app.request() => match request {
                        Request::Leave | Request::Suspend => return None,
                        request => early.push_back(request),
                    },
                }
            };
            let Seated { line, room } = seated.insert(first);
            (hosting, line.address.clone(), room.clone())
        }
    };
    let mut session = Session {
        app,
        seeker,
        hosting,
        address,
        was_discovered,
        room,
        follower: Follower::default(),
        line: None,
        outgoing: Vec::new(),
        early,
        is_seated: false,
        keeps_ready: options.ready,
        tick: None,
        vote: None,
        started: Instant::now(),
        emotes: Default::default(),
    };
    let Err(end) = session.stay(seated).await;
    session.finish(end).await
}

/// Gets a new seat.
async fn arrive(seeker: &Seeker, plan: Plan) -> Result<(Option<Hosting>, Seated), Failure> {
    let host = |settings: Settings| {
        settings.is_valid().then_some(Command::Host(Some(settings))).ok_or(Failure::InvalidSettings)
    };
    let seated = match plan {
        Plan::Host { settings, listen } => {
            let hosting = Hosting::open(listen)?;
            let seated = hosting.take_seat(&seeker.hello, &host(settings)?).await?;
            return Ok((Some(hosting), seated));
        }
        Plan::HostOnServer { settings, server } => seeker.ask_at(&server, &host(settings)?).await,
        Plan::Join { invite: Invite { token, address: Some(address) }, .. } => {
            seeker.ask_at(&address, &Command::Join(Some(token))).await
        }
        Plan::Join { invite, server } => seeker.search(&invite.token, server.as_ref()).await,
        Plan::Rejoin(_) | Plan::Browse { .. } => Err(Failure::NotFound),
    };
    seated.map(|seated| (None, seated))
}

impl Session<'_> {
    /// Keeps the seat, coming back whenever the connection breaks.
    async fn stay(&mut self, mut first: Option<Seated>) -> Result<std::convert::Infallible, End> {
        loop {
            let seated = match first.take() {
                Some(seated) => seated,
                None => self.come_back().await?,
            };
            match self.converse(seated).await {
                Err(End::Failed(Failure::Unreachable(_))) => self.line = None,
                Err(end) => return Err(end),
            }
            sleep(BREATHER).await;
        }
    }

    async fn come_back(&mut self) -> Result<Seated, End> {
        let (seeker, token, address) =
            (self.seeker.clone(), self.room.token.clone(), self.address.clone());
        if let Some(hosting) = &self.hosting {
            return Ok(hosting.take_seat(&seeker.hello, &Command::Rejoin(token)).await?);
        }
        let host = self.room.member(self.room.host).filter(|_| self.room.embedded);
        let waiting = host.map_or(Connection::Reconnecting, |host| {
            Connection::WaitingFor(host.player.name.clone())
        });
        let stopped = self.follower.stop_clocks();
        self.show_events(stopped).await;
        self.app.tell(Update::Connection(waiting)).await;
        // Whoever was given a loopback address has no business on the network.
        let may_move = self.room.embedded && (self.was_discovered || !address.is_loopback());
        let mut returning = pin!(seeker.come_back(&token, &address, may_move));
        loop {
            tokio::select! {
                seated = &mut returning => return Ok(seated?),
                request = self.app.request() => self.obey(request).await?,
            }
        }
    }

    /// Tells the app of a new connection, and of its seat if that is new too.
    async fn greet(&mut self) {
        self.app.tell(Update::Connection(Connection::Connected)).await;
        if !std::mem::replace(&mut self.is_seated, true) {
            let announced = self.hosting.as_mut().map(|hosting| hosting.announce(&self.room.token));
            let invite = Invite::new(self.room.token.clone(), Some(self.address.clone()));
            let listening = self.hosting.as_ref().map(|hosting| hosting.server.local_addr());
            self.app.tell(Update::Seated { invite, listening }).await;
            if let Some(Err(failure)) = announced {
                self.app.tell(Update::Notice(failure)).await;
            }
        }
    }

    /// Hands the app what it needs in order to come back.
    async fn keep(&mut self) {
        let place = match &self.hosting {
            None if self.was_discovered => Place::Discovered(self.address.clone()),
            None => Place::Remote(self.address.clone()),
            Some(Hosting { server, .. }) => match server.store_room(&self.room.token) {
                Some(stored) => Place::Embedded { listen: server.local_addr(), stored },
                None => return,
            },
        };
        let (hello, room) = (self.seeker.hello.clone(), self.room.clone());
        let ticket = Ticket { hello, room, place, saved_at: SystemTime::now() };
        self.app.tell(Update::Keep(ticket.to_bytes())).await;
    }

    async fn finish(mut self, end: End) -> Option<Failure> {
        let failure = match end {
            End::Suspend if !self.follower.is_finished() => {
                self.hosting.iter().for_each(|hosting| hosting.server.freeze());
                self.keep().await;
                None
            }
            End::Leave | End::Suspend => {
                // If the room cannot be told, it will find out when the grace period ends.
                let _ = timeout(GOODBYE, self.say_goodbye()).await;
                self.app.tell(Update::Forget).await;
                None
            }
            // The seat may still be there, for another window or a newer release.
            End::Failed(
                failure @ (Failure::Replaced
                | Failure::Garbled
                | Failure::Declined(Reason::UnsupportedVersion)),
            ) => Some(failure),
            End::Failed(failure) => {
                self.app.tell(Update::Forget).await;
                Some(failure)
            }
        };
        self.line = None;
        if let Some(hosting) = self.hosting {
            hosting.close().await;
        }
        failure
    }

    async fn say_goodbye(&mut self) -> Result<(), Failure> {
        let mut line = match self.line.take() {
            Some(line) => line,
            None => {
                self.seeker
                    .try_at(&self.address, &Command::Rejoin(self.room.token.clone()))
                    .await?
                    .line
            }
        };
        line.say(&[Command::Exit]).await?;
        while !matches!(line.hear().await?, Some(Reply::Closed(_))) {}
        Ok(())
    }
}
