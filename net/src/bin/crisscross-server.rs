//! `crisscross-server`: rooms for a club or a public host.

use std::error::Error;
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use crisscross_net::server::{Config, Server};
use crisscross_net::{Address, limits};
use tracing::level_filters::LevelFilter;

/// The log lines that may wait for a slow reader. Beyond that they are dropped, and play goes on.
const LOG_LINES: usize = 8192;

/// Runs online rooms of Crisscross. Logs go to standard error, as one JSON object a line.
#[derive(Debug, Parser)]
#[command(name = "crisscross-server", version)]
struct Arguments {
    /// Where to listen; port 0 picks a free one
    #[arg(long, value_name = "ADDR")]
    #[arg(default_value_t = SocketAddr::from((Ipv4Addr::UNSPECIFIED, Address::DEFAULT_PORT)))]
    listen: SocketAddr,
    /// Keep games here, so that they survive a restart
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// IP addresses that may not play, one a line; read again when it changes
    #[arg(long, value_name = "FILE")]
    ban_file: Option<PathBuf>,
    /// Connections, and rooms, from one address; 0 lifts both limits
    #[arg(long, value_name = "N", default_value_t = Config::default().max_per_address)]
    max_per_address: usize,
    /// Commands a second on one connection; 0 lifts this limit and the one on wrong tokens
    #[arg(long, value_name = "N", default_value_t = Config::default().max_rate)]
    max_rate: u32,
    /// Rooms in all
    #[arg(long, value_name = "N", default_value_t = Config::default().max_rooms)]
    max_rooms: usize,
    /// Connections in all
    #[arg(long, value_name = "N", default_value_t = Config::default().max_connections)]
    max_connections: usize,
    /// A proxy whose X-Forwarded-For header is believed; may be given more than once
    #[arg(long, value_name = "IP")]
    trusted_proxy: Vec<IpAddr>,
    /// How long a seat is kept for a player who has dropped out
    #[arg(long, value_name = "SECONDS", default_value_t = Config::default().grace.as_secs())]
    #[arg(value_parser = clap::value_parser!(u64).range(..=limits::LONGEST_WAIT.as_secs()))]
    grace: u64,
    /// The least important logs to write: off, error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value_t = LevelFilter::INFO)]
    log: LevelFilter,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let logs = tracing_appender::non_blocking::NonBlockingBuilder::default();
    let (logs, _flush_at_exit) = logs.buffered_lines_limit(LOG_LINES).finish(io::stderr());
    let format = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
    format.with_max_level(arguments.log).with_writer(logs).init();

    match serve(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed, the exit code is all that can be said.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main]
async fn serve(arguments: Arguments) -> Result<(), Box<dyn Error>> {
    let mut config = Config::default();
    config.data_dir = arguments.data_dir;
    config.ban_file = arguments.ban_file;
    config.max_per_address = arguments.max_per_address;
    config.max_rate = arguments.max_rate;
    config.max_rooms = arguments.max_rooms;
    config.max_connections = arguments.max_connections;
    config.trusted_proxies = arguments.trusted_proxy;
    config.grace = Duration::from_secs(arguments.grace);

    // Many systems start a program with room for only a thousand connections.
    let open_files = rlimit::increase_nofile_limit(u64::MAX).ok();
    let stop = stop_signal()?;
    let server = Server::bind(arguments.listen, config).await?;
    tracing::info!(address = %server.local_addr(), open_files, "listening");
    // Nobody need be reading.
    let _ = writeln!(io::stdout(), "listening on {}", server.local_addr());
    stop.await;
    server.shut_down().await?;
    tracing::info!("stopped");
    Ok(())
}

/// Catches the signals at once, so that none can come between listening and waiting.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
