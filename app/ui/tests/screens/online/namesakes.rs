//! Two people of one name.

use crisscross_engine::{Role, Seat};
use crisscross_net::limits::GRACE;
use crisscross_ui::art::Character;

use super::*;
use crate::profiles::badge;

#[test]
fn two_sams_are_told_apart_everywhere_and_each_keeps_their_own_record() {
    let (mut host, mut guest) = (Person::new("Sam", ""), Person::new("sam", ""));
    guest.join(&host.create()).sees("Lobby").sees("Sam 2");
    host.sees("sam 2");
    start(&mut host, &mut [&mut guest]);
    for person in [&host, &guest] {
        let [one, other] = person.rig.game().unwrap().setup.players() else { panic!() };
        assert_ne!(Character::of(one.role), Character::of(other.role));
    }
    guest.sees("Sam 2’s turn");
    play([&mut host, &mut guest], "1 4 2 5 3");
    assert_eq!(badge(&mut host.sees("Sam wins!").rig)[..2], ["Sam", "1 : 0"]);
    assert_eq!(badge(&mut guest.sees("Sam 2 wins!").rig)[..2], ["sam", "0.00"]);

    host.press("Esc").click("Leave");
    guest.sees("Sam 2 has left").click("Leave").settle().click("Player stats").click("Past games");
    assert!(guest.rig.shows("Sam 2 won"));
}

#[test]
fn a_number_is_one_that_nobody_has_and_is_not_cut_off() {
    let server = server(GRACE);
    let long = "Maximiliana Alexandrovna";
    let mut people = [long, long, "Maximiliana 2", long].map(|name| Person::new(name, &server));
    let invite = people[0].create();
    people[0].click("Game: Qwixx").sees("Sheet");
    let [host, second, third, fourth] = &mut people;
    for guest in [&mut *second, third, fourth] {
        guest.join(&invite).sees("Sheet");
    }
    start(host, &mut [second, third, fourth]);
    let players = host.rig.game().unwrap().setup.players().to_vec();
    let names: Vec<_> = players.iter().map(|player| player.name.as_str()).collect();
    assert_eq!(names, [long, "Maximiliana 3", "Maximiliana 2", "Maximiliana 4"]);
    let roles: std::collections::HashSet<Role> = [0, 1, 3].map(|seat| players[seat].role).into();
    assert_eq!(roles.len(), 3);

    assert_eq!(second.rig.game().unwrap().setup.player(Seat::SECOND).name.as_str(), long);
    second.press("Esc").click("Leave");
    host.sees("Maximiliana 3 has left");
}
