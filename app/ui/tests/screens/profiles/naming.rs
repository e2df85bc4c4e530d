use crisscross_engine::{Portrait, Role, Seat, Table};
use crisscross_ui::{App, Effect, Offer, Rig, Start};

use super::{STARTER_WINS, badge};
use crate::scenes::stats::{family, first_start, visit};
use crate::scenes::{SECOND, board, home, two_people};

const WHO: &str = "Who is playing?";

fn first_player(rig: &Rig) -> (String, Role) {
    let player = rig.game().unwrap().setup.player(Seat::FIRST);
    (player.name.to_string(), player.role)
}

fn profiles(rig: &mut Rig) -> Vec<String> {
    let labels = rig.click("Player stats").labels().into_iter();
    labels.filter_map(|(words, _)| Some(words.strip_prefix("Player: ")?.to_owned())).collect()
}

fn starting(change: impl FnOnce(&mut Start)) -> Rig {
    let mut start = Start::default();
    start.asks_who = true;
    change(&mut start);
    Rig::new(start, App::WINDOW)
}

#[test]
fn the_home_screen_rests_behind_the_question() {
    let mut rig = first_start();
    assert!(rig.wait(2 * SECOND).shows(WHO) && rig.is_still());
    assert!(!rig.press("Esc").is_still());
}

#[test]
fn the_name_given_at_the_first_start_plays_every_game() {
    let mut rig = first_start();
    rig.type_text(" Ann ").click("Player 1 picture: 3").click("That’s me");
    let ann = ("Ann".to_owned(), Role::Human(Portrait(2)));
    assert_eq!(first_player(rig.click("Qwixx").click("Start")), ann);
    rig.press("Esc").click("Tic Tac Toe").click("Solo").click("Easy 30%");
    assert_eq!(first_player(&rig), ann);
    assert_eq!(profiles(rig.press("Esc")), ["Ann"]);
}

#[test]
fn esc_passes_the_question_and_it_is_not_asked_again() {
    let mut rig = first_start();
    assert!(rig.shows(WHO) && !rig.type_text("An").press("Esc").shows(WHO));
    let remembered = rig.take_effects().into_iter().find_map(|effect| match effect {
        Effect::Remember(preferences) => Some(*preferences),
        _ => None,
    });
    assert_eq!(profiles(&mut rig), [""; 0]);
    assert!(!starting(|start| start.preferences = remembered.unwrap()).shows(WHO));
}

#[test]
fn the_question_follows_the_intro_and_holds_up_neither_a_game_nor_the_way_out() {
    let mut rig = starting(|start| start.intro = true);
    assert!(!rig.shows(WHO) && rig.press("Esc").shows(WHO));
    assert!(rig.press("Ctrl+Q").take_effects().iter().any(|it| matches!(it, Effect::Exit)));

    let table = || Table::seeded(board("3x3x3", "classic", ["human:Ann", "human:Bob"]), 1);
    let mut straight = starting(|start| start.table = Some(table()));
    let mut offered = starting(|start| start.offers.push(Offer::new(0, table(), "Today".into())));
    assert!(straight.press("5").shows("Bob’s turn") && offered.press("y 5").shows("Bob’s turn"));
}

#[test]
fn a_name_typed_into_a_seat_becomes_one_profile_that_seats_then_offer() {
    let mut rig = home();
    rig.click("Tic Tac Toe").click("Two players").type_text("Ann").press("Tab").type_text("Bob");
    rig.press("Enter").press(STARTER_WINS).press("Esc");

    rig.click("Qwixx").click("Player 1 name").type_text(" aNN ").click("Player 2: Human");
    rig.click("Player 2 names").click("Bob").click("Start");
    let seated = rig.game().unwrap().setup.players().iter().map(|it| it.name.to_string());
    assert_eq!(seated.collect::<Vec<_>>(), ["Ann", "Bob"]);
    assert_eq!(profiles(rig.press("Esc")), ["Ann", "Bob"]);
}

#[test]
fn the_list_of_names_works_by_keyboard_and_puts_what_was_typed_first() {
    let mut rig = family(12);
    rig.click("Tic Tac Toe").click("Two players").press("Tab Tab").type_text("gr");
    rig.press("Tab Enter").press("Enter").click("Start");
    let second = rig.game().unwrap().setup.player(Seat::SECOND);
    assert_eq!((second.name.as_str(), second.role), ("Grandad", Role::Human(Portrait(5))));
}

#[test]
fn a_renamed_profile_keeps_its_record_and_its_seat_at_the_table() {
    let mut rig = two_people();
    rig.press(STARTER_WINS).wait(SECOND).click("Play again").press("5").click("Your stats");
    rig.click("Profile").click("Profile name").type_text("ie").press("Enter").press("Esc");
    assert!(rig.shows("Annie’s turn"));
    assert_eq!(badge(&mut rig), ["Annie", "1 : 0", "Unbeaten"]);
}

#[test]
fn a_name_that_is_taken_or_empty_is_refused() {
    let mut rig = visit(12, "Player: Ann|Profile|Profile name");
    assert!(rig.press("Backspace Backspace Backspace Enter").shows("A name cannot be empty"));
    assert!(rig.type_text("bob").press("Enter").shows("already a player called Bob"));
    assert!(rig.press("Esc").shows("Player: Ann"));
}

#[test]
fn deleting_asks_first_and_frees_the_seats() {
    let mut rig = visit(12, "Player: Ann|Profile|Delete");
    assert!(
        !rig.press("Enter").shows("for good")
            && !rig.click("Delete").press("Esc").shows("for good")
    );
    assert!(!rig.click("Delete").click("Delete for good").shows("Player: Ann"));
    assert_eq!(badge(&mut rig), ["Player 1", "–", "Newcomer"]);
    assert!(rig.click("Player: Bob").click("Rivals").shows("Deleted profile"));
}

#[test]
fn a_chibi_a_story_and_a_hat_that_is_won_go_with_the_profile() {
    let mut rig = two_people();
    rig.press(STARTER_WINS).click("Your stats").click("Profile");
    assert!(rig.click("Crown").shows("Beat five different computer rivals"));
    rig.click("Party hat").click("Crown").click("Chibi 4").click("Story").type_text("A pirate.");
    assert!(rig.click("Save").shows("A pirate."));
    assert_eq!(first_player(rig.press("Esc")).1, Role::Human(Portrait(9)));

    rig.press("Esc").click("Qwixx").click("Player 1 name").type_text("Ann");
    assert_eq!(
        first_player(rig.click("Player 1 picture").click("Player 1 picture: 2").click("Start")).1,
        Role::Human(Portrait(7))
    );
    rig.press("Esc").click("Qwixx").click("Player 1 name").type_text("a");
    rig.click("Start");
    assert_eq!(first_player(&rig), ("Anna".to_owned(), Role::Human(Portrait(1))));
}

#[test]
fn a_chibi_picked_in_options_is_still_there_after_looking_for_games() {
    let mut rig = first_start();
    rig.type_text("Ann").click("Player 1 picture: 3").click("That’s me");
    rig.click("Options").click("Online").click("Player 1 picture: 5").press("Esc");
    assert!(rig.click("Join game").control("Player 1 picture: 5").state.is_selected);
}
