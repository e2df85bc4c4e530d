use std::collections::HashSet;

use crisscross_engine::{BestOf, HouseRules, Level, Player, Rules, Setup};
use crisscross_ui::art::Character;
use crisscross_ui::{App, Effect, Preferences, Start};

use super::*;

/// The set-up page, in an app that starts with these settings.
fn page_with(settings: &[u8]) -> Rig {
    let mut start = Start::default();
    start.preferences = Preferences::from_bytes(settings).unwrap();
    scenes::after(Rig::new(start, App::WINDOW), |rig| rig.click("Qwixx"))
}

fn page() -> Rig {
    page_with(br#"{"version": 1}"#)
}

/// The set-up page at the next start, with the settings that `rig` stored last.
fn restarted(rig: &mut Rig) -> Rig {
    let stored = rig.take_effects().into_iter().rev().find_map(|effect| match effect {
        Effect::Remember(preferences) => Some(preferences.to_bytes()),
        _ => None,
    });
    page_with(&stored.unwrap())
}

fn started(rig: &mut Rig) -> Setup {
    rig.click("Start").game().unwrap().setup.clone()
}

fn usual_but(change: impl FnOnce(&mut HouseRules)) -> HouseRules {
    let mut rules = HouseRules::usual();
    change(&mut rules);
    rules
}

#[test]
fn the_default_is_you_against_easy_on_the_classic_sheet_untimed() {
    let mut rig = home();
    let setup = &rig.click("Qwixx").press("Enter").game().unwrap().setup;
    assert_eq!(setup.players(), [Player::human("", ANN), Player::computer(Level::Easy)]);
    assert_eq!((setup.rules(), setup.timer()), (&Rules::Qwixx(Sheet::Classic), None));
    assert_eq!((setup.house_rules(), setup.best_of()), (HouseRules::usual(), BestOf::One));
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
    assert!(rig.shows("For one to five"));

    let setup = started(&mut restarted(&mut rig));
    assert_eq!(setup.players()[1..], [Player::computer(Level::Medium)]);
    assert_eq!((setup.rules(), setup.timer()), (&Rules::Qwixx(Sheet::Bonus), Some(120 * SECOND)));
}

#[test]
fn two_people_get_the_open_table_unless_they_ask_for_secret_choices() {
    let mut rig = page();
    assert!(!rig.shows("Open table"));
    assert!(started(rig.click("Player 2: Human")).is_open_table());

    let mut rig = restarted(&mut rig);
    let secret = usual_but(|rules| rules.open_table = false);
    assert_eq!(started(rig.click("Secret choices")).house_rules(), secret);
    assert_eq!(started(&mut restarted(&mut rig)).house_rules(), secret);
}

#[test]
fn real_dice_and_a_series_reach_the_table_and_are_remembered() {
    let mut rig = page();
    let first = started(rig.click("Real dice").click("Best of: 3"));
    for setup in [first, started(&mut restarted(&mut rig))] {
        assert_eq!(setup.house_rules(), usual_but(|rules| rules.real_dice = true));
        assert_eq!(setup.best_of(), BestOf::Three);
    }
}

#[test]
fn a_lone_computer_gets_neither_real_dice_nor_a_series() {
    let mut rig = page();
    rig.click("Real dice").click("Best of: 3").click("Remove Player 1");
    assert!(!rig.shows("Real dice") && !rig.shows("Best of"));
    let setup = started(&mut rig);
    assert_eq!((setup.house_rules(), setup.best_of()), (HouseRules::usual(), BestOf::One));
}

#[test]
fn each_house_rule_reaches_the_table_and_is_remembered() {
    for (name, expected) in [
        ("The dice wait", usual_but(|rules| rules.dice_wait = true)),
        ("Cross without Confirm", usual_but(|rules| rules.skip_confirm = true)),
        ("Do your own sums", usual_but(|rules| rules.hide_moves = true)),
        ("Hide the scores", usual_but(|rules| rules.hide_scores = true)),
    ] {
        let mut rig = page();
        rig.click("House rules").click(name).click("Done");
        assert_eq!(started(&mut rig).house_rules(), expected, "{name}");
        assert_eq!(started(&mut restarted(&mut rig)).house_rules(), expected, "{name}");
    }
}

#[test]
fn the_button_counts_the_house_rules_that_are_on() {
    let mut rig = page();
    assert_eq!(rig.control("House rules").value.unwrap(), "None on");
    rig.click("House rules").click("The dice wait").click("Hide the scores");
    assert!(rig.click("Pip rolls first").press("Esc").shows("3 on"));
    rig.press("Enter").click("The dice wait").click("Draw lots");
    assert!(rig.click("Done").shows("1 on"));
}

#[test]
fn the_chosen_starter_is_remembered_and_followed_when_seats_are_removed() {
    let mut rig = page();
    rig.click("Add a player").click("Add a player").click("Add a player");
    rig.click("House rules").click("Captain Vera rolls first").click("Done");
    rig.click("Remove Player 5").click("Remove Player 2");
    for _ in 0..3 {
        let setup = started(&mut rig);
        assert_eq!(setup.player(setup.starter()), &Player::computer(Level::Hard));
        rig = restarted(&mut rig);
    }
    assert!(rig.shows("Captain Vera rolls first."));
    assert!(rig.click("Remove Player 3").click("Add a player").shows("drawn by lot"));
}

#[test]
fn released_settings_and_impossible_ones_give_the_usual_game() {
    let impossible = br#"{"version": 1, "qwixx": {"starter": 4, "best_of": 2}}"#;
    for settings in [&include_bytes!("../../samples/0.1.0/settings.json")[..], impossible] {
        let mut rig = page_with(settings);
        assert_eq!(rig.control("House rules").value.unwrap(), "None on");
        let setup = started(&mut rig);
        assert_eq!((setup.house_rules(), setup.best_of()), (HouseRules::usual(), BestOf::One));
    }
}

#[test]
fn the_guided_game_has_none_of_the_remembered_rules() {
    let mut rig = page();
    rig.click("Real dice").click("Best of: 3").click("House rules").click("Do your own sums");
    rig.click("Pip rolls first").click("Done").click("Learn with Fae");
    let setup = &rig.game().unwrap().setup;
    assert_eq!(setup.house_rules(), HouseRules::usual());
    assert_eq!((setup.starter(), setup.best_of()), (ANN, BestOf::One));
}

#[test]
fn a_rival_is_chosen_by_face_and_story() {
    let mut rig = page();
    rig.click("Player 2 level");
    assert!(Level::ALL.iter().all(|level| rig.shows(level.character())));
    assert!(rig.shows("Hurries the end") && rig.control("Easy").state.is_selected);
    assert_eq!(started(rig.click("Hard")).player(BOB), &Player::computer(Level::Hard));
}

#[test]
fn the_keys_choose_a_rival_and_come_back_to_its_button() {
    let mut rig = page();
    rig.click("Player 2 figure").press("Right Enter");
    assert_eq!(rig.control("Player 2 level").value.unwrap(), "Medium");
    rig.press("Enter Down Esc");
    let button = rig.control("Player 2 level");
    assert!(button.state.is_focused && button.value.unwrap() == "Medium");
    assert!(rig.press("Esc").shows("For one to five"));
}

#[test]
fn a_picture_stays_with_a_name_that_is_typed_afterwards_and_is_remembered() {
    let mut rig = page();
    rig.click("Player 1 picture").click("Player 1 picture: 11");
    let first = started(rig.click("Player 1 name").type_text("Gran"));
    for setup in [first, started(&mut restarted(&mut rig))] {
        assert_eq!(Character::of(setup.player(ANN).role), Character::SilverCurls);
    }
}

#[test]
fn new_leads_to_the_set_up_of_the_game_at_hand() {
    assert!(first_roll(ALONE).press("Ctrl+N").shows("Choose the players"));
    assert!(scenes::two_people().press("Ctrl+N").shows("Choose a board, and how to play."));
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

#[test]
fn a_name_that_is_typed_before_human_is_chosen_stays() {
    let mut rig = home();
    rig.click("Qwixx").click("Player 2 name").type_text("Josh");
    let game = rig.click("Player 2: Human").click("Start").game().unwrap();
    assert_eq!(game.setup.player(BOB).name.as_str(), "Josh");
}

#[test]
fn the_lines_of_players_stay_in_place_and_people_are_joined_by_a_person() {
    let mut rig = page();
    let line = rig.place("Player 2: Human");
    assert_eq!(rig.click("Player 2: Human").place("Player 2: Human"), line);
    assert!(rig.click("Add a player").control("Player 3: Human").state.is_selected);
    rig.click("Player 3: Computer").click("Add a player");
    assert!(rig.control("Player 4: Human").state.is_selected);
}
