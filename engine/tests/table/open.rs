use crisscross_engine::qwixx::Move::{Confirm, Pick};
use crisscross_engine::qwixx::Phase;
use crisscross_engine::{HouseRules, Refusal, Seats};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::saves::reload;
use super::*;

fn open_table(seats: &[&str]) -> Table {
    Table::seeded(qwixx(seats).with_house_rules(HouseRules::usual()), 1)
}

fn pencil(table: &mut Table, seat: Seat, white: &str, colour: &str) {
    table.play(seat, Move::Qwixx(Pick(choice(white, colour)))).unwrap();
}

/// Ann has red 2 to 6, and Bob has rolled double six and a red 1.
fn about_to_lock() -> Table {
    let mut house_rules = HouseRules::usual();
    house_rules.real_dice = true;
    let mut table = Table::new(qwixx(&["human:Ann", "human:Bob"]).with_house_rules(house_rules));
    for sum in 2..=6 {
        table.roll(dice([1, sum - 1, 1, 1, 1, 1])).unwrap();
        pencil(&mut table, ANN, &format!("R{sum}"), "-");
        pencil(&mut table, BOB, &format!("Y{sum}"), "-");
        table.settle().unwrap();
    }
    table.roll(dice([6, 6, 1, 2, 3, 4])).unwrap();
    pencil(&mut table, ANN, "R12", "-");
    table
}

/// Mostly a choice that skips little, so that rows get locked.
fn some_choice(game: &Game, seat: Seat, rng: &mut StdRng) -> Choice {
    let mut choices = game.choices(seat);
    choices.shuffle(rng);
    if rng.random_bool(0.9) {
        choices.sort_by_key(|choice| {
            let cost = |cross| game.card(seat).given_up_by(cross).iter().count() as i32 - 2;
            let crosses = [choice.white, choice.colour].into_iter().flatten();
            crosses.map(cost).sum::<i32>() + 3 * i32::from(game.costs_penalty(seat, *choice))
        });
    }
    choices[0]
}

#[test]
fn any_order_of_pencilling_gives_the_same_game_as_the_hand_over() {
    let (mut spoilt, mut unspoilt) = (0, 0);
    for (seed, sheet) in (0..400).zip(Sheet::ALL.into_iter().cycle()) {
        let mut rng = StdRng::seed_from_u64(seed);
        let setup = setup(Rules::Qwixx(sheet), &["human:Ann"; 5][..rng.random_range(2..=5)]);
        let mut open = Table::seeded(setup.clone().with_house_rules(HouseRules::usual()), seed);
        let mut secret = Table::seeded(setup, seed);
        open.play(ANN, Move::Roll).unwrap();
        while open.winners().is_none() {
            let before = game(&open).clone();
            if secret.position().awaits_roll() {
                secret.play(before.roller(), Move::Roll).unwrap();
            }
            assert_eq!(open.position(), secret.position(), "seed {seed}");

            let mut strokes: Vec<_> = before.waiting().iter().flat_map(|it| [it; 3]).collect();
            strokes.shuffle(&mut rng);
            for seat in strokes {
                let pick = some_choice(&before, seat, &mut rng);
                open.play(seat, Move::Qwixx(Pick(pick))).unwrap();
            }
            let pencilled = game(&open).clone();
            open.settle().unwrap();

            for seat in before.waiting().iter() {
                secret.play(seat, Move::Qwixx(Confirm(pencilled.pick(seat)))).unwrap();
            }
            // The hand-over asks again after any lock, and the roller sticks to a cross that stands.
            if game(&secret).phase() == Phase::Colour {
                let rest = Choice { white: None, ..pencilled.pick(before.roller()) };
                match secret.play(before.roller(), Move::Qwixx(Confirm(rest))) {
                    Ok(()) => unspoilt += 1,
                    Err(_) => spoilt += 1,
                }
            }
            assert_eq!(pencilled.settled(), *game(&secret), "seed {seed}");
        }
        assert_eq!(open.position(), secret.position(), "seed {seed}");
        assert!(!open.is_assisted());
    }
    assert!(spoilt > 0 && unspoilt > 0, "{spoilt} and {unspoilt}");
}

#[test]
fn a_roller_chooses_again_only_if_a_lock_spoils_the_colour_cross() {
    let mut table = about_to_lock();
    pencil(&mut table, BOB, "-", "G9");
    table.settle().unwrap();
    assert_eq!(game(&table).card(BOB).to_string(), "Y2 3 4 5 6 G9");

    let mut table = about_to_lock();
    pencil(&mut table, BOB, "-", "R7");
    table.settle().unwrap();
    assert_eq!((game(&table).phase(), table.waiting()), (Phase::Colour, BOB.into()));
    table.settle().unwrap();
    assert_eq!(game(&table).card(BOB).to_string(), "Y2 3 4 5 6 P1");
}

#[test]
fn two_locks_in_one_turn_end_the_game_for_both() {
    let mut table = about_to_lock();
    pencil(&mut table, BOB, "Y12", "-");
    table.settle().unwrap();
    assert_eq!(table.winners(), Some(Seats::all(2)));
}

#[test]
fn a_computer_is_asked_the_same_whatever_is_pencilled() {
    let question_after = |white| {
        let mut table = open_table(&["hard", "human:Bob", "human:Cat"]);
        table.roll(dice([1, 2, 1, 1, 6, 6])).unwrap();
        pencil(&mut table, BOB, white, "-");
        // The deadline of its search differs from run to run.
        let asked = format!("{:?}", table.questions()).split("budget").next().map(str::to_owned);
        asked.unwrap()
    };
    assert!(question_after("R3").contains("picks"));
    assert_eq!(question_after("R3"), question_after("-"));
}

#[test]
fn settling_waits_for_the_computers_and_then_rolls() {
    let mut table = open_table(&["easy", "human:Bob", "human:Cat"]);
    assert_eq!(table.settle(), Err(Refusal::OutOfPlace));
    table.play(ANN, Move::Roll).unwrap();
    table.settle().unwrap();
    assert!(seen(&table).is_settling && table.waiting().len() == 3);
    while table.position().progress() == 0 {
        let answer = table.questions().pop().unwrap().answer();
        table.accept(answer);
    }
    assert_eq!((game(&table).phase(), game(&table).roller()), (Phase::White, BOB));
    assert!(!seen(&table).is_settling);
}

#[test]
fn nothing_happens_by_itself_until_the_time_is_up_and_then_pencilled_crosses_count() {
    let mut table = open_table(&["human:Ann", "human:Bob"]);
    table.roll(dice([6; 6])).unwrap();
    assert_eq!(table.due_in(), None);

    let minute = Duration::from_secs(60);
    let mut table = Table::seeded(table.setup().clone().with_timer(Some(minute)), 1);
    table.roll(dice([6; 6])).unwrap();
    table.advance(minute / 2);
    pencil(&mut table, BOB, "B12", "-");
    table.undo().unwrap();
    pencil(&mut table, BOB, "G12", "-");
    assert_eq!(table.due_in(), Some(minute / 2), "an undo buys no time");
    table.advance(minute / 2);
    assert_eq!([ANN, BOB].map(|seat| game(&table).card(seat).to_string()), ["P1", "G12"]);
    assert_eq!(Vec::from_iter(seen(&reload(&table)).timeouts), [(1, ANN)]);
    assert_eq!(table.due_in(), Some(minute));
}

#[test]
fn undo_rubs_out_one_cross_for_free_and_then_reopens_the_whole_last_turn() {
    let mut table = open_table(&["human:Ann", "human:Bob", "human:Cat"]);
    table.roll(dice([1; 6])).unwrap();
    pencil(&mut table, BOB, "R2", "-");
    let pencilled = table.position().clone();
    table.settle().unwrap();
    let next = table.position().clone();
    let other = *game(&table).choices(BOB).choose(&mut StdRng::seed_from_u64(1)).unwrap();
    table.play(BOB, Move::Qwixx(Pick(other))).unwrap();

    table.undo().unwrap();
    assert_eq!((table.position(), reload(&table).is_assisted()), (&next, false));
    table.undo().unwrap();
    assert_eq!((table.position(), reload(&table).is_assisted()), (&pencilled, true));
    table.redo().unwrap();
    assert_eq!(table.position(), &next);
}

#[test]
fn one_person_has_no_open_table() {
    let mut table = open_table(&["human:Ann", "easy"]);
    table.play(ANN, Move::Roll).unwrap();
    assert_eq!(table.settle(), Err(Refusal::OutOfPlace));
}
