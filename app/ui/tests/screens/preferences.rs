use crisscross_engine::storage::FormatError;
use crisscross_ui::{App, Effect, Preferences, Rig, Start};
use iced::Size;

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
        ["Юля’s turn", "Hal", "Hard 75%", "Four in a row", "7 × 6 · Best of 5"]
            .iter()
            .all(|words| rig.shows(words))
    );
}

fn remembered(rig: &mut Rig) -> Vec<u8> {
    let stored = rig.take_effects().into_iter().find_map(|effect| match effect {
        Effect::Remember(preferences) => Some(preferences.to_bytes()),
        _ => None,
    });
    stored.unwrap()
}

#[test]
fn ultimate_is_not_remembered_as_a_plain_board_of_its_size() {
    let stored =
        remembered(home().click("Tic Tac Toe").click("Ultimate").click("Custom").click("Start"));
    assert!(starting_with(&stored).click("Tic Tac Toe").click("Custom").shows("Nine small boards"));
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
    let mut next = starting_with(&remembered(&mut rig));
    assert!(next.click("Tic Tac Toe").click("Custom").shows("6 × 3") && next.shows("Ann"));
}

#[test]
fn settings_pass_the_engines_checks() {
    let too_wide = br#"{"version": 1, "tictactoe": {"board": "99x3x3"}}"#;
    assert_eq!(Preferences::from_bytes(too_wide), Err(FormatError::Damaged));
    assert_eq!(Preferences::from_bytes(b"[]"), Err(FormatError::Damaged));
}

#[test]
fn a_wrong_setting_costs_only_itself_and_is_named() {
    let read = |text: &str| Preferences::salvage(text.as_bytes()).unwrap();
    let wrong = read(
        r#"{"version": 1, "qwixx": 7, "tictactoe": {"best_of": 3, "seats": [{"level": "x"}, {}]},
            "options": {"music_percent": 300, "mute": "true", "intro": false}}"#,
    );
    let right = read(r#"{"version": 1, "tictactoe": {"best_of": 3}, "options": {"intro": false}}"#);
    assert_eq!(
        wrong.wrong_keys,
        ["options.music_percent", "options.mute", "qwixx", "tictactoe.seats.0.level"]
    );
    assert_eq!(wrong.preferences.options(), right.preferences.options());
    assert!(!wrong.preferences.options().plays_intro() && right.wrong_keys.is_empty());
}

#[test]
fn settings_are_read_as_any_editor_saves_them() {
    let text = include_str!("../samples/settings-v1.json").replace('\n', "\r\n");
    let marked = format!("\u{FEFF}{text}");
    let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = Preferences::from_bytes(text.as_bytes()).unwrap();
    for bytes in [marked.as_bytes(), &utf16] {
        assert_eq!(Preferences::from_bytes(bytes).as_ref(), Ok(&clean));
    }
    let slip = Preferences::salvage(b"{\n\"version\": 1,\n}").unwrap_err();
    assert!(slip.contains("trailing comma at line 3"), "{slip}");
}

#[test]
fn the_size_of_the_window_is_remembered_unless_it_fills_the_screen() {
    let size = Size::new(1000.0, 700.0);
    let remembered = |rig: &mut Rig| {
        let effects = rig.resize(size, 1.0).close().take_effects().into_iter().rev();
        let mut stored = effects.filter_map(|effect| match effect {
            Effect::Remember(preferences) => Preferences::from_bytes(&preferences.to_bytes()).ok(),
            _ => None,
        });
        stored.next().unwrap().window_size()
    };
    assert_eq!(remembered(&mut home()), size);
    assert_eq!(
        remembered(home().click("Options").click("Settings").click("Full screen")),
        App::WINDOW
    );
    let absurd = Preferences::from_bytes(br#"{"version": 1, "window": [0, 65535]}"#).unwrap();
    assert_eq!(absurd.window_size(), Size::new(800.0, 4320.0));
}
