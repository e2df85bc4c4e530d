//! Our client against servers that lie, flood or say nothing.

use crisscross_net::client::{Failure, Request};
use crisscross_net::limits;
use futures_util::SinkExt;
use tokio::io::AsyncReadExt;
use tokio::net::TcpListener;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{App, Raw, soon};

const ROOM: &str = "room:ABCDEF:1:0:playing:0:tictactoe 3x3x3 classic:2:1:-:0:Ann 0:Bob 1";
const TABLE: &str = "table:1f:1:0::tictactoe 3x3x3 classic:1:-:0:Ann 0:Bob 1";
const STATE: &str = "state:1.1:1:playing:current:- -:-:0:0 mark 1,1";

async fn listener_and_client() -> (TcpListener, App) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let app = App::patient("Bob", App::joining("ABCDEF", listener.local_addr().unwrap()));
    (listener, app)
}

/// Tells a client `frames`, and then that it was removed. Gives the client once it has ended.
async fn told(frames: &[&str]) -> App {
    let (listener, mut app) = listener_and_client().await;
    let mut server =
        Raw(tokio_tungstenite::accept_async(listener.accept().await.unwrap().0).await.unwrap());
    server.until("join:ABCDEF").await;
    for &frame in frames.iter().chain(&["closed:removed"]) {
        // The client may have hung up already.
        let _ = server.0.send(Message::text(frame)).await;
    }
    app.end().await;
    app
}

#[tokio::test]
async fn frames_of_a_later_version_are_passed_over() {
    let app =
        told(&["news:1", ROOM, "emote:0:shrug", TABLE, STATE, "decline:the moon is full"]).await;
    assert_eq!((app.table().position.progress(), app.seen.notices.len()), (1, 1));
    assert_eq!(app.seen.ended, Some(Some(Failure::Removed)));
}

#[tokio::test]
async fn an_impossible_room_or_game_never_reaches_the_app() {
    let oversize = format!("news:{}", "x".repeat(limits::REPLY_BYTES));
    for lie in [
        &ROOM.replace("ABCDEF", "FEDCBA"),
        &ROOM.replace(":1:0:playing", ":4:0:playing"),
        &ROOM.replace("Ann 0", "-"),
        &TABLE.replace("3x3x3", "4x4x3"),
        &TABLE.replace("1f:1", "1f:0"),
        &TABLE.replace("::", ":0 4:"),
        "state:1.2:0:playing:board:- -:-:1:1 mark 1,1",
        "state:1.2:0:playing:board:- -:-:1:1 mark 3,0",
        "state:1.2:0:playing:board:- -:-:1:0 mark 0,0",
        "state:1.2:0:playing:board:- -:-:9:1 mark 0,0",
        "state:1.2:0:playing:board:- -:-:1:dice 1 1 1 1 1 1",
        "state:1.1:-:over 0:board over=0:- -:-:1",
        "state:1.1:1:playing:over=0:- -:-:1",
        "state:1.1:-:forfeited 4:board:- -:-:1",
        "state:1.1:01:playing:board:- -:-:1",
        "state:1.1:1:playing:table:- - - - - -:-:1",
        "state:1.1:1:playing:table:- 18446744073709551615:-:1",
        &oversize,
    ] {
        let app = told(&[ROOM, TABLE, STATE, lie]).await;
        assert_eq!(
            (app.seen.ended, app.seen.changes.len()),
            (Some(Some(Failure::Garbled)), 1),
            "{lie:.70}"
        );
    }
    assert_eq!(told(&[ROOM, STATE]).await.seen.ended, Some(Some(Failure::Garbled)));
}

#[tokio::test]
async fn a_flood_of_emotes_is_thinned_and_names_are_tidied() {
    let room = ROOM.replace("Ann", "A%0A%1B%E2%80%AEnn");
    let app = told(
        &[&[room.as_str(), "emote:4:wow", "left:4:Nobody"][..], &["emote:0:wow"; 500]].concat(),
    )
    .await;
    assert!(
        (1..50).contains(&app.seen.news.len()) && app.seen.news.iter().all(|news| news == "0 Wow")
    );
    assert_eq!(app.room().members().next().unwrap().1.player.name.as_str(), "A nn");
}

#[tokio::test]
async fn waiting_for_a_mute_server_is_cancelled_by_leaving_or_by_dropping_the_updates() {
    let (listener, mut app) = listener_and_client().await;
    let _mute = listener.accept().await.unwrap();
    app.send(Request::Leave);
    assert_eq!(app.end().await, None);

    let (listener, app) = listener_and_client().await;
    let (mut mute, _) = listener.accept().await.unwrap();
    drop(app);
    soon("the client to hang up", mute.read_to_end(&mut Vec::new())).await.unwrap();
}

#[tokio::test]
async fn a_server_that_falls_silent_is_given_up_and_asked_for_the_seat_again() {
    let (listener, _app) = listener_and_client().await;
    let accept = async || {
        let (stream, _) = soon("a connection", listener.accept()).await.unwrap();
        Raw(tokio_tungstenite::accept_async(stream).await.unwrap())
    };
    let mut silent = accept().await;
    let hello = silent.receive().await;
    silent.say(ROOM).await;
    let mut second = accept().await;
    assert_eq!(
        [second.receive().await, second.receive().await],
        [hello, "rejoin:ABCDEF".to_owned()]
    );
}
