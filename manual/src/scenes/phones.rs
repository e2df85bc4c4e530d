//! Scenes of a family table, staged with what its client would say.

use crisscross_engine::{Player, Seat};
use crisscross_net::client::{Connection, Update};
use crisscross_net::{Member, Participation, Room, Settings};
use crisscross_ui::Rig;

/// The lobby of a computer that holds no seat, once so many of the family have scanned its code.
pub(crate) fn lobby(mut rig: Rig, mut settings: Settings, arrived: usize) -> Rig {
    // This address is reserved for documentation, so scanning the book leads to nobody.
    let mut invite: crisscross_net::Invite = "K7MQ3X@192.0.2.10:7447".parse().expect("an invite");
    invite.other_addresses.extend("192.0.2.11:7447".parse());
    (settings.is_family_table, settings.seats) = (true, *settings.rules.seat_counts().end());
    let mut room = Room::new(invite.token.clone(), settings);
    (room.participation, room.is_host_seated, room.embedded) =
        (Participation::Hosting, false, true);
    let seats = (0..arrived).map_while(Seat::new).zip(["Ann", "Bob", "Emma"]);
    for (seat, name) in seats {
        let mut member = Member::new(Player::human(name, seat));
        (member.is_on_phone, member.ready) = (true, true);
        room.seats[seat.index()] = Some(member);
    }
    rig.click("With phones").receive(Update::Connection(Connection::Connected));
    rig.receive(Update::Seated { invite, anywhere: None, listening: None });
    rig.receive(Update::Room(room));
    rig
}
