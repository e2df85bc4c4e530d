//! A seat in a room, from asking for it to leaving it, through any number of connections.

mod connected;
mod finish;
mod route;
mod tickets;

use std::collections::VecDeque;
use std::convert::Infallible;
use std::time::{Duration, Instant};

use crisscross_engine::{Player, Seat};
use tokio::time::sleep;

use super::AppChannel;
use super::dial::{Seated, ServerLink};
use super::finder::RoomFinder;
use super::remote_table::RemoteTable;
use crate::client::ticket::Credentials;
use crate::client::{Connection, Failure, Options, Plan, Request, Update};
use crate::protocol::{Command, Hello, Reply, VERSION};
use crate::throttle::Throttle;
use crate::{Address, Invite, Room, Secret, Settings};
use route::Route;

/// Keeps a server that drops us as soon as we are back from making us spin.
const RECONNECT_PAUSE: Duration = Duration::from_millis(20);

/// Why a session stops.
#[derive(derive_more::From)]
enum End {
    Leave,
    Suspend,
    #[from]
    Failed(Failure),
}

struct Session<'a> {
    app: &'a AppChannel,
    finder: RoomFinder,
    route: Route,
    room: Room,
    table: RemoteTable,
    link: Option<ServerLink>,
    /// What is to be sent next.
    outgoing: Vec<Command>,
    /// Requests that came before there was a seat.
    deferred: VecDeque<Request>,
    /// Whether the app has been told of its seat.
    is_seated: bool,
    keeps_ready: bool,
    confirms_tickets: bool,
    /// The tickets that results are waiting for, newest first, each with its latest commit.
    unconfirmed: VecDeque<(Vec<u8>, u64)>,
    /// Whether the player is ready, and for which settings, until the room shows it.
    pending_ready: Option<(bool, Settings)>,
    /// The round after which the player last voted.
    vote: Option<u32>,
    /// The profiles for phones, which each connection tells the room anew.
    family: Option<Vec<Player>>,
    started: Instant,
    emotes: [Throttle; Seat::LIMIT],
}

/// Carries out any plan but browsing.
pub(super) async fn run(app: &AppChannel, plan: Plan, options: Options) -> Result<(), Failure> {
    let hello = Hello::new(options.identity.clone(), Some(Secret::random()));
    let mut finder = RoomFinder { extra_roots: options.extra_roots.clone(), hello };
    let mut route = Route::open(&plan, &options).await?;
    let mut deferred = VecDeque::new();
    let (room, round, seated) = if let Plan::Rejoin(ticket) = plan {
        finder.hello = Hello { version: VERSION, ..ticket.hello };
        (ticket.room, ticket.round.map(|round| *round), None)
    } else {
        let connect = async {
            let mut seated = route.connect(plan, &finder, app).await?;
            if options.takes_no_seat && seated.room.is_host() {
                let pick = |reply| if let Reply::Room(room) = reply { Some(room) } else { None };
                seated.room = seated.link.ask(&[Command::Stand(seated.room.you)], pick).await?;
            }
            Ok(Some(seated))
        };
        let outcome = tokio::select! {
            outcome = connect => outcome,
            () = until_stopped(app, &mut deferred) => Ok(None),
        };
        let Ok(Some(seated)) = outcome else {
            route.close().await;
            return outcome.map(drop);
        };
        (seated.room.clone(), None, Some(seated))
    };
    let mut session = Session {
        app,
        finder,
        route,
        room,
        table: RemoteTable::resuming(round),
        link: None,
        outgoing: Vec::new(),
        deferred,
        is_seated: false,
        keeps_ready: options.ready,
        confirms_tickets: options.confirms_tickets,
        unconfirmed: VecDeque::new(),
        pending_ready: None,
        vote: None,
        family: None,
        started: Instant::now(),
        emotes: Default::default(),
    };
    let Err(end) = session.keep_seat(seated).await;
    session.finish(end).await
}

/// Waits until the app asks to stop. Its other requests are put by in `deferred`.
async fn until_stopped(app: &AppChannel, deferred: &mut VecDeque<Request>) {
    loop {
        match app.request().await {
            Request::Leave | Request::Suspend => return,
            request => deferred.push_back(request),
        }
    }
}

impl Session<'_> {
    /// Keeps the seat, coming back whenever the connection breaks.
    async fn keep_seat(&mut self, mut first: Option<Seated>) -> Result<Infallible, End> {
        loop {
            let seated = match first.take() {
                Some(seated) => seated,
                None => self.reconnect().await?,
            };
            match self.serve(seated).await {
                Err(End::Failed(Failure::Unreachable(_))) => self.link = None,
                Err(end) => return Err(end),
            }
            sleep(RECONNECT_PAUSE).await;
        }
    }

    async fn reconnect(&mut self) -> Result<Seated, End> {
        let mut reconnecting = self.route.reconnect(&self.finder, &self.room);
        if matches!(self.route, Route::Embedded(_)) {
            return Ok(reconnecting.await?);
        }
        let host = self.room.host_member().filter(|_| self.room.embedded);
        let waiting = host.map_or(Connection::Reconnecting, |host| {
            Connection::WaitingFor(host.player.name.clone())
        });
        let stopped = self.table.stop_clocks();
        self.show_events(stopped).await;
        self.app.show_connection(waiting).await;
        loop {
            tokio::select! {
                seated = &mut reconnecting => return Ok(seated?),
                request = self.app.request() => self.on_request(request).await?,
            }
        }
    }

    /// Tells the app of a new connection to `address`, and of its seat if that is new too.
    async fn on_connected(&mut self, address: Address) {
        self.route.set_address(&address);
        self.app.show_connection(Connection::Connected).await;
        if std::mem::replace(&mut self.is_seated, true) {
            return;
        }
        let announced = self.route.hosting().map(|hosting| hosting.announce(&self.room));
        let listening = self.route.hosting().map(|hosting| hosting.server.local_addr());
        let address = Some(address).filter(|_| !matches!(self.route, Route::Anywhere(_)));
        let mut invite = Invite::new(self.room.token.clone(), address);
        invite.other_addresses =
            self.route.hosting().map(|it| it.other_addresses()).unwrap_or_default();
        let status = self.route.credentials().map(Credentials::status);
        let anywhere = status.as_ref().map(|status| status.token);
        self.app.send(Update::Seated { invite, anywhere, listening }).await;
        if let Some(status) = status {
            self.app.send(Update::Doorway(status)).await;
        }
        if let Some(Err(failure)) = announced {
            self.app.send(Update::Notice(failure)).await;
        }
    }
}
