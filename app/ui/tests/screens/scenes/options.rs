use super::*;

fn options() -> Rig {
    after(home(), |rig| rig.click("Options"))
}

pub(super) const SCENES: &[Scene] = &[
    ("options-skins", options),
    ("options-list", || after(options(), |rig| rig.click("Seaside").click("Marks"))),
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
