//! Playing online, against real rooms.

mod absence;
mod anywhere;
mod lobby;
mod namesakes;
mod person;
mod phones;
mod plain;
mod playing;
mod progress;
mod results;
mod staged;
mod together;

use person::{Person, server};

/// Ann, who hosts, and Bob in the lobby. With no `server` the room is in Ann's app.
fn in_lobby(server: &str) -> (Person, Person) {
    let (mut ann, mut bob) = (Person::new("Ann", server), Person::new("Bob", server));
    bob.join(&ann.create()).sees("Lobby");
    ann.sees("Bob");
    (ann, bob)
}

fn start(ann: &mut Person, guests: &mut [&mut Person]) {
    for guest in &mut *guests {
        guest.click("I am ready");
    }
    ann.click("I am ready").sees("Everybody is ready").click("Start").until_game(|_| true);
    for guest in guests {
        guest.until_game(|_| true);
    }
}

/// Ann and Bob at a board on which `keys` have been played in turn.
fn playing(server: &str, keys: &str) -> (Person, Person) {
    let (mut ann, mut bob) = in_lobby(server);
    start(&mut ann, &mut [&mut bob]);
    play([&mut ann, &mut bob], keys);
    (ann, bob)
}

fn play(mut people: [&mut Person; 2], keys: &str) {
    for key in keys.split_whitespace() {
        let marks = people[0].rig.game().unwrap().position.progress() + 1;
        people[0].press(key);
        for person in &mut people {
            person.until_game(|game| game.position.progress() == marks);
        }
        people.reverse();
    }
}

/// The same for Qwixx, just begun.
fn playing_qwixx(server: &str) -> (Person, Person) {
    let (mut ann, mut bob) = in_lobby(server);
    ann.click("Game: Qwixx");
    bob.sees("Sheet");
    start(&mut ann, &mut [&mut bob]);
    (ann, bob)
}
