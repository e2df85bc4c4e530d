//! The live list of open games, from a server and from the rooms on this network.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::time::Duration;

use futures_util::future::select_ok;
use tokio::sync::mpsc;
use tokio::task::AbortHandle;
use tokio::time::{sleep, timeout};

use super::App;
use super::dial::Dialler;
use crate::client::{Connection, Failure, Request, Update};
use crate::discovery::{Lookout, Sighting};
use crate::protocol::{Command, Hello, Reply};
use crate::{Address, Identity, OpenGame};

/// How often each place is asked.
const REFRESH: Duration = Duration::from_secs(1);
/// The most rooms on this network that are watched.
const NEARBY_ROOMS: usize = 64;

/// Where games are listed. Those nearby come first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Nearby(String),
    Server,
}

type Report = (Source, Result<Vec<OpenGame>, Failure>);

/// A task that keeps asking one source, until this is dropped.
struct Watch {
    task: AbortHandle,
    addresses: Vec<Address>,
    games: Vec<OpenGame>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.task.abort();
    }
}

pub(super) async fn run(app: &mut App, dialler: &Dialler, nearby: bool, server: Option<Address>) {
    let (reporter, mut reports) = mpsc::channel(NEARBY_ROOMS);
    let watch = |source: &Source, addresses: Vec<Address>| {
        let asking =
            keep_asking(dialler.clone(), source.clone(), addresses.clone(), reporter.clone());
        Watch { task: tokio::spawn(asking).abort_handle(), addresses, games: Vec::new() }
    };
    let mut watches = BTreeMap::new();
    if let Some(server) = server {
        app.tell(Update::Connection(Connection::Connecting)).await;
        watches.insert(Source::Server, watch(&Source::Server, vec![server]));
    }
    let lookout = nearby.then(Lookout::start).flatten();
    if nearby && lookout.is_none() {
        app.tell(Update::Notice(Failure::NoDiscovery)).await;
    }
    let (mut shown, mut server_is_up) = (None, None);
    loop {
        let games: Vec<_> = watches.values().flat_map(|watch| watch.games.clone()).collect();
        if shown.as_ref() != Some(&games) {
            app.tell(Update::Games(games.clone())).await;
            shown = Some(games);
        }
        tokio::select! {
            request = app.request() => if matches!(request, Request::Leave | Request::Suspend) {
                return;
            },
            Sighting { id, addresses, .. } = Lookout::next(lookout.as_ref()) => {
                let source = Source::Nearby(id);
                if addresses.is_empty() {
                    watches.remove(&source);
                } else if watches.get(&source).map_or(watches.len() < NEARBY_ROOMS, |w| w.addresses != addresses) {
                    watches.insert(source.clone(), watch(&source, addresses));
                }
            }
            Some((source, report)) = reports.recv() => {
                if source == Source::Server && server_is_up.replace(report.is_ok()) != Some(report.is_ok()) {
                    tell_of_server(app, report.as_ref().err()).await;
                }
                if let Some(watch) = watches.get_mut(&source) {
                    watch.games = report.unwrap_or_default();
                }
            }
        }
    }
}

async fn tell_of_server(app: &App, failure: Option<&Failure>) {
    let connection =
        if failure.is_some() { Connection::Reconnecting } else { Connection::Connected };
    app.tell(Update::Connection(connection)).await;
    if let Some(failure) = failure {
        app.tell(Update::Notice(failure.clone())).await;
    }
}

async fn keep_asking(
    dialler: Dialler,
    source: Source,
    addresses: Vec<Address>,
    reporter: mpsc::Sender<Report>,
) {
    loop {
        let Err(failure) = ask_while_connected(&dialler, &source, &addresses, &reporter).await;
        // The receiver goes only when this task is about to be aborted.
        let _ = reporter.send((source.clone(), Err(failure))).await;
        sleep(2 * REFRESH).await;
    }
}

/// `addresses` must not be empty.
async fn ask_while_connected(
    dialler: &Dialler,
    source: &Source,
    addresses: &[Address],
    reporter: &mpsc::Sender<Report>,
) -> Result<Infallible, Failure> {
    let mut line =
        select_ok(addresses.iter().map(|address| Box::pin(dialler.dial(address)))).await?.0;
    line.say(&[Command::Hello(Hello::new(Identity::default(), None))]).await?;
    loop {
        let pick = |reply| if let Reply::Games(games) = reply { Some(games) } else { None };
        let mut games = line.ask(&[Command::List], pick).await?;
        if *source != Source::Server {
            // An app hosts one room, whatever it claims.
            games.truncate(1);
        }
        games.iter_mut().for_each(|game| game.invite.address = Some(line.address.clone()));
        let _ = reporter.send((source.clone(), Ok(games))).await;
        // Listening meanwhile answers pings, and shows at once when the other end goes.
        let listen = async {
            loop {
                if let Err(failure) = line.hear().await {
                    break failure;
                }
            }
        };
        if let Ok(failure) = timeout(REFRESH, listen).await {
            return Err(failure);
        }
    }
}
