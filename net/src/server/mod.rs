//! Rooms behind a listening socket. `crisscross-server` is this module and a command line, and an
//! app that hosts runs it with one room.
//!
//! ```
//! # tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
//! use crisscross_net::server::{Config, Server};
//!
//! let server = Server::bind("127.0.0.1:0".parse()?, Config::default()).await?;
//! println!("listening on {}", server.local_addr());
//! server.shut_down().await?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! # })?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address_limits;
mod bans;
mod commits;
mod config;
mod connection;
mod disk;
mod http;
mod hub;
mod journal;
mod missed;
#[cfg(feature = "internet")]
mod room_handle;
mod room_runner;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use crisscross_engine::storage::FormatError;
use crisscross_engine::{Seat, Snapshot};
use tokio::net::{TcpListener, TcpSocket};
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::{sleep, timeout};

pub use crate::link::Transport;
pub(crate) use commits::Commits;
pub use config::{Config, ServerError};
#[doc(hidden)]
pub use disk::Disk;
#[cfg(feature = "internet")]
pub(crate) use room_handle::RoomHandle;

use crate::protocol::Round;
use crate::room::Referee;
use crate::{Secret, Token};
use bans::BanFile;
use disk::Folder;
use hub::Hub;
use journal::Journal;

/// Enough for everyone to come back at once after a restart.
const BACKLOG: u32 = 4096;
/// How often the ban file is looked at, and idle addresses are forgotten.
const MAINTENANCE_INTERVAL: Duration = Duration::from_millis(500);
/// How long connections get to send their last frames.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(1);

/// A running server. Dropping it stops it too, but waits for nothing.
#[derive(Debug)]
pub struct Server {
    hub: Arc<Hub>,
    local_addr: SocketAddr,
    listener: JoinHandle<()>,
    journal: Option<JoinHandle<Result<(), ServerError>>>,
}

impl Server {
    /// Reads the ban file and any stored rooms, and listens.
    ///
    /// # Errors
    /// If the address, the ban file or the data folder cannot be used.
    pub async fn bind(address: SocketAddr, config: Config) -> Result<Self, ServerError> {
        Self::start(address, Hub::new(config, false), None)
    }

    /// As [`Server::bind`], with `disk` in place of the data folder.
    #[doc(hidden)]
    pub fn bind_on(
        address: SocketAddr,
        mut config: Config,
        disk: impl Disk,
    ) -> Result<Self, ServerError> {
        config.data_dir.get_or_insert_default();
        Self::start(address, Hub::new(config, false), Some(Box::new(disk)))
    }

    /// A server for the one room that this process hosts.
    pub(crate) fn embedded(address: SocketAddr) -> Result<Self, ServerError> {
        Self::start(address, Hub::new(Config::embedded(), true), None)
    }

    fn start(
        address: SocketAddr,
        hub: Arc<Hub>,
        disk: Option<Box<dyn Disk>>,
    ) -> Result<Self, ServerError> {
        let ban_file = hub.config.ban_file.as_deref();
        let bans = ban_file.map(|path| BanFile::open(path, &hub.addresses)).transpose()?;
        let (listener, local_addr) =
            listen(address).map_err(|error| ServerError::Listen(address, error))?;
        let disk = match (disk, &hub.config.data_dir) {
            (None, Some(path)) => Some(Box::new(Folder::open(path)?) as Box<dyn Disk>),
            (disk, _) => disk,
        };
        let journal = disk.map(|disk| Journal::open(disk, &hub)).transpose()?;
        tokio::spawn(maintain(Arc::clone(&hub), bans));
        Ok(Self {
            listener: tokio::spawn(accept(listener, Arc::clone(&hub))),
            journal: journal.map(|journal| tokio::spawn(journal.run(Arc::clone(&hub)))),
            hub,
            local_addr,
        })
    }

    /// Where the server listens, with the real port if port 0 was asked for.
    pub const fn local_addr(&self) -> SocketAddr {
        self.local_addr
    }

    /// Serves a client that arrives by some other way than the listening socket. Limits and bans
    /// take it to come from `address`.
    pub fn attach(&self, stream: impl Transport, address: IpAddr) {
        tokio::spawn(connection::serve(Arc::clone(&self.hub), stream, Some(address), None));
    }

    /// Serves this process's own client, which no limit applies to.
    pub(crate) fn attach_host(&self, stream: impl Transport) {
        tokio::spawn(connection::serve(Arc::clone(&self.hub), stream, None, None));
    }

    /// A room's table as the client in `seat` should have it, but for its revision.
    pub fn snapshot(&self, token: &Token, seat: Seat) -> Option<Snapshot> {
        self.hub.find(token)?.inspect(|room| room.snapshot(seat))
    }

    pub(crate) fn store_room(&self, token: &Token) -> Option<Vec<u8>> {
        self.hub.find(token)?.inspect(|room| room.to_bytes(SystemTime::now()))
    }

    /// The commits that wait for what [`Server::store_room`] gives to be on disk.
    pub(crate) fn commits(&self) -> &Commits {
        &self.hub.commits
    }

    /// The latest round to end in the room that this process hosts, whose seat `host` holds.
    pub(crate) fn last_result(&self, token: &Token, host: Secret) -> Option<Round> {
        lock(&self.hub.missed).of(token, host).pop()
    }

    pub(crate) fn reopen_room(&self, stored: &[u8]) -> Result<(), FormatError> {
        self.hub.insert(Referee::from_bytes(stored, self.hub.policy)?);
        Ok(())
    }

    /// Waits until a room has changed. Cancelling it loses nothing.
    pub(crate) async fn changed(&self) {
        self.hub.changed.notified().await;
    }

    /// Stops listening, and lets no room change any more.
    pub(crate) fn freeze(&self) {
        self.listener.abort();
        self.hub.stopping.send_replace(true);
    }

    /// Stops: every move that was acknowledged is stored, and every client is told.
    ///
    /// # Errors
    /// If the rooms could not be stored.
    pub async fn shut_down(mut self) -> Result<(), ServerError> {
        self.freeze();
        let stored = match self.journal.take() {
            Some(journal) => journal.await.unwrap_or(Err(ServerError::Interrupted)),
            None => Ok(()),
        };
        // A client that does not take its last frames in time only misses the goodbye.
        let _ = timeout(SHUTDOWN_TIMEOUT, self.hub.stopping.closed()).await;
        stored
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.freeze();
    }
}

fn listen(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows the same option would let another program take the port from under us.
    socket.set_reuseaddr(cfg!(not(windows)))?;
    socket.bind(address)?;
    let local_addr = socket.local_addr()?;
    Ok((socket.listen(BACKLOG)?, local_addr))
}

async fn accept(listener: TcpListener, hub: Arc<Hub>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                // Without this a move can wait 40 ms for more to send, but it still arrives.
                let _ = stream.set_nodelay(true);
                tokio::spawn(connection::serve(Arc::clone(&hub), stream, Some(peer.ip()), None));
            }
            Err(error) => {
                // Most likely there are too many open files, which trying again at once cannot mend.
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Keeps the limits and bans up to date, away from the threads that relay moves.
async fn maintain(hub: Arc<Hub>, mut bans: Option<BanFile>) {
    let mut stopping = hub.stopping.subscribe();
    while timeout(MAINTENANCE_INTERVAL, stopping.wait_for(|&stop| stop)).await.is_err() {
        let hub = Arc::clone(&hub);
        let round = spawn_blocking(move || {
            hub.addresses.sweep();
            if let Some(bans) = &mut bans {
                bans.refresh(&hub.addresses);
            }
            bans
        });
        let Ok(refreshed) = round.await else { return };
        bans = refreshed;
    }
}

/// Locks `mutex`. A panic in one room or connection is no reason to stop serving the others.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
