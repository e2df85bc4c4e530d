//! What an operator can set, and what can go wrong with it.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use crate::limits::{self, Rate};

/// How a server is run. The defaults are safe on a public address.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Config {
    /// Where games are kept, so that they survive a restart.
    pub data_dir: Option<PathBuf>,
    /// A file of banned IP addresses, one a line. It is read again when it changes.
    pub ban_file: Option<PathBuf>,
    /// The most connections, and the most rooms, from one address. 0 lifts both limits.
    pub max_per_address: usize,
    /// The most commands a second on one connection, with bursts of twice that. 0 lifts this
    /// limit, and the one on wrong tokens.
    pub max_rate: u32,
    /// The most rooms.
    pub max_rooms: usize,
    /// The most connections.
    pub max_connections: usize,
    /// The proxies whose `X-Forwarded-For` header is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// How long a seat is kept for a player who has dropped out.
    pub grace: Duration,
    /// How long a room lasts while nobody in it does anything.
    pub idle_room: Duration,
    /// How long a connection without a seat lasts while it sends no command.
    pub idle_connection: Duration,
    /// Makes the dice predictable. It is for tests.
    pub seed: Option<u64>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            data_dir: None,
            ban_file: None,
            max_per_address: 64,
            max_rate: 50,
            max_rooms: 20_000,
            max_connections: 50_000,
            trusted_proxies: Vec::new(),
            grace: limits::GRACE,
            idle_room: Duration::from_secs(6 * 3600),
            idle_connection: Duration::from_secs(600),
            seed: None,
        }
    }
}

impl Config {
    pub(super) fn embedded() -> Self {
        Self { max_rooms: 1, max_connections: 128, ..Self::default() }
    }

    pub(super) fn command_rate(&self) -> Option<Rate> {
        let interval = Duration::from_secs(1).checked_div(self.max_rate)?;
        Some(Rate { burst: self.max_rate.saturating_mul(2), interval })
    }
}

/// Why a server cannot start, or could not stop cleanly.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ServerError {
    /// The address is taken, or is not this machine's.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, #[source] io::Error),
    /// A file or folder cannot be read or written.
    #[error("cannot use {path}: {1}", path = .0.display())]
    File(PathBuf, #[source] io::Error),
    /// A line of the ban file, counted from 1, is wrong.
    #[error("line {1} of {path} is not an IP address", path = .0.display())]
    BanLine(PathBuf, usize),
    /// The data folder belongs to a server that is running.
    #[error("another server is using {}", .0.display())]
    InUse(PathBuf),
    /// The stored rooms come from a later release.
    #[error("{} was written by a newer version of crisscross-server", .0.display())]
    Newer(PathBuf),
    /// The task that stores the rooms did not finish.
    #[error("storing the rooms was interrupted")]
    Interrupted,
}
