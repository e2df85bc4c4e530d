//! Every online round is counted once, however it was left.

use std::time::Duration;

use crisscross_net::client::{Failure, Update};
use crisscross_net::limits::GRACE;
use crisscross_ui::{Effect, OfferAnswer, Rig};

use super::*;
use crate::profiles::badge;

/// Checks that the history holds one game, with this result.
#[track_caller]
fn assert_counted(person: &mut Person, result: &str) {
    person.settle().click("Player stats").click("Past games");
    let labels: Vec<_> = person.rig.labels().into_iter().map(|(words, _)| words).collect();
    assert!(person.rig.shows("1 game so far") && person.rig.shows(result), "{labels:?}");
}

fn says_no(ticket: &[u8]) -> Person {
    let mut person = Person::returning(ticket);
    person.press("n").settle();
    let is_deletion = |effect: &&Effect| matches!(effect, Effect::Settle(0, OfferAnswer::Delete));
    assert_eq!(person.effects.iter().filter(is_deletion).count(), 1);
    person
}

#[test]
fn no_is_a_loss_for_a_guest_and_for_a_host_whether_or_not_the_room_is_there() {
    let (mut ann, bob) = playing(&server(GRACE), "5");
    assert_counted(&mut says_no(&bob.close()), "Ann won by walkover");
    ann.sees("You win!");

    let (ann, bob) = playing("", "5");
    let (bobs, anns) = (bob.close(), ann.close());
    assert_counted(&mut says_no(&bobs), "Ann won by walkover");
    assert_counted(&mut says_no(&anns), "Bob won by walkover");
}

#[test]
fn a_claimed_win_is_a_loss_on_yes_and_on_no() {
    let (mut ann, bob) = playing(&server(Duration::ZERO), "5");
    let ticket = bob.close();
    ann.sees("has not come back").click("Claim the win").sees("You win!");
    assert_counted(&mut says_no(&ticket), "Ann won by walkover");

    let mut bob = Person::returning(&ticket);
    bob.press("y").sees("no longer kept").click("See the table").sees("Review").press("Esc");
    assert_counted(&mut bob, "Ann won by walkover");
}

#[test]
fn no_counts_the_true_result_of_a_round_that_has_ended_meanwhile() {
    let (mut ann, bob) = playing(&server(GRACE), "1 2 3 5 4 6 8 7");
    let ticket = bob.close();
    ann.press("9").until_game(|game| game.winners.is_some());
    assert_counted(&mut says_no(&ticket), "draw");
}

#[test]
fn a_win_that_came_while_away_is_shown_before_the_lobby() {
    let (ann, mut bob) = playing(&server(GRACE), "5");
    let ticket = ann.close();
    bob.sees("Waiting for Ann").press("Esc").click("Leave").settle();
    let mut ann = Person::returning(&ticket);
    assert_eq!(badge(&mut ann.press("y").sees("Back to the lobby").rig)[..2], ["Ann", "1 : 0"]);
    ann.press("Esc").sees("Free seat");
}

#[test]
fn a_result_that_a_kill_left_in_the_ticket_is_counted_once_at_the_next_start() {
    let (ann, bob) = playing("", "1 4 2 5 3");
    let tickets = [&ann, &bob].map(|person| person.ticket.clone().unwrap());
    drop((ann, bob));
    for ticket in &tickets {
        assert_counted(&mut says_no(ticket), "Ann won");
    }
    let mut ann = Person::returning(&tickets[0]);
    ann.press("y").sees("Ann wins!").press("Esc").click("Leave");
    assert_counted(&mut ann, "Ann won");
}

#[test]
fn the_ticket_is_deleted_only_once_the_loss_is_counted_even_if_no_client_starts() {
    let (_ann, bob) = playing("", "5");
    let mut bob = Person::returning(&bob.close());
    let deletes =
        |rig: &mut Rig| rig.take_effects().iter().any(|it| matches!(it, Effect::Settle(..)));
    assert!(!deletes(bob.rig.press("n")));
    assert!(deletes(bob.rig.receive(Update::Ended(Some(Failure::CannotStart)))));
    assert_counted(&mut bob, "Ann won by walkover");
}
