use crisscross_engine::Table;
use crisscross_ui::art::Character;
use crisscross_ui::chibi::Companion;
use crisscross_ui::sound::interface;
use crisscross_ui::{App, Offer, Preferences, Rig, Start};

use crate::scenes::chibis::{against, intro};
use crate::scenes::{SECOND, after, board, home};

/// A start with these members in the options of its settings file.
pub(crate) fn with_options(members: &str) -> Start {
    let settings = format!(r#"{{"version": 1, "options": {{{members}}}}}"#);
    let mut start = Start::default();
    start.preferences = Preferences::from_bytes(settings.as_bytes()).unwrap();
    start
}

/// The labels that `steps` brings up.
fn new_labels(rig: &mut Rig, steps: impl FnOnce(&mut Rig) -> &mut Rig) -> Vec<String> {
    let before: Vec<_> = rig.labels().into_iter().map(|(label, _)| label).collect();
    let labels = steps(rig).labels().into_iter().map(|(label, _)| label);
    labels.filter(|label| !before.contains(label)).collect()
}

#[test]
fn a_poked_chibi_says_something_new_aloud_and_makes_no_move() {
    let mut rig = against("hard");
    rig.wait(10 * SECOND).take_sounds();
    for chibi in ["Poke Player 1", "Poke Player 2", "Poke Fae"] {
        assert_eq!(new_labels(&mut rig, |rig| rig.click(chibi)).len(), 1, "{chibi}");
        for _ in 0..5 {
            assert_eq!(new_labels(&mut rig, |rig| rig.press("Enter")).len(), 1, "{chibi}");
        }
        let sounds = rig.take_sounds();
        assert!(sounds.len() == 6 && !sounds.contains(&interface::CLICK));
    }
    assert_eq!(rig.game().unwrap().position.progress(), 0);
}

#[test]
fn the_rival_and_the_companion_say_hello_the_same_way_for_the_same_seed_and_then_settle() {
    let hello = || new_labels(&mut against("medium"), |rig| rig.wait(2 * SECOND));
    assert_eq!((hello().len(), hello()), (2, hello()));
    let mut rig = against("medium");
    assert!(new_labels(&mut rig, |rig| rig.wait(6 * SECOND)).is_empty() && rig.is_still());
}

#[test]
fn every_picture_can_be_clicked_in_the_smallest_window_and_speaks_at_the_table() {
    for (number, &person) in (1..).zip(Character::PLAYABLE) {
        let mut rig = home();
        rig.resize(App::SMALLEST_WINDOW, 1.0).click("Tic Tac Toe").click("Custom");
        rig.click(&format!("Player 1 picture: {number}")).click("Start").wait(10 * SECOND);
        assert_eq!(Character::of(rig.game().unwrap().setup.players()[0].role), person);
        assert_eq!(new_labels(&mut rig, |rig| rig.click("Poke Player 1")).len(), 1, "{person:?}");
    }
}

#[test]
fn no_chibi_or_bubble_covers_the_board() {
    for window in [App::SMALLEST_WINDOW, App::WINDOW] {
        let mut rig = against("hard");
        rig.resize(window, 1.0);
        let board = rig.place("a1").union(&rig.place("c3"));
        for chibi in ["Poke Player 1", "Poke Player 2", "Poke Fae"] {
            let bubble = new_labels(&mut rig, |rig| rig.click(chibi)).remove(0);
            assert!(!rig.place(chibi).intersects(&board) && !rig.place(&bubble).intersects(&board));
        }
    }
}

#[test]
fn chibis_bob_unless_motion_is_reduced() {
    for (options, moves) in [("", true), (r#""reduced_motion": true"#, false)] {
        let mut start = with_options(options);
        let setup = board("3x3x3", "classic", ["human:Ann", "human:Bob"]);
        start.table = Some(Table::seeded(setup, 1));
        let mut rig = Rig::new(start, App::SMALLEST_WINDOW);
        let middle = rig.place("Poke Player 2").center();
        let mut face = || {
            let picture = rig.wait(SECOND * 2 / 5).screenshot();
            let row = picture.rgba.chunks(4 * picture.width as usize).nth(middle.y as usize);
            row.unwrap()[4 * (middle.x as usize - 50)..][..400].to_vec()
        };
        assert_eq!(face() != face(), moves);
    }
}

#[test]
fn companions_keep_their_stored_names() {
    for name in ["fairy", "cat", "fox", "dragon", "penguin"] {
        assert_eq!(Companion::named(name).map(Companion::name), Some(name));
    }
    assert_eq!(Companion::named("unicorn"), None);
}

#[test]
fn the_intro_plays_its_tune_once_and_leads_home() {
    let mut rig = intro(with_options(""));
    assert!(rig.wait(3 * SECOND).shows("skip") && rig.mix().music() == 0.0);
    assert!(rig.wait(SECOND).shows("Tic Tac Toe") && rig.mix().music() > 0.0);
    assert_eq!(rig.take_sounds(), [interface::INTRO]);
}

#[test]
fn any_key_or_click_skips_the_intro_and_does_nothing_else() {
    let skips = |rig: &mut Rig| !rig.shows("skip") && rig.shows("Exit") && rig.game().is_none();
    for key in ["Enter", "Space", "Esc", "Tab", "Down", "q", "5"] {
        assert!(skips(intro(with_options("")).press(key)), "{key}");
    }
    assert!(skips(intro(with_options("")).click("Click or press any key to skip")));
}

#[test]
fn the_intro_can_be_turned_off() {
    assert!(intro(with_options(r#""intro": false"#)).shows("Exit"));
}

#[test]
fn the_question_about_the_last_game_takes_the_place_of_the_intro() {
    let asked = || {
        let mut start = with_options("");
        let table = Table::seeded(against("easy").game().unwrap().setup.clone(), 1);
        start.offers.push(Offer::new(0, table, "today".to_owned()));
        let mut rig = intro(start);
        assert!(rig.wait(10 * SECOND).shows("Continue your last game?"));
        assert_eq!(rig.take_sounds(), []);
        rig
    };
    assert!(after(asked(), |rig| rig.press("N")).shows("Player stats"));
    let mut rig = after(asked(), |rig| rig.press("Y"));
    assert!(rig.shows("Ann’s turn") && rig.press("Esc").shows("Exit"));
    assert!(!rig.take_sounds().contains(&interface::INTRO));
}
