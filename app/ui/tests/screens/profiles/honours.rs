//! What the end screen celebrates.

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::{BestOf, Seat};
use crisscross_ui::{App, Rig};

use super::FAMILY;
use crate::scenes::stats::{evening, finish, nearly_over, nothing_alone, past, poor_starts, sheet};
use crate::scenes::{SECOND, at, board, playing, two_people};

/// Ann wins with a fork.
const FORK: &str = "1 2 5 9 7 4 3";

/// How many texts are exactly these `words`. The menu bar's news ends in an exclamation mark.
fn count(rig: &mut Rig, words: &str) -> usize {
    rig.labels().iter().filter(|(label, _)| label == words).count()
}

#[test]
fn each_trophy_and_a_level_are_named_on_the_winners_card_until_the_next_round() {
    let mut rig = two_people();
    rig.press(FORK);
    for honour in ["Level 2 reached!", "Off the mark", "Fork in the road"] {
        assert!(rig.place(honour).x < rig.place("b2").x - 200.0, "{honour}");
    }
    assert!(!rig.wait(SECOND).click("Play again").shows("Fork in the road"));
}

#[test]
fn another_ending_after_an_undo_has_no_honours_and_the_counted_one_keeps_them() {
    let mut rig = two_people();
    assert_eq!(count(rig.press(FORK).press("Ctrl+Z"), "Off the mark"), 0);
    assert_eq!(count(rig.press("Ctrl+Y"), "Off the mark"), 1);
    rig.press("Ctrl+Z 8 6 3");
    assert_eq!(rig.game().unwrap().winners, Some(Seat::FIRST.into()));
    assert!(count(&mut rig, "Off the mark") == 0 && !rig.shows("reached"));
}

#[test]
fn five_people_all_see_their_honours_in_the_smallest_window() {
    let setup = sheet(Sheet::Classic, FAMILY).with_best_of(BestOf::Three);
    let mut rig = evening(setup, &[&[1], &[0], &[0]]);
    rig.resize(App::SMALLEST_WINDOW, 1.0);
    for honour in ["New best: 43!", "Level 2 reached!", "Good company"] {
        assert_eq!(count(&mut rig, honour), 4, "{honour}");
    }
    assert!(rig.shows(
        "Series won! · New best: 56! · Level 3 reached! · Off the mark · Good company · \
         Turnaround · Locksmith · Spotless"
    ));
    assert!(rig.texts_cut_short().is_empty() && rig.place("Play again").height > 35.0);
}

#[test]
fn a_new_best_has_to_beat_an_earlier_game_on_that_sheet_without_help() {
    let [classic, bonus] = [Sheet::Classic, Sheet::Bonus].map(|it| sheet(it, &FAMILY[..1]));
    let cases = [
        (poor_starts(&classic), false, true),
        (poor_starts(&classic), true, false),
        (Vec::new(), false, false),
        (poor_starts(&bonus), false, false),
        (vec![past(classic.clone(), false)], false, false),
    ];
    for (case, (history, is_helped, is_best)) in cases.into_iter().enumerate() {
        let mut table = nearly_over(classic.clone(), &[&[0]]);
        if is_helped {
            table.mark_assisted();
        }
        let mut rig = at(table);
        assert!(finish(rig.add_history(&history), true).shows("Ann scores 56!"));
        assert_eq!(rig.shows("New best"), is_best, "case {case}");
    }
}

#[test]
fn a_score_below_nothing_is_not_cheered_even_if_it_is_the_best_so_far() {
    assert!(nothing_alone().shows("Ann scores −20 this time."));

    let text = "game: qwixx\nplayers: Ann\n1 1 1 1 1 1 | R2 | -\n".to_owned()
        + &"3 3 3 3 3 3 | - | -\n".repeat(3);
    let table = crisscross_engine::record::read(text.as_bytes()).unwrap();
    let history = poor_starts(table.setup());
    let mut rig = at(crate::scenes::qwixx::rolled(table, [3; 6]));
    assert!(finish(rig.add_history(&history), false).shows("Ann scores −19 this time."));
    assert!(!rig.shows("New best"));
}

#[test]
fn only_the_end_of_a_series_has_a_winner_of_it() {
    let setup = board("3x3x3", "classic", ["human:Ann", "human:Bob"]).with_best_of(BestOf::Three);
    let mut rig = playing(setup);
    rig.press("1 4 2 5 3").wait(SECOND).click("Next round").press("1 4 2 5 3");
    assert!(rig.shows("level at 1–1") && rig.shows("Round won"));
    assert!(!rig.shows("Series won") && !rig.shows("Winner"));
    assert!(rig.wait(SECOND).click("Next round").press("1 4 2 5 3").shows("Series won!"));
}
