use crisscross_ui::{App, Effect, Rig};

use crate::scenes::coach::{SCENES, SIDE_LOSES, learning};
use crate::scenes::{SECOND, after, home, two_people};

const ABOUT_REVIEW: &str = "Curious where it turned?";

#[test]
fn a_tip_comes_when_it_fits_and_only_once() {
    let mut rig = two_people();
    assert!(!rig.shows("No more tips"));
    assert!(rig.press(SIDE_LOSES).shows(ABOUT_REVIEW));
    assert!(!rig.click("Play again").shows(ABOUT_REVIEW));
    assert!(!rig.press(SIDE_LOSES).shows(ABOUT_REVIEW));
}

#[test]
fn the_home_screen_runs_out_of_tips_rather_than_repeat_one() {
    let said = |rig: &mut Rig| {
        let labels = rig.labels();
        let heading = labels.iter().position(|(words, _)| words == "Fae’s tip")?;
        Some(labels[heading + 1].0.clone())
    };
    let (mut rig, mut tips) = (home(), Vec::new());
    while let Some(tip) = said(&mut rig) {
        assert!(!tips.contains(&tip), "{tip}");
        tips.push(tip);
        rig.click("Qwixx").press("Esc");
    }
    assert!(tips.len() > 3 && rig.shows("What shall we play today?"));
    let mut rig = home();
    assert_ne!(said(&mut rig), said(rig.wait(10 * SECOND)));
}

#[test]
fn she_can_be_told_to_stop_and_to_start_again() {
    let mut rig = two_people();
    rig.press(SIDE_LOSES).take_effects();
    assert!(!rig.click("No more tips").shows(ABOUT_REVIEW));
    assert!(rig.take_effects().iter().any(|effect| matches!(effect, Effect::Remember(_))));
    assert!(!rig.press("Esc").wait(6 * SECOND).shows("Fae’s tip"));
    assert!(
        rig.click("Options").click("Settings").click("Fae’s tips").press("Esc").shows("Fae’s tip")
    );
}

#[test]
fn closing_a_tip_brings_no_other_in_its_place() {
    let mut rig = two_people();
    assert!(!rig.press(SIDE_LOSES).click("Close the tip").shows("No more tips"));
}

#[test]
fn her_news_keeps_off_the_board_too() {
    let mut rig = two_people();
    rig.press(SIDE_LOSES).click("No more tips");
    for window in [App::WINDOW, App::SMALLEST_WINDOW] {
        assert!(!rig.resize(window, 1.0).place("Notice").intersects(&rig.place("The board")));
    }
}

#[test]
fn no_tip_lies_over_the_board_or_the_card() {
    for (name, stage) in SCENES.iter().filter(|(name, _)| name.starts_with("coach-tip")) {
        let mut rig = stage();
        for window in [App::WINDOW, App::SMALLEST_WINDOW] {
            let tip =
                rig.resize(window, 1.0).place("No more tips").union(&rig.place("Close the tip"));
            let game = if rig.shows("The board") { "The board" } else { "Red 12" };
            assert!(!tip.intersects(&rig.place(game)), "{name} at {window:?}");
        }
    }
}

#[test]
fn whoever_has_learnt_qwixx_with_fae_is_not_asked_if_they_are_new_to_it() {
    let ever_asks = |mut rig: Rig| (0..6).any(|_| rig.wait(8 * SECOND).shows("New to Qwixx?"));
    assert!(ever_asks(home()));
    assert!(!ever_asks(after(learning(), |rig| rig.press("Esc"))));
}
