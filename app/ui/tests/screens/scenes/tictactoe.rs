use crisscross_engine::BestOf;

use super::*;

fn page(name: &str) -> Rig {
    after(home(), |rig| rig.click("Tic Tac Toe").click(name))
}

pub(super) const SCENES: &[Scene] = &[
    ("tictactoe-menu", || after(home(), |rig| rig.press("Enter"))),
    ("tictactoe-solo", || page("Solo")),
    ("tictactoe-names", || {
        after(page("Two players"), |rig| rig.type_text("Wolfeschlegelsteinhausenbergerdorff"))
    }),
    ("tictactoe-named", || after(page("Two players"), |rig| rig.type_text(&aliased("Ann")))),
    ("tictactoe-custom", || page("Custom")),
    ("tictactoe-custom-list", || {
        after(page("Custom"), |rig| rig.click("Board").click("Four in a row").click("Rule"))
    }),
    ("tictactoe-turn", || after(two_people(), |rig| rig.press("5 1").hover("c1"))),
    ("tictactoe-won", || {
        let series =
            board("3x3x3", "classic", ["human:Emma", LONG_NAME]).with_best_of(BestOf::Seven);
        after(playing(series), |rig| rig.press("1 2 3 5 4 6 8 7 9 Enter 1 2 5 3 9"))
    }),
    ("tictactoe-gravity", || {
        after(playing(board("7x6x4", "gravity", ["human:Юля", "hard"])), |rig| {
            rig.click("d6").wait(SECOND).click("c6")
        })
    }),
    ("tictactoe-five", || {
        let series =
            board("15x15x5", "classic", ["human:Ann", "human:Bob"]).with_starter(Seat::SECOND);
        after(playing(series), |rig| {
            rig.click("h8").click("i9").click("h9").click("d4").click("Move 3")
        })
    }),
    ("tictactoe-largest", || {
        after(playing(board("25x25x5", "rocks", ["idiot", "idiot"])), |rig| {
            rig.wait(60 * SECOND).click("Pause")
        })
    }),
    ("tictactoe-narrow", || {
        after(playing(board("25x3x4", "classic", ["human:Ann", "human:Bob"])), |rig| {
            rig.click("m2").click("m2")
        })
    }),
];
