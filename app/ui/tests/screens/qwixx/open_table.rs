use crisscross_engine::qwixx::{self, Choice};
use crisscross_engine::{Budget, Level, Table};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::options::pixels_in;
use crate::scenes::open_table::{ruled, usual};

const FAMILY: &[&str] = &["human:Ann", "human:Bob", "human:Cat", "human:Dan", "human:Eve"];

fn first_roll(seats: &[&str]) -> Rig {
    at(rolled(usual(Sheet::Classic, seats), ROLL))
}

fn value(rig: &mut Rig, name: &str) -> String {
    rig.control(name).value.unwrap()
}

#[test]
fn everybody_crosses_in_any_order_and_next_roll_settles_the_turn_and_rolls() {
    let mut rig = first_roll(&FAMILY[..3]);
    rig.click("Cat: Green 9").click("Ann: Blue 6").click("Bob: Red 9").click("Ann: Green 9");
    assert!(rig.shows("Green 9 · Blue 6") && card(&rig, ANN) == "-");
    rig.click("Next roll");
    let cards: Vec<_> = game(&rig).seats().iter().map(|seat| card(&rig, seat)).collect();
    assert_eq!(cards, ["G9 B6", "R9", "G9"]);
    assert_eq!((game(&rig).phase(), game(&rig).roller()), (Phase::White, BOB));
}

#[test]
fn a_cross_is_moved_or_rubbed_out_with_one_click() {
    let mut rig = first_roll(TWO_PEOPLE);
    rig.click("Bob: Red 9");
    assert_eq!(value(&mut rig, "Bob: Blue 9"), "The pencilled cross can move here");
    assert_eq!(game(rig.click("Bob: Blue 9")).pick(BOB).white, Sheet::Classic.cross("B9").ok());
    assert_eq!(game(rig.wait(SECOND).click("Bob: Blue 9")).pick(BOB), Choice::default());
}

#[test]
fn a_box_that_the_cross_can_move_to_shows_its_number_in_every_theme() {
    for theme in Rig::themes() {
        let mut rig = first_roll(TWO_PEOPLE);
        let place = rig.set_theme(theme).click("Bob: Red 9").place("Bob: Blue 9");
        let pixels = pixels_in(&mut rig, place.shrink(place.height / 4.0));
        assert!(pixels.chunks(4).any(|pixel| pixel[1] < 100), "{theme}");
    }
}

#[test]
fn a_hint_marks_its_box_while_another_is_pencilled_in() {
    let is_marked = |pencilled: &str, other: &str| {
        let mut rig = at(rolled(usual(Sheet::Classic, TWO_PEOPLE), [1; 6]));
        let place = rig.click(pencilled).place(other);
        let before = pixels_in(&mut rig, place);
        pixels_in(rig.click("Hint"), place) != before
    };
    // The hint is for one of the two.
    assert_ne!(is_marked("Bob: Red 2", "Bob: Yellow 2"), is_marked("Bob: Yellow 2", "Bob: Red 2"));
}

#[test]
fn a_roller_gets_both_crosses_whichever_comes_first() {
    for boxes in [["Ann: Red 7", "Ann: Green 7"], ["Ann: Green 7", "Ann: Red 7"]] {
        let mut rig = at(rolled(usual(Sheet::Classic, TWO_PEOPLE), [3, 4, 4, 1, 1, 1]));
        assert_eq!(card(rig.click(boxes[0]).click(boxes[1]).press("n"), ANN), "R7 G7");
    }
}

#[test]
fn next_roll_warns_of_a_penalty_and_a_double_click_costs_none() {
    let mut rig = first_roll(TWO_PEOPLE);
    assert_eq!(value(&mut rig, "Next roll"), "Ann loses 5");
    assert_eq!(value(rig.click("Ann: Green 9"), "Next roll"), "Bob rolls next");
    rig.double_click("Next roll").wait(SECOND);
    assert_eq!((game(&rig).turn_number(), card(&rig, BOB)), (2, "-".to_owned()));
    assert_eq!(card(rig.click("Next roll"), BOB), "P1");
    assert!(rig.shows("Bob crossed nothing, and lost 5 points"));
    assert!(!rig.wait(6 * SECOND).shows("crossed nothing"));
}

#[test]
fn a_click_that_just_misses_start_now_costs_no_penalty() {
    let mut rig = at(usual(Sheet::Classic, TWO_PEOPLE));
    while rig.shows("Start now") {
        rig.wait(SECOND / 10);
    }
    assert_eq!(game(rig.wait(SECOND / 4).click("Next roll")).turn_number(), 1);
    assert_eq!(game(rig.wait(SECOND).click("Next roll")).turn_number(), 2);
}

#[test]
fn n_is_next_roll_even_while_the_first_dice_tumble() {
    assert_eq!(game(at(usual(Sheet::Classic, TWO_PEOPLE)).press("n n")).turn_number(), 2);
}

#[test]
fn a_hint_names_its_player_whatever_they_have_pencilled_in() {
    for pencilled in ["Bob: Red 9", "Bob: Green 9"] {
        assert!(first_roll(TWO_PEOPLE).click(pencilled).press("h").shows("Bob · Hint"));
    }
    assert!(first_roll(TWO_PEOPLE).click("Bob").click("Hint").shows("Bob · Hint"));
}

#[test]
fn enter_crosses_for_the_roller_before_it_finds_next_roll() {
    let mut rig = first_roll(TWO_PEOPLE);
    assert_eq!(card(rig.press("Enter Enter"), ANN), "G9");
}

#[test]
fn digits_choose_a_card_letters_pencil_and_n_asks_nothing() {
    let mut rig = first_roll(&FAMILY[..3]);
    rig.delay_events(true).press("2 r 3 y Backspace b 7 c p n n").delay_events(false);
    let cards: Vec<_> = game(&rig).seats().iter().map(|seat| card(&rig, seat)).collect();
    assert_eq!(cards, ["P1", "R9 P1", "B9"]);
}

#[test]
fn the_cards_never_move() {
    for count in 2..=5 {
        let mut rig = first_roll(&FAMILY[..count]);
        let places = |rig: &mut Rig| ["Ann: Red 2", "Bob: Blue 2"].map(|name| rig.place(name));
        let before = places(&mut rig);
        assert_eq!(places(rig.press("2 r n").wait(SECOND)), before);
    }
}

#[test]
fn a_lock_that_spoils_the_colour_cross_is_told_beforehand_and_the_roller_chooses_again() {
    let mut rig = at(about_to_lock(usual(Sheet::Classic, TWO_PEOPLE)));
    rig.click("Bob: Red 7").click("Ann: Red 12");
    assert!(rig.shows("Spoilt by a lock") && rig.shows("Bob chooses again"));
    assert!(rig.click("Next roll").shows("Ann locked a row! The red die leaves."));
    assert!(rig.shows("Choose again") && rig.shows("Bob loses 5"));
    assert!(card(rig.click("Bob: Green 9").click("Next roll"), BOB).ends_with("G9"));
}

#[test]
fn a_computers_card_takes_no_cross_and_shows_its_own_after_the_turn() {
    let mut rig =
        at(rolled(usual(Sheet::Classic, &["human:Ann", "mastermind", "human:Cat"]), [1; 6]));
    let before = game(&rig).clone();
    assert_eq!(game(rig.click("qwixx-card/2/qwixx-box-name/red/2").press("2 y")), &before);
    assert!(rig.press("1 r n").wait(SECOND).shows("Last: "));
    assert_eq!(game(&rig).card(BOB).crosses().iter().count(), 1);
}

#[test]
fn undo_reopens_the_last_turn_with_its_pencilled_crosses_and_the_same_dice_follow() {
    let mut rig = first_roll(TWO_PEOPLE);
    let dice = game(rig.click("Bob: Red 9").click("Next roll")).dice();
    assert_eq!(value(rig.click("Undo"), "Bob: Red 9"), "Pencilled in");
    rig.click("Ann: Green 9").click("Next roll");
    assert_eq!((card(&rig, ANN), game(&rig).dice()), ("G9".to_owned(), dice));
}

#[test]
fn a_card_is_enlarged_until_escape_or_the_next_roll() {
    let mut rig = first_roll(FAMILY);
    let small = rig.place("Cat: Red 2").height;
    assert!(rig.click("Cat: Enlarge").place("Cat: Red 2").height > 2.0 * small);
    rig.click("Cat: Red 9").click("Dan: Enlarge").click("Dan: Blue 9").press("Esc");
    assert_eq!(rig.place("Cat: Red 2").height, small);
    assert!(rig.shows("Red 9") && rig.shows("Blue 9"));
    assert!(rig.press("e").shows("All cards") && !rig.press("n").shows("All cards"));
}

#[test]
fn when_time_runs_out_pencilled_crosses_count_and_the_next_turn_has_its_full_time() {
    let setup = ruled(Sheet::Classic, TWO_PEOPLE, |_| {}).with_timer(Some(30 * SECOND));
    let mut rig = at(rolled(Table::seeded(setup, 1), ROLL));
    assert!(rig.click("Bob: Red 9").wait(20 * SECOND).shows("0:10"));
    rig.wait(10 * SECOND + SECOND / 2);
    assert_eq!([card(&rig, ANN), card(&rig, BOB)], ["P1", "R9"]);
    assert!(rig.shows("Time ran out for Ann.") && rig.shows("0:30"));
}

#[test]
fn a_table_that_waits_for_its_people_costs_nothing() {
    assert!(first_roll(&["human:Ann", "human:Bob", "easy"]).wait(10 * SECOND).is_still());
}

#[test]
fn a_whole_game_on_any_sheet_takes_one_click_for_each_cross_and_each_roll() {
    for (sheet, count) in Sheet::ALL.into_iter().zip([3, 2, 4, 5]) {
        let mut rig = at(usual(sheet, &FAMILY[..count]));
        rig.resize(crisscross_ui::App::SMALLEST_WINDOW, 1.0).click("Start now");
        let (mut rng, budget) = (StdRng::seed_from_u64(1), Budget::new(SECOND));
        while game(rig.wait(SECOND)).phase() != Phase::Over {
            let before = game(&rig).clone();
            for seat in before.waiting().iter() {
                let chosen = qwixx::choose(&before, seat, Level::Hard, &budget, &mut rng).choice();
                let is_cheap = |&it: &_| before.card(seat).given_up_by(it).iter().count() < 2;
                let colour = before.colour_crosses(seat, chosen.white).iter().find(is_cheap);
                let crosses = [chosen.white, colour].into_iter().flatten();
                for cross in crosses.clone() {
                    rig.click(&box_id(seat, sheet, cross));
                }
                let pick = game(&rig).pick(seat);
                assert!([pick.white, pick.colour].into_iter().flatten().eq(crosses));
            }
            assert_ne!(game(rig.click("Next roll")), &before);
        }
        assert!(rig.wait(3 * SECOND).shows("Play again"));
    }
}

fn box_id(seat: Seat, sheet: Sheet, cross: qwixx::Cross) -> String {
    let name = match (sheet.colour(cross), qwixx::Row::of(cross) == qwixx::Row::BONUS[0]) {
        (Some(colour), _) => format!("name/{colour}"),
        (None, true) => "upper-bonus".to_owned(),
        (None, false) => "lower-bonus".to_owned(),
    };
    format!("qwixx-card/{}/qwixx-box-{name}/{}", seat.index() + 1, sheet.number(cross))
}

#[test]
fn behind_an_enlarged_card_enter_leads_to_the_roller_and_not_to_a_penalty() {
    let mut rig = first_roll(&FAMILY[..3]);
    assert_eq!(card(rig.press("2 r e Enter Enter Enter"), ANN), "G9");
}

#[test]
fn undo_rubs_out_the_last_pencilled_cross_and_brings_the_warning_back() {
    let mut rig = first_roll(TWO_PEOPLE);
    rig.click("Ann: Green 9").click("Undo");
    assert!(!rig.control("Ann: Green 9").state.is_selected);
    assert_eq!(value(&mut rig, "Next roll"), "Ann loses 5");
}

#[test]
fn the_colour_keys_do_no_sums_for_those_who_do_their_own() {
    let setup = ruled(Sheet::Classic, TWO_PEOPLE, |rules| rules.hide_moves = true);
    let mut rig = at(rolled(Table::seeded(setup, 1), ROLL));
    assert_eq!(game(rig.press("r y g b")).pick(ANN), Choice::default());
}

#[test]
fn a_colour_cross_that_the_white_one_pushes_out_is_explained() {
    let mut rig = at(rolled(usual(Sheet::Classic, TWO_PEOPLE), [3, 6, 1, 1, 5, 1]));
    rig.click("Ann: Green 11").click("Ann: Green 9");
    assert!(rig.shows("green 11 cannot go with green 9"));
}
