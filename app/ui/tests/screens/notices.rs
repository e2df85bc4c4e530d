use crisscross_net::client::{Failure, Update};
use crisscross_ui::{App, Report, Rig};

use crate::scenes::{self, SECOND, two_people};

const TROUBLE: &str = "You can play on, but this game is not being saved. The disk is full.";

/// The labels that lie under the notice.
pub(crate) fn covered(rig: &mut Rig) -> Vec<String> {
    let notice = rig.place("Notice");
    let beneath = rig.labels().into_iter().take_while(|(words, _)| words != "Notice");
    beneath.filter(|(_, place)| place.intersects(&notice)).map(|(words, _)| words).collect()
}

#[test]
fn a_notice_gets_in_nobodys_way_and_goes_by_itself() {
    let mut rig = two_people();
    rig.report(Report::Trouble(TROUBLE.into()));
    assert!(rig.press("5").shows("Bob’s turn") && rig.shows(TROUBLE));
    assert!(!rig.wait(20 * SECOND).shows(TROUBLE));
}

#[test]
fn trouble_goes_before_news_and_ends_when_the_disk_recovers() {
    let mut rig = two_people();
    rig.report(Report::Trouble(TROUBLE.into())).report(Report::News("Copied.".into()));
    assert!(rig.shows(TROUBLE) && !rig.shows("Copied."));
    rig.report(Report::CannotKeep("The disk is full.".into())).report(Report::Saved);
    assert!(rig.shows("Everything is saved") && !rig.shows("The disk is full."));
}

#[test]
fn a_notice_behind_an_error_waits_its_turn() {
    let mut rig = two_people();
    rig.report(Report::Trouble("First.".into())).report(Report::Trouble("Second.".into()));
    rig.report(Report::News("Third.".into()));
    for words in ["Second.", "First.", "Third."] {
        assert!(rig.wait(SECOND).shows(words), "{words}");
        rig.wait(15 * SECOND);
    }
}

#[test]
fn on_no_screen_does_a_notice_cover_anything() {
    // With three at once, the home screen's slogan is covered too.
    for (name, stage) in scenes::all().filter(|(name, _)| *name != "notices") {
        let mut rig = stage();
        for window in [App::SMALLEST_WINDOW, App::WINDOW] {
            rig.resize(window, 1.0).report(Report::Trouble(TROUBLE.into()));
            let covered = covered(&mut rig);
            assert!(covered.is_empty(), "{name} at {window:?}: {covered:?}");
        }
    }
}

#[test]
fn trouble_with_the_list_of_games_is_told_in_the_players_language() {
    Rig::speak_pseudo_language();
    let mut rig = scenes::home();
    rig.click("Join game").receive(Update::Notice(Failure::NoDiscovery));
    assert_ne!(rig.control("notice/0").value, Some(Failure::NoDiscovery.to_string()));
}
