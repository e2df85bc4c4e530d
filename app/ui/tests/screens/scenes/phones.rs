//! The family table, and what rooms have besides two players.

use std::sync::Arc;

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::{Change, Event, Move, Seats, Viewer, record};
use crisscross_net::client::{Connection, Update};
use crisscross_net::{
    Invite, Member, Offer, OfferKind, Participation, Presence, Room, Settings, Stage, limits,
};

use super::qwixx::{played, rolled};
use super::*;

const FAMILY: &[&str] = &["human:Grandad", "human:Emma", LONG_NAME, "medium"];
const TWO: &[&str] = &["human:Ann", "human:Bob"];

pub(super) const SCENES: &[Scene] = &[
    ("phones-empty", || hosting(family_room("tictactoe", &[]))),
    ("phones-lobby", || hosting(mixed())),
    ("phones-settings", || {
        after(hosting(family_room("tictactoe", TWO)), |rig| rig.click("Change the game"))
    }),
    ("phones-trouble", || after(hosting(mixed()), |rig| rig.click("Phone can’t find it?"))),
    ("phones-add-person", || after(hosting(mixed()), |rig| rig.click("Play here"))),
    ("phones-code", || {
        after(qwixx_table(mixed()), |rig| rig.click("Game").click("phones-show-code"))
    }),
    ("phones-qwixx", || qwixx_table(mixed())),
    ("phones-qwixx-no-seat", || {
        let mut room = family_room("qwixx", FAMILY);
        room.seats[2].as_mut().unwrap().presence = Presence::Away { grace: limits::GRACE };
        qwixx_table(room)
    }),
    ("phones-board", || at_big_screen(family_room("tictactoe", TWO), &board())),
    ("phones-offer", || {
        let mut room = seated(family_room("tictactoe", TWO));
        room.offer = Some(Offer::new(OfferKind::TakeBack, Seat::SECOND, Seat::FIRST.into()));
        at_big_screen(room, &board())
    }),
    ("resign", || after(two_people(), |rig| rig.press("5").click("Game").click("Resign"))),
];

/// The lobby of a host without a seat, in which all the people are on phones and all but one are ready.
pub(crate) fn family_room(game: &str, seats: &[&str]) -> Room {
    let mut settings = Settings::default();
    if game == "qwixx" {
        (settings.rules, settings.seats) = (Rules::Qwixx(Sheet::Classic), 5);
    }
    settings.is_family_table = true;
    let mut room = Room::new("WM7Q3X".parse().unwrap(), settings);
    (room.participation, room.is_host_seated, room.embedded) =
        (Participation::Hosting, false, true);
    for (index, text) in seats.iter().enumerate() {
        let mut member =
            Member::new(Player::parse(&aliased(text), Seat::new(index).unwrap()).unwrap());
        (member.is_on_phone, member.ready) = (member.player.level().is_none(), index != 2);
        room.seats[index] = Some(member);
    }
    room
}

/// The same with the first seat at this computer.
fn seated(mut room: Room) -> Room {
    (room.participation, room.is_host_seated) = (Participation::Playing, true);
    room.seats[0].as_mut().unwrap().is_on_phone = false;
    room
}

fn mixed() -> Room {
    seated(family_room("qwixx", FAMILY))
}

pub(crate) fn hosting(room: Room) -> Rig {
    let mut invite: Invite = "WM7Q3X@192.168.1.20:7447".parse().unwrap();
    let others = ["10.8.0.2:7447", "crisscross-0123456789abcdef.local:7447"];
    invite.other_addresses = others.map(|address| address.parse().unwrap()).into();
    after(home(), |rig| {
        rig.click("Qwixx").click("With phones").receive(Update::Connection(Connection::Connected));
        rig.receive(Update::Seated { invite, anywhere: None, listening: None });
        rig.receive(Update::Room(room))
    })
}

pub(crate) fn at_big_screen(mut room: Room, table: &Table) -> Rig {
    room.seats.retain(Option::is_some);
    (room.stage, room.settings.seats) = (Stage::Playing, room.seats.len());
    let yours: Seats = room.yours();
    let snapshot = Arc::new(table.snapshot(Viewer::Seats(yours)));
    after(hosting(room), |rig| rig.receive(Update::Game(Event::new(Change::Current, snapshot))))
}

fn board() -> Table {
    record::read(aliased("game: tictactoe\nplayers: Ann, Bob\nb2 a1").as_bytes()).unwrap()
}

fn qwixx_table(room: Room) -> Rig {
    let table = Table::seeded(setup(Rules::Qwixx(Sheet::Classic), FAMILY), 1);
    let mut table = rolled(played(table, 12), [1, 5, 2, 5, 6, 3]);
    let pass = crisscross_engine::qwixx::Move::Confirm(Default::default());
    table.play(Seat::SECOND, Move::Qwixx(pass)).unwrap();
    at_big_screen(room, &table)
}
