//! Each limit, reached and passed.

use std::net::Ipv4Addr;
use std::time::Duration;

use crisscross_net::client::Failure;
use crisscross_net::server::{Config, Server};
use crisscross_net::{Settings, limits};
use futures_util::SinkExt;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::extensions::{BOB, lobby};
use crate::support::{App, Raw, eventually, server, server_with, soon};

/// The answer to some bytes of HTTP. It is empty if the server hangs up without one.
pub(crate) async fn http(server: std::net::SocketAddr, request: &str) -> String {
    let mut stream = TcpStream::connect(server).await.unwrap();
    let mut answer = String::new();
    let _ = stream.write_all(request.as_bytes()).await;
    let _ = soon("an answer", stream.read_to_string(&mut answer)).await;
    answer
}

#[tokio::test]
async fn an_oversize_frame_ends_its_connection() {
    let server = server().await;
    let mut client = Raw::connect(server.local_addr()).await;
    assert_eq!(client.ask(&"x".repeat(limits::COMMAND_BYTES)).await, "decline:invalid command");
    client.say(&"x".repeat(limits::COMMAND_BYTES + 1)).await;
    assert_eq!(client.next().await, None);
}

#[tokio::test]
async fn the_largest_settings_fit_in_a_frame_and_are_listed_without_their_rocks() {
    let server = server().await;
    let rocks: String = (1..625).map(|cell| format!(" {},{}", cell % 25, cell / 25)).collect();
    let mut client = Raw::greet(server.local_addr(), "Ann").await;
    let token = client.host(&format!("host:tictactoe 25x25x25 rocks{rocks}:2:7:3600000:1")).await;
    client.say("list").await;
    assert_eq!(
        client.until("games").await,
        format!("games:{token}:Ann:1:tictactoe 25x25x25 rocks:2:7:3600000:1")
    );
}

#[tokio::test]
async fn a_list_holds_only_the_newest_games() {
    let server = server_with(|config| config.max_per_address = 0).await;
    let mut hosts = Vec::new();
    for number in 0..=limits::LISTED_GAMES {
        hosts.push(Raw::greet(server.local_addr(), &format!("H{number}")).await);
        hosts[number].host("host:qwixx classic:5:1:-:1").await;
    }
    let games = Raw::greet(server.local_addr(), "").await.ask("list").await;
    assert_eq!(games.matches("qwixx").count(), limits::LISTED_GAMES);
    assert!(!games.contains(":H0:"));
}

#[tokio::test]
async fn what_is_not_a_websocket_is_turned_away() {
    let server = server().await;
    let address = server.local_addr();
    for request in [
        "GET /../Cargo.toml HTTP/1.1\r\n\r\n",
        "POST /health HTTP/1.1\r\n\r\n",
        "\u{16}\u{3}\u{1}\0\r\n\r\n",
    ] {
        assert!(http(address, request).await.starts_with("HTTP/1.1 400 "), "{request}");
    }
    let endless =
        format!("GET /health HTTP/1.1\r\nA: {}\r\n\r\n", "a".repeat(limits::REQUEST_BYTES));
    assert!(!http(address, &endless).await.contains("200"));
}

#[tokio::test]
async fn commands_beyond_the_rate_are_declined_and_a_flood_is_cut_off() {
    let server = server_with(|config| config.max_rate = 1).await;
    let mut client = Raw::connect(server.local_addr()).await;
    client.host("host").await;
    assert_eq!(client.ask("host").await, "decline:room already exists");
    eventually("a refusal", async || client.ask("host").await == "decline:too fast").await;
    Raw::connect(server.local_addr()).await.host("host").await;

    let flood = async {
        while client.0.send(Message::text("host")).await.is_ok() && client.next().await.is_some() {}
    };
    soon("the connection to end", flood).await;
}

/// Loopback has only one address on macOS, so a second client's has to come from a proxy.
async fn behind_a_proxy(change: impl FnOnce(&mut Config)) -> Server {
    server_with(|config| {
        config.trusted_proxies = vec![Ipv4Addr::LOCALHOST.into()];
        change(config);
    })
    .await
}

#[tokio::test]
async fn wrong_tokens_lock_an_address_out_but_not_from_its_own_seat() {
    let server = behind_a_proxy(|config| config.max_rate = 1000).await;
    let address = server.local_addr();
    let (_ann, _bob, token) = lobby(address, "qwixx classic:5:1:-:0").await;
    let mut answers = Vec::new();
    // A new connection for each, which must not start the count afresh.
    while answers.last().is_none_or(|last| last == "decline:room id is invalid")
        && answers.len() < 50
    {
        answers.push(Raw::connect(address).await.ask("join:000000").await);
    }
    assert_eq!(answers.pop().unwrap(), "decline:too many guesses");
    assert!(answers.len() >= limits::GUESSES.burst as usize);
    let mut guesser = Raw::greet(address, "").await;
    assert_eq!(guesser.ask(&format!("join:{token}")).await, "decline:too many guesses");

    assert_eq!(Raw::greet(address, BOB).await.ask(&format!("rejoin:{token}")).await, "joined");
    let mut other = Raw::try_connect(address, Some("192.0.2.1")).await.unwrap();
    assert_eq!(other.ask("join:000000").await, "decline:room id is invalid");
}

#[tokio::test]
async fn a_rate_of_zero_lifts_the_limit_on_wrong_tokens_too() {
    let server = server().await;
    let mut client = Raw::connect(server.local_addr()).await;
    for _ in 0..300 {
        assert_eq!(client.ask("join:000000").await, "decline:room id is invalid");
    }
}

#[tokio::test]
async fn an_address_has_only_so_many_connections_and_rooms() {
    let server = server_with(|config| config.max_per_address = 1).await;
    let address = server.local_addr();
    let mut first = Raw::greet(address, "").await;
    assert!(
        matches!(Raw::try_connect(address, None).await, Err(Error::Http(answer)) if answer.status() == 429)
    );
    let mut app = App::patient("Ann", App::on(address, Settings::default()));
    assert_eq!(app.end().await, Some(Failure::Busy(address.into())));

    // The room waits for its host to come back, and counts meanwhile.
    first.host("host").await;
    first.0.close(None).await.unwrap();
    while first.next().await.is_some() {}
    assert_eq!(Raw::connect(address).await.ask("host").await, "decline:server is full");
}

#[tokio::test]
async fn an_address_at_its_limit_keeps_no_other_out() {
    let server = behind_a_proxy(|config| config.max_per_address = 1).await;
    let connect = |client| Raw::try_connect(server.local_addr(), Some(client));
    let mut first = connect("192.0.2.1").await.unwrap();
    first.host("host").await;
    assert!(connect("192.0.2.1").await.is_err());
    connect("192.0.2.2").await.unwrap().host("host").await;
}

#[tokio::test]
#[cfg_attr(target_os = "macos", ignore = "its loopback has only one address")]
async fn without_a_proxy_the_address_that_counts_is_the_peers_own() {
    let server = server_with(|config| config.max_per_address = 1).await;
    let connect = async |from: [u8; 4]| {
        let socket = TcpSocket::new_v4()?;
        socket.bind((from, 0).into())?;
        let stream = socket.connect(server.local_addr()).await?;
        tokio_tungstenite::client_async("ws://server/", stream).await
    };
    let _first = connect([127, 0, 0, 2]).await.unwrap();
    assert!(connect([127, 0, 0, 2]).await.is_err());
    connect([127, 0, 0, 3]).await.unwrap();
}

#[tokio::test]
async fn a_server_has_only_so_many_rooms_and_connections() {
    let server = server_with(|config| (config.max_rooms, config.max_connections) = (1, 2)).await;
    let address = server.local_addr();
    let (mut first, mut second) = (Raw::connect(address).await, Raw::connect(address).await);
    assert!(Raw::try_connect(address, None).await.is_err());
    first.host("host").await;
    assert_eq!(second.ask("host").await, "decline:server is full");
    first.say("exit").await;
    first.backlog().await;
    second.host("host").await;
}

#[tokio::test]
async fn an_idle_room_is_closed() {
    let server = server_with(|config| config.idle_room = Duration::from_millis(100)).await;
    let mut ann = App::patient("Ann", App::on(server.local_addr(), Settings::default()));
    assert_eq!((ann.end().await, &ann.seen.kept), (Some(Failure::Idle), &None));
}

#[tokio::test]
async fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
    let bans = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&bans, "192.0.2.1\n").unwrap();
    for (trusted, header, is_banned) in [
        ("127.0.0.1", "192.0.2.1", true),
        ("127.0.0.1", "192.0.2.9, ::ffff:192.0.2.1, 127.0.0.1", true),
        ("127.0.0.1", "192.0.2.1, 192.0.2.9", false),
        ("127.0.0.1", "192.0.2.1, nonsense", false),
        ("127.0.0.2", "192.0.2.1", false),
    ] {
        let server = server_with(|config| {
            config.ban_file = Some(bans.path().to_owned());
            config.trusted_proxies = vec![trusted.parse().unwrap()];
        });
        let server = server.await;
        let mut client = Raw::try_connect(server.local_addr(), Some(header)).await.unwrap();
        assert_eq!(client.ask("host").await == "decline:banned", is_banned, "{header}");
    }
}
