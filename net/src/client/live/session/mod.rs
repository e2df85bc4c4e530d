//! A seat in a room, from asking for it to leaving it, through any number of connections.

mod converse;
mod finish;
mod keep;
mod way;

use std::collections::VecDeque;
use std::pin::pin;
use std::time::{Duration, Instant};

use crisscross_engine::Seat;
use tokio::time::sleep;

use super::App;
use super::dial::{Dialler, Line, Seated};
use super::follower::Follower;
use super::seek::Seeker;
use crate::client::{Connection, Failure, Options, Plan, Request, Update};
use crate::protocol::{Command, Hello};
use crate::throttle::Throttle;
use crate::{Address, Doorway, Invite, Room, Secret, Settings};
use way::Way;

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
    way: Way,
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
    confirms_tickets: bool,
    /// The tickets that results are waiting for, newest first, each with its latest barrier.
    unconfirmed: VecDeque<(Vec<u8>, u64)>,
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
        Seeker { dialler, hello: Hello::new(options.identity.clone(), Some(Secret::random())) };
    let mut way = match Way::open(&plan, &options).await {
        Ok(way) => way,
        Err(failure) => return Some(failure),
    };
    let mut early = VecDeque::new();
    let (room, round, seated) = if let Plan::Rejoin(ticket) = plan {
        seeker.hello = ticket.hello;
        (ticket.room, ticket.round.map(|round| *round), None)
    } else {
        let progress = app.progress();
        match unless_stopped(way.arrive(plan, &seeker, &progress), app, &mut early).await {
            Some(Ok(seated)) => (seated.room.clone(), None, Some(seated)),
            unseated => {
                way.close().await;
                return unseated?.err();
            }
        }
    };
    let mut session = Session {
        app,
        seeker,
        way,
        room,
        follower: Follower::resuming(round),
        line: None,
        outgoing: Vec::new(),
        early,
        is_seated: false,
        keeps_ready: options.ready,
        confirms_tickets: options.confirms_tickets,
        unconfirmed: VecDeque::new(),
        tick: None,
        vote: None,
        started: Instant::now(),
        emotes: Default::default(),
    };
    let Err(end) = session.stay(seated).await;
    session.finish(end).await
}

/// Does `work` unless the app asks to stop first. Its other requests are put by in `early`.
async fn unless_stopped<T>(
    work: impl Future<Output = T>,
    app: &mut App,
    early: &mut VecDeque<Request>,
) -> Option<T> {
    let mut work = pin!(work);
    loop {
        tokio::select! {
            done = &mut work => return Some(done),
            request = app.request() => match request {
                Request::Leave | Request::Suspend => return None,
                request => early.push_back(request),
            },
        }
    }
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
        let mut returning = self.way.come_back(&self.seeker, &self.room);
        if matches!(self.way, Way::Here(_)) {
            return Ok(returning.await?);
        }
        let host = self.room.member(self.room.host).filter(|_| self.room.embedded);
        let waiting = host.map_or(Connection::Reconnecting, |host| {
            Connection::WaitingFor(host.player.name.clone())
        });
        let stopped = self.follower.stop_clocks();
        self.show_events(stopped).await;
        self.app.tell(Update::Connection(waiting)).await;
        loop {
            tokio::select! {
                seated = &mut returning => return Ok(seated?),
                request = self.app.request() => self.obey(request).await?,
            }
        }
    }

    /// Tells the app of a new connection to `address`, and of its seat if that is new too.
    async fn greet(&mut self, address: Address) {
        self.way.lead_to(&address);
        self.app.tell(Update::Connection(Connection::Connected)).await;
        if std::mem::replace(&mut self.is_seated, true) {
            return;
        }
        let announced = self.way.hosting().map(|hosting| hosting.announce(&self.room));
        let listening = self.way.hosting().map(|hosting| hosting.server.local_addr());
        let address = Some(address).filter(|_| !matches!(self.way, Way::Anywhere(_)));
        let invite = Invite::new(self.room.token.clone(), address);
        let doorway = self.way.papers().map(|ours| Doorway::new(ours.token, ours.relay.clone()));
        let anywhere = doorway.as_ref().map(|doorway| doorway.token);
        self.app.tell(Update::Seated { invite, anywhere, listening }).await;
        if let Some(doorway) = doorway {
            self.app.tell(Update::Doorway(doorway)).await;
        }
        if let Some(Err(failure)) = announced {
            self.app.tell(Update::Notice(failure)).await;
        }
    }
}
