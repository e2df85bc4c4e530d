use crisscross_engine::qwixx::Sheet;
use crisscross_engine::record;

use super::qwixx::{played, rolled, table};
use super::*;

/// Bob answers the centre with a side, which loses.
pub(crate) const SIDE_LOSES: &str = "5 2 1 9 4 7 6";
const FIVE: &[&str] = &[LONG_NAME, "easy", "hard", "mastermind", "idiot"];

pub(crate) fn reviewing_marks() -> Rig {
    after(two_people(), |rig| rig.press(SIDE_LOSES).click("Review"))
}

/// The review of a whole game of Qwixx.
pub(crate) fn reviewing_crosses(sheet: Sheet, seats: &[&str]) -> Rig {
    after(at(played(table(sheet, seats), usize::MAX)), |rig| rig.click("Review"))
}

/// A game of five in a row, whose analysis waits among the effects.
pub(crate) fn five_in_a_row() -> Rig {
    let record = "game: tictactoe\nboard: 15x15x5\nplayers: Ann, Bob\nh8 h9 i8 i9 j8 a1 g8 f8 k8";
    let mut rig = at(record::read(aliased(record).as_bytes()).unwrap());
    rig.hold_studies().click("Review");
    rig
}

/// Six turns, in the second of which Bob crosses red 11 far too early.
pub(crate) fn early_red_11() -> Table {
    let record = "game: qwixx
        players: Ann, Bob
        1 1 2 4 5 6 | R2 Y2 | R3
        6 5 1 3 2 4 | G11 R11 | -
        2 2 3 1 6 6 | R4 Y4 | R5
        1 2 4 4 3 5 | Y3 - | Y5
        6 4 2 5 1 3 | B10 G10 | R6
        3 3 4 3 6 6 | - Y6 | G9";
    record::read(aliased(record).as_bytes()).unwrap()
}

pub(crate) fn learning() -> Rig {
    after(home(), |rig| rig.click("Qwixx").click("Learn with Fae"))
}

pub(crate) const SCENES: &[Scene] = &[
    ("coach-hint-marks", || after(two_people(), |rig| rig.press("5 2 1 9 h"))),
    ("coach-hint-crosses", || {
        let table = rolled(played(table(Sheet::Classic, FIVE), 0), [1, 2, 3, 6, 6, 5]);
        after(at(table), |rig| rig.click("Hint"))
    }),
    ("coach-review-overview", reviewing_marks),
    ("coach-review-blunder", || after(reviewing_marks(), |rig| rig.press("m"))),
    ("coach-review-waiting", || after(five_in_a_row(), |rig| rig.press("End"))),
    ("coach-review-qwixx", || reviewing_crosses(Sheet::Classic, &["human:Emma", "easy"])),
    ("coach-review-qwixx-two", || {
        after(at(early_red_11()), |rig| rig.press("Ctrl+R").click("Card 2").press("m"))
    }),
    ("coach-review-qwixx-three", || {
        let rig = reviewing_crosses(Sheet::Classic, &["human:Emma", "medium", "hard"]);
        after(rig, |rig| rig.set_theme("Twilight").press("End Left Left Left"))
    }),
    ("coach-review-qwixx-solo", || {
        after(reviewing_crosses(Sheet::MixedColours, &["human:Emma"]), |rig| rig.press("m"))
    }),
    ("coach-review-qwixx-five", || {
        after(reviewing_crosses(Sheet::Bonus, FIVE), |rig| rig.press("m"))
    }),
    ("coach-guide-welcome", learning),
    ("coach-guide-choice", || after(learning(), |rig| rig.click("Roll"))),
    ("coach-notice", || after(two_people(), |rig| rig.press(SIDE_LOSES).click("No more tips"))),
    ("coach-tip-marks", || after(two_people(), |rig| rig.press(SIDE_LOSES).wait(5 * SECOND))),
    ("coach-tip-large", || {
        let setup = board("7x6x4", "gravity", ["human:Ann", "human:Bob"]);
        after(playing(setup), |rig| rig.click("d1").click("c1").click("e1").click("f1"))
    }),
    ("coach-tip-crosses", || {
        after(at(super::qwixx::about_to_lock(super::qwixx::timed(&FIVE[..2]))), |rig| rig)
    }),
];
