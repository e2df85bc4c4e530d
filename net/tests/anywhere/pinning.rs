//! Once a guest is in, keys count and the token does not.

use crisscross_engine::Name;
use crisscross_net::client::{Connection, Failure, Plan, Request, Ticket};
use crisscross_net::protocol::Reason;
use crisscross_net::{LongToken, Presence, Settings};
use iroh::endpoint::{ConnectionError, presets};
use iroh::{Endpoint, EndpointAddr, EndpointId, RelayMode, RelayUrl, SecretKey};
use libtest_mimic::Trial;
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::support::{App, Raw, qwixx, soon};
use crate::{RELAY, ann, guest, hosting, options};

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![
        guest_and_host_both_come_back_after_x,
        a_second_host_with_the_token_gets_neither_the_game_nor_its_guest,
        a_later_holder_of_the_token_cannot_take_an_absent_guests_seat,
        the_door_wants_proof_of_the_token_and_the_room_a_key_that_was_let_in,
        tickets_of_version_1_reopen_the_game_between_the_same_two,
    ]
}

/// Ann and Bob, with a mark each on the board.
async fn playing() -> (App, App, LongToken) {
    let (mut ann, token) = ann(Settings::default(), true).await;
    let mut bob = guest("Bob", token);
    ann.mark(2, 2).await;
    bob.mark(1, 2).await;
    ann.until_table(|table| table.position.progress() == 2).await;
    (ann, bob, token)
}

async fn waits_for_ann(bob: &mut App) {
    let waiting = Connection::WaitingFor(Name::new("Ann").unwrap());
    bob.until(|seen| seen.connection.as_ref() == Some(&waiting)).await;
}

async fn plays_on(ann: &mut App, bob: &mut App) {
    ann.mark(0, 0).await;
    bob.mark(0, 1).await;
    ann.until_table(|table| table.position.progress() == 4).await;
}

async fn guest_and_host_both_come_back_after_x() {
    let (ann, bob, token) = playing().await;
    let (bobs, anns) = (bob.close().await, ann.close().await);
    // Neither is told the relay again.
    let mut bob = App::patient("", bobs);
    waits_for_ann(&mut bob).await;
    let mut ann = App::patient("", anns);
    plays_on(&mut ann, &mut bob).await;
    assert_eq!(ann.seen.doorway.unwrap().token, token);
}

async fn a_second_host_with_the_token_gets_neither_the_game_nor_its_guest() {
    let (ann, mut bob, token) = playing().await;
    let anns = ann.close().await;
    let mut eve = App::with(hosting(qwixx(5), token), options("Eve", true));
    // The door is hers now, as a newcomer finds.
    guest("Cat", token).until_room(|_| true).await;
    waits_for_ann(&mut bob).await;
    let mut bob = App::patient("", bob.close().await);
    waits_for_ann(&mut bob).await;

    plays_on(&mut App::patient("", anns), &mut bob).await;
    eve.send(Request::Leave);
    eve.end().await;
    let names: Vec<_> = eve.room().members().map(|(_, one)| one.player.name.as_str()).collect();
    assert_eq!(names, ["Eve", "Cat"]);
}

async fn a_later_holder_of_the_token_cannot_take_an_absent_guests_seat() {
    let (mut ann, bob, token) = playing().await;
    let bobs = bob.close().await;
    ann.until_room(|room| room.members().any(|(_, one)| one.presence != Presence::Here)).await;
    assert_eq!(guest("Bob", token).end().await, Some(Failure::Declined(Reason::RoomFull)));

    // Not even the secret in Bob's `hello` counts without his key.
    let Plan::Rejoin(ticket) = &bobs else { unreachable!() };
    let stored = String::from_utf8_lossy(&ticket.to_bytes()).into_owned();
    let secret = stored[stored.find("hello:").unwrap()..].split(':').nth(4).unwrap();
    let port = ann.seen.invite.as_ref().unwrap().address.as_ref().unwrap().port();
    let mut eve = Raw::greet(([127, 0, 0, 1], port).into(), &format!("Bob:-:{secret}")).await;
    assert_eq!(eve.ask(&format!("rejoin:{}", ann.room().token)).await, "decline:seat is gone");

    plays_on(&mut ann, &mut App::patient("", bobs)).await;
}

/// A client of its own, written from `docs/protocol.md`.
struct Stranger(Endpoint);

impl Stranger {
    async fn new() -> Self {
        let relays = RelayMode::custom([Self::relay()]);
        Self(Endpoint::builder(presets::Minimal).relay_mode(relays).bind().await.unwrap())
    }

    fn relay() -> RelayUrl {
        RELAY.to_string().parse().unwrap()
    }

    fn proof(&self, token: LongToken) -> blake3::Hash {
        let key = blake3::derive_key("crisscross 1 knock", token.to_string().as_bytes());
        blake3::keyed_hash(&key, self.0.id().as_bytes())
    }

    async fn call(&self, peer: EndpointId, protocol: &str) -> iroh::endpoint::Connection {
        let address = EndpointAddr::new(peer).with_relay_url(Self::relay());
        soon("a connection", self.0.connect(address, protocol.as_bytes())).await.unwrap()
    }

    /// The first two lines that the door says, or as many as it does.
    async fn knock(&self, token: LongToken, line: &str) -> Vec<String> {
        let door = blake3::derive_key("crisscross 1 door", token.to_string().as_bytes());
        let door = self.call(SecretKey::from_bytes(&door).public(), "crisscross/door/1").await;
        let (mut send, receive) = door.open_bi().await.unwrap();
        // The door may hang up before a long line is out.
        let _ = send.write_all(format!("{line}\n").as_bytes()).await;
        let (mut lines, mut heard) = (BufReader::new(receive).lines(), Vec::new());
        while heard.len() < 2
            && let Ok(Some(line)) = soon("the door", lines.next_line()).await
        {
            heard.push(line);
        }
        heard
    }
}

async fn the_door_wants_proof_of_the_token_and_the_room_a_key_that_was_let_in() {
    let (ann, token) = ann(Settings::default(), true).await;
    let (bob, eve) = (Stranger::new().await, Stranger::new().await);
    let knock = |proof| format!("knock:{proof}:1:Bob");
    for line in [knock(bob.proof(token)), knock(eve.proof(LongToken::random())), "k".repeat(9999)] {
        assert_eq!(eve.knock(token, &line).await, [""; 0]);
    }

    let heard = bob.knock(token, &knock(bob.proof(token))).await;
    assert_eq!(heard[0], "asked:Ann");
    let ["admitted", host, room] = heard[1].split(':').collect::<Vec<_>>()[..] else {
        panic!("{heard:?}");
    };
    assert_eq!(room, ann.room().token.as_str());
    let room = eve.call(host.parse().unwrap(), "crisscross/room/1").await;
    let why = soon("the room to hang up", room.closed()).await;
    assert!(matches!(why, ConnectionError::ApplicationClosed(why) if why.error_code == 1u8.into()));
}

async fn tickets_of_version_1_reopen_the_game_between_the_same_two() {
    let samples: [&[u8]; 2] = [
        include_bytes!("../samples/host-anywhere-v1.ticket"),
        include_bytes!("../samples/guest-anywhere-v1.ticket"),
    ];
    // The relay that they name is long gone, and the one in the options overrules it.
    let [mut ann, mut bob] = samples.map(|bytes| {
        let ticket = Ticket::from_bytes(bytes).unwrap();
        assert_eq!(ticket.to_bytes(), bytes);
        App::with(Plan::Rejoin(ticket), options("", false))
    });
    plays_on(&mut ann, &mut bob).await;
}
