use crisscross_engine::HouseRules;
use crisscross_engine::qwixx::Sheet;

use super::*;

pub(super) const SCENES: &[Scene] = &[
    ("help-choice", || after(home(), |rig| rig.click("How to play"))),
    ("help-marks-turns", || marks("3x3x3", "classic", 1)),
    ("help-marks-line", || marks("15x15x5", "classic", 2)),
    ("help-marks-classic", || marks("3x3x3", "classic", 3)),
    ("help-marks-exact", || marks("7x7x4", "exact", 3)),
    ("help-marks-misere", || marks("3x3x3", "misere", 3)),
    ("help-marks-gravity", || marks("7x6x4", "gravity", 3)),
    ("help-marks-vanishing", || marks("3x3x3", "vanishing", 3)),
    ("help-marks-rocks", || marks("7x7x4", "rocks", 3)),
    ("help-marks-block", || marks("7x6x4", "gravity", 4)),
    ("help-marks-draw", || marks("3x3x3", "classic", 5)),
    ("help-crosses-classic", || crosses(Sheet::Classic, false, 1)),
    ("help-crosses-colours", || crosses(Sheet::MixedColours, false, 1)),
    ("help-crosses-bonus", || crosses(Sheet::Bonus, false, 1)),
    ("help-crosses-white", || crosses(Sheet::Classic, false, 2)),
    ("help-crosses-roller", || crosses(Sheet::Classic, false, 3)),
    ("help-crosses-lock", || crosses(Sheet::MixedNumbers, false, 4)),
    ("help-crosses-score", || crosses(Sheet::Classic, false, 5)),
    ("help-crosses-open", || crosses(Sheet::Classic, true, 5)),
    ("help-crosses-real", || crosses(Sheet::Classic, true, 6)),
];

/// The card with that `number`, counted from 1, at a table with `setup`.
fn card(setup: Setup, number: usize) -> Rig {
    let mut rig = playing(setup);
    rig.click("Help").click("How to play");
    (1..number).for_each(|_| _ = rig.press("Right"));
    rig
}

pub(crate) fn marks(size: &str, mode: &str, number: usize) -> Rig {
    card(board(size, mode, ["human:Ann", "human:Bob"]), number)
}

/// A game that `is_family_game` has an open table and real dice.
pub(crate) fn crosses(sheet: Sheet, is_family_game: bool, number: usize) -> Rig {
    let mut house_rules = HouseRules::default();
    (house_rules.open_table, house_rules.real_dice) = (is_family_game, is_family_game);
    let setup = setup(Rules::Qwixx(sheet), &["human:Ann", "human:Bob"]);
    card(setup.with_house_rules(house_rules), number)
}
