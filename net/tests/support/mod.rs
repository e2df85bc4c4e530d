//! What the tests share: servers, bare WebSocket clients, and our own client as an app drives it.

#![allow(dead_code, unused_imports, reason = "each test binary uses its own part")]

mod app;
mod disk;
mod process;
mod raw;

use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::sync::atomic::{AtomicU16, Ordering};
use std::time::Duration;

pub(crate) use app::App;
use crisscross_engine::Rules;
use crisscross_engine::qwixx::Sheet;
use crisscross_net::Settings;
use crisscross_net::server::{Config, Server};
pub(crate) use disk::{Fault, FaultyDisk};
pub(crate) use process::Process;
pub(crate) use raw::Raw;

/// No test waits this long unless it has failed, even on a machine that is very busy.
const PATIENCE: Duration = Duration::from_secs(60);

/// What `future` gives, or a failed test.
pub(crate) async fn soon<T>(what: &str, future: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, future)
        .await
        .unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// Waits for something that gives no signal of its own.
pub(crate) async fn eventually(what: &str, mut is_so: impl AsyncFnMut() -> bool) {
    let poll = async {
        while !is_so().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    soon(what, poll).await;
}

/// A free address that no other test is given while its server is down. No system hands out such
/// low ports by itself.
pub(crate) fn reserved_address() -> SocketAddr {
    static TAKEN: AtomicU16 = AtomicU16::new(0);
    let first = 20_000 + (std::process::id() % 700) as u16 * 16;
    let next = || (Ipv4Addr::LOCALHOST, first + TAKEN.fetch_add(1, Ordering::Relaxed)).into();
    std::iter::repeat_with(next).find(|address| TcpStream::connect(address).is_err()).unwrap()
}

/// Whether a test must fail, rather than be ignored, when what it needs is missing.
pub(crate) fn requires_tools() -> bool {
    cfg!(target_os = "linux") && std::env::var_os("CI").is_some()
}

/// A server on loopback, with seeded dice and no rate limit unless `change` sets one.
pub(crate) async fn server_with(change: impl FnOnce(&mut Config)) -> Server {
    let mut config = Config::default();
    (config.seed, config.max_rate) = (Some(1), 0);
    change(&mut config);
    Server::bind("127.0.0.1:0".parse().unwrap(), config).await.unwrap()
}

pub(crate) async fn server() -> Server {
    server_with(|_| ()).await
}

pub(crate) fn qwixx(seats: usize) -> Settings {
    let mut settings = Settings::new(Rules::Qwixx(Sheet::Classic));
    settings.seats = seats;
    settings
}
