use std::collections::HashSet;
use std::time::Duration;

use crisscross_engine::Position;
use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::{Board, Mode};
use crisscross_ui::sound::Mix;
use crisscross_ui::{App, Effect, Preferences, Rig, Start};
use iced::{Point, Rectangle};

use crate::scenes::{self, SECOND, home, qwixx, two_people};

const RULE: &str = "Play by this board’s rule";
const BOARDS: [(&str, Mode); 5] = [
    ("Paper", Mode::Exact),
    ("Chalkboard", Mode::Misere),
    ("Beach", Mode::Vanishing),
    ("Pond", Mode::Rocks),
    ("Wooden rack", Mode::Gravity),
];

fn starting_with(settings: &[u8]) -> Rig {
    let mut start = Start::default();
    start.preferences = Preferences::from_bytes(settings).unwrap();
    Rig::new(start, App::WINDOW)
}

fn remembered(rig: &mut Rig) -> Preferences {
    let stored = rig.take_effects().into_iter().rev().find_map(|effect| match effect {
        Effect::Remember(preferences) => Some(preferences),
        _ => None,
    });
    *stored.unwrap()
}

fn board(rig: &Rig) -> &Board {
    let Position::TicTacToe(duel) = &rig.game().unwrap().position else { panic!("another game") };
    duel.board()
}

/// The pixels of the thing called `label`.
fn pixels(rig: &mut Rig, label: &str) -> Vec<u8> {
    let place = rig.place(label);
    pixels_in(rig, place)
}

pub(crate) fn pixels_in(rig: &mut Rig, place: Rectangle) -> Vec<u8> {
    let (place, picture) = (place.snap().unwrap(), rig.screenshot());
    let rows = picture.rgba.chunks(4 * picture.width as usize).skip(place.y as usize);
    let rows = rows.take(place.height as usize);
    rows.flat_map(|row| &row[4 * place.x as usize..][..4 * place.width as usize]).copied().collect()
}

#[test]
fn every_setting_can_be_changed_by_keyboard_and_is_remembered() {
    let mut rig = home();
    rig.click("Options").press("Right Enter Tab Tab Tab Left Left Tab Right Tab Space");
    rig.press("Tab Right Tab Right Tab Space Tab Space Tab Space Tab Tab Space");
    let preferences = Preferences::from_bytes(&remembered(&mut rig).to_bytes()).unwrap();
    let options = preferences.options();
    assert_eq!(
        (options.music_volume(), options.effects_volume(), options.interface_zoom()),
        (0.3, 0.9, 1.1)
    );
    assert!(options.is_muted() && options.is_full_screen() && options.has_reduced_motion());
    assert!(options.uses_software_rendering() && !options.plays_intro());
}

#[test]
fn zoom_enlarges_the_screen_only_where_there_is_room() {
    let mut rig = home();
    let usual = rig.click("Options").click("Settings").place("Back").width;
    assert!(rig.click("Zoom: 130%").place("Back").width > 1.29 * usual);
    assert!(!rig.shows("needs a larger window"));
    assert!(rig.resize(App::SMALLEST_WINDOW, 1.0).shows("needs a larger window"));
}

#[test]
fn a_theme_sets_every_skin_and_is_there_at_the_next_start() {
    let mut rig = home();
    let stored = remembered(rig.click("Options").click("Classroom")).to_bytes();
    let mut next = starting_with(&stored);
    next.click("Options");
    for skin in [
        "Scribbles",
        "Gold stars",
        "Chalkboard",
        "Blackboard",
        "Chalk",
        "Blocks",
        "Doodles",
        "Slates",
    ] {
        assert!(next.shows(skin), "{skin}");
    }
}

#[test]
fn every_option_in_the_version_1_sample_is_kept() {
    let sample = include_bytes!("../samples/settings-v1-options.json");
    let json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
    let stored = json(&Preferences::from_bytes(sample).unwrap().to_bytes());
    for (key, value) in json(sample)["options"].as_object().unwrap() {
        // The skins have gained keys since.
        let Some(skins) = value.as_object() else {
            assert_eq!(&stored["options"][key], value, "{key}");
            continue;
        };
        for (kind, name) in skins {
            assert_eq!(&stored["options"][key][kind], name, "{kind}");
        }
    }
}

#[test]
fn settings_from_the_release_open_with_their_themes_card_crosses_and_dice() {
    let mut rig = starting_with(include_bytes!("../samples/settings-v1-options.json"));
    rig.click("Options");
    for (list, skin) in [("Qwixx card", "Lanterns"), ("Crosses", "Starlight"), ("Dice", "Jewels")] {
        assert_eq!(rig.control(list).value.as_deref(), Some(skin));
    }
}

#[test]
fn a_card_of_another_theme_is_remembered_until_a_theme_is_put_on() {
    let mut rig = home();
    rig.click("Options").click("Seaside").click("Qwixx card").click("Planks");
    let mut next = starting_with(&remembered(&mut rig).to_bytes());
    assert!(next.click("Options").shows("Planks") && next.shows("Sea glass"));
    assert!(next.click("Twilight").shows("Lanterns") && !next.shows("Planks"));
}

#[test]
fn every_theme_has_its_own_open_and_crossed_boxes_at_the_table() {
    let table = qwixx::about_to_lock(qwixx::table(Sheet::Classic, &["human:Ann", "easy"]));
    let mut rig = scenes::at(table);
    rig.wait(SECOND);
    for square in ["Red 3", "Blue 7"] {
        let themes = Rig::themes().map(|theme| pixels(rig.set_theme(theme), square));
        assert_eq!(themes.collect::<HashSet<_>>().len(), Rig::themes().count(), "{square}");
    }
}

#[test]
fn an_unknown_skin_is_the_default_and_the_others_are_kept() {
    let settings = br#"{"version": 1, "options": {"skins": {"board": "Lava", "win": "Balloons"}}}"#;
    let mut rig = starting_with(settings);
    assert!(rig.click("Options").shows("Paper is precise") && rig.shows("Balloons"));
}

#[test]
fn every_list_has_four_choices_that_each_change_the_preview() {
    let mut rig = starting_with(br#"{"version": 1, "options": {"reduced_motion": true}}"#);
    rig.resize(App::SMALLEST_WINDOW, 1.0).click("Options");
    let (top, rule) = (rig.place("Marks").y, rig.place(RULE));
    let place = Rectangle { y: top, height: rule.y - top, ..rule };
    let lists = ["Marks", "Win effect", "Board", "Qwixx card", "Crosses", "Dice"];
    for list in lists.into_iter().chain(["Background", "Main menu", "Chibi"]) {
        rig.click(list).press("Esc");
        let mut seen = vec![pixels_in(&mut rig, place)];
        for _ in 0..3 {
            let preview = pixels_in(rig.press("Right"), place);
            assert!(!seen.contains(&preview), "{list}, choice {}", seen.len());
            seen.push(preview);
        }
    }
}

#[test]
fn a_board_brings_its_rule_to_new_games_only_with_the_switch_on() {
    for (name, rule) in BOARDS {
        for (is_on, mode) in [(false, Mode::Classic), (true, rule)] {
            for way in [&["Solo", "Easy 30%"], &["Two players", "Start"], &["Custom", "Start"]] {
                let skins = format!(r#"{{"board": "{name}", "plays_by_board_rule": {is_on}}}"#);
                let settings = format!(r#"{{"version": 1, "options": {{"skins": {skins}}}}}"#);
                let mut rig = starting_with(settings.as_bytes());
                rig.click("Tic Tac Toe").click(way[0]).click(way[1]);
                assert_eq!(board(&rig).rules().mode(), mode, "{name}, {way:?}");
            }
        }
    }
}

#[test]
fn the_switch_blocks_the_rule_list_and_leaves_a_running_game_alone() {
    let mut rig = two_people();
    rig.press("5 Esc").click("Options").click("Seaside").click(RULE).press("Esc");
    assert_eq!(board(rig.click("Continue")).rules().mode(), Mode::Classic);
    rig.press("Esc").click("Tic Tac Toe").click("Custom").click("Rule");
    assert!(rig.shows("Vanishing") && rig.shows("is on in Options") && !rig.shows("Gravity"));
}

#[test]
fn every_board_answers_to_touch_without_a_move() {
    for (theme, mode) in
        Rig::themes().map(|theme| (theme, "classic")).chain([("Log cabin", "gravity")])
    {
        let mut rig = scenes::playing(scenes::board("3x3x3", mode, ["human:Ann", "human:Bob"]));
        let card = rig.set_theme(theme).click("b1").wait(SECOND).place("The board");
        let untouched = pixels(&mut rig, "b1");

        rig.hover("a3").hover("c2").click("b1").wait(3 * SECOND);
        rig.take_sounds();
        rig.click_at(Point::new(card.center_x(), card.y + card.height - 14.0));
        assert_eq!(rig.take_sounds().len(), 1, "{theme}");
        assert!(pixels(rig.wait(SECOND / 4), "b1") != untouched, "{theme} shows no touch");
        assert!(pixels(rig.wait(SECOND), "b1") == untouched, "{theme} keeps the touch");
        assert_eq!(board(&rig).moves().len(), 1, "{theme}, {mode}");
    }
}

#[test]
fn under_gravity_a_mark_is_seen_to_fall() {
    let mut rig = scenes::playing(scenes::board("7x6x4", "gravity", ["human:Ann", "human:Bob"]));
    let has_red = |rig: &mut Rig, cell| {
        pixels(rig, cell).chunks(4).any(|pixel| pixel[..3] == [0xD1, 0x3A, 0x45])
    };
    rig.click("a6").wait(Duration::from_millis(200));
    assert!(has_red(&mut rig, "a5") && !has_red(&mut rig, "a1"));
    assert!(has_red(rig.wait(SECOND), "a1") && !has_red(&mut rig, "a5"));
}

#[test]
fn home_keeps_moving_until_it_is_left_alone_minimised_or_long_out_of_focus() {
    let mut rig = home();
    assert!(!rig.wait(55 * SECOND).is_still());
    assert!(rig.wait(6 * SECOND).is_still());
    assert!(!rig.click("Qwixx").press("Esc").is_still());
    assert!(rig.minimise().is_still());
    assert!(!rig.set_focused(true).is_still());
    assert!(!rig.set_focused(false).wait(5 * SECOND).is_still());
    assert!(rig.wait(6 * SECOND).is_still());
}

#[test]
fn a_table_settles_in_every_theme_and_wakes_again() {
    for theme in Rig::themes() {
        let mut rig = two_people();
        let settled = rig.set_theme(theme).wait(8 * SECOND).screenshot();
        assert!(rig.is_still() && rig.wait(SECOND).screenshot() == settled, "{theme}");
        assert!(!rig.press("5").wait(2 * SECOND).is_still());
    }
}

#[test]
fn reduced_motion_stills_the_home_screen() {
    let mut rig = home();
    let first = rig.screenshot();
    assert!(rig.wait(SECOND).screenshot() != first);
    rig.click("Options").click("Settings").click("Reduced motion").press("Esc");
    let calm = rig.screenshot();
    assert!(rig.is_still() && rig.wait(SECOND).screenshot() == calm);
}

#[test]
fn options_and_mute_are_within_reach_at_the_table_which_waits_meanwhile() {
    let mut rig = crate::scenes::chibis::against("idiot");
    rig.press("5").click("Sliders").click("Settings").wait(9 * SECOND);
    assert_eq!(rig.game().unwrap().position.progress(), 1);
    assert!(rig.click("Back").wait(SECOND).shows("Ann’s turn"));

    let audible = rig.mix();
    assert_eq!(rig.click("Speaker").mix(), Mix::SILENT);
    assert_eq!(rig.press("Ctrl+Q Ctrl+M Esc").mix(), audible);
    assert!(
        rig.press("Ctrl+R Ctrl+,").shows("Skins") && rig.press("Esc").shows("Play on from here")
    );
}
