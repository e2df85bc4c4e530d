use crisscross_engine::qwixx::Move::Confirm;
use crisscross_engine::qwixx::{Colour, Phase};
use crisscross_engine::{HouseRules, Refusal, Save, Step};

use super::saves::reload;
use super::*;

fn table(seats: &[&str], change: fn(&mut HouseRules)) -> Table {
    let mut house_rules = HouseRules::usual();
    change(&mut house_rules);
    Table::seeded(qwixx(seats).with_house_rules(house_rules), 1)
}

fn confirm(table: &mut Table, white: &str) {
    table.play(ANN, Move::Qwixx(Confirm(choice(white, "-")))).unwrap();
}

#[test]
fn undo_takes_back_a_penalty_after_the_next_roll_and_the_same_dice_come_again() {
    let mut table = table(&["human:Ann"], |_| {});
    table.roll(dice([1; 6])).unwrap();
    confirm(&mut table, "-");
    table.play(ANN, Move::Roll).unwrap();
    let seen_dice = game(&table).dice();

    for white in ["R2", "Y2"] {
        table.undo().unwrap();
        assert_eq!(game(&table).card(ANN).to_string(), "-");
        confirm(&mut table, white);
        // Nor does closing the app buy a new roll.
        table = reload(&reload(&table));
        table.play(ANN, Move::Roll).unwrap();
        assert_eq!((game(&table).dice(), table.is_assisted()), (seen_dice, true));
    }
}

#[test]
fn a_die_keeps_its_face_when_its_lock_is_undone_and_made_again() {
    let mut table = table(&["human:Ann"], |_| {});
    for sum in 2..=6 {
        table.roll(dice([1, sum - 1, 1, 1, 1, 1])).unwrap();
        confirm(&mut table, &format!("R{sum}"));
    }
    table.roll(dice([6; 6])).unwrap();
    let rolls = ["R12", "G12", "R12", "B12"].map(|white| {
        confirm(&mut table, white);
        table.play(ANN, Move::Roll).unwrap();
        let rolled = game(&table).dice().unwrap();
        table.undo().unwrap();
        rolled
    });
    assert_eq!((rolls[0], rolls[1]), (rolls[2], rolls[3]));
    assert_eq!(rolls.map(|it| it.face(Colour::Red).is_some()), [false, true, false, true]);
    assert_eq!(rolls[0].faces()[3..], rolls[1].faces()[3..]);
}

#[test]
fn undo_passes_over_a_turn_that_left_no_choice() {
    let mut table = table(&["human:Ann"], |_| {});
    table.roll(dice([5, 6, 1, 6, 1, 1])).unwrap();
    table.play(ANN, Move::Qwixx(Confirm(choice("G11", "B7")))).unwrap();
    table.roll(dice([6; 6])).unwrap();
    let_table_act(&mut table);
    assert_eq!(game(&table).card(ANN).penalties(), 1);
    table.undo().unwrap();
    assert_eq!(game(&table).card(ANN).to_string(), "-");
}

#[test]
fn dice_that_wait_do_so_for_people_only() {
    let mut table = table(&["human:Ann", "easy"], |rules| rules.dice_wait = true);
    assert_eq!(table.due_in(), None);
    table.play(ANN, Move::Roll).unwrap();
    confirm(&mut table, "-");
    while game(&table).turn_number() < 2 || game(&table).phase() == Phase::Rolling {
        assert!(table.due_in().is_some() || game(&table).phase() != Phase::Rolling);
        let_table_act(&mut table);
    }
}

#[test]
fn real_dice_are_told_for_anybody_and_only_where_that_is_the_rule() {
    let told = Move::Rolled(dice([1; 6]));
    assert_eq!(table(&["human:Ann"], |_| {}).play(ANN, told), Err(Refusal::OutOfPlace));

    let mut table = table(&["easy", "human:Bob"], |rules| rules.real_dice = true);
    assert_eq!(table.due_in(), None);
    assert_eq!(table.play(BOB, told), Err(Refusal::NotYourTurn));
    table.play(ANN, told).unwrap();
    assert_eq!(game(&table).dice(), Some(dice([1; 6])));
}

#[test]
fn a_mistyped_roll_is_corrected_without_counting_as_help() {
    let mut table = table(&["easy", "human:Bob"], |rules| rules.real_dice = true);
    table.play(ANN, Move::Rolled(dice([1; 6]))).unwrap();
    let_table_act(&mut table);
    table.take_back_roll().unwrap();
    let mut table = reload(&table);
    assert_eq!(seen(&table).undone_roll, Some(Step::Roll(dice([1; 6]))));

    table.play(ANN, Move::Rolled(dice([2; 6]))).unwrap();
    assert_eq!((game(&table).dice(), table.waiting().len()), (Some(dice([2; 6])), 2));
    assert!(!table.is_assisted() && !reload(&table).is_assisted());
}

#[test]
fn the_apps_own_roll_is_neither_taken_back_nor_shown_ahead() {
    let mut table = table(&["human:Ann"], |_| {});
    table.play(ANN, Move::Roll).unwrap();
    confirm(&mut table, "-");
    table.play(ANN, Move::Roll).unwrap();
    assert_eq!(table.take_back_roll(), Err(Refusal::NoSuchMove));
    table.undo().unwrap();
    confirm(&mut table, "-");
    assert_eq!(seen(&table).undone_roll, None);
}

#[test]
fn each_house_rule_is_saved_with_the_game() {
    let changes: [fn(&mut HouseRules); 7] = [
        |rules| rules.open_table = false,
        |rules| rules.undo_past_roll = false,
        |rules| rules.real_dice = true,
        |rules| rules.dice_wait = true,
        |rules| rules.skip_confirm = true,
        |rules| rules.hide_moves = true,
        |rules| rules.hide_scores = true,
    ];
    for table in changes.map(|change| table(&["human:Ann"], change)) {
        assert_eq!(reload(&table).setup(), table.setup());
    }
}

#[test]
fn the_version_2_sample_loads_whole() {
    let mut table = Save::load(include_bytes!("../samples/qwixx-v2.save")).unwrap().table;
    let mut house_rules = HouseRules::usual();
    house_rules.hide_scores = true;
    assert_eq!((table.setup().house_rules(), table.is_assisted()), (house_rules, true));
    assert_eq!(game(&table).pick(ANN), choice("R2", "Y2"));
    table.settle().unwrap();
    assert_eq!(game(&table).dice(), Some(dice([5, 5, 2, 3, 2, 2])), "the roll that was undone");
}
