//! Resigning a game at this computer.

use crisscross_engine::Seat;
use crisscross_engine::qwixx::Sheet;

use crate::scenes::open_table::usual;
use crate::scenes::{at, two_people};

#[test]
fn of_two_people_either_can_resign_and_the_other_wins() {
    let mut rig = two_people();
    assert!(rig.press("5").click("Game").click("Resign").click("Ann resigns").shows("Ann gave up"));
    assert_eq!(rig.game().unwrap().winners, Some(Seat::SECOND.into()));
    assert!(!rig.click("Game").control("Resign").state.is_enabled);
}

#[test]
fn the_rest_of_a_family_plays_on_but_a_lone_person_s_game_ends() {
    let mut family = at(usual(Sheet::Classic, &["human:Ann", "human:Bob", "easy"]));
    let game = family.click("Game").click("Resign").click("Bob resigns").game().unwrap();
    assert_eq!((game.winners, game.yours), (None, Seat::FIRST.into()));
    let game = family.click("Game").click("Resign").click("Resign").game().unwrap();
    assert_eq!(game.forfeited, Some(Seat::FIRST));
}
