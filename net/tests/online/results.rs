//! A player learns how a round ended, however they left it, before their ticket is forgotten.

use std::time::Duration;

use crisscross_engine::{BestOf, Change, Seat, Seats, Snapshot};
use crisscross_net::client::{Connection, Failure, Plan, Request, Ticket};
use crisscross_net::protocol::Reason;
use crisscross_net::server::Server;
use crisscross_net::{Presence, Settings, Stage};
use tokio::net::TcpListener;

use crate::client::duel;
use crate::support::{App, Raw, eventually, qwixx, reserved_address, server, server_with};

const ANN: Seat = Seat::FIRST;
const BOB: Seat = Seat::SECOND;
const GUEST_V2: &[u8] = include_bytes!("../samples/guest-v2.ticket");
const HOST_V1: &[u8] = include_bytes!("../samples/host-v1.ticket");

/// Ann and Bob on a server that gives no grace.
async fn on_server(settings: Settings) -> (Server, App, App) {
    let server = server_with(|config| config.grace = Duration::ZERO).await;
    let (ann, bob) = duel(App::on(server.local_addr(), settings)).await;
    (server, ann, bob)
}

/// The last table that a client tells before it forgets its ticket, on Yes or on No.
async fn last_word(plan: Plan, leaves: bool) -> Option<Snapshot> {
    let mut app = App::patient("", plan);
    app.seen.kept = Some(Vec::new());
    if leaves {
        app.send(Request::Leave);
    }
    app.until(|seen| seen.kept.is_none()).await;
    app.seen.table.as_deref().cloned()
}

/// Checks that Yes and No both lead to the result that the opponent has.
async fn assert_learns(player: &App, truth: &Snapshot) {
    let essence = |it: &Snapshot| (it.id, it.winners, it.tally.clone(), it.position.clone());
    for leaves in [false, true] {
        let told = last_word(player.way_back(), leaves).await.unwrap();
        assert_eq!(essence(&told), essence(truth), "leaves: {leaves}");
    }
}

#[tokio::test]
async fn leaving_tic_tac_toe_tells_the_loss_first_and_leaving_qwixx_tells_none() {
    for (settings, winners) in [(Settings::default(), Some(ANN.into())), (qwixx(2), None)] {
        let (_server, _ann, mut bob) = on_server(settings).await;
        bob.send(Request::Leave);
        bob.until(|seen| seen.kept.is_none()).await;
        assert_eq!(bob.table().winners, winners);
    }
}

#[tokio::test]
async fn a_win_that_was_claimed_is_told_as_a_loss_also_between_two_rounds() {
    for is_between in [false, true] {
        let mut settings = Settings::default();
        settings.best_of = BestOf::Three;
        let (_server, mut ann, mut bob) = on_server(settings).await;
        if is_between {
            ann.beat(&mut bob).await;
        } else {
            ann.mark(1, 1).await;
        }
        bob.suspend().await;
        ann.until_room(|room| room.can_claim_win()).await;
        ann.send(Request::ClaimWin);
        ann.until_table(|table| table.forfeited == Some(BOB)).await;
        assert_learns(&bob, ann.table()).await;
    }
}

#[tokio::test]
async fn a_draw_and_a_win_that_came_while_away_outlast_the_seat_and_the_room() {
    let (_server, mut ann, mut bob) = on_server(Settings::default()).await;
    for (turn, (x, y)) in
        [(0, 0), (1, 0), (2, 0), (1, 1), (0, 1), (2, 1), (1, 2), (0, 2)].into_iter().enumerate()
    {
        (if turn % 2 == 0 { &mut ann } else { &mut bob }).mark(x, y).await;
    }
    bob.suspend().await;
    ann.until_room(|room| room.can_claim_win()).await;
    ann.mark(2, 2).await;
    assert_eq!(ann.table().winners, Some(Seats::NONE));
    assert_learns(&bob, ann.table()).await;

    let (_server, mut ann, mut bob) = on_server(Settings::default()).await;
    bob.suspend().await;
    ann.until_room(|room| room.can_claim_win()).await;
    ann.send(Request::Leave);
    ann.end().await;
    assert_eq!(ann.table().winners, Some(BOB.into()));
    assert_learns(&bob, ann.table()).await;
}

#[tokio::test]
async fn a_host_who_finds_the_lobby_again_is_told_of_the_win_first() {
    let server = server().await;
    let (mut ann, mut bob) = duel(App::on(server.local_addr(), Settings::default())).await;
    ann.suspend().await;
    bob.until_room(|room| room.member(ANN).unwrap().presence != Presence::Here).await;
    bob.send(Request::Leave);
    bob.end().await;
    let mut back = App::patient("", ann.way_back());
    back.until_room(|room| room.stage == Stage::Lobby).await;
    assert_eq!(back.seen.changes, [Change::Current, Change::GameOver(ANN.into())]);
}

#[tokio::test]
async fn a_room_that_is_gone_costs_the_round_only_for_a_player_who_walked_away() {
    let server = Server::bind(reserved_address(), Default::default()).await.unwrap();
    let (mut ann, mut bob) = duel(App::on(server.local_addr(), Settings::default())).await;
    ann.mark(1, 1).await;
    bob.until_table(|table| table.position.progress() == 1).await;
    bob.suspend().await;
    server.shut_down().await.unwrap();

    let told = last_word(bob.way_back(), true).await.unwrap();
    assert_eq!((told.id, told.forfeited, told.position.progress()), (ann.table().id, Some(BOB), 1));
    ann.until(|seen| seen.connection == Some(Connection::Reconnecting)).await;
    ann.send(Request::Leave);
    assert_eq!((ann.end().await, ann.table().winners), (None, None));
}

#[tokio::test]
async fn coming_back_to_a_server_that_has_forgotten_the_room_counts_no_loss() {
    let server = Server::bind(reserved_address(), Default::default()).await.unwrap();
    let address = server.local_addr();
    let (_ann, mut bob) = duel(App::on(address, Settings::default())).await;
    bob.suspend().await;
    server.shut_down().await.unwrap();
    let mut restarted = None;
    eventually("the port to be free", async || {
        restarted = Server::bind(address, Default::default()).await.ok();
        restarted.is_some()
    })
    .await;
    assert_eq!(last_word(bob.way_back(), false).await, None);
    assert_eq!(last_word(bob.way_back(), true).await.unwrap().forfeited, Some(BOB));
}

#[tokio::test]
async fn a_walkover_is_kept_for_a_winner_whose_connection_seemed_alive() {
    let (_server, mut ann, mut bob) = on_server(Settings::default()).await;
    let way_back = bob.way_back();
    ann.send(Request::Leave);
    ann.end().await;
    bob.end().await;
    assert_eq!(last_word(way_back, false).await.unwrap().winners, Some(BOB.into()));
}

#[tokio::test]
async fn a_seat_that_an_earlier_release_has_given_away_is_a_loss() {
    const ROOM: &str = "room:ABCDEF:1:0:playing:0:tictactoe 3x3x3 classic:2:3:-:0:Ann 0:Bob 1";
    const TABLE: &str = "table:1f:1:0::tictactoe 3x3x3 classic:3:-:0:Ann 0:Bob 1";
    let marks = "0 mark 0,0:1 mark 0,1:0 mark 1,0:1 mark 1,1:0 mark 2,0";
    let over = format!("state:1.5:-:over 0:current:- -:-:0:{marks}");
    for (state, rounds) in [("state:1.0:0:playing:current:- -:-:0", 1), (&over, 2)] {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut bob = App::patient("Bob", App::joining("ABCDEF", listener.local_addr().unwrap()));
        for (asked, answer) in [
            ("join:", &[ROOM, TABLE, state][..]),
            ("rejoin:", &["decline:seat is gone"]),
            ("missed:", &["decline:invalid command"]),
        ] {
            let stream = listener.accept().await.unwrap().0;
            let mut room = Raw(tokio_tungstenite::accept_async(stream).await.unwrap());
            room.until(asked).await;
            for frame in answer {
                room.say(frame).await;
            }
        }
        assert_eq!(bob.end().await, Some(Failure::Declined(Reason::SeatGone)));
        assert_eq!((bob.table().forfeited, bob.table().tally.losses(BOB)), (Some(BOB), rounds));
    }
}

#[tokio::test]
async fn the_ticket_holds_a_result_before_it_is_told() {
    let result = |app: &App| {
        let ticket = Ticket::from_bytes(app.seen.kept_at_result.as_ref().unwrap()).unwrap();
        assert_eq!(ticket.forfeit(), None);
        ticket.result().unwrap().winners
    };
    let (mut ann, mut bob) = duel(App::embedded(Settings::default())).await;
    ann.beat(&mut bob).await;
    assert_eq!([result(&ann), result(&bob)], [Some(ANN.into()); 2]);

    // This room is back in its lobby by the time that it is stored.
    let (mut ann, bob) = duel(App::embedded(Settings::default())).await;
    bob.send(Request::Leave);
    ann.until_room(|room| room.stage == Stage::Lobby).await;
    assert_eq!(result(&ann), Some(ANN.into()));
}

#[test]
fn the_sample_tickets_know_the_round_that_they_would_give_up() {
    for (bytes, you) in [(HOST_V1, ANN), (GUEST_V2, BOB)] {
        let ticket = Ticket::from_bytes(bytes).unwrap();
        let lost = ticket.forfeit().unwrap();
        assert_eq!((lost.forfeited, lost.position.progress()), (Some(you), 2));
        assert_eq!((ticket.result(), &ticket.to_bytes()[..]), (None, bytes));
    }
}

#[tokio::test]
async fn the_clocks_moves_are_known_live_and_after_coming_back() {
    let mut settings = Settings::default();
    settings.timer = Some(Duration::from_secs(1));
    let (_server, mut ann, mut bob) = on_server(settings).await;
    bob.suspend().await;
    ann.until_table(|table| table.position.progress() == 1).await;
    let mut back = App::patient("", bob.way_back());
    back.until_table(|_| true).await;
    assert_eq!([&ann, &back].map(|app| Vec::from_iter(&app.table().timeouts)), [[&(0, ANN)]; 2]);
}
