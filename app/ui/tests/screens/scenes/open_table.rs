//! Qwixx with every card in view, and under house rules.

use crisscross_engine::HouseRules;
use crisscross_engine::qwixx::Sheet;

use super::qwixx::{about_to_lock, played, rolled};
use super::*;

const ROLL: [u8; 6] = [1, 5, 2, 5, 6, 3];
const FAMILY: &[&str] = &["human:Ann", "human:Bob", "human:Emma", "human:Grandad", "human:Юля"];
const MIXED: &[&str] = &[LONG_NAME, "hard", "human:Bob", "mastermind", "human:Юля"];

/// The usual house rules, but for `change`.
pub(crate) fn ruled(sheet: Sheet, seats: &[&str], change: fn(&mut HouseRules)) -> Setup {
    let mut house_rules = HouseRules::usual();
    change(&mut house_rules);
    setup(Rules::Qwixx(sheet), seats).with_house_rules(house_rules)
}

pub(crate) fn usual(sheet: Sheet, seats: &[&str]) -> Table {
    Table::seeded(ruled(sheet, seats, |_| {}), 1)
}

fn midway(setup: Setup, keys: &str) -> Rig {
    let table = rolled(played(Table::seeded(setup, 1), 12), ROLL);
    after(at(table), |rig| rig.press(keys))
}

fn family(sheet: Sheet, seats: &[&str], keys: &str) -> Rig {
    midway(ruled(sheet, seats, |_| {}), keys)
}

fn hard_rules(rules: &mut HouseRules) {
    (rules.hide_moves, rules.hide_scores) = (true, true);
}

fn real_dice(seats: &[&str]) -> Setup {
    ruled(Sheet::Classic, seats, |rules| rules.real_dice = true)
}

pub(super) const SCENES: &[Scene] = &[
    ("open-table-countdown", || at(usual(Sheet::Classic, &FAMILY[..3]))),
    ("open-table-2", || family(Sheet::Classic, &FAMILY[..2], "r y")),
    ("open-table-3", || family(Sheet::MixedColours, &MIXED[..3], "3 b")),
    ("open-table-4", || family(Sheet::Classic, &FAMILY[..4], "2 y")),
    ("open-table-5", || family(Sheet::MixedNumbers, FAMILY, "2 y 3 g r")),
    ("open-table-bonus-4", || family(Sheet::Bonus, &FAMILY[..4], "2 y")),
    ("open-table-bonus-5", || family(Sheet::Bonus, MIXED, "1 y")),
    ("open-table-enlarged", || family(Sheet::Bonus, MIXED, "1 y e")),
    ("open-table-timed", || {
        let setup = ruled(Sheet::Bonus, &MIXED[..4], |_| {}).with_timer(Some(60 * SECOND));
        midway(setup, "h")
    }),
    ("open-table-rematch", || {
        let mut table = played(usual(Sheet::Classic, &FAMILY[1..]), usize::MAX);
        table.next_round().unwrap();
        after(at(rolled(table, ROLL)), |rig| rig.press("1 g"))
    }),
    ("open-table-spoilt", || {
        let table = about_to_lock(usual(Sheet::Classic, &FAMILY[..2]));
        after(at(table), |rig| rig.press("1 r 2 r"))
    }),
    ("open-table-unlit", || midway(ruled(Sheet::Classic, &FAMILY[..3], hard_rules), "")),
    ("open-table-real-dice", || after(playing(real_dice(&FAMILY[..4])), |rig| rig.press("4 1 6"))),
    ("house-real-dice", || {
        after(playing(real_dice(&["easy", "human:Ann"])), |rig| rig.press("4 9"))
    }),
    ("house-unlit", || {
        let setup = ruled(Sheet::Bonus, &["human:Ann", "easy"], hard_rules);
        midway(setup.with_timer(Some(60 * SECOND)), "")
    }),
];
