use crisscross_engine::Rules;
use crisscross_engine::qwixx::Sheet;
use crisscross_ui::{App, HistoryReply, Report};

use super::{STARTER_WINS, badge};
use crate::scenes::stats::{family, visit};
use crate::scenes::{SECOND, board, playing, setup, two_people};

#[test]
fn the_badge_stands_at_the_top_middle_and_follows_the_person_to_move() {
    let mut rig = two_people();
    assert_eq!(badge(&mut rig), ["Ann", "–", "Newcomer"]);
    assert!((rig.place("Your stats").center_x() - App::WINDOW.width / 2.0).abs() < 2.0);
    rig.press(STARTER_WINS).wait(SECOND).click("Play again");
    assert_eq!(badge(&mut rig), ["Bob", "0.00", "Plucky Underdog"]);
    assert_eq!(badge(rig.press("5")), ["Ann", "1 : 0", "Unbeaten"]);
    assert!(rig.shows("win/loss"), "or it would pass for the score");
}

#[test]
fn the_badge_stays_with_the_person_while_a_computer_moves() {
    assert_eq!(badge(&mut playing(board("3x3x3", "classic", ["easy", "human:Ann"])))[0], "Ann");
    let seats = ["easy", "human:Bob", "human:Ann"];
    assert_eq!(badge(&mut playing(setup(Rules::Qwixx(Sheet::Classic), &seats)))[0], "Bob");
}

#[test]
fn a_new_trophy_is_told_until_the_next_round_and_leads_to_the_cabinet_and_back() {
    let mut rig = two_people();
    assert!(rig.press("1 4 2 7 3").shows("Off the mark!"));
    assert!(rig.click("News").shows("1 of 24 won") && rig.shows("1 / 3"));
    assert!(!rig.press("Esc").wait(SECOND).click("Play again").shows("Off the mark!"));
}

#[test]
fn the_leaderboard_ranks_by_what_is_chosen() {
    let mut rig = two_people();
    rig.press("1 4 2 5 9 6").press("Esc").click("Player stats");
    let order =
        |rig: &mut crisscross_ui::Rig| rig.place("Player: Bob").y < rig.place("Player: Ann").y;
    assert!(order(&mut rig) && order(rig.click("Rank by: Ratio")));
    assert!(!order(rig.click("Rank by: Qwixx")), "without a score, the older profile comes first");
}

#[test]
fn past_games_are_paged_newest_first_and_each_opens_in_review() {
    let mut rig = visit(12, "Past games");
    assert!(rig.shows("Game 12") && !rig.shows("Game 2"));
    for game in ["Game 12", "Game 8", "Game 3"] {
        assert!(rig.hold_studies().click(game).shows("Review"), "{game}");
        assert!(rig.press("Esc").shows("Page 1 of 2"));
    }
    assert!(rig.click("Next page").shows("Game 2") && !rig.shows("Game 12"));
}

#[test]
fn a_game_whose_moves_are_damaged_says_so() {
    let mut rig = visit(1, "Past games");
    rig.report(Report::History(HistoryReply::Fetched(Err("It is damaged.".into()))));
    assert!(rig.shows("could not be opened. It is damaged.") && rig.shows("Game 1"));
}

#[test]
fn a_players_pages_are_reached_by_keyboard_alone() {
    let mut rig = family(1);
    rig.press("Down Down Down Enter");
    assert!(rig.press("Down Down Enter").shows("Best streak"));
    assert!(rig.press("Right Enter").shows("Head to head"));
    assert!(rig.press("Esc").shows("Leaderboard") && rig.press("Esc").shows("Exit"));
}

#[test]
fn each_computer_has_a_story_and_a_record_of_its_own() {
    let mut rig = visit(1, "Show: With computers|Computer: Pip");
    assert!(rig.shows("planted an X") && rig.shows("Easy computer") && !rig.shows("Profile"));
    assert!(rig.click("Games").shows("Game 1") && rig.shows("Ann won"));
}

#[test]
fn new_trophies_open_from_the_review_too() {
    let mut rig = two_people();
    rig.press("1 2 5 9 7 4 3").click("Review").click("News");
    assert!(rig.shows("Rivals") && !rig.shows("Play on from here"));
    assert!(rig.press("Esc").shows("Ann wins!"));
}
