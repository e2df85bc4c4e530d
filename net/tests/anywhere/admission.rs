//! From a token to a seat, and every way in which that can fail.

use crisscross_engine::{Level, Name, Seat};
use crisscross_net::client::{Connection, Failure, Plan, Request};
use crisscross_net::protocol::Reason;
use crisscross_net::{LongToken, Relay, Settings};
use libtest_mimic::Trial;

use crate::support::{App, qwixx};
use crate::{ann, guest, hosting, options};

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![
        a_token_expires_with_its_room,
        without_a_relay_host_and_guest_are_told_so,
        the_host_lets_one_in_and_turns_another_away,
        a_caller_who_gives_up_or_loses_the_last_seat_stops_waiting,
        a_removed_guest_cannot_knock_again,
        a_room_that_is_reopened_offline_says_so_and_serves_its_own_network,
        friends_near_and_far_play_qwixx_in_one_room,
    ]
}

async fn the_host_lets_one_in_and_turns_another_away() {
    let (mut ann, token) = ann(Settings::default(), false).await;
    let mut eve = guest("Eve", token);
    ann.until_callers(1).await;
    let mut bob = guest("Bob", token);
    let callers = ann.until_callers(2).await;
    assert_eq!([0, 1].map(|index| callers[index].player.name.as_str()), ["Eve", "Bob"]);
    let knocking = Connection::Knocking(Name::new("Ann").unwrap());
    bob.until(|seen| seen.connection.as_ref() == Some(&knocking)).await;
    assert!(bob.seen.room.is_none() && !ann.room().is_full());

    ann.send(Request::TurnAway(callers[0].id));
    assert_eq!(eve.end().await, Some(Failure::TurnedAway));
    ann.send(Request::Admit(callers[1].id));
    ann.send(Request::Ready(true));
    ann.until_room(|room| room.can_start()).await;
    ann.send(Request::Start);
    ann.beat(&mut bob).await;
    assert_eq!(bob.seen.doorway.as_ref().unwrap().token, token);
}

async fn a_caller_who_gives_up_or_loses_the_last_seat_stops_waiting() {
    let (mut ann, token) = ann(Settings::default(), false).await;
    let mut bob = guest("Bob", token);
    ann.until_callers(1).await;
    bob.send(Request::Leave);
    assert_eq!(bob.end().await, None);
    ann.until_callers(0).await;

    let mut cat = guest("Cat", token);
    ann.until_callers(1).await;
    ann.send(Request::AddComputer(Level::Easy));
    assert_eq!(cat.end().await, Some(Failure::Declined(Reason::RoomFull)));
    ann.until_callers(0).await;
}

async fn a_removed_guest_cannot_knock_again() {
    let (mut ann, token) = ann(qwixx(3), true).await;
    let bobs = options("Bob", false);
    let mut bob = App::with(Plan::JoinAnywhere(token), bobs.clone());
    bob.until_room(|_| true).await;
    ann.until_room(|room| room.members().count() == 2).await;
    let way_back = bob.way_back();
    ann.send(Request::Remove(Seat::SECOND));
    assert_eq!(bob.end().await, Some(Failure::Removed));

    let banned = Some(Failure::Declined(Reason::Banned));
    assert_eq!(App::with(Plan::JoinAnywhere(token), bobs).end().await, banned);
    let refused = App::patient("", way_back).end().await;
    assert!(matches!(refused, Some(Failure::Declined(Reason::Banned | Reason::SeatGone))));
}

async fn friends_near_and_far_play_qwixx_in_one_room() {
    let (mut ann, token) = ann(qwixx(3), true).await;
    let (mut bob, mut cat) = (guest("Bob", token), App::eager("Cat", ann.invitation().await));
    let first = |moves: &[_]| moves[0];
    tokio::join!(ann.play_out(first), bob.play_out(first), cat.play_out(first));
    assert_eq!(ann.table().setup.players().len(), 3);
    for guest in [bob, cat] {
        assert_eq!(guest.table().position, ann.table().position);
    }
}

async fn a_room_that_is_reopened_offline_says_so_and_serves_its_own_network() {
    let (ann, _) = ann(Settings::default(), false).await;
    let mut offline = options("", true);
    offline.relay = "http://127.0.0.1:9".parse().ok();
    let mut ann = App::with(ann.close().await, offline);
    ann.until(|seen| seen.doorway.as_ref().is_some_and(|doorway| !doorway.is_open)).await;
    let mut bob = App::eager("Bob", ann.invitation().await);
    ann.beat(&mut bob).await;
}

async fn a_token_expires_with_its_room() {
    let (mut ann, token) = ann(Settings::default(), true).await;
    let mut bob = guest("Bob", token);
    ann.mark(0, 0).await;
    ann.send(Request::Leave);
    assert_eq!(bob.end().await, Some(Failure::HostLeft(Name::new("Ann").unwrap())));
    assert_eq!((ann.end().await, ann.seen.kept, bob.seen.kept), (None, None, None));
    assert_eq!(guest("Cat", token).end().await, Some(Failure::NobodyHome));
}

async fn without_a_relay_host_and_guest_are_told_so() {
    let token = LongToken::random();
    // Nothing listens at the first. The second is not even tried, with no network to reach it by.
    for relay in ["http://127.0.0.1:9", "https://203.0.113.1"] {
        let relay: Option<Relay> = relay.parse().ok();
        let mut options = options("Ann", true);
        options.relay.clone_from(&relay);
        let plans = [hosting(Settings::default(), token), Plan::JoinAnywhere(token)];
        for mut app in plans.map(|plan| App::with(plan, options.clone())) {
            assert_eq!(app.end().await, Some(Failure::NoRelay(relay.clone())));
            assert_eq!(app.seen.invite, None);
        }
    }
}
