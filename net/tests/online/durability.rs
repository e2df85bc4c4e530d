//! No result is told before it is on disk, and what a restart loses is told.

use crisscross_engine::tictactoe::Cell;
use crisscross_engine::{Change, Move, Seat, Snapshot};
use crisscross_net::client::{Connection, Options, Plan, Request, Ticket};
use crisscross_net::server::{Server, ServerError};
use crisscross_net::{Identity, Settings, Stage, Token};
use futures_util::future::join_all;

use crate::client::duel;
use crate::support::Fault::{Fail, FailOnce, Stall};
use crate::support::{App, Fault, FaultyDisk, Raw, eventually, reserved_address};

const ANY_PORT: &str = "127.0.0.1:0";
const WINNING_MOVE: Request = Request::Play(Move::Mark(Cell { x: 2, y: 0 }));

/// The table that a server would find after a power cut.
fn after_power_cut(disk: &FaultyDisk, token: &Token) -> Option<Snapshot> {
    FaultyDisk::holding(&disk.durable()).serve(ANY_PORT).unwrap().snapshot(token, Seat::FIRST)
}

async fn until_stored(disk: &FaultyDisk, token: &Token, marks: usize) {
    let is_stored = |table: Snapshot| table.position.progress() == marks;
    eventually("the moves to be stored", async || {
        after_power_cut(disk, token).is_some_and(is_stored)
    })
    .await;
}

/// A game that Ann is about to win, with all of it on disk.
async fn about_to_end(listen: &str) -> (FaultyDisk, Server, App, App) {
    let disk = FaultyDisk::default();
    let server = disk.serve(listen).unwrap();
    let (mut ann, mut bob) = duel(App::on(server.local_addr(), Settings::default())).await;
    ann.corner(&mut bob).await;
    until_stored(&disk, &ann.room().token, 4).await;
    (disk, server, ann, bob)
}

async fn ends_through(script: Vec<Option<Fault>>, by_forfeit: bool) {
    let (disk, _server, mut ann, mut bob) = about_to_end(ANY_PORT).await;
    let token = ann.room().token.clone();
    let is_durable = || after_power_cut(&disk, &token).is_none_or(|table| table.winners.is_some());
    disk.script(&script);
    let listeners = if by_forfeit {
        bob.send(Request::Leave);
        vec![&mut ann]
    } else {
        ann.send(WINNING_MOVE);
        vec![&mut ann, &mut bob]
    };
    let lasts = script.iter().any(|fault| matches!(fault, Some(Fail | Stall)));
    for app in listeners {
        app.until_table(|table| table.winners.is_some()).await;
        let was_warned = app.seen.changes.contains(&Change::ResultUnsaved);
        assert!(if lasts { was_warned } else { was_warned || is_durable() }, "{script:?}");
    }
    disk.mend();
    eventually("the result to be stored", async || is_durable()).await;
}

#[tokio::test]
async fn a_result_is_on_disk_or_said_not_to_be_whichever_operation_fails_or_stalls() {
    // The append, the sync, and the writing afresh that follows a failure of either.
    let before: [&[_]; 4] = [&[], &[None], &[Some(FailOnce)], &[None, Some(FailOnce)]];
    let faults = [FailOnce, Fail, Stall].into_iter();
    let scripts = faults.flat_map(|fault| before.map(|it| [it, &[Some(fault)]].concat()));
    let scripts = scripts.chain([Vec::new()]);
    join_all(scripts.flat_map(|it| [ends_through(it.clone(), false), ends_through(it, true)]))
        .await;
}

#[tokio::test]
async fn moves_pass_a_stalled_disk_but_a_result_waits_even_for_a_plain_client() {
    let disk = FaultyDisk::default();
    let server = disk.serve(ANY_PORT).unwrap();
    disk.script(&[Some(Stall)]);
    let mut ann = App::eager("Ann", App::on(server.local_addr(), Settings::default()));
    ann.invitation().await;
    let (token, mut guest) = (ann.room().token.clone(), Raw::connect(server.local_addr()).await);
    guest.join(token.as_str()).await;
    for x in 0..2 {
        ann.mark(x, 0).await;
        guest.until("msg:turn").await;
        guest.say(&format!("msg:turn:{x}:1")).await;
    }
    ann.until_table(|table| table.position.progress() == 4).await;
    assert!(disk.durable().is_empty() && !ann.seen.changes.contains(&Change::ResultUnsaved));

    ann.send(WINNING_MOVE);
    let has_ended = async || server.snapshot(&token, Seat::FIRST).unwrap().winners.is_some();
    eventually("the last move", has_ended).await;
    assert_eq!(guest.backlog().await, ["msg:turn:2:0", "msg:end:lose"]);
    ann.until(|seen| seen.changes.contains(&Change::ResultUnsaved)).await;
    disk.mend();
}

/// Restarts a server from `journal`, at the address that it had.
async fn restart(server: Server, journal: &[u8], apps: [&mut App; 2]) -> Server {
    let address = server.local_addr().to_string();
    server.shut_down().await.unwrap();
    for app in apps {
        app.until(|seen| seen.connection == Some(Connection::Reconnecting)).await;
        app.seen.table = None;
    }
    FaultyDisk::holding(journal).serve(&address).unwrap()
}

#[tokio::test]
async fn a_winning_move_that_a_room_has_lost_is_made_again() {
    let (disk, server, mut ann, mut bob) = about_to_end(&reserved_address().to_string()).await;
    let before = disk.durable();
    ann.mark(2, 0).await;
    bob.until_table(|table| table.winners.is_some()).await;
    let _server = restart(server, &before, [&mut ann, &mut bob]).await;
    for app in [&mut ann, &mut bob] {
        app.until_table(|table| table.winners == Some(Seat::FIRST.into())).await;
    }
    assert!(!ann.seen.changes.contains(&Change::MovesLost));
}

#[tokio::test]
async fn a_guest_is_told_when_its_host_comes_back_with_fewer_moves() {
    let plan = Plan::Host { settings: Settings::default(), listen: Some(reserved_address()) };
    let (mut ann, mut bob) = duel(plan).await;
    let old_ticket = ann.way_back();
    ann.mark(1, 1).await;
    bob.until_table(|table| table.position.progress() == 1).await;
    ann.suspend().await;

    let _ann = App::patient("", old_ticket);
    let bobs_ticket = bob.way_back();
    bob.until(|seen| seen.changes.contains(&Change::MovesLost)).await;
    assert_eq!(bob.table().position.progress(), 0);

    bob.suspend().await;
    App::patient("", bobs_ticket).until(|seen| seen.changes.contains(&Change::MovesLost)).await;
}

/// A game that Ann, whose app confirms tickets, has just won, and the ticket that says so.
async fn won_in_an_app() -> (App, App, Vec<u8>) {
    let mut options = Options::new(Identity::new("Ann"));
    (options.ready, options.confirms_tickets) = (true, true);
    let mut ann = App::with(App::embedded(Settings::default()), options);
    let mut bob = App::eager("Bob", ann.invitation().await);
    ann.corner(&mut bob).await;
    ann.send(Request::Stored(ann.seen.kept.clone().unwrap()));
    ann.send(WINNING_MOVE);
    let has_result = |bytes: &Vec<u8>| Ticket::from_bytes(bytes).unwrap().result().is_some();
    ann.until(|seen| seen.kept.as_ref().is_some_and(has_result)).await;
    assert_eq!(ann.table().winners, None);
    let ticket = ann.seen.kept.clone().unwrap();
    (ann, bob, ticket)
}

#[tokio::test]
async fn an_apps_room_tells_a_result_once_its_ticket_is_confirmed_or_says_that_it_is_not() {
    for is_confirmed in [true, false] {
        let (mut ann, mut bob, ticket) = won_in_an_app().await;
        if is_confirmed {
            ann.send(Request::Stored(ticket));
        }
        for app in [&mut ann, &mut bob] {
            app.until_table(|table| table.winners.is_some()).await;
            assert_eq!(app.seen.changes.contains(&Change::ResultUnsaved), !is_confirmed);
        }
    }
}

#[tokio::test]
async fn a_host_who_leaves_while_a_result_waits_has_the_true_one() {
    let (mut ann, mut bob, _) = won_in_an_app().await;
    ann.send(Request::Leave);
    for app in [&mut ann, &mut bob] {
        app.end().await;
        assert_eq!(app.table().winners, Some(Seat::FIRST.into()));
    }
}

#[tokio::test]
async fn a_winner_who_leaves_while_a_servers_disk_stalls_has_still_won() {
    let (disk, _server, mut ann, _bob) = about_to_end(ANY_PORT).await;
    disk.script(&[Some(Stall)]);
    ann.send(WINNING_MOVE);
    ann.send(Request::Leave);
    ann.end().await;
    disk.mend();
    assert_eq!(ann.table().winners, Some(Seat::FIRST.into()));
}

#[tokio::test]
async fn a_plain_guest_hears_exit_when_its_host_closes_and_has_lost_nothing() {
    let mut identity = Identity::new("Ann");
    identity.record = Some(Default::default());
    let mut options = Options::new(identity);
    options.ready = true;
    let mut ann = App::with(App::embedded(Settings::default()), options);
    ann.invitation().await;
    let invite = ann.seen.invite.clone().unwrap();
    let mut guest = Raw::connect(([127, 0, 0, 1], invite.address.unwrap().port()).into()).await;
    guest.join(invite.token.as_str()).await;
    ann.mark(1, 1).await;
    ann.suspend().await;
    guest.until("msg:turn").await;
    assert_eq!(guest.receive().await, "exit");

    let ticket = Ticket::from_bytes(ann.seen.kept.as_ref().unwrap()).unwrap();
    assert_eq!((ticket.result(), ticket.forfeit()), (None, None));
    let mut back = App::patient("", ann.way_back());
    back.until_room(|room| room.stage == Stage::Lobby).await;
    let records: Vec<_> = back.room().members().map(|(_, member)| member.record).collect();
    assert_eq!((records, back.seen.table), (vec![Some(Default::default())], None));
}

/// A journal with one entry for each of `rooms`, and their tokens.
async fn journal_of(rooms: usize) -> (Vec<u8>, Vec<Token>) {
    let (mut journal, mut tokens) = (Vec::new(), Vec::new());
    for _ in 0..rooms {
        let (disk, _server, ann, _bob) = about_to_end(ANY_PORT).await;
        let afresh = FaultyDisk::holding(&disk.durable());
        drop(afresh.serve(ANY_PORT).unwrap());
        journal.extend(afresh.durable());
        tokens.push(ann.room().token.clone());
    }
    (journal, tokens)
}

#[tokio::test]
async fn one_changed_bit_anywhere_in_a_journal_costs_one_entry() {
    let (both, tokens) = journal_of(2).await;
    let first = 4 + u32::from_le_bytes(*both.first_chunk().unwrap()) as usize;
    for (journal, rooms) in [(&both[..], 2), (&both[..first], 1)] {
        // Every bit of the length and the envelope, and one in each byte of the rest.
        for bit in (0..8 * 18).chain((8 * 18..8 * journal.len()).step_by(9)) {
            let mut damaged = journal.to_vec();
            damaged[bit / 8] ^= 1 << (bit % 8);
            let disk = FaultyDisk::holding(&damaged);
            let server = disk.serve(ANY_PORT).unwrap();
            let kept = tokens.iter().filter_map(|token| server.snapshot(token, Seat::FIRST));
            assert_eq!((kept.count(), disk.aside()), (rooms - 1, Some(damaged)), "bit {bit}");
            server.shut_down().await.unwrap();
        }
    }
}

#[tokio::test]
async fn a_start_destroys_no_journal_of_a_later_version_and_none_that_the_disk_refuses() {
    let (journal, _) = journal_of(2).await;
    let second = 4 + u32::from_le_bytes(*journal.first_chunk().unwrap()) as usize;
    for version in [2, 3, 4, 5, 99] {
        let mut newer = journal.clone();
        (newer[12], newer[second + 12]) = (version, version);
        let disk = FaultyDisk::holding(&newer);
        assert!(matches!(disk.serve(ANY_PORT), Err(ServerError::Newer(_))), "{version}");
        assert_eq!(disk.durable(), newer);
    }
    // The reading, the setting aside and the writing afresh.
    for sound in 0..3 {
        let disk = FaultyDisk::holding(&journal[1..]);
        disk.script(&[&[None; 2][..sound], &[Some(FailOnce)]].concat());
        assert!(matches!(disk.serve(ANY_PORT), Err(ServerError::File(..))));
        assert_eq!(disk.durable(), journal[1..]);
    }
}
