use crisscross_engine::{BestOf, Table};
use crisscross_ui::{
    Effect, Offer, OfferAnswer, Report, Rig, ShelfKey, ShelfReply, ShelfRequest, Shelved,
};

use crate::scenes::shelf::{marked, open, shelf};
use crate::scenes::{board, home, offering, two_people};

fn game(cells: &[(u8, u8)]) -> Table {
    marked(board("3x3x3", "classic", ["human:Emma", "human:Grandad"]), cells)
}

fn marks(rig: &Rig) -> usize {
    rig.game().unwrap().position.progress()
}

fn go_home(rig: &mut Rig) -> &mut Rig {
    rig.click("Game").click("Home")
}

/// What the app has asked of the shelf and of the games' files, but for listings.
fn asked(rig: &mut Rig) -> Vec<String> {
    let in_words = |effect| match effect {
        Effect::Shelf(ShelfRequest::Put(_)) => Some("put".to_owned()),
        Effect::Shelf(ShelfRequest::Take(key, answer)) => {
            Some(format!("take {} {answer:?}", key.0))
        }
        Effect::Settle(number, answer) => Some(format!("settle {number} {answer:?}")),
        Effect::Keep(_) => Some("keep".to_owned()),
        Effect::Forget => Some("forget".to_owned()),
        _ => None,
    };
    rig.take_effects().into_iter().filter_map(in_words).collect()
}

fn listed<'a>(rig: &'a mut Rig, keys: &[u64]) -> &'a mut Rig {
    let games = keys.iter().map(|&key| Shelved::new(ShelfKey(key), game(&[(0, 0)]), None));
    rig.report(Report::Shelf(ShelfReply::Listed(games.collect())))
}

fn taken(rig: &mut Rig, number: usize) -> &mut Rig {
    let offer = Offer::new(number, game(&[(0, 0), (1, 1)]), String::new());
    rig.report(Report::Shelf(ShelfReply::Taken(offer, OfferAnswer::Continue)))
}

/// At a shelf with the games 7 and 8, whose disk answers only when a test does.
fn slow_shelf() -> Rig {
    let mut rig = two_people();
    listed(rig.hold_shelf().press("5 Esc"), &[7, 8]).click("Shelf").take_effects();
    rig
}

#[test]
fn every_way_to_another_game_shelves_the_one_in_progress_without_a_question() {
    let ways: [fn(&mut Rig) -> &mut Rig; 5] = [
        |rig| rig.press("Ctrl+N").click("Solo").click("Idiot"),
        |rig| rig.click("Game").click("Start over"),
        |rig| open(rig, game(&[])),
        |rig| rig.click("Help").click("qwixx-learn"),
        |rig| rig.press("Ctrl+R").click("review-play-on"),
    ];
    for way in ways {
        let mut rig = two_people();
        let first = rig.press("5 1 9").game().unwrap().id;
        assert!(way(&mut rig).shows("Your earlier Tic Tac Toe game is on the shelf"));
        let new = rig.game().unwrap();
        assert_ne!((new.id, new.position.progress()), (first, 3));
        assert!(go_home(&mut rig).shows("One unfinished game"));
        assert_eq!(rig.click("Shelf").click("Game 1").game().unwrap().id, first);
        assert!(marks(&rig) == 3 && rig.shows("Bob’s turn"));
    }
}

#[test]
fn a_game_without_a_move_and_a_finished_one_are_not_shelved() {
    for keys in ["", "1 4 2 5 3"] {
        let mut rig = two_people();
        assert!(!open(rig.press(keys), game(&[])).shows("shelf"));
        assert!(!go_home(&mut rig).shows("Shelf"));
    }
}

#[test]
fn continuing_a_game_shelves_the_one_in_progress() {
    let mut rig = two_people();
    open(rig.press("5"), game(&[(0, 0), (1, 1)])).press("Esc").click("Shelf").press("Enter");
    assert!(rig.shows("Bob’s turn") && rig.press("Esc").click("Shelf").shows("Emma and Grandad"));
    assert!(rig.shows("One unfinished game") && !rig.shows("Ann and Bob"));
}

#[test]
fn a_card_tells_who_plays_what_how_far_it_is_and_when_it_was_played() {
    let mut rig = shelf(2);
    let series =
        ["Ann and Bob", "Best of 5", "1–0 in round 2 · 2 moves made", "29 Dec 2026, 15:30"];
    for words in series.into_iter().chain(["Qwixx", "Emma and Grandad", "Turn 9"]) {
        assert!(rig.shows(words), "{words}");
    }
}

#[test]
fn a_game_is_thrown_away_after_one_question_whose_enter_keeps_it() {
    let mut rig = shelf(2);
    assert!(rig.press("Right Enter").shows("Throw this game away?") && rig.shows("Ann and Bob"));
    assert!(rig.press("Enter").shows("2 unfinished games"));
    assert!(
        rig.press("Enter Left Enter").shows("One unfinished game") && !rig.shows("Ann and Bob")
    );
    assert!(rig.click("Game 1: Throw away").click("Throw away").shows("The shelf is empty"));
    assert!(!rig.press("Esc").shows("Shelf") && rig.shows("Continue"));
}

#[test]
fn dozens_of_games_are_reached_by_mouse_and_by_keyboard() {
    let mut rig = shelf(37);
    assert!(rig.shows("Page 1 of 7") && rig.click("Older games").shows("Game 12"));
    assert!(rig.press("Enter Enter Enter Enter Enter").shows("Page 7 of 7"));
    assert!(rig.click("Game 37: Throw away").click("Throw away").shows("Page 6 of 6"));
    rig.click("Newer games").press("Down Left Left Left Down Enter");
    assert!(rig.shows("Undo"), "a game has been taken up");
}

#[test]
fn a_game_that_is_put_off_at_the_start_is_on_the_shelf_at_once() {
    let mut rig = offering(&["game: tictactoe\nplayers: Ann, Bob\nb2 a3 c1"]);
    assert!(rig.press("Esc").click("Shelf").click("Game 1").shows("Bob’s turn"));
}

#[test]
fn a_round_is_counted_once_though_its_series_goes_to_the_shelf_and_back() {
    let setup = board("3x3x3", "classic", ["human:Ann", "human:Bob"]).with_best_of(BestOf::Three);
    let mut rig = home();
    open(&mut rig, marked(setup, &[])).press("1 4 2 5 3");
    assert!(open(&mut rig, game(&[])).press("Esc").click("Shelf").shows("1–0 after round 1"));
    go_home(rig.click("Game 1")).click("Player stats");
    assert!(rig.shows("1 game so far"));
}

#[test]
fn the_game_in_progress_is_shelved_before_the_next_takes_its_crash_copy() {
    let mut rig = slow_shelf();
    assert_eq!(asked(rig.click("Game 2")), ["take 8 Continue"]);
    assert_eq!(asked(taken(&mut rig, 3)), ["put", "settle 3 Continue", "keep"]);
}

#[test]
fn a_game_that_comes_late_goes_back_if_the_player_has_moved_on() {
    let mut rig = slow_shelf();
    rig.click("Game 1").press("Esc").click("Continue").take_effects();
    assert_eq!(asked(taken(&mut rig, 3)), ["settle 3 Later"]);
    assert_eq!(marks(&rig), 1);

    let mut rig = slow_shelf();
    taken(rig.click("Game 1").click("Game 2"), 3).take_effects();
    assert_eq!(asked(taken(&mut rig, 4)), ["settle 4 Later"], "the first click holds");
}

#[test]
fn a_late_listing_does_not_change_which_game_is_meant() {
    let mut rig = slow_shelf();
    listed(rig.click("Game 1: Throw away"), &[9, 8, 7]).click("Throw away");
    assert_eq!(asked(&mut rig), ["take 7 Delete"]);
    listed(rig.hover("Game 1").press_mouse(), &[8, 7]).release_mouse();
    assert_eq!(asked(&mut rig), [""; 0]);
}
