//! Choosing a language, and playing in one.

use crisscross_ui::{App, Effect, Language, Preferences, Rig, Start};

use crate::scenes::{self, home, two_people};

fn language(code: &str) -> Language {
    Language::of_tag(code).unwrap()
}

fn remembered(rig: &mut Rig) -> Option<Language> {
    let stored = rig.take_effects().into_iter().rev().find_map(|effect| match effect {
        Effect::Remember(preferences) => Some(preferences.to_bytes()),
        _ => None,
    });
    Preferences::salvage(&stored?).unwrap().preferences.options().language()
}

fn kept(rig: &mut Rig) -> Vec<u8> {
    let save = rig.take_effects().into_iter().rev().find_map(|effect| match effect {
        Effect::Keep(save) => Some(save),
        _ => None,
    });
    save.unwrap().to_bytes(std::time::UNIX_EPOCH)
}

#[test]
fn a_locale_names_its_language_however_it_is_written() {
    for tag in ["de", "DE", "de-AT", "de_CH.UTF-8"] {
        assert_eq!(Language::of_tag(tag).map(Language::name), Some("Deutsch"), "{tag}");
    }
    assert_eq!(["", "C", "ja-JP", "den"].map(Language::of_tag), [None; 4]);
}

#[test]
fn options_change_the_language_at_once_and_remember_it() {
    let mut rig = home();
    rig.click("Options").click("Settings").click("Language").click("Deutsch");
    assert!(rig.shows("Sprache") && !rig.shows("Language"));
    assert_eq!(remembered(&mut rig), Some(language("de")));
}

#[test]
fn the_first_question_changes_the_language_and_typing_goes_on() {
    let mut start = Start::default();
    start.asks_who = true;
    let mut rig = Rig::new(start, App::WINDOW);
    rig.type_text("Ю").click("Language").click("Русский").type_text("ля");
    assert!(!rig.shows("Who is playing?"));
    assert!(rig.shows("Юля"));
    assert_eq!(remembered(&mut rig), Some(language("ru")));
}

#[test]
fn the_names_that_crisscross_gives_are_shown_translated_and_stored_in_english() {
    language("de").speak_on_this_thread();
    let mut rig = home();
    rig.click("Tic Tac Toe").click("Two players").click("Start");
    assert!(!rig.shows("Player"));
    let stored = kept(rig.click("b2"));
    assert!(stored.windows(8).any(|bytes| bytes == b"Player 1"));
}

#[test]
fn a_languages_own_letter_and_the_english_one_do_the_same() {
    let picked_by = |key| {
        let mut rig = scenes::qwixx::own_roll();
        rig.press(key).controls()
    };
    language("fr").speak_on_this_thread();
    assert_eq!(picked_by("V"), picked_by("G"));
    assert_ne!(picked_by("V"), picked_by("W"));
}

#[test]
fn a_game_is_kept_in_the_same_bytes_in_every_language() {
    let bytes = |language: Language| language.during(|| kept(two_people().click("b2")));
    Language::all().for_each(|language| assert_eq!(bytes(language), bytes(Language::default())));
}
