use crisscross_engine::storage::FormatError;
use crisscross_ui::{App, Effect, Preferences, Rig, Start};

use crate::scenes::home;

fn starting_with(settings: &[u8]) -> Rig {
    let mut start = Start::default();
    start.preferences = Preferences::from_bytes(settings).unwrap();
    Rig::new(start, App::WINDOW)
}

#[test]
fn the_version_1_sample_loads_whole() {
    let mut rig = starting_with(include_bytes!("../samples/settings-v1.json"));
    rig.click("Tic Tac Toe").click("Custom").click("Start");
    assert!(
        ["Юля’s turn", "Hal", "Hard 75%", "Gravity · 7 × 6 · Best of 5"]
            .iter()
            .all(|words| rig.shows(words))
    );
}

#[test]
fn the_last_set_up_is_there_at_the_next_start() {
    let mut rig = home();
    rig.click("Tic Tac Toe")
        .click("Custom")
        .click("Width: 6")
        .click("Player 1 name")
        .type_text("Ann")
        .click("Start");
    let stored = rig.take_effects().into_iter().find_map(|effect| match effect {
        Effect::Remember(preferences) => Some(preferences.to_bytes()),
        _ => None,
    });

    let mut next = starting_with(&stored.unwrap());
    assert!(next.click("Tic Tac Toe").click("Custom").shows("6 × 3") && next.shows("Ann"));
}

#[test]
fn settings_pass_the_engines_checks() {
    let too_wide = br#"{"version": 1, "tictactoe": {"board": "99x3x3"}}"#;
    assert_eq!(Preferences::from_bytes(too_wide), Err(FormatError::Damaged));
    assert_eq!(Preferences::from_bytes(b"[]"), Err(FormatError::Damaged));
}
