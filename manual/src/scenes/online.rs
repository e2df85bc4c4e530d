//! Scenes of Ann's online game, staged with what her client would say.

use std::sync::Arc;

use crisscross_engine::{Change, Event, Player, Seat, Setup, Table, Viewer};
use crisscross_net::client::{Connection, Update};
use crisscross_net::{
    AnywhereStatus, Invite, JoinRequest, JoinRequestId, Member, OpenGame, Presence, Record, Room,
    Settings, Stage, Token,
};
use crisscross_ui::Rig;

use super::{Scene, home};

const LONG_TOKEN: &str = "K7MQ-3XW4-HT9C-2PDAN";
const SHORT_TOKEN: &str = "RB4NE7";

pub(crate) const SCENES: &[Scene] = &[
    ("lobby-alone", |seed| in_room(seed, room(|room| room.seats[1] = None))),
    ("lobby", |seed| in_room(seed, room(|_| {}))),
    ("lobby-ready", |seed| {
        in_room(seed, room(|room| room.seats.iter_mut().flatten().for_each(|one| one.ready = true)))
    }),
    ("lobby-anywhere", |seed| hosting_anywhere(seed, None)),
    ("knock", |seed| hosting_anywhere(seed, players().into_iter().last())),
    ("lobby-anywhere-full", |seed| {
        let mut rig = hosting_anywhere(seed, None);
        rig.receive(Update::Room(room(|room| room.token = token(SHORT_TOKEN))));
        rig
    }),
    ("knocking", asking_to_join),
    ("online-game", |seed| playing(seed, Settings::default(), Presence::Here)),
    ("opponent-overdue", |seed| {
        playing(seed, Settings::default(), Presence::Away { grace: std::time::Duration::ZERO })
    }),
];

fn token(text: &str) -> Token {
    text.parse().expect("it has six letters and digits")
}

fn players() -> [Player; 2] {
    [Player::human("Ann", Seat::FIRST), Player::human("Bob", Seat::SECOND)]
}

pub(crate) fn open_games(seed: u64, settings: Settings) -> Rig {
    let host = Player::human("Leo", Seat::FIRST).name;
    let game = OpenGame::new(Invite::new(token("W4HT9C"), None), host, 1, settings);
    let mut rig = home(seed);
    rig.click("Join game").receive(Update::Games(vec![game]));
    rig
}

fn room(adjust: impl FnOnce(&mut Room)) -> Room {
    let mut room = Room::new(token("K7MQ3X"), Settings::default());
    room.seats = players().map(|player| Some(Member::new(player))).into();
    for (member, (wins, losses)) in room.seats.iter_mut().flatten().zip([(0, 0), (7, 4)]) {
        member.record = Some(Record { wins, losses, draws: 0 });
    }
    adjust(&mut room);
    room
}

fn in_room(seed: u64, room: Room) -> Rig {
    let mut rig = home(seed);
    rig.click("Create game").press("Enter");
    rig.receive(Update::Connection(Connection::Connected)).receive(Update::Room(room));
    rig
}

fn hosting_anywhere(seed: u64, applicant: Option<Player>) -> Rig {
    let mut status = AnywhereStatus::new(LONG_TOKEN.parse().expect("its check is right"), None);
    status.callers.extend(applicant.map(|player| JoinRequest { id: JoinRequestId(1), player }));
    let room = room(|room| (room.token, room.seats[1]) = (token(SHORT_TOKEN), None));
    let mut rig = in_room(seed, room);
    rig.receive(Update::Doorway(status));
    rig
}

/// What Bob sees meanwhile.
fn asking_to_join(seed: u64) -> Rig {
    let [ann, _] = players();
    let mut rig = home(seed);
    rig.click("Join game").type_text(LONG_TOKEN).press("Enter");
    rig.receive(Update::Connection(Connection::Knocking(ann.name)));
    rig
}

pub(crate) fn playing(seed: u64, settings: Settings, bob: Presence) -> Rig {
    let setup = Setup::new(settings.rules.clone(), players().into()).expect("both games seat two");
    let snapshot = Arc::new(Table::seeded(setup, seed).snapshot(Viewer::Seat(Seat::FIRST)));
    let room = room(|room| {
        (room.settings, room.stage) = (settings, Stage::Playing);
        room.seats[1].iter_mut().for_each(|member| member.presence = bob);
    });
    let mut rig = in_room(seed, room);
    rig.receive(Update::Game(Event::new(Change::Current, snapshot)));
    rig
}
