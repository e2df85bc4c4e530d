use crisscross_engine::qwixx::Sheet;

use super::qwixx::{played, rolled, table};
use super::*;

fn options() -> Rig {
    after(home(), |rig| rig.click("Options"))
}

/// Qwixx in `theme`, with a cross picked.
fn dressed(theme: &str, sheet: Sheet) -> Rig {
    let table = played(table(sheet, &["human:Emma", "medium", "hard", "idiot"]), 12);
    let mut rig = at(rolled(table, [4, 5, 3, 6, 2, 1]));
    rig.set_theme(theme).wait(SECOND);
    after(rig, |rig| rig.press("Enter"))
}

pub(super) const SCENES: &[Scene] = &[
    ("options-skins", options),
    ("options-list", || after(options(), |rig| rig.click("Seaside").click("Marks"))),
    ("options-card-classroom", || dressed("Classroom", Sheet::Classic)),
    ("options-card-seaside", || dressed("Seaside", Sheet::Classic)),
    ("options-card-twilight", || dressed("Twilight", Sheet::Bonus)),
    ("options-card-cabin", || dressed("Log cabin", Sheet::MixedColours)),
    ("options-settings", || after(options(), |rig| rig.click("Settings"))),
    ("options-zoomed", || {
        after(options(), |rig| rig.click("Settings").click("Zoom: 130%").click("Mute"))
    }),
    ("options-rule-imposed", || {
        after(options(), |rig| {
            rig.click("Log cabin").click("Play by this board’s rule").press("Esc");
            rig.click("Tic Tac Toe").click("Custom")
        })
    }),
];
