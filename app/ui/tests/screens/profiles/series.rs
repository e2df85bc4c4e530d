//! A series and the running tally on Qwixx's results.

use crisscross_engine::BestOf::{self, Five, One, Three};
use crisscross_engine::qwixx::Sheet;
use crisscross_ui::Rig;

use super::{FAMILY, beside};
use crate::scenes::stats::{evening, sheet};

type Rounds = &'static [&'static [usize]];

fn results(seats: usize, best_of: BestOf, rounds: Rounds) -> Rig {
    evening(sheet(Sheet::Classic, &FAMILY[..seats]).with_best_of(best_of), rounds)
}

#[test]
fn the_heading_says_how_a_series_stands_for_any_number_of_seats() {
    let cases: [(usize, BestOf, Rounds, [&str; 2]); 9] = [
        (1, Three, &[&[0], &[0]], ["Ann scores 56!", "That was game 2."]),
        (2, Three, &[&[0], &[1]], ["Bob wins round 2!", "The series is level at 1–1."]),
        (2, Three, &[&[0, 1]], ["Ann and Bob share round 1!", "The series is level at 1–1."]),
        (2, Three, &[&[1], &[0, 1], &[0, 1]], ["Bob wins the series!", "Round 3 is shared."]),
        (2, Three, &[&[0], &[1], &[0, 1]], ["The series is tied!", "The series ends 2–2."]),
        (3, Five, &[&[2], &[2], &[0]], ["Ann wins round 3!", "Emma leads with 2 rounds."]),
        (4, Three, &[&[0], &[1], &[3]], ["3 players share the series!", "Юля wins the last"]),
        (5, Three, &[&[4], &[1]], ["Bob wins round 2!", "Bob and Grandad share the lead."]),
        (5, Three, &[&[4], &[1, 4], &[0]], ["Grandad wins the series!", "Ann wins the last"]),
    ];
    for (seats, best_of, rounds, sentences) in cases {
        let mut rig = results(seats, best_of, rounds);
        sentences.iter().for_each(|sentence| assert!(rig.shows(sentence), "{sentence}"));
        assert_eq!(rig.shows("Series won!"), sentences[0].contains("wins the series"));
    }
}

#[test]
fn play_again_keeps_a_tally_beside_each_name() {
    assert!(!results(2, One, &[&[0]]).shows("1 win"));
    assert!(results(2, One, &[&[0], &[1]]).shows("It’s 1–1 after 2 games."));
    assert!(results(2, One, &[&[1], &[1], &[0]]).shows("Bob leads 2–1 after 3 games."));

    let mut rig = results(3, One, &[&[1], &[0, 1], &[0]]);
    assert!(rig.shows("Ann and Bob lead after 3 games."));
    let wins = |name| beside(&mut rig, name, 0.0).remove(0);
    assert_eq!(["Bob", "Emma"].map(wins), ["2 wins", "0 wins"]);
    rig.click("Play again");
    assert_eq!(rig.game().unwrap().tally.rounds().len(), 3);
}

#[test]
fn a_second_series_begins_at_nothing_and_the_tally_goes_on() {
    let mut rig = results(2, Three, &[&[1], &[1], &[0]]);
    assert!(rig.shows("Ann wins round 1!") && rig.shows("Ann leads 1–0."));
    assert_eq!(beside(&mut rig, "Bob", 0.0)[0], "2 in all");
}

#[test]
fn the_results_tell_how_the_game_went() {
    let mut rig = results(2, One, &[&[1]]);
    for highlight in ["12 rolls", "Most crosses: Bob, with 12", "Bob locked 2 rows"] {
        assert!(rig.shows(highlight), "{highlight}");
    }
    assert!(!results(2, One, &[&[0, 1]]).shows("Most crosses"));
}
