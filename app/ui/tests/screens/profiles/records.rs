//! Records for each sheet and board, the leaderboard's choices, and Past games.

use crisscross_engine::GameId;
use crisscross_engine::qwixx::Sheet;
use crisscross_progress::{Date, NewEntry, Venue};
use crisscross_ui::{Effect, HistoryReply, HistoryRequest, Report, Rig};

use super::{FAMILY, STARTER_WINS, badge, beside};
use crate::scenes::stats::{
    evening, finish, nearly_over, past, poor_starts, sheet, visit, with_real_dice,
};
use crate::scenes::{at, board, home, playing, two_people};

#[test]
fn each_sheet_shows_its_own_best_and_average_without_games_with_help() {
    let [classic, bonus] = [Sheet::Classic, Sheet::Bonus].map(|it| sheet(it, &FAMILY[..2]));
    let mut rig = evening(classic, &[&[0]]);
    rig.add_history(&[past(bonus, true)]).click("Your stats");
    assert_eq!(
        beside(&mut rig, "Classic", 20.0),
        ["2 games · 1 won", "56", "Best", "18.0", "Average"]
    );
    assert_eq!(beside(&mut rig, "Bonus points", 20.0)[1..], ["–", "Best", "–", "Average"]);
    assert!(rig.click("Show: Qwixx scores").shows("Score in each game"));
    assert!(rig.click("Sheet").click("Bonus points").shows("first game on this sheet"));
}

#[test]
fn a_win_shows_under_its_kind_of_board() {
    let mut rig = playing(board("7x6x4", "classic", ["human:Ann", "human:Bob"]));
    "a1 b1 a2 b2 a3 b3 a4".split(' ').for_each(|cell| _ = rig.click(cell));
    rig.click("Your stats");
    let tally = |board| beside(&mut rig, board, 20.0).remove(0);
    assert_eq!(
        ["3 × 3", "Four in a row", "Five in a row"].map(tally),
        ["No games yet", "1 won · 0 drawn · 0 lost", "No games yet"]
    );
}

#[test]
fn the_leaderboard_shows_computers_only_on_request() {
    let mut rig = visit(12, "");
    assert!(rig.shows("Player: Ann") && !rig.shows("Computer: "));
    assert!(rig.click("Show: With computers").shows("Computer: Pip"));
}

#[test]
fn this_month_follows_the_date_that_the_app_is_told() {
    let mut rig = two_people();
    rig.press(STARTER_WINS).press("Esc").click("Player stats").click("Period: This month");
    let tally = |rig: &mut Rig| rig.control("Player: Ann").value.unwrap();
    assert_eq!(tally(&mut rig), "1 won · 0 drawn · 0 lost");
    rig.report(Report::Today(Date { year: 2027, month: 1, day: 1, hour: 0, minute: 0 }));
    assert_eq!(tally(&mut rig), "No games yet");
    assert_eq!(tally(rig.click("Period: All time")), "1 won · 0 drawn · 0 lost");
}

#[test]
fn the_leaderboard_compares_scores_on_one_sheet() {
    let mut rig = evening(sheet(Sheet::Classic, &FAMILY[..2]), &[&[0]]);
    rig.add_history(&[past(sheet(Sheet::Bonus, &FAMILY[1..2]), false)]);
    rig.click("Home").click("Player stats").click("Rank by: Qwixx");
    let is_ann_first = |rig: &mut Rig| rig.place("Player: Ann").y < rig.place("Player: Bob").y;
    assert!(is_ann_first(&mut rig));
    assert!(!is_ann_first(rig.click("Sheet").click("Bonus points")));
}

#[test]
fn past_games_says_which_used_real_dice_and_those_win_no_trophy_against_a_computer() {
    let setup = sheet(Sheet::Classic, &["human:Ann", "idiot"]);
    for has_real_dice in [false, true] {
        let setup = if has_real_dice { with_real_dice(setup.clone()) } else { setup.clone() };
        let mut rig = home();
        rig.add_history(&[past(setup, false)]).click("Player stats");
        assert_eq!(rig.shows("0 / 24"), has_real_dice);
        assert_eq!(rig.click("Past games").shows("Real dice"), has_real_dice);
        assert!(rig.hold_studies().click("Game 1").shows("Review"));
    }
}

#[test]
fn the_past_game_under_the_pointer_is_previewed_and_not_opened() {
    let mut rig = home();
    let games = poor_starts(&sheet(Sheet::Classic, &FAMILY[1..3]));
    rig.add_history(&games).click("Player stats").click("Past games");
    let previewed =
        |rig: &mut Rig| ["Bob", "Emma"].map(|name| rig.labels().iter().any(|it| it.0 == name));
    assert_eq!(previewed(&mut rig), [false, true]);
    assert_eq!(previewed(rig.hover("Game 1")), [true, false]);
    assert!(rig.shows("−20") && rig.shows("Leaderboard"));
}

#[test]
fn damaged_moves_cost_the_picture_in_a_preview_and_bring_no_notice() {
    let mut rig = visit(1, "");
    let effects = rig.hold_history().click("Past games").take_effects();
    assert!(effects.iter().any(|it| matches!(it, Effect::History(HistoryRequest::Fetch(_)))));
    rig.report(Report::History(HistoryReply::Fetched(Err("It is damaged.".into()))));
    assert!(rig.shows("Ann won") && !rig.shows("damaged"));
}

#[test]
fn somebody_who_mostly_plays_qwixx_has_a_title_to_match() {
    let mut rig = at(nearly_over(sheet(Sheet::Classic, &FAMILY[..2]), &[&[0]]));
    let earlier = [(&[0], 1), (&[1], 2)].map(|(winners, id)| {
        let mut other = at(nearly_over(sheet(Sheet::Classic, &FAMILY[..2]), &[winners]));
        let mut game = finish(&mut other, winners == &[0]).game().unwrap().clone();
        game.id = GameId(id);
        (Date::default(), NewEntry::played(&game, Venue::Here).unwrap())
    });
    assert_eq!(badge(finish(rig.add_history(&earlier), true)), ["Ann", "2.00", "Lock Wizard"]);
}
