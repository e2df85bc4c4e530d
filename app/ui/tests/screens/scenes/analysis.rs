use crisscross_engine::{BestOf, record};
use crisscross_ui::{Effect, Report};

use super::*;

/// By move 16, the starter has a win that takes several threats.
const FIVE: &str = "h8 i9 h9 h10 j8 i8 i10 j11 i7 k9 j6 g9 l4 k5 j7 j5 j9";

/// Does so many `rounds` of the thinking that is waiting, and says whether the last had any.
pub(crate) fn think(rig: &mut Rig, rounds: usize) -> bool {
    let round = |_| {
        let reports = rig.take_effects().into_iter().filter_map(|effect| match effect {
            Effect::Study(study) => Some(Report::Studied(study.carry_out())),
            Effect::Work(work) => Some(work.carry_out()),
            _ => None,
        });
        reports.map(|report| _ = rig.report(report)).count() > 0
    };
    (0..rounds).map(round).fold(false, |_, had_any| had_any)
}

/// The review of a game that is still going on, at its `moment`, with only that move judged.
pub(crate) fn reviewing(board: &str, mode: &str, moves: &str, moment: usize) -> Rig {
    let record =
        format!("game: tictactoe\nboard: {board}\nmode: {mode}\nplayers: Emma, Bob\n{moves}");
    let mut rig = at(record::read(aliased(&record).as_bytes()).unwrap());
    rig.hold_studies().press("Ctrl+R").press(&"Right ".repeat(moment));
    think(&mut rig, 3);
    rig
}

/// A series in its third round, after one move.
pub(crate) fn third_round() -> Rig {
    let series = board("3x3x3", "classic", ["human:Ann", "human:Bob"]).with_best_of(BestOf::Five);
    after(playing(series), |rig| rig.press("5 2 1 9 4 7 6 Enter 1 4 2 5 3 Enter 5"))
}

pub(crate) fn on_page(preset: &str, button: &str) -> Rig {
    after(home(), |rig| rig.click("Tic Tac Toe").click(preset).click(button))
}

pub(crate) fn puzzles(track: &str) -> Rig {
    after(on_page("Classic 3 × 3", "Puzzles"), |rig| rig.click(track))
}

pub(super) const SCENES: &[Scene] = &[
    ("analysis-five", || reviewing("15x15x5", "classic", FIVE, 16)),
    ("analysis-four", || {
        let mut rig = reviewing("7x6x4", "gravity", "d1 d2 e1 d3 c1", 4);
        rig.click("Show me").click("Move 3");
        think(&mut rig, 3);
        rig
    }),
    ("analysis-retry", || {
        after(coach::reviewing_marks(), |rig| rig.press("m").click("Try again").click("c2"))
    }),
    ("analysis-series", || {
        after(third_round(), |rig| {
            rig.press("Ctrl+R").click("Rounds").click("Round 2").press("End Left Left")
        })
    }),
    ("analysis-empty", || on_page("Classic 3 × 3", "Analysis board")),
    ("analysis-set-up", || {
        let mut rig = home();
        rig.hold_studies().click("Tic Tac Toe").click("Five in a row").click("Analysis board");
        after(rig, |rig| rig.click("Set up").click("Place: X").click("h8").click("i8").click("j9"))
    }),
    ("analysis-export", || {
        after(playing(board("15x15x5", "classic", ["human:Ann", "human:Bob"])), |rig| {
            rig.click("h8").click("File").click("Export")
        })
    }),
    ("puzzles-menu", || on_page("Classic 3 × 3", "Puzzles")),
    ("puzzles-lesson", || after(puzzles("Five in a row"), |rig| rig.click("Hint"))),
    ("puzzles-wrong", || after(puzzles("Four in a row"), |rig| rig.click("a1"))),
    ("puzzles-solved", || after(puzzles("Classic 3 × 3"), |rig| rig.click("c1").wait(3 * SECOND))),
    ("puzzles-daily", || puzzles("Puzzle of the day")),
];
