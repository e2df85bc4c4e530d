use crisscross_engine::qwixx::Sheet;
use crisscross_engine::{HouseRules, Rules, Seat, Table, record};
use crisscross_ui::{App, Effect, Report, Rig};
use iced::Point;

use crate::scenes::analysis::think;
use crate::scenes::coach::{early_red_11, five_in_a_row, reviewing_crosses, reviewing_marks};
use crate::scenes::qwixx::{rolled, timed};
use crate::scenes::{SECOND, at, home, qwixx, setup, two_people};

#[test]
fn the_blunder_is_marked_as_proven_with_the_better_move() {
    let mut rig = reviewing_marks();
    assert!(rig.shows("Ann won") && rig.shows("no mistakes by Ann, and one mistake by Bob"));
    rig.click("Next mistake");
    let fault = "and later a3, which makes two threats at once.";
    for words in
        ["Ann wins in 3", "Bob: b3", "Proven", fault, "now Ann can force a win", "Better: "]
    {
        assert!(rig.shows(words), "{words}");
    }
    assert!(!rig.shows("looks") && !rig.shows("Estimate"));
}

#[test]
fn a_move_in_a_lost_position_is_not_praised() {
    let mut rig = reviewing_marks();
    assert!(rig.press("Home Right").shows("Good"));
    assert!(rig.press("Right Right Right").shows("Bob: c1") && !rig.shows("Good"));
}

#[test]
fn keys_buttons_the_list_and_the_slider_all_step_through_the_game() {
    let mut rig = reviewing_marks();
    assert!(rig.press("Left Right Right Right Left").shows("Move 2 of 7"));
    assert!(rig.press("End Right").shows("Move 7 of 7"));
    assert!(rig.click("Step back").press("Left").shows("Move 5 of 7"));
    assert!(rig.click("Move 1").shows("Move 1 of 7"));
    let graph = rig.place("The graph");
    rig.click_at(Point::new(graph.x + graph.width * 4.0 / 7.0, graph.center_y()));
    assert!(rig.shows("Move 4 of 7") && rig.press("Home").shows("Ann won"));
    assert!(rig.press("Esc").shows("Ann wins!"));
}

#[test]
fn playing_on_begins_a_practice_game_that_counts_for_nobody() {
    let mut rig = reviewing_marks();
    let old = rig.game().unwrap().id;
    let new = rig.press("m").click("Play on from here").game().unwrap();
    assert!(new.id != old && new.is_assisted && new.position.progress() == 2);
    assert!(rig.hold_history().press("1 9 4 7 6").shows("Ann wins!") && rig.shows("practice"));
    let adds = |rig: &mut Rig| rig.take_effects().iter().any(|it| matches!(it, Effect::History(_)));
    assert!(!adds(&mut rig) && adds(rig.press("Enter 1 4 2 5 3")), "the next round counts");
}

#[test]
fn playing_on_keeps_the_house_rules_or_takes_the_usual_ones() {
    let mut own = HouseRules::usual();
    (own.open_table, own.hide_scores) = (false, true);
    for (before, after) in [(own, own), (HouseRules::default(), HouseRules::usual())] {
        let mut table = early_red_11();
        table.set_house_rules(before);
        let mut rig = at(table);
        let new = rig.press("Ctrl+R End").click("Play on from here").game().unwrap();
        assert_eq!(new.setup.house_rules(), after);
    }
}

#[test]
fn analysis_fills_in_from_the_move_in_view_and_stops_on_leaving() {
    let mut rig = five_in_a_row();
    assert!(rig.click("Move 6").shows("still thinking") && rig.shows("Thinking… 0%"));
    assert!(think(&mut rig, 3));
    assert!(rig.shows("Thinking… 30%") && rig.shows("Ann wins in 2") && rig.shows("Estimate"));
    assert!(rig.shows("makes an open four") && rig.shows("Blocks an open three"));
    assert!(!rig.shows("Probably better"), "an open three has to be blocked");
    assert!(think(rig.click("Back"), 1), "the last study comes back to nobody");
    assert!(!think(&mut rig, 1));
}

#[test]
fn a_qwixx_review_compares_the_two_choices_in_words() {
    let mut rig = at(early_red_11());
    assert!(rig.press("Ctrl+R").shows("Ann’s chance to win") && rig.shows("Ann’s card so far"));
    assert!(rig.click("Card 2").shows("Bob’s chance to win"));
    rig.click("Next mistake");
    let comparison = ["Bob crossed red 11", "Skips nine boxes", "Fae would cross", "boxes fewer"];
    for words in comparison.into_iter().chain(["Estimate", "Probably better"]) {
        assert!(rig.shows(words), "{words}");
    }
    assert!(rig.click("Card 1").click("Step back").shows("Fae agrees"));
    let again = rig.click("Card 2").press("m").click("Try again").game().unwrap();
    let dice = qwixx::game(&again.position).dice().unwrap();
    assert_eq!(dice.faces(), [6, 5, 1, 3, 2, 4].map(Some), "the same roll is on the table");
}

#[test]
fn no_turn_of_a_qwixx_review_shows_a_percentage_or_cuts_its_words_short() {
    for seats in [&["human:Emma"][..], &["human:Emma", "easy", "hard"]] {
        let mut rig = reviewing_crosses(Sheet::Classic, seats);
        rig.resize(App::SMALLEST_WINDOW, 1.0);
        for turn in 0..=rig.game().unwrap().position.progress() {
            assert!(!rig.shows("%"), "turn {turn}");
            assert_eq!(rig.texts_cut_short(), [""; 0], "turn {turn}");
            rig.press("Right");
        }
    }
}

#[test]
fn a_moment_that_mattered_leads_to_its_turn_or_move() {
    let mut rig = at(early_red_11());
    assert!(!rig.press("Ctrl+R").shows("Skipped nine boxes"));
    assert!(rig.click("Card 2").shows("Skipped nine boxes"));
    assert!(rig.click("Moment 2").shows("Turn 2 of 6"));

    let mut rig = reviewing_marks();
    assert!(
        rig.click("Moment 2").shows("Bob: b3")
            && rig.press("Esc Ctrl+R").click("Moment 7").shows("Move 7 of 7")
    );
}

#[test]
fn hidden_scores_stay_hidden_in_a_review_until_the_game_is_over() {
    let reviewing = |hide_scores, turns| {
        let mut house_rules = HouseRules::default();
        house_rules.hide_scores = hide_scores;
        let setup = setup(Rules::Qwixx(Sheet::Classic), &["human:Ann", "easy"]);
        let mut rig =
            at(qwixx::played(Table::seeded(setup.with_house_rules(house_rules), 1), turns));
        let game = qwixx::game(&rig.game().unwrap().position).clone();
        let labels = rig.press("Ctrl+R End").labels();
        let is_shown = |seat| labels.iter().any(|it| it.0 == game.card(seat).score().to_string());
        [rig.shows("Score"), is_shown(Seat::FIRST), is_shown(Seat::SECOND)]
    };
    assert_eq!(reviewing(false, 12), [true; 3]);
    assert_eq!(reviewing(true, 12), [false; 3]);
    assert_eq!(reviewing(true, usize::MAX), [true; 3]);
}

#[test]
fn an_opened_game_offers_its_review() {
    let table = record::read(b"game: tictactoe\nplayers: Ann, Bob\na3 a2 b3 b2 c3").unwrap();
    let mut rig = home();
    rig.report(Report::Read("old.txt".into(), Ok(Box::new(table))));
    assert!(rig.click("Review").shows("Ann won"));
}

#[test]
fn reviewing_a_game_that_goes_on_counts_as_help_and_stops_its_clock() {
    let mut rig = two_people();
    assert!(rig.press("5 2 Ctrl+R").shows("The game so far") && rig.game().unwrap().is_assisted);
    assert!(rig.press("1 Ctrl+Z Esc").game().unwrap().position.progress() == 2);

    let mut rig = at(rolled(qwixx::played(timed(&["human:Ann"]), 1), [1, 2, 3, 4, 5, 6]));
    assert!(rig.press("Ctrl+R").wait(30 * SECOND).press("Esc").shows("2:00"));
}
