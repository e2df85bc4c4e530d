//! Phones, watchers, a host without a seat, and several people at one computer.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::*;

fn phone(id: u64) -> Client {
    Client {
        dialect: Dialect::Views,
        identity: Identity::new(&format!("Phone {}", id % 10)),
        ..client(id)
    }
}

/// A host without a seat, and a ready phone in each seat: phone 1 in seat 0, and so on.
fn family_lobby(settings: Settings) -> Referee {
    let phones = 1..=settings.seats as u64;
    let settings = Settings { is_family_table: true, ..settings };
    let mut room = Referee::open("ABCDEF".parse().unwrap(), settings, EMBEDDED, &client(0));
    room.send(0, "stand:0").unwrap();
    phones.for_each(|id| room.join(&phone(id)).and_then(|()| room.send(id, "ready:1")).unwrap());
    room
}

fn family_game(settings: Settings) -> Referee {
    let mut room = family_lobby(settings);
    room.send(0, "start").unwrap();
    room
}

fn json_of(frame: &str) -> Option<Value> {
    Some(serde_json::from_str(frame.strip_prefix("view:")?).unwrap())
}

impl Referee {
    fn latest_view(&mut self, id: u64) -> Value {
        let device = self.device_on(PeerId(id)).unwrap();
        self.device_mut(device).unwrap().needs_view = true;
        self.send_views();
        self.sent_to(id).iter().rev().find_map(|frame| json_of(frame)).unwrap()
    }
}

/// Every move that is anywhere in `view`.
fn moves_in(view: &Value, moves: &mut Vec<String>) {
    match view {
        Value::Array(items) => items.iter().for_each(|item| moves_in(item, moves)),
        Value::Object(fields) => {
            for (key, value) in fields {
                match (key.as_str(), value.as_str()) {
                    ("play" | "confirm" | "pass" | "roll", Some(text)) => {
                        moves.push(text.to_owned())
                    }
                    _ => moves_in(value, moves),
                }
            }
        }
        _ => {}
    }
}

#[test]
fn every_game_can_be_played_to_its_end_by_the_moves_in_the_views_and_none_is_refused() {
    let sheets = Sheet::ALL.map(|sheet| format!("qwixx {sheet}"));
    let modes = ["classic", "exact", "misere", "gravity", "vanishing", "rocks 1,1"];
    let boards = modes.map(|mode| format!("tictactoe 5x4x3 {mode}"));
    let rng = &mut StdRng::seed_from_u64(1);
    for rules in sheets.iter().chain(&boards) {
        let mut room =
            family_game(crate::protocol::field::decode(&format!("{rules}:2:1:-:0")).unwrap());
        while let Some(due) = room.table().waiting().iter().next() {
            let (id, mut moves) = (due.index() as u64 + 1, Vec::new());
            let round = room.latest_view(id)["round"].take();
            moves_in(&round, &mut moves);
            let chosen = moves.choose(rng).expect(rules);
            let turn = round["turn"].as_str().unwrap();
            assert_eq!(
                room.send(id, &format!("play:{turn}:{chosen}")),
                Ok(()),
                "{rules}: {chosen}"
            );
        }
        let view = room.latest_view(1);
        let record = view["round"]["result"]["record"].as_str().unwrap();
        let read = crisscross_engine::record::read(record.as_bytes()).unwrap();
        assert_eq!(read.winners(), room.table().winners, "{rules}");
        assert_eq!(view["commands"], json!(["msg:vote_restart"]));
    }
}

#[test]
fn nobody_is_sent_anything_that_depends_on_another_s_hidden_choice() {
    let told = |choice: usize| {
        let mut room = family_game(Settings { allows_watchers: true, ..qwixx(3, None) });
        room.join(&client(4)).and_then(|()| room.join(&phone(5))).unwrap();
        room.play_last_move(1);
        let Position::Qwixx(game) = room.table().position else { unreachable!() };
        let choice = game.choices(seat(1))[choice];
        room.take_output();
        for verb in [crisscross_engine::qwixx::Move::Pick, crisscross_engine::qwixx::Move::Confirm]
        {
            let play = Command::Play(TurnId { round: 1, decision: 1 }, Move::Qwixx(verb(choice)));
            room.handle(PeerId(2), play).unwrap();
        }
        let mut output = room.take_output();
        output.retain(|output| !matches!(output, Output::Send(PeerId(2), _)));
        output
    };
    assert_eq!(told(1).len(), 5, "the host, two phones and two watchers hear once");
    assert!(told(0) == told(1) && told(1) == told(2));
}

#[test]
fn an_untimed_family_table_waits_for_a_phone_which_finds_its_pencilled_cross_again() {
    let mut room = family_game(qwixx(2, None));
    room.play_last_move(1);
    let tap = room.latest_view(2)["round"]["table"]["choice"]["taps"][0].take();
    room.send(2, &format!("play:1.1:{}", tap["play"].as_str().unwrap())).unwrap();
    room.disconnect(PeerId(2));
    room.wait(100 * GRACE);
    assert_eq!(room.table().setup.humans().len(), 2);

    let stored = room.to_bytes(SystemTime::UNIX_EPOCH).unwrap();
    let mut reopened = Referee::from_bytes(&stored, EMBEDDED).unwrap();
    reopened.rejoin(&client(10)).and_then(|()| reopened.rejoin(&phone(12))).unwrap();
    assert_eq!(reopened.latest_view(12)["round"]["table"]["picked"], json!([tap["cross"]]));
    assert_eq!(reopened.view(reopened.host).family(), Seats::all(2));

    room.send(0, "stand_in:1").unwrap();
    assert_eq!(room.table().setup.humans().len(), 1);
}

#[test]
fn a_timed_family_table_has_the_usual_grace() {
    let mut room = family_game(qwixx(2, Some(600 * SECOND)));
    room.disconnect(PeerId(2));
    room.wait(GRACE);
    assert_eq!(room.presence(1), Some(Presence::StoodIn));
}

#[test]
fn a_phone_is_offered_the_profiles_and_cannot_take_a_name_that_is_seated() {
    let mut room = family_lobby(qwixx(3, None));
    room.send(0, "family:Mum 4:Phone%201 2").unwrap();
    assert_eq!(room.send(1, "family:Nobody 1"), Err(Reason::NotHost));
    let peeked = json_of(&room.peek().to_string()).unwrap();
    assert_eq!(
        peeked["profiles"],
        json!([
            { "name": "Mum", "portrait": 4, "level": null, "is_seated": false },
            { "name": "Phone 1", "portrait": 2, "level": null, "is_seated": true },
        ])
    );

    room.send(0, "remove:2").unwrap();
    assert_eq!(
        room.join(&Client { identity: Identity::new("PHONE 1"), ..phone(4) }),
        Err(Reason::NameTaken)
    );
    assert_eq!(room.join(&phone(13)), Ok(()), "a phone that was removed may come again");
}

#[test]
fn an_older_client_is_told_to_update_only_where_the_host_has_no_seat() {
    let older = |id| Client { dialect: Dialect::Version1, ..client(id) };
    let mut room = family_lobby(qwixx(3, None));
    (1..3).for_each(|id| room.send(id, "exit").unwrap());
    assert_eq!(room.join(&older(5)), Err(Reason::UnsupportedVersion));
    room.send(0, "sit:Ann 1").and_then(|()| room.join(&older(5))).unwrap();
    let told = room.sent_to(5).pop().unwrap();
    assert!(
        told.starts_with("room:ABCDEF:1:0:lobby:1:qwixx classic:3:1:-:0:Ann 1 ready:"),
        "{told}"
    );
    assert_eq!(room.send(0, "stand:0"), Err(Reason::OlderClient));
}

#[test]
fn an_older_client_never_meets_ultimate() {
    let older = |id| Client { dialect: Dialect::Version1, ..client(id) };
    let settings = |mode| format!("settings:tictactoe 9x9x3 {mode}:2:1:-:0");
    let mut room = Referee::lobby(qwixx(2, None), ON_SERVER);
    room.send(1, "exit").and_then(|()| room.send(0, &settings("ultimate"))).unwrap();
    assert_eq!(room.join(&older(5)), Err(Reason::UnsupportedVersion));
    assert_eq!(room.join(&Client { secret: None, ..older(5) }), Err(Reason::RoomFull));
    room.send(0, &settings("classic")).and_then(|()| room.join(&older(5))).unwrap();
    assert_eq!(room.send(0, &settings("ultimate")), Err(Reason::OlderClient));
}

#[test]
fn two_people_at_one_computer_play_their_own_seats_and_leave_together() {
    let mut room = Referee::lobby(qwixx(3, None), ON_SERVER);
    room.send(2, "exit").and_then(|()| room.send(1, "sit:Kid 3")).unwrap();
    (0..2).for_each(|id| room.send(id, "ready:1").unwrap());
    room.send(0, "start").unwrap();
    room.play_last_move(0);
    assert_eq!(room.send(1, "play_as:0:1.1:confirm - -"), Err(Reason::NotYourTurn));
    room.send(1, "play_as:2:1.1:confirm - -").unwrap();
    assert_eq!(room.table().waiting(), Seats::all(2));
    room.send(1, "exit").unwrap();
    assert_eq!(room.table().setup.humans(), seat(0).into());
}

#[test]
fn watchers_come_only_if_the_host_allows_and_can_change_nothing() {
    assert_eq!(
        Referee::started(Settings::default(), ON_SERVER).join(&client(2)),
        Err(Reason::RoomFull)
    );
    let mut room =
        Referee::started(Settings { allows_watchers: true, ..Settings::default() }, ON_SERVER);
    room.join(&client(2)).unwrap();
    for command in ["play:1.0:mark 0,0", "resign:0", "offer:draw", "emote:wow", "sit:Me 1", "lobby"]
    {
        assert!(room.send(2, command).is_err(), "{command}");
    }
    room.play_last_move(0);
    assert!(room.sent_to(2).last().unwrap().ends_with("0 mark 2,2"));
    let watcher = |id: u64| Client { secret: Some(Secret(id.into())), ..client(id) };
    let admitted = (100..200).take_while(|&id| room.join(&watcher(id)).is_ok()).count();
    assert_eq!(admitted + 1, limits::WATCHERS);
    room.disconnect(PeerId(2));
    assert_eq!((room.stage(), room.watchers().len()), (Stage::Playing, admitted));
}

#[test]
fn a_host_without_a_seat_starts_the_next_round_for_everybody() {
    let mut room = family_game(Settings::default());
    room.send(1, "resign:0").and_then(|()| room.send(0, "msg:vote_restart")).unwrap();
    assert_eq!((room.round, room.table().winners), (2, None));
}

#[test]
fn a_rematch_does_not_wait_for_the_vote_of_a_phone_that_sleeps() {
    let mut room = family_game(Settings::default());
    room.send(1, "resign:0").unwrap();
    room.disconnect(PeerId(2));
    room.send(1, "msg:vote_restart").unwrap();
    assert_eq!((room.round, room.table().waiting()), (2, seat(1).into()));
}

#[test]
fn removing_one_of_two_at_a_computer_from_the_lobby_leaves_the_other() {
    let mut room = Referee::lobby(qwixx(3, None), ON_SERVER);
    room.send(2, "exit").and_then(|()| room.send(1, "sit:Kid 3")).unwrap();
    room.send(0, "remove:2").unwrap();
    assert_eq!((room.taken(), room.send(1, "ready:1")), (Seats::all(2), Ok(())));
}
