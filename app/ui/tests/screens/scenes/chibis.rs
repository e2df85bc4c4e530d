use crisscross_engine::qwixx::Sheet;

use super::*;

pub(crate) fn against(level: &str) -> Rig {
    playing(board("3x3x3", "classic", ["human:Ann", level]))
}

pub(crate) fn intro(mut start: Start) -> Rig {
    start.intro = true;
    Rig::new(start, App::WINDOW)
}

fn intro_after(tenths: u32) -> Rig {
    let mut rig = intro(Start::default());
    rig.wait(SECOND / 10 * tenths);
    rig
}

pub(super) const SCENES: &[Scene] = &[
    ("intro-dice", || intro_after(4)),
    ("intro-name", || intro_after(16)),
    ("intro-end", || intro_after(32)),
    ("chibis-hello", || after(against("medium"), |rig| rig.wait(SECOND))),
    ("chibis-poked", || {
        after(playing(board("7x6x4", "gravity", ["human:Ann", "impossible"])), |rig| {
            rig.click("Poke Player 1").click("Poke Player 2").click("Poke Fae")
        })
    }),
    ("chibis-result", || after(two_people(), |rig| rig.press("1 4 2 5 3").wait(SECOND))),
    ("chibis-qwixx-visitor", || {
        let game = setup(Rules::Qwixx(Sheet::default()), &["human:Ann", "idiot", "easy"]);
        after(playing(game.with_timer(Some(60 * SECOND))), |rig| rig.wait(SECOND))
    }),
    ("chibis-family", || {
        after(home(), |rig| {
            rig.click("Qwixx").click("Add a player").click("Add a player").click("Add a player");
            for (seat, picture) in (1..).zip([7, 10, 11, 9, 8]) {
                let group = format!("Player {seat} picture");
                rig.click(&format!("Player {seat}: Human")).click(&group);
                rig.click(&format!("{group}: {picture}"));
            }
            rig
        })
    }),
    ("chibis-qwixx", || {
        let game = setup(Rules::Qwixx(Sheet::default()), &["human:Ann", "hard"]);
        after(playing(game), |rig| rig.wait(SECOND))
    }),
];
