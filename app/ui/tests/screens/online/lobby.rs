use crisscross_engine::BestOf;
use crisscross_net::limits::GRACE;
use crisscross_ui::{App, Effect, Preferences, Rig, Start};

use super::*;
use crate::scenes::{SECOND, home};

#[test]
fn a_listed_game_is_joined_from_the_list_and_a_private_one_by_its_token() {
    let server = server(GRACE);
    let [mut ann, mut bob, mut cat] = ["Ann", "Bob", "Cat"].map(|name| Person::new(name, &server));
    ann.create();
    let token = ann
        .click("Game: Qwixx")
        .click("Who can join: Listed")
        .click("Copy token")
        .clipboard
        .clone();
    bob.click("Join game").sees("1 of 4 seats").sees("Not timed");
    bob.click(&format!("Join {token}")).sees("Lobby");

    cat.click("Join game").sees("2 of 4 seats");
    ann.click("Who can join: Private");
    cat.sees("No open games").rig.type_text(&format!(" {} ", token.to_lowercase()));
    cat.press("Enter").sees("Lobby").sees("Bob");
}

#[test]
fn a_wrong_token_is_explained_and_stays_to_be_put_right() {
    let mut bob = Person::new("Bob", &server(GRACE));
    bob.join("ABC").sees("A token has six letters").rig.type_text("DEF");
    bob.press("Enter").sees("No game has that token").sees("Open games").sees("ABCDEF");
}

#[test]
fn connecting_can_be_cancelled() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let mut bob = Person::new("Bob", "");
    bob.join(&format!("ABCDEF@{}", silent.local_addr().unwrap())).sees("Looking for game ABCDEF");
    bob.click("Cancel").click("Exit").settle();
    assert!(bob.rig.shows("Play online") && !bob.rig.shows("Notice"));
}

#[test]
fn a_change_of_settings_clears_the_ticks_and_reaches_the_table() {
    let (mut ann, mut bob) = in_lobby("");
    bob.click("I am ready").sees("Waiting for Ann to be ready");
    // The second change is made before the room has answered the first.
    ann.rig.click("Width: 4").click("Best of: 3");
    ann.pump();
    bob.sees("The host has changed the game").sees("Best of 3").sees("4 × 3");
    assert!(!bob.rig.shows("Ready"));
    start(&mut ann, &mut [&mut bob]);
    assert_eq!(bob.rig.game().unwrap().setup.best_of(), BestOf::Three);
}

#[test]
fn a_removed_player_is_told_and_kept_out() {
    let (mut ann, mut bob) = in_lobby("");
    ann.click("Remove Player 2").click("Remove").sees("Free seat");
    bob.sees("The host has removed you").click("Join").sees("You are not allowed into this game");
}

#[test]
fn a_computer_takes_a_free_seat_and_plays() {
    let mut ann = Person::new("Ann", "");
    ann.create();
    ann.click("Add a computer").click("Hard").sees("Captain Vera");
    start(&mut ann, &mut []);
    ann.press("5").until_game(|game| game.position.progress() == 2);
}

#[test]
fn the_name_is_remembered_with_the_hosts_choices() {
    let mut nameless = Person::new("", "");
    nameless.click("Create game").rig.type_text("Юля");
    nameless.press("Enter").sees("Lobby").sees("Юля").click("Game: Qwixx").click("Seats: 3");
    let stored = nameless.effects.iter().rev().find_map(|effect| match effect {
        Effect::Remember(preferences) => Some(preferences.to_bytes()),
        _ => None,
    });

    let mut start = Start::default();
    start.preferences = Preferences::from_bytes(&stored.unwrap()).unwrap();
    let mut next = Person::new("", "");
    next.rig = Rig::new(start, App::WINDOW);
    next.click("Create game").click("On this network").sees("Lobby").sees("Юля").sees("Sheet");
    assert_eq!(next.rig.labels().iter().filter(|(words, _)| words == "Free seat").count(), 2);
}

#[test]
fn a_wrong_server_address_fails_in_its_field() {
    let mut rig = home();
    rig.click("Options").click("Online").click("Server address").type_text("ftp://club");
    assert!(rig.shows("An address looks like"));
    rig.press(&"Backspace ".repeat(10)).type_text("wss://club.example").wait(SECOND);
    assert!(!rig.shows("An address looks like") && rig.shows("kept on club.example"));
}
