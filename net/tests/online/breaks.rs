//! Nothing is lost when connections are cut or apps are closed.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::{self, Cell, Mode};
use crisscross_engine::{Change, Move, Name, Rules, Seat};
use crisscross_net::client::{Connection, Failure, Plan, Request, Ticket};
use crisscross_net::{Presence, Settings};
use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tokio::io::{AsyncReadExt, copy};
use tokio::net::{TcpListener, TcpStream};

use crate::client::duel;
use crate::support::{App, qwixx, reserved_address, server, server_with};

/// A way to `server` that cuts each connection after a random number of bytes: in a handshake,
/// in the middle of a frame, or between a move and its answer.
async fn scissors(server: SocketAddr, seed: u64, cuts: Arc<AtomicUsize>) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let mut rng = StdRng::seed_from_u64(seed);
    tokio::spawn(async move {
        for attempt in 0.. {
            let (mut near, mut far) =
                (listener.accept().await.unwrap().0, TcpStream::connect(server).await.unwrap());
            near.set_nodelay(true).and(far.set_nodelay(true)).unwrap();
            // Every other connection lasts long enough to get a seat.
            let least = if attempt % 2 == 0 { 0 } else { 500 };
            let (up, down) = (rng.random_range(least..800), rng.random_range(least..4000));
            let ((near_in, mut near_out), (far_in, mut far_out)) = (near.split(), far.split());
            let (mut near_in, mut far_in) = (near_in.take(up), far_in.take(down));
            tokio::select! {
                _ = copy(&mut near_in, &mut far_out) => {}
                _ = copy(&mut far_in, &mut near_out) => {}
            }
            cuts.fetch_add(1, Ordering::Relaxed);
        }
    });
    address
}

/// Plays two rounds through cuts. Each move and vote is asked for once, so a lost one would stall it.
async fn play_through_cuts(seed: u64, settings: Settings) {
    let server = server_with(|config| config.seed = Some(seed)).await;
    let cuts = Arc::new(AtomicUsize::new(0));
    let way =
        |seat: usize| scissors(server.local_addr(), 10 * seed + seat as u64, Arc::clone(&cuts));
    let mut apps = vec![App::eager("Host", App::on(way(0).await, settings.clone()))];
    apps[0].invitation().await;
    let token = apps[0].room().token.clone();
    for seat in 1..settings.seats {
        apps.push(App::eager("Guest", App::joining(token.as_str(), way(seat).await)));
    }
    for round in 1..=2 {
        let mut rngs: Vec<_> =
            (0..5).map(|seat| StdRng::seed_from_u64(seed + 100 * seat + round)).collect();
        let players = apps.iter_mut().zip(&mut rngs);
        join_all(players.map(|(app, rng)| app.play_out(|moves| *moves.choose(rng).unwrap()))).await;
        for app in &mut apps {
            app.until(|seen| {
                seen.changes.iter().filter(|c| matches!(c, Change::GameOver(_))).count() as u64
                    == round
            })
            .await;
            let mut truth = server.snapshot(&token, app.room().you).unwrap();
            truth.revision = app.table().revision;
            assert_eq!((app.table(), &app.seen.notices), (&truth, &Vec::new()), "seed {seed}");
        }
        apps.iter().for_each(|app| app.send(Request::Rematch));
    }
    assert!(cuts.load(Ordering::Relaxed) >= 2, "seed {seed} was hardly cut");
}

#[tokio::test]
async fn tic_tac_toe_in_every_mode_survives_cuts_at_random_moments() {
    let games = (0..12).zip(Mode::ALL.into_iter().cycle()).map(|(seed, mode)| {
        let size = if mode == Mode::Vanishing { "4x4x3" } else { "8x7x5" }.parse().unwrap();
        let rules = tictactoe::Rules::drawn(size, mode, &mut StdRng::seed_from_u64(seed));
        play_through_cuts(seed, Settings::new(Rules::TicTacToe(rules)))
    });
    join_all(games).await;
}

#[tokio::test]
async fn qwixx_on_every_sheet_survives_cuts_at_random_moments() {
    let games = (0..8).zip(Sheet::ALL.into_iter().cycle()).map(|(seed, sheet)| {
        let mut settings = qwixx(2 + (seed + seed / 4) as usize % 4);
        settings.rules = Rules::Qwixx(sheet);
        play_through_cuts(seed, settings)
    });
    join_all(games).await;
}

#[tokio::test]
async fn a_guest_who_closed_the_window_comes_back_with_the_ticket() {
    let server = server().await;
    let (mut ann, mut bob) = duel(App::on(server.local_addr(), Settings::default())).await;
    bob.send(Request::Suspend);
    assert_eq!(bob.end().await, None);
    ann.until_room(|room| {
        matches!(room.member(Seat::SECOND).unwrap().presence, Presence::Away { .. })
    })
    .await;
    ann.mark(1, 1).await;

    let ticket = Ticket::from_bytes(bob.seen.kept.as_ref().unwrap()).unwrap();
    assert_eq!(ticket.names().map(Name::as_str).collect::<Vec<_>>(), ["Ann", "Bob"]);
    let mut back = App::patient("Someone else", bob.way_back());
    back.until_table(|table| table.position.progress() == 1).await;
    assert_eq!(back.seen.changes, [Change::Current]);
    assert_eq!(back.table().setup, ann.table().setup);

    let _second_window = App::patient("", bob.way_back());
    assert_eq!(back.end().await, Some(Failure::Replaced));
    assert!(back.seen.kept.is_some());
}

#[tokio::test]
async fn an_embedded_room_reopens_with_its_token_seats_and_port() {
    let listen = Some(reserved_address());
    let mut settings = Settings::default();
    settings.timer = Some(std::time::Duration::from_secs(3600));
    let plan = Plan::Host { settings, listen };
    let (mut ann, mut bob) = duel(plan).await;
    ann.mark(0, 0).await;
    ann.send(Request::Suspend);
    assert_eq!(ann.end().await, None);
    bob.until(|seen| seen.connection == Some(Connection::WaitingFor(Name::new("Ann").unwrap())))
        .await;
    assert_eq!(
        bob.table().clocks.iter().flatten().map(|clock| clock.running).collect::<Vec<_>>(),
        [false]
    );
    bob.send(Request::Play(Move::Mark(Cell { x: 2, y: 2 })));

    let mut back = App::patient("", ann.way_back());
    back.until_table(|table| table.position.progress() == 2).await;
    assert_eq!(back.seen.invite, ann.seen.invite);
    bob.until_table(|table| table.position.progress() == 2).await;
    assert_eq!(bob.seen.connection, Some(Connection::Connected));
}

#[tokio::test]
async fn what_a_host_last_stored_holds_the_guest_s_move_and_reopens_on_a_free_port() {
    let (mut ann, mut bob) = duel(App::embedded(Settings::default())).await;
    ann.mark(0, 0).await;
    bob.mark(1, 1).await;
    ann.until_table(|table| table.position.progress() == 2).await;
    // The first room still runs, as if its port had gone to another program after a crash.
    let mut back = App::patient("", ann.way_back());
    back.until_table(|table| table.position.progress() == 2).await;
    assert_eq!(back.room().token, ann.room().token);
    assert_ne!(back.seen.invite, ann.seen.invite);
}

#[tokio::test]
async fn closing_the_window_after_a_finished_series_leaves_for_good() {
    let (mut ann, mut bob) = duel(App::embedded(Settings::default())).await;
    ann.beat(&mut bob).await;
    bob.send(Request::Suspend);
    assert_eq!((bob.end().await, &bob.seen.kept), (None, &None));
    ann.until(|seen| seen.news == ["Bob left"]).await;
}

#[tokio::test]
async fn a_server_that_has_lost_the_room_ends_the_waiting() {
    let bind = |address| crisscross_net::server::Server::bind(address, Default::default());
    let first = bind(reserved_address()).await.unwrap();
    let address = first.local_addr();
    let (mut ann, _bob) = duel(App::on(address, Settings::default())).await;
    first.shut_down().await.unwrap();
    let _second = bind(address).await.unwrap();
    assert_eq!((ann.end().await, &ann.seen.kept), (Some(Failure::Closed), &None));
}
