//! The live list of open games, from a server and from the rooms on this network.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::time::Duration;

use futures_util::future::select_ok;
use tokio::sync::mpsc;
use tokio::task::AbortHandle;
use tokio::time::{sleep, timeout};

use super::AppChannel;
use super::finder::RoomFinder;
use crate::client::{Connection, Failure, Options, Request, Update};
use crate::discovery::{DiscoveredRoom, MdnsBrowser};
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
struct Poller {
    task: AbortHandle,
    addresses: Vec<Address>,
    games: Vec<OpenGame>,
}

impl Drop for Poller {
    fn drop(&mut self) {
        self.task.abort();
    }
}

pub(super) async fn run(app: &AppChannel, options: Options, nearby: bool, server: Option<Address>) {
    let hello = Hello::new(Identity::default(), None);
    let finder = RoomFinder { extra_roots: options.extra_roots, hello };
    let (reporter, mut reports) = mpsc::channel(NEARBY_ROOMS);
    let poller = |source: &Source, addresses: Vec<Address>| {
        let polling = poll(finder.clone(), source.clone(), addresses.clone(), reporter.clone());
        Poller { task: tokio::spawn(polling).abort_handle(), addresses, games: Vec::new() }
    };
    let mut pollers = BTreeMap::new();
    if let Some(server) = server {
        app.show_connection(Connection::Connecting).await;
        pollers.insert(Source::Server, poller(&Source::Server, vec![server]));
    }
    let browser = nearby.then(MdnsBrowser::start).flatten();
    if nearby && browser.is_none() {
        app.send(Update::Notice(Failure::NoDiscovery)).await;
    }
    let (mut shown, mut server_is_up) = (None, None);
    loop {
        let games: Vec<_> = pollers.values().flat_map(|poller| poller.games.clone()).collect();
        if shown.as_ref() != Some(&games) {
            app.send(Update::Games(games.clone())).await;
            shown = Some(games);
        }
        tokio::select! {
            request = app.request() => if matches!(request, Request::Leave | Request::Suspend) {
                return;
            },
            DiscoveredRoom { id, addresses, .. } = MdnsBrowser::next(browser.as_ref()) => {
                let source = Source::Nearby(id);
                if addresses.is_empty() {
                    pollers.remove(&source);
                } else if pollers.get(&source).map_or(pollers.len() < NEARBY_ROOMS, |w| w.addresses != addresses) {
                    pollers.insert(source.clone(), poller(&source, addresses));
                }
            }
            Some((source, report)) = reports.recv() => {
                if source == Source::Server && server_is_up.replace(report.is_ok()) != Some(report.is_ok()) {
                    show_server_status(app, report.as_ref().err()).await;
                }
                if let Some(poller) = pollers.get_mut(&source) {
                    poller.games = report.unwrap_or_default();
                }
            }
        }
    }
}

async fn show_server_status(app: &AppChannel, failure: Option<&Failure>) {
    let Some(failure) = failure else { return app.show_connection(Connection::Connected).await };
    app.show_connection(Connection::Reconnecting).await;
    app.send(Update::Notice(failure.clone())).await;
}

async fn poll(
    finder: RoomFinder,
    source: Source,
    addresses: Vec<Address>,
    reporter: mpsc::Sender<Report>,
) {
    loop {
        let Err(failure) = poll_connection(&finder, &source, &addresses, &reporter).await;
        // The receiver goes only when this task is about to be aborted.
        let _ = reporter.send((source.clone(), Err(failure))).await;
        sleep(2 * REFRESH).await;
    }
}

/// `addresses` must not be empty.
async fn poll_connection(
    finder: &RoomFinder,
    source: &Source,
    addresses: &[Address],
    reporter: &mpsc::Sender<Report>,
) -> Result<Infallible, Failure> {
    let mut link =
        select_ok(addresses.iter().map(|address| Box::pin(finder.dial(address)))).await?.0;
    link.send(&[Command::Hello(finder.hello.clone())]).await?;
    loop {
        let pick = |reply| if let Reply::Games(games) = reply { Some(games) } else { None };
        let mut games = link.ask(&[Command::List], pick).await?;
        if *source != Source::Server {
            // An app hosts one room, whatever it claims.
            games.truncate(1);
        }
        games.iter_mut().for_each(|game| game.invite.address = Some(link.address.clone()));
        let _ = reporter.send((source.clone(), Ok(games))).await;
        // Listening meanwhile answers pings, and shows at once when the other end goes.
        let listen = async {
            loop {
                link.receive().await?;
            }
        };
        if let Ok(failed) = timeout(REFRESH, listen).await {
            return failed;
        }
    }
}
