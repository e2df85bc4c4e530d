use std::collections::HashSet;

use crisscross_engine::{Level, Player, Rules};
use crisscross_ui::{App, Effect, Preferences, Start};

use super::*;

#[test]
fn the_default_is_you_against_easy_on_the_classic_sheet_untimed() {
    let mut rig = home();
    let setup = &rig.click("Qwixx").press("Enter").game().unwrap().setup;
    assert_eq!(setup.players(), [Player::human("", ANN), Player::computer(Level::Easy)]);
    assert_eq!((setup.rules(), setup.timer()), (&Rules::Qwixx(Sheet::Classic), None));
}

#[test]
fn who_starts_is_drawn_by_lot() {
    let starter = |seed| {
        let mut start = Start::default();
        start.seed = Some(seed);
        Rig::new(start, App::WINDOW).click("Qwixx").click("Start").game().unwrap().setup.starter()
    };
    assert_eq!((0..8).map(starter).collect::<HashSet<_>>(), HashSet::from([ANN, BOB]));
}

#[test]
fn the_set_up_is_remembered() {
    let mut rig = home();
    rig.click("Qwixx").click("Add a player").click("Remove Player 2");
    rig.click("Timed").click("Sheet").click("Bonus points").press("Esc");
    assert!(rig.shows("Dice for one to five"));
    let Some(Effect::Remember(preferences)) = rig.take_effects().pop() else { panic!() };

    let mut start = Start::default();
    start.preferences = Preferences::from_bytes(&preferences.to_bytes()).unwrap();
    let mut rig = Rig::new(start, App::WINDOW);
    let setup = &rig.click("Qwixx").click("Start").game().unwrap().setup;
    assert_eq!(setup.players()[1..], [Player::computer(Level::Medium)]);
    assert_eq!((setup.rules(), setup.timer()), (&Rules::Qwixx(Sheet::Bonus), Some(120 * SECOND)));
}

#[test]
fn new_leads_to_the_set_up_of_the_game_at_hand() {
    assert!(first_roll(ALONE).press("Ctrl+N").shows("Choose your players and sheet"));
    assert!(scenes::two_people().press("Ctrl+N").shows("How would you like to play?"));
}

#[test]
fn the_countdown_ends_in_a_roll_and_a_key_skips_it() {
    let mut rig = at(table(Sheet::Classic, AGAINST_PIP));
    assert!(rig.wait(4 * SECOND).shows("You roll first"));
    assert_eq!(game(rig.wait(SECOND)).phase(), Phase::White);

    for key in ["Space", "x"] {
        let mut rig = at(table(Sheet::Classic, &["easy", "human:Bob"]));
        assert_eq!(game(rig.press(key)).phase(), Phase::White);
    }
}
