//! Silent, slow and idle clients. These run over pipes, on a clock that skips ahead.

use std::time::Duration;

use crisscross_engine::Seat;
use crisscross_net::limits;
use crisscross_net::server::Server;
use futures_util::StreamExt;
use tokio::io::{AsyncReadExt, DuplexStream};
use tokio::time::{Instant, timeout};

use crate::support::{Raw, server};

fn pipe(server: &Server) -> DuplexStream {
    let (ours, theirs) = tokio::io::duplex(512);
    server.attach(theirs, [127, 0, 0, 1].into());
    ours
}

async fn connect(server: &Server) -> Raw<DuplexStream> {
    Raw(tokio_tungstenite::client_async("ws://localhost", pipe(server)).await.unwrap().0)
}

/// A host that reads, and a guest that after `greeting` and joining never reads again.
async fn host_and_mute(
    server: &Server,
    greeting: &str,
) -> (Raw<DuplexStream>, Raw<DuplexStream>, String) {
    let (mut host, mut mute) = (connect(server).await, connect(server).await);
    host.ask("hello:1").await;
    let token = host.host("host").await;
    mute.ask(greeting).await;
    mute.join(&token).await;
    host.backlog().await;
    (host, mute, token)
}

/// How long it takes until `client` hears something or is dropped, answering pings meanwhile.
async fn time_to_news(client: &mut Raw<DuplexStream>) -> Duration {
    let start = Instant::now();
    let pings = async {
        while client.0.next().await.is_some_and(|frame| frame.is_ok_and(|f| f.is_ping())) {}
    };
    timeout(Duration::from_secs(3600), pings).await.unwrap();
    start.elapsed()
}

fn assert_about(time: Duration, limit: Duration) {
    assert!(limit <= time && time <= limit + limits::HEARTBEAT, "{time:?} is not about {limit:?}");
}

#[tokio::test(start_paused = true)]
async fn a_silent_client_is_noticed_and_a_plain_one_gets_longer() {
    let server = server().await;
    for (greeting, limit) in [("hello:1", limits::SILENCE), ("plain", limits::PLAIN_SILENCE)] {
        let (mut host, _mute, _) = host_and_mute(&server, greeting).await;
        assert_about(time_to_news(&mut host).await, limit);
    }
}

#[tokio::test(start_paused = true)]
async fn a_client_that_does_not_read_is_dropped_and_holds_nobody_up() {
    let server = server().await;
    let (mut host, _mute, _) = host_and_mute(&server, "hello:1").await;
    let start = Instant::now();
    let mut changes = 0;
    while !host.ask(&format!("ready:{}", (changes + 1) % 2)).await.contains("away=") {
        changes += 1;
    }
    assert!((limits::QUEUED_FRAMES..2 * limits::QUEUED_FRAMES).contains(&changes), "{changes}");
    assert_eq!(start.elapsed(), Duration::ZERO);
}

#[tokio::test(start_paused = true)]
async fn a_connection_that_does_nothing_is_closed() {
    let server =
        crate::support::server_with(|config| config.idle_connection = Duration::from_secs(90))
            .await;
    assert_about(time_to_news(&mut connect(&server).await).await, Duration::from_secs(90));

    let start = Instant::now();
    assert_eq!(pipe(&server).read(&mut [0]).await.unwrap(), 0);
    assert_about(start.elapsed(), limits::HANDSHAKE);
}

#[tokio::test(start_paused = true)]
async fn no_time_passes_in_a_room_while_its_computer_sleeps() {
    let server = server().await;
    let (mut host, _guest, token) = host_and_mute(&server, "hello:1").await;
    for frame in [
        "remove:1",
        "computer:idiot",
        "settings:tictactoe 3x3x3 classic:2:1:30000:0",
        "ready:1",
        "start",
    ] {
        host.say(frame).await;
    }
    host.until("state:").await;
    tokio::time::advance(Duration::from_secs(3600)).await;
    assert_eq!(host.ask("moves").await.split(':').count(), 2 + 9);
    let clock = server.snapshot(&token.parse().unwrap(), Seat::FIRST).unwrap().clocks[0].unwrap();
    assert_eq!(clock.left, Duration::from_secs(30));
    assert!(host.receive().await.contains("timeout=0"));
}
