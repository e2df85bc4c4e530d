//! The extensions, word for word.

use crisscross_net::server::Server;

use crate::support::{Raw, server};

const ANN: &str = "Ann:3:000000000000000000000000000000aa";
pub(crate) const BOB: &str = "Bob:4:000000000000000000000000000000bb";
const TICTACTOE: &str = "tictactoe 3x3x3 classic:2:1:-:0";
const QWIXX: &str = "qwixx classic:2:1:-:0";

/// Ann and Bob in a lobby with nothing left to read, and its token.
pub(crate) async fn lobby(server: std::net::SocketAddr, settings: &str) -> (Raw, Raw, String) {
    let (mut ann, mut bob) = (Raw::greet(server, ANN).await, Raw::greet(server, BOB).await);
    let token = ann.host(&format!("host:{settings}")).await;
    bob.join(&token).await;
    bob.backlog().await;
    ann.backlog().await;
    (ann, bob, token)
}

/// Starts the game, and leaves nothing to read.
pub(crate) async fn start(ann: &mut Raw, bob: &mut Raw) {
    bob.ask("ready:1").await;
    ann.say("ready:1").await;
    ann.say("start").await;
    ann.until("state:").await;
    bob.until("state:").await;
}

async fn game(server: &Server, settings: &str) -> (Raw, Raw, String) {
    let (mut ann, mut bob, token) = lobby(server.local_addr(), settings).await;
    start(&mut ann, &mut bob).await;
    (ann, bob, token)
}

/// The conversation in the docs is this one, so that it cannot go out of date.
#[tokio::test]
async fn the_documented_conversation_takes_place() {
    let docs = include_str!("../../../docs/protocol.md");
    let script = docs.split("```conversation\n").nth(1).unwrap().split("```").next().unwrap();
    let server = server().await;
    let mut clients =
        [Raw::connect(server.local_addr()).await, Raw::connect(server.local_addr()).await];
    let mut token = "K7MQ3X".to_owned();
    for line in script.lines().filter(|line| !line.is_empty()) {
        let (client, frame) = (&mut clients[usize::from(line.starts_with("Bob"))], &line[6..]);
        if &line[4..5] == ">" {
            client.say(&frame.replace("K7MQ3X", &token)).await;
            continue;
        }
        let heard = client.receive().await;
        token = heard.strip_prefix("hosted:").map_or(token, str::to_owned);
        let heard = heard.replace(&token, "K7MQ3X");
        // What the server draws at random stands in the docs as `...`.
        let (start, end) = frame.split_once("...").unwrap_or((frame, frame));
        assert!(heard.starts_with(start) && heard.ends_with(end), "{heard} is not {frame}");
    }
    assert!(script.lines().count() > 20);
}

#[tokio::test]
async fn hello_settles_on_a_version_and_a_secret() {
    let server = server().await;
    let mut client = Raw::connect(server.local_addr()).await;
    assert_eq!(client.ask("hello:0").await, "decline:unsupported version");
    for frame in
        ["hello", "hello:one", "hello:1:Ann:256", "hello:1:Ann:1:abc", "hello:1:%zz", "list"]
    {
        assert_eq!(client.ask(frame).await, "decline:invalid command", "{frame}");
    }
    let welcome = client.ask("hello:9:-:-:-:-:-:more").await;
    assert_eq!(welcome.strip_prefix("welcome:2:").unwrap().len(), 32);
    assert_ne!(client.ask("hello:1").await, welcome);
    assert_eq!(client.ask("ready:1").await, "decline:not in a room");
    client.host("host").await;
    assert_eq!(client.refusal("hello:1").await, "already in a room");
}

#[tokio::test]
async fn a_name_stays_one_short_word_of_its_frame() {
    let server = server().await;
    for (sent, shown) in [
        ("a%3Ab%0D%0Aexit%00%1B[2J", "a%3Ab%20exit%20[2J"),
        ("x\nexit ready", "x%20exit%20ready"),
        ("%2D", "%2D"),
        ("", "Player%201"),
        (&"é".repeat(500), &"é".repeat(24)),
    ] {
        let mut client = Raw::greet(server.local_addr(), sent).await;
        let token = client.host("host").await;
        assert_eq!(
            client.receive().await,
            format!("room:{token}:0:0:lobby:0:{TICTACTOE}:{shown} 0:-")
        );
    }
}

#[tokio::test]
async fn only_the_host_starts_removes_and_configures() {
    let server = server().await;
    let (mut ann, mut bob, _) = lobby(server.local_addr(), "qwixx bonus:3:1:-:0").await;
    for frame in
        ["start", "remove:0", "computer:easy", &format!("settings:{QWIXX}"), "stand_in:0", "lobby"]
    {
        assert_eq!(bob.ask(frame).await, "decline:not the host", "{frame}");
    }
    assert!(ann.backlog().await.is_empty());

    for (frame, reason) in [
        ("start", "not ready"),
        ("remove:0", "invalid seat"),
        ("remove:2", "invalid seat"),
        ("remove:5", "invalid command"),
        ("settings:qwixx classic:6:1:-:0", "invalid command"),
        ("settings:qwixx classic:2:2:-:0", "invalid command"),
        ("settings:qwixx classic:2:1:5:0", "invalid command"),
        ("settings:tictactoe 3x3x3 rocks 3,3:2:1:-:0", "invalid command"),
        ("msg:start:3:3:3:0", "invalid command"),
        ("stand_in:1", "not now"),
        ("lobby", "not now"),
        ("claim", "not now"),
        ("moves", "unexpected turn"),
        ("play:0.0:roll", "unexpected turn"),
    ] {
        assert_eq!(ann.ask(frame).await, format!("decline:{reason}"), "{frame}");
    }
    assert!(ann.ask("computer:hard").await.ends_with(":Captain%20Vera hard ready"));
    assert_eq!(ann.ask("computer:easy").await, "decline:room is full");
    assert_eq!(ann.ask(&format!("settings:{QWIXX}")).await, "decline:too few seats");
    assert!(ann.ask("remove:2").await.ends_with(":Bob 4:-"));
}

#[tokio::test]
async fn a_plain_client_is_kept_out_of_what_it_cannot_play() {
    let server = server().await;
    let mut plain = Raw::connect(server.local_addr()).await;
    for settings in
        [QWIXX, "tictactoe 7x6x4 gravity:2:1:-:0", "tictactoe 3x3x3 classic:2:1:10000:0"]
    {
        let mut host = Raw::greet(server.local_addr(), "").await;
        let token = host.host(&format!("host:{settings}")).await;
        assert_eq!(plain.ask(&format!("join:{token}")).await, "decline:room is full");
    }
}

#[tokio::test]
async fn a_move_that_is_repeated_late_or_out_of_turn_does_no_harm() {
    let server = server().await;
    let (mut ann, mut bob, _) = game(&server, TICTACTOE).await;
    assert_eq!(bob.ask("play:1.0:mark 0,0").await, "decline:not your turn");
    assert_eq!(ann.ask("play:1.0:mark 3,3").await, "decline:invalid coords");
    assert_eq!(ann.ask("play:1.0:roll").await, "decline:illegal move");
    assert_eq!(ann.ask("ready:0").await, "decline:not now");
    ann.ask("play:1.0:mark 0,0").await;
    assert_eq!(ann.ask("play:1.0:mark 0,0").await, "decline:stale move");
    bob.say("msg:turn:1:1").await;
    ann.receive().await;
    assert_eq!(ann.ask("play:1.0:mark 2,2").await, "decline:stale move");
    assert_eq!(ann.ask("play:0.2:mark 2,2").await, "decline:stale move");
    assert_eq!(ann.ask("moves").await.split(':').count(), 2 + 7);
}

#[tokio::test]
async fn a_white_choice_is_hidden_until_all_have_chosen() {
    let server = server().await;
    let (mut ann, mut bob, _) = game(&server, QWIXX).await;
    ann.say("play:1.0:roll").await;
    ann.until("state:1.1:").await;
    bob.until("state:1.1:").await;
    let moves = bob.ask("moves").await;
    let cross = moves.rsplit(' ').nth(1).filter(|&cross| cross != "-").unwrap();
    assert_eq!(bob.ask(&format!("play:1.1:confirm {cross} {cross}")).await, "decline:illegal move");

    assert!(
        bob.ask(&format!("play:1.1:pick {cross} -")).await.ends_with(&format!(":1 pick {cross} -"))
    );
    assert!(ann.backlog().await.is_empty());
    bob.ask(&format!("play:1.1:confirm {cross} -")).await;
    assert_eq!(ann.receive().await, "state:1.1:0:playing:board turn=0:- -:-:1:1 white -");
    assert_eq!(bob.ask(&format!("play:1.1:confirm {cross} -")).await, "decline:not your turn");
    let revealed = format!("state:1.2:0:playing:board turn=0:- -:-:1:0 white -:1 white {cross}");
    assert_eq!(ann.ask("play:1.1:white -").await, revealed);
}

#[tokio::test]
async fn only_the_secret_gives_a_seat_back() {
    let server = server().await;
    let (mut ann, mut bob, token) = game(&server, TICTACTOE).await;
    ann.ask("play:1.0:mark 1,1").await;
    let mut stranger = Raw::greet(server.local_addr(), "Bob:4").await;
    assert_eq!(stranger.ask(&format!("rejoin:{token}")).await, "decline:seat is gone");
    assert_eq!(stranger.ask(&format!("join:{token}")).await, "decline:room is full");
    assert_eq!(stranger.ask("rejoin:000000").await, "decline:room id is invalid");

    let mut again = Raw::greet(server.local_addr(), BOB).await;
    assert_eq!(again.ask(&format!("rejoin:{token}")).await, "joined");
    assert_eq!(again.until("state:").await, "state:1.1:1:playing:current:- -:-:0:0 mark 1,1");
    assert_eq!(bob.until("closed:").await, "closed:replaced");
    assert_eq!(bob.ask("play:1.1:mark 0,0").await, "decline:unexpected turn");
    ann.backlog().await;
    drop(again);
    assert!(ann.receive().await.ends_with(":Bob 4 ready away=120000"));
}

#[tokio::test]
async fn the_host_brings_in_a_stand_in_whom_the_player_relieves() {
    let server = server().await;
    let (mut ann, bob, token) = game(&server, QWIXX).await;
    drop(bob);
    ann.until("room:").await;
    ann.say("stand_in:1").await;
    assert!(ann.until("room:").await.ends_with(":Bob 4 ready stood-in"));
    assert!(ann.until("table:").await.ends_with(":Ann 3:Bob hard"));
    let mut bob = Raw::greet(server.local_addr(), BOB).await;
    bob.join(&token).await;
    assert!(ann.until("table:").await.ends_with(":Ann 3:Bob 4"));

    ann.say("exit").await;
    assert_eq!(ann.until("closed:").await, "closed:exited");
    assert_eq!(bob.until("left:").await, "left:0:Ann");
    assert!(bob.receive().await.starts_with(&format!("room:{token}:1:1:playing:")));
}

#[tokio::test]
async fn after_a_round_the_host_can_go_back_to_the_lobby() {
    let server = server().await;
    let (mut ann, mut bob, token) = game(&server, TICTACTOE).await;
    for (turn, cell) in ["0,0", "0,1", "1,0", "1,1", "2,0"].into_iter().enumerate() {
        [&mut ann, &mut bob][turn % 2].say(&format!("play:1.{turn}:mark {cell}")).await;
        ann.receive().await;
        bob.receive().await;
    }
    ann.say("lobby").await;
    assert_eq!(bob.receive().await, format!("room:{token}:1:0:lobby:0:{TICTACTOE}:Ann 3:Bob 4"));
    ann.say("remove:1").await;
    assert_eq!(bob.receive().await, "closed:removed");
    assert_eq!(bob.ask(&format!("rejoin:{token}")).await, "decline:banned");
}
