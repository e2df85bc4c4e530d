//! The family table. Real phones are in the end-to-end tests.

use std::sync::Arc;

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::{Change, Event, Refusal, Seat, Seats, Viewer};
use crisscross_net::client::{Request, Update};
use crisscross_net::{Presence, Stage};
use crisscross_ui::{Effect, Rig};

use super::staged::table;
use super::*;
use crate::scenes::open_table::usual;
use crate::scenes::phones::{at_big_screen, family_room, hosting};
use crate::scenes::qwixx::{ROLL, rolled};

fn requests(rig: &mut Rig) -> Vec<Request> {
    let request = |effect| if let Effect::Request(_, it) = effect { Some(it) } else { None };
    rig.take_effects().into_iter().filter_map(request).collect()
}

#[test]
fn a_table_begins_empty_and_seats_people_here_other_apps_and_rivals() {
    let (mut ann, mut bob) = (Person::new("Ann", ""), Person::new("Bob", ""));
    ann.click("Qwixx").click("With phones").sees("Point your phone’s camera here");
    assert!(!ann.rig.control("Start").state.is_enabled);
    ann.click("Add rival")
        .click("Easy")
        .sees("1 of 1 ready")
        .click("Play here")
        .rig
        .type_text("Dad");
    ann.press("Enter").sees("2 of 2 ready").sees("At this computer");

    let link = ann.click("Game").click("Code for phones").click("Copy link").clipboard.clone();
    bob.join(&link).sees("Lobby").click("I am ready");
    ann.click("Close").sees("3 of 3 ready").click("Remove Player 2").sees("2 of 2 ready");
    ann.click("Start").until_game(|game| game.yours.is_empty()).sees("Bob");
    assert!(ann.rig.shows("Bob: Enlarge"), "it is the open table");
}

#[test]
fn people_at_the_table_itself_stay_ready_when_the_game_is_changed() {
    let mut ann = Person::new("Ann", "");
    ann.click("Qwixx")
        .click("With phones")
        .sees("Play here")
        .click("Play here")
        .rig
        .type_text("Dad");
    ann.press("Enter").sees("1 of 1 ready").click("Change the game").click("Best of: 3");
    ann.sees("Best of 3").sees("1 of 1 ready");
}

#[test]
fn the_next_address_is_offered_to_a_phone_that_finds_nothing() {
    let mut rig = hosting(family_room("qwixx", &[]));
    assert!(rig.shows("Or type 192.168.1.20:7447"));
    assert!(rig.click("Phone can’t find it?").shows("Address 1 of 3"));
    assert!(rig.click("Try the next address").click("Close").shows("Or type 10.8.0.2:7447"));
}

#[test]
fn people_on_phones_get_profiles_which_the_room_is_told_of_and_their_game_counts() {
    let mut rig = hosting(family_room("tictactoe", &[]));
    let mut room = family_room("tictactoe", &["human:Ann", "human:Bob"]);
    rig.receive(Update::Room(room.clone()));
    assert_eq!(requests(&mut rig), []);
    room.stage = Stage::Playing;
    rig.receive(Update::Room(room.clone()));
    let is_both = |request: &Request| matches!(request, Request::Family(all) if all.len() == 2);
    assert!(requests(&mut rig).iter().any(is_both));

    let end = Arc::new(table("a1 b1 a2 b2 a3").snapshot(Viewer::Seats(Seats::NONE)));
    rig.receive(Update::Room(room)).receive(Update::Game(Event::new(Change::Current, end)));
    assert!(rig.shows("Off the mark") && !rig.shows("Pen pal"), "it was a game at home");
}

#[test]
fn a_computer_without_a_seat_only_shows_the_game() {
    let phones = ["human:Ann", "human:Bob"];
    let (mut rig, board) =
        (at_big_screen(family_room("tictactoe", &phones), &table("b2")), table("b2"));
    let snapshot = Arc::new(board.snapshot(Viewer::Seats(Seats::NONE)));
    rig.receive(Update::Game(Event::new(Change::Refused(Refusal::NoSuchSeat), snapshot)));
    assert!(rig.shows("This computer only shows the game."));

    let cards = rolled(usual(Sheet::Classic, &phones), ROLL);
    let mut rig = at_big_screen(family_room("qwixx", &phones), &cards);
    rig.click("Ann: Enlarge").take_effects();
    assert_eq!(rig.control("Ann: Red 9").value.as_deref(), Some("Open"));
    assert_eq!(requests(rig.click("Ann: Red 9")), []);
}

#[test]
fn a_sleeping_phone_is_mentioned_only_while_it_is_waited_for() {
    let asleep = |seat: usize| {
        let mut room = family_room("tictactoe", &["human:Ann", "human:Bob"]);
        room.seats[seat].as_mut().unwrap().presence =
            Presence::Away { grace: crisscross_net::limits::GRACE };
        at_big_screen(room, &table("b2"))
    };
    let [mut first, mut second] = [0, 1].map(asleep);
    assert!(!first.shows("Wake up your phone") && second.shows("Wake up your phone"));
    assert!(second.shows("Code for phones"));
    second.take_effects();
    assert_eq!(
        requests(second.click("Stop waiting").click("Remove")),
        [Request::Remove(Seat::SECOND)]
    );
}
