//! Several people at one computer, watchers, resigning, draws and moves taken back.

use crisscross_engine::qwixx::Phase;
use crisscross_engine::{Save, Seat, Seats, record};
use crisscross_ui::{Effect, FilePurpose, Report};

use super::*;
use crate::profiles::badge;
use crate::scenes::qwixx::game;

#[test]
fn a_parent_and_a_child_play_at_one_open_table_against_a_grandparent() {
    let (mut gran, mut mum) = in_lobby("");
    gran.click("Game: Qwixx");
    mum.sees("Sheet").click("Add person").rig.type_text("Kid");
    mum.press("Enter").sees("At this computer");
    start(gran.sees("Kid"), &mut [&mut mum]);
    mum.until_game(|it| game(&it.position).phase() == Phase::White).rig.wait(crate::scenes::SECOND);
    assert_eq!(mum.rig.game().unwrap().yours, Seats::all(3).without(Seat::FIRST));

    mum.press("2 r 3 g").click("Done").until_game(|it| it.waiting() == Seat::FIRST.into());
    gran.until_game(|it| it.waiting() == Seat::FIRST.into()).rig.wait(crate::scenes::SECOND);
    gran.press("p").until_game(|it| it.position.progress() == 1);
    let seen = game(&gran.rig.game().unwrap().position).clone();
    let cards: Vec<_> = seen.seats().iter().map(|seat| seen.card(seat).to_string()).collect();
    let sum = seen.turns()[0].dice().white_sum();
    // A 2 or a 12 is the last box of two rows, and cannot be crossed there yet.
    let crossed =
        |letter, last| if sum == last { "-".to_owned() } else { format!("{letter}{sum}") };
    assert_eq!(cards, ["P1".to_owned(), crossed('R', 12), crossed('G', 2)]);
}

#[test]
fn somebody_who_comes_late_watches_if_the_host_allows_and_has_nothing_counted() {
    let (mut ann, mut bob, mut cy) =
        (Person::new("Ann", ""), Person::new("Bob", ""), Person::new("Cy", ""));
    let invite = ann.create();
    bob.join(&invite).sees("Lobby");
    cy.join(&invite).sees("That game is full");
    ann.click("Watchers: Welcome")
        .until("the change", |it| it.rig.control("Watchers: Welcome").state.is_selected);
    start(&mut ann, &mut [&mut bob]);
    cy.press("Enter").sees("You are watching").press("5");
    ann.sees("One is watching");
    play([&mut ann, &mut bob], "1 4 2 5 3");
    assert_eq!(badge(&mut cy.sees("Ann wins!").rig)[1..], ["–", "Newcomer"]);
}

#[test]
fn resigning_asks_first_and_leaves_both_in_the_room_for_a_rematch() {
    let (mut ann, mut bob) = playing("", "5");
    bob.click("Game").click("Resign").press("Enter");
    assert_eq!(bob.rig.game().unwrap().winners, None);
    bob.click("Game").click("Resign").click("Resign").sees("Bob gave up");
    assert_eq!(badge(&mut ann.sees("Ann wins!").rig)[1], "1 : 0");
    ann.click("Play again");
    bob.click("Play again").until_game(|game| game.winners.is_none());
}

#[test]
fn a_draw_is_refused_by_enter_and_agreed_to_by_its_button() {
    let (mut ann, mut bob) = playing("", "5");
    ann.click("Game").click("Offer a draw").sees("Waiting for an answer");
    bob.sees("Ann offers a draw").press("Enter");
    ann.sees("The answer is no").click("Game").click("Offer a draw");
    bob.until("the second offer", |it| it.rig.shows("Agree")).click("Agree");
    for person in [&mut ann, &mut bob] {
        person.sees("The players agreed on a draw");
    }
}

#[test]
fn a_move_is_taken_back_once_the_other_agrees() {
    let (mut ann, mut bob) = playing("", "5");
    assert!(!bob.rig.control("Take back").state.is_enabled);
    ann.click("Take back");
    bob.sees("Ann asks to take a move back").click("Agree");
    for person in [&mut ann, &mut bob] {
        person.until_game(|game| game.position.progress() == 0 && game.is_assisted);
        assert!(!person.rig.shows("lost the last moves"));
    }
    play([&mut ann, &mut bob], "1 4");
}

#[test]
fn a_finished_game_is_saved_and_exported() {
    let (_ann, mut bob) = playing("", "1 4 2 5 3");
    for (item, purpose) in [("Save as", FilePurpose::Save), ("Export", FilePurpose::Export)] {
        bob.click("File").click(item).rig.report(Report::FileChosen(purpose, "game".into()));
        let written = bob.pump().effects.drain(..).find_map(|effect| match effect {
            Effect::Write { contents, .. } => Some(contents),
            _ => None,
        });
        let table = match purpose {
            FilePurpose::Save => Save::load(&written.unwrap()).unwrap().table,
            _ => record::read(&written.unwrap()).unwrap(),
        };
        assert_eq!((table.position().progress(), table.winners()), (5, Some(Seat::FIRST.into())));
    }
}
