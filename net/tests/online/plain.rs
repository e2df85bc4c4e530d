//! The protocol of plain clients, word for word.

use crisscross_net::server::Server;
use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Raw, server};

const NOTHING: [&str; 0] = [];

/// A host, its guest and their token.
pub(crate) async fn pair(server: &Server) -> (Raw, Raw, String) {
    let (mut host, mut guest) =
        (Raw::connect(server.local_addr()).await, Raw::connect(server.local_addr()).await);
    let token = host.host("host").await;
    guest.join(&token.to_lowercase()).await;
    assert_eq!(host.receive().await, "joined");
    (host, guest, token)
}

/// Checks that a frame reaches the opponent unchanged.
pub(crate) async fn relay(from: &mut Raw, to: &mut Raw, frame: &str) {
    from.say(frame).await;
    assert_eq!(to.receive().await, frame);
}

async fn play<'a>(mut mover: &'a mut Raw, mut other: &'a mut Raw, cells: &str) {
    for cell in cells.split(' ') {
        relay(mover, other, &format!("msg:turn:{cell}")).await;
        std::mem::swap(&mut mover, &mut other);
    }
}

async fn first_wins(first: &mut Raw, second: &mut Raw) {
    play(first, second, "0:0 0:1 1:0 1:1 2:0").await;
    assert_eq!([first.receive().await, second.receive().await], ["msg:end:win", "msg:end:lose"]);
}

#[tokio::test]
async fn a_win_a_rematch_and_a_draw() {
    let server = server().await;
    let (mut host, mut guest, token) = pair(&server).await;
    assert!(token.len() == 6 && token.chars().all(|c| c.is_ascii_alphanumeric()));
    relay(&mut host, &mut guest, "msg:start:4:5:3:0").await;
    first_wins(&mut host, &mut guest).await;

    assert_eq!(host.ask("msg:start:3:3:3:1").await, "decline:not now");
    relay(&mut guest, &mut host, "msg:vote_restart").await;
    guest.say("msg:vote_restart").await;
    guest.say("msg:end:win").await;
    assert_eq!(guest.backlog().await, NOTHING);
    assert_eq!(host.backlog().await, NOTHING, "a vote counts once");
    relay(&mut host, &mut guest, "msg:vote_restart").await;
    assert_eq!([host.receive().await, guest.receive().await], ["msg:restart"; 2]);
    assert_eq!(guest.ask("msg:turn:0:0").await, "decline:unexpected turn");

    relay(&mut host, &mut guest, "msg:start:3:3:3:1").await;
    play(&mut guest, &mut host, "0:0 1:0 2:0 1:1 0:1 2:1 1:2 0:2 2:2").await;
    assert_eq!([host.receive().await, guest.receive().await], ["msg:end:draw"; 2]);
}

#[tokio::test]
async fn a_move_is_checked_for_a_game_then_the_turn_then_the_cell() {
    let server = server().await;
    let mut stranger = Raw::connect(server.local_addr()).await;
    assert_eq!(stranger.ask("msg:turn:a:b").await, "decline:unexpected turn");
    let (mut host, mut guest, _) = pair(&server).await;
    assert_eq!(guest.ask("msg:turn:9:9").await, "decline:unexpected turn");
    relay(&mut host, &mut guest, "msg:start:3:3:3:1").await;
    relay(&mut guest, &mut host, "msg:turn:1:1").await;
    for cell in [
        ":1:1", ":3:0", ":0:3", ":-1:0", ":a:b", ":0", "", "::", ":0:0:0", ":256:0", ":+0:0",
        ":1.0:0",
    ] {
        assert_eq!(guest.ask(&format!("msg:turn{cell}")).await, "decline:not your turn");
        assert_eq!(host.ask(&format!("msg:turn{cell}")).await, "decline:invalid coords", "{cell}");
    }
    play(&mut host, &mut guest, "0:0 0:1 1:0 2:1").await;
    assert_eq!(host.receive().await, "msg:end:lose");
    assert_eq!(host.ask("msg:turn:2:0").await, "decline:unexpected turn");
}

#[tokio::test]
async fn hosting_and_joining_are_refused_for_their_reasons() {
    let server = server().await;
    let (mut host, mut guest, token) = pair(&server).await;
    let mut third = Raw::connect(server.local_addr()).await;
    assert_eq!(host.ask("host").await, "decline:room already exists");
    assert_eq!(guest.ask("host").await, "decline:room already exists");
    assert_eq!(host.ask(&format!("join:{token}")).await, "decline:already in a room");
    assert_eq!(third.ask(&format!("join:{token}")).await, "decline:room is full");
    for frame in ["join:000000", "join:", "join", "join:no:such", "join:ÄÖÜ"] {
        assert_eq!(third.ask(frame).await, "decline:room id is invalid");
    }
    third.host("host").await;
}

#[tokio::test]
async fn only_a_host_with_a_guest_starts_and_only_on_a_real_board() {
    let server = server().await;
    let mut alone = Raw::connect(server.local_addr()).await;
    assert_eq!(alone.ask("msg:start:3:3:3:0").await, "decline:not in a room");
    alone.host("host").await;
    assert_eq!(alone.ask("msg:start:3:3:3:0").await, "decline:not ready");

    let (mut host, mut guest, _) = pair(&server).await;
    assert_eq!(guest.ask("msg:start:3:3:3:0").await, "decline:not the host");
    for fields in
        ["2:3:3:0", "3:26:3:0", "3:3:4:0", "3:3:2:0", "3:3:3:2", "3:3:3", "3:3:3:0:0", "a:3:3:0"]
    {
        assert_eq!(host.ask(&format!("msg:start:{fields}")).await, "decline:invalid command");
    }
    assert_eq!(host.ask("msg:vote_restart").await, "decline:not now");
    relay(&mut host, &mut guest, "msg:start:25:3:25:0").await;
    assert_eq!(host.ask("msg:start:3:3:3:0").await, "decline:not now");
    assert_eq!(guest.ask("msg:vote_restart").await, "decline:not now");
}

#[tokio::test]
async fn a_room_outlives_its_guest_and_forgets_the_votes() {
    let server = server().await;
    let (mut host, mut guest, token) = pair(&server).await;
    relay(&mut host, &mut guest, "msg:start:3:3:3:0").await;
    first_wins(&mut host, &mut guest).await;
    relay(&mut host, &mut guest, "msg:vote_restart").await;
    relay(&mut guest, &mut host, "exit").await;

    guest.join(&token).await;
    assert_eq!(host.receive().await, "joined");
    relay(&mut host, &mut guest, "msg:start:3:3:3:0").await;
    first_wins(&mut host, &mut guest).await;
    relay(&mut guest, &mut host, "msg:vote_restart").await;
    assert_eq!(guest.backlog().await, NOTHING);
}

#[tokio::test]
async fn a_dropped_connection_is_an_exit_and_no_result() {
    let server = server().await;
    let (mut host, mut guest, _) = pair(&server).await;
    relay(&mut host, &mut guest, "msg:start:3:3:3:0").await;
    drop(guest);
    assert_eq!(host.receive().await, "exit");
    assert_eq!(host.ask("msg:turn:0:0").await, "decline:unexpected turn");
}

#[tokio::test]
async fn a_room_ends_with_its_host_and_both_may_host_again() {
    let server = server().await;
    let (mut host, mut guest, token) = pair(&server).await;
    relay(&mut host, &mut guest, "exit").await;
    guest.say("exit").await;
    assert_eq!(guest.ask(&format!("join:{token}")).await, "decline:room id is invalid");
    assert_ne!(host.host("host").await, guest.host("host").await);
}

#[tokio::test]
async fn nonsense_and_extensions_are_declined_and_the_connection_stays() {
    let server = server().await;
    let mut client = Raw::connect(server.local_addr()).await;
    let hosting = "host:qwixx classic:2:1:-:0";
    for frame in [
        "",
        ":",
        "HOST",
        "msg",
        "msg:dance",
        "exit:now",
        "\u{0}",
        "list",
        "start",
        "ready:1",
        hosting,
    ] {
        assert_eq!(client.ask(frame).await, "decline:invalid command", "{frame}");
    }
    client.0.send(Message::binary(&b"host"[..])).await.unwrap();
    assert_eq!(client.receive().await, "decline:invalid command");
    client.host("host").await;
}
