//! Hosting a guest who plays through a plain client.

use crisscross_engine::Change;
use crisscross_net::client::{Connection, Request, Update};
use crisscross_net::{Room, Settings};
use crisscross_ui::{App, Destination, Effect, OnlineLaunch, Rig, Start};

use super::staged::{at_table, in_room, room, table};
use crate::notices::covered;

fn with_plain_guest(board: &str) -> Room {
    let mut room = room(board);
    room.seats[1].as_mut().unwrap().plain = true;
    room
}

fn has_started(rig: &mut Rig) -> bool {
    rig.take_effects().iter().any(|effect| matches!(effect, Effect::Request(_, Request::Start)))
}

#[test]
fn the_host_is_warned_of_a_board_that_the_browser_client_would_replace() {
    for board in ["8x7x3", "3x8x3", "5x3x4", "4x7x5"] {
        let mut rig = in_room(with_plain_guest(board));
        assert!(rig.shows("may not know this board"), "{board}");
        assert!(!has_started(rig.click("Start")) && rig.shows("sides of up to 7"));
        assert!(!has_started(rig.press("Enter")) && rig.shows("Lobby"));
        assert!(has_started(rig.click("Start").click("Start anyway")));
        assert!(has_started(in_room(room(board)).click("Start")), "only for a plain guest");
    }
    for board in ["3x3x3", "7x7x7", "7x4x4"] {
        assert!(has_started(in_room(with_plain_guest(board)).click("Start")), "{board}");
    }
}

#[test]
fn a_host_who_starts_by_itself_is_warned_too() {
    let (mut start, mut outing) =
        (Start::default(), OnlineLaunch::new(Destination::Create(Settings::default())));
    outing.ready = true;
    start.outing = Some(outing);
    let mut rig = Rig::new(start, App::WINDOW);
    rig.receive(Update::Connection(Connection::Connected));
    assert!(rig.receive(Update::Room(with_plain_guest("9x9x5"))).shows("sides of up to 7"));
    assert_eq!(covered(rig.resize(App::SMALLEST_WINDOW, 1.0)), [""; 0]);
}

#[test]
fn changing_the_game_is_not_offered() {
    let over = table("a1 a2 b1 b2 c1");
    let is_offered = |room| at_table(room, &over, Change::Current).shows("Change the game");
    assert!(is_offered(room("3x3x3")) && !is_offered(with_plain_guest("3x3x3")));
}
