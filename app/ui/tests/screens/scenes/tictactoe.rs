use crisscross_engine::BestOf;

use super::*;

fn page(name: &str) -> Rig {
    after(home(), |rig| rig.click("Tic Tac Toe").click(name))
}

/// Two people, so many `moves` into a game of Ultimate that X wins with the 37th.
pub(crate) fn ultimate(moves: usize) -> Rig {
    let game = "f6 h8 d4 b2 e5 g1 a3 b8 c7 i3 g8 a6 b7 e3 f7 i1 h1 f3 h7 d3 a7 b3 f8 h6 e9 d8 b6 d7 \
                a2 c6 i9 i7 h3 f9 h9 d9 h2";
    let mut rig = playing(board("9x9x3", "ultimate", ["human:Ann", "human:Bob"]));
    game.split(' ').take(moves).for_each(|square| _ = rig.click(square));
    rig
}

pub(super) const SCENES: &[Scene] = &[
    ("ultimate-custom", || after(page("Ultimate"), |rig| rig.click("Custom"))),
    ("ultimate-turn", || after(ultimate(22), |rig| rig.hover("f8"))),
    ("ultimate-free", || after(ultimate(8), |rig| rig.hover("a2"))),
    ("ultimate-won", || after(ultimate(37), |rig| rig.wait(5 * SECOND))),
    ("ultimate-review", || {
        after(ultimate(37), |rig| rig.wait(5 * SECOND).click("Review").press("End Left"))
    }),
    ("ultimate-help", || after(ultimate(0), |rig| rig.click("How to play").click("Next"))),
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
