//! The screens of a game between homes, told what a client would say. No client runs here.

use crisscross_engine::{Name, Player, Seat};
use crisscross_net::client::{Connection, Failure, Plan, Request, Update};
use crisscross_net::{AnywhereStatus, JoinRequest, JoinRequestId, Member, Relay, Room, Settings};
use crisscross_ui::{App, Effect, Preferences, Rig, Start};

use crate::scenes::home;

const TOKEN: &str = "K7MQ-3XW4-HT9C-2PDAN";
const PUBLIC: &str = "Public relays help to make the connection.";

/// The clients for a game that have been asked for, each with its relay.
fn started(rig: &mut Rig) -> Vec<(Plan, Option<Relay>)> {
    let plan = |effect| match effect {
        Effect::Connect(_, plan, options) => Some((*plan, options.relay)),
        _ => None,
    };
    let plans = rig.take_effects().into_iter().filter_map(plan);
    plans.filter(|(plan, _)| !matches!(plan, Plan::Browse { .. })).collect()
}

fn with_relays(in_options: &str, given: Option<&str>) -> Rig {
    let settings =
        format!(r#"{{"version": 1, "options": {{"online": {{"relay": "{in_options}"}}}}}}"#);
    let mut start = Start::default();
    start.preferences = Preferences::from_bytes(settings.as_bytes()).unwrap();
    given.iter().for_each(|relay| start.preferences.use_relay(relay.parse().unwrap()));
    Rig::new(start, App::WINDOW)
}

#[test]
fn only_the_answer_anywhere_leaves_the_network_and_offline_the_other_is_still_there() {
    let mut rig = home();
    assert!(rig.click("Create game").shows("Where are your friends?"));
    assert_eq!(started(&mut rig), []);
    rig.click("Anywhere");
    assert!(matches!(started(&mut rig)[..], [(Plan::HostAnywhere { .. }, None)]));
    assert!(rig.shows("Opening your game") && rig.shows(PUBLIC));

    rig.receive(Update::Ended(Some(Failure::NoRelay(None))));
    assert!(rig.shows("The internet cannot be reached"));
    rig.click("On this network");
    assert!(matches!(started(&mut rig)[..], [(Plan::Host { .. }, _)]));
    assert!(!rig.shows(PUBLIC));
}

#[test]
fn a_slip_in_a_long_token_shows_as_it_is_typed() {
    let mut rig = home();
    rig.click("Join game").type_text("k7mq 3xw4 ht9c 2pda");
    assert!(!rig.shows("slip") && !rig.shows(PUBLIC));
    assert!(rig.type_text("m").shows("has a slip in it"));
    assert_eq!(started(rig.press("Enter")), []);
    rig.press("Backspace").type_text("n");
    assert!(!rig.shows("slip") && rig.shows(PUBLIC));
    assert_eq!(started(rig.press("Enter")), [(Plan::JoinAnywhere(TOKEN.parse().unwrap()), None)]);
}

#[test]
fn waiting_to_be_let_in_can_be_cancelled() {
    let mut rig = home();
    rig.click("Join game").type_text(TOKEN).press("Enter").take_effects();
    rig.receive(Update::Connection(Connection::Knocking(Name::new("Ann").unwrap())));
    assert!(rig.shows("Waiting for Ann to let you in") && rig.shows(PUBLIC));
    let effects = rig.press("Esc").take_effects();
    assert!(effects.iter().any(|effect| matches!(effect, Effect::Request(_, Request::Leave))));
    assert!(rig.shows(TOKEN));
}

#[test]
fn the_host_answers_one_caller_after_another_and_copies_the_long_token() {
    let mut room = Room::new("WM7Q3X".parse().unwrap(), Settings::default());
    room.seats[0] = Some(Member::new(Player::human("Ann", Seat::FIRST)));
    let mut doorway = AnywhereStatus::new(TOKEN.parse().unwrap(), None);
    let caller = |(id, name)| JoinRequest {
        id: JoinRequestId(id),
        player: Player::human(name, Seat::SECOND),
    };
    doorway.callers = [(7, "Eve"), (8, "Bob")].map(caller).into();

    let mut rig = home();
    rig.click("Create game").click("Anywhere").receive(Update::Connection(Connection::Connected));
    rig.receive(Update::Doorway(doorway)).receive(Update::Room(room)).take_effects();
    assert!(rig.shows("Eve wants to join"));
    assert!(rig.press("Esc").shows("Bob wants to join"));
    assert!(rig.click("Let in").shows("On this network, WM7Q3X is enough"));
    let mut effects = rig.click("Copy token").take_effects();
    effects.retain(|effect| matches!(effect, Effect::Request(..) | Effect::Copy(_)));
    assert!(matches!(&effects[..], [
        Effect::Request(_, Request::TurnAway(JoinRequestId(7))),
        Effect::Request(_, Request::Admit(JoinRequestId(8))),
        Effect::Copy(copied),
    ] if copied == TOKEN));
}

#[test]
fn a_relay_on_the_command_line_overrules_the_options_and_is_not_remembered() {
    for (given, used) in [(None, "club.example"), (Some("own.example"), "own.example")] {
        let mut rig = with_relays("club.example", given);
        rig.click("Create game").click("Anywhere");
        assert!(rig.shows(&format!("The relay {used} helps")));
        assert_eq!(started(&mut rig)[0].1, used.parse().ok());
    }
    let mut preferences = Preferences::default();
    preferences.use_relay("own.example".parse().unwrap());
    assert_eq!(preferences.to_bytes(), Preferences::default().to_bytes());
}

#[test]
fn a_wrong_relay_in_the_options_never_falls_back_to_the_public_ones() {
    let mut rig = with_relays("wss://club.example", None);
    rig.click("Create game").click("Anywhere");
    rig.press("Esc").click("Join game").type_text(TOKEN).press("Enter");
    assert_eq!(started(&mut rig), []);
    assert!(rig.shows("The relay in Options is not right"));
}
