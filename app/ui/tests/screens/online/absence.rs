use std::time::Duration;

use crisscross_net::client::Ticket;
use crisscross_ui::{Effect, Offer, OfferAnswer, Report, ShelfKey, ShelfReply, Shelved};

use super::*;
use crate::scenes::SECOND;

#[test]
fn a_guest_who_closes_the_window_is_waited_for_and_gets_the_seat_back() {
    let (mut ann, bob) = playing("", "5");
    let ticket = bob.close();
    ann.sees("Waiting for Bob").sees("2:00").rig.wait(15 * SECOND);
    assert!(ann.rig.shows("1:45") && ann.rig.shows("Away"));

    let mut bob = Person::returning(&ticket);
    bob.sees("Continue your last game?").sees("Ann and Bob").press("y").sees("Bob’s turn");
    play([&mut bob, &mut ann], "1");
    assert!(!ann.rig.shows("Away"));
}

#[test]
fn guests_wait_for_a_host_whose_room_reopens() {
    let (ann, mut bob) = playing("", "5");
    let ticket = ann.close();
    bob.sees("Waiting for Ann…").rig.wait(3 * SECOND);
    assert!(bob.rig.shows("Keep for later"));

    let mut ann = Person::returning(&ticket);
    ann.press("y").sees("Bob’s turn");
    bob.sees("Online game");
    play([&mut bob, &mut ann], "1");
}

#[test]
fn no_gives_the_seat_up_and_tells_the_others() {
    let (mut ann, bob) = playing("", "5");
    let mut bob = Person::returning(&bob.close());
    assert!(bob.press("n").rig.shows("Play online"));
    ann.sees("Opponent left");
}

#[test]
fn cancelling_a_return_keeps_the_seat() {
    let (ann, bob) = playing("", "5");
    let (ticket, _) = (bob.close(), ann.close());
    let mut bob = Person::returning(&ticket);
    bob.press("y").sees("Waiting for Ann…").click("Cancel").settle();
    assert!(bob.ticket.is_some() && bob.rig.shows("offered again"));
}

#[test]
fn a_seat_that_was_put_off_is_taken_up_from_the_shelf() {
    let (mut ann, bob) = playing("", "5");
    let bytes = bob.close();
    let (mut bob, ticket) = (Person::returning(&bytes), Ticket::from_bytes(&bytes).unwrap());
    let listed = ShelfReply::Listed(vec![Shelved::of_seat(ShelfKey(1), ticket.clone(), None)]);
    bob.press("Esc").rig.hold_shelf().report(Report::Shelf(listed));
    bob.click("Shelf").sees("Your seat is kept").click("Game 1");
    let offer = Offer::of_seat(1, ticket, String::new());
    bob.rig.report(Report::Shelf(ShelfReply::Taken(offer, OfferAnswer::Continue)));
    bob.until_game(|game| game.position.progress() == 1).press("1");
    ann.until_game(|game| game.position.progress() == 2);
}

#[test]
fn how_to_play_is_about_the_rooms_game_and_makes_way_for_a_round() {
    let (mut ann, mut bob) = in_lobby("");
    bob.click("I am ready").click("Help").click("How to play").sees("How to play Tic Tac Toe");
    ann.click("I am ready").sees("Everybody is ready").click("Start");
    assert!(!bob.until_game(|_| true).rig.shows("Take turns"));
}

#[test]
fn after_the_grace_period_the_win_can_be_waited_with_and_then_claimed() {
    let (mut ann, bob) = playing(&server(Duration::ZERO), "5");
    drop(bob);
    ann.sees("Your opponent has not come back").click("Wait on");
    ann.sees("Waiting for Bob").click("Claim the win").sees("You win!");
}

#[test]
fn the_host_of_qwixx_brings_in_a_stand_in_until_the_player_is_back() {
    let (mut ann, bob) = playing_qwixx("");
    let ticket = bob.close();
    ann.sees("A computer stands in after").click("Stand in now").sees("Stand-in");
    let mut bob = Person::returning(&ticket);
    bob.press("y").until_game(|game| game.setup.humans().len() == 2);
    ann.until("Bob’s return", |ann| !ann.rig.shows("Away"));
}

#[test]
fn closing_asks_once_if_the_seat_is_not_on_disk() {
    let (mut ann, _bob) = playing("", "5");
    let client = ann.rig.client();
    ann.rig.report(Report::SeatKept(client, Err("The disk is full.".into()))).close();
    assert!(ann.rig.shows("This game could not be kept") && ann.rig.game().is_some());
    ann.rig.close();
    assert!(ann.settle().effects.iter().any(|effect| matches!(effect, Effect::Close)));
}
